/** The WFRP rulings that a GM may change. */
import * as z from 'zod';
import { declareKeywords, houseRule, wholeNumber } from '../../core/model/house-rules.ts';

/** The most that `bleed-out` allows. Nobody survives the Sudden Death chart for that long either. */
export const MOST_ROUNDS_PAST_ZERO = 100;

export const bleedOut = houseRule<'sudden-death' | number>({
  name: 'bleed-out',
  description: 'Blood lost past 0 W: a roll on the Sudden Death chart, or death in the Nth such round.',
  defaultValue: 'sudden-death',
  schema: z.union([z.literal('sudden-death'), z.int().min(1).max(MOST_ROUNDS_PAST_ZERO)]),
  takes: `sudden-death, or a number of rounds from 1 to ${MOST_ROUNDS_PAST_ZERO}`,
});

export const surgeryHours = houseRule({
  name: 'surgery-hours',
  description: 'Hours that a staunched patient lives without an operation.',
  defaultValue: 24,
  ...wholeNumber(1, 9999),
});

export const restRate = houseRule<'toughness' | number>({
  name: 'rest-rate',
  description: 'Wounds that a day of rest gives the lightly wounded.',
  defaultValue: 'toughness',
  schema: z.union([z.literal('toughness'), z.int().min(0).max(999)]),
  takes: 'toughness (or T), or a whole number from 0 to 999',
});

const SPEED = {
  schema: z.number().min(1).max(100),
  takes: 'a number from 1 to 100 with two decimals at most, such as 3 or 1.5',
};

export const carePass = houseRule({
  name: 'care-pass',
  description: 'How many times faster recovery runs under a surgeon who passed the test.',
  defaultValue: 3,
  ...SPEED,
});

export const careFail = houseRule({
  name: 'care-fail',
  description: 'How many times faster recovery runs under a surgeon who failed the test.',
  defaultValue: 2,
  ...SPEED,
});

export const operationWounds = houseRule({
  name: 'operation-wounds',
  description: 'Whether a patient with more than 1 W keeps them after an operation, or comes through on one.',
  ...declareKeywords('keep', 'one'),
});
