/** House rules: the rulings that a GM may change, and those that every rule set has. */

import * as z from 'zod';
import { list } from '../text/english.ts';
import { DAY } from '../time/units.ts';
import type { Value, Ward } from './ward.ts';

interface Declaration<Type extends Value> {
  name: string;
  description: string;
  defaultValue: Type;
  /** The words that it takes as values, where the default is not the only one. */
  keywords?: string[];
  schema: z.ZodType<Type>;
  /** What the schema accepts, in words that end “… takes …”. */
  takes: string;
}

export interface HouseRule<Type extends Value = Value> extends Declaration<Type> {
  of(ward: Ward): Type;
  /** "house rule week: 8", for a reply in which the rule decided the result. */
  cite(ward: Ward): string;
}

export const valueText = (value: Value): string => (typeof value === 'boolean' ? (value ? 'on' : 'off') : `${value}`);

export function houseRule<Type extends Value>(rule: Declaration<Type>): HouseRule<Type> {
  // The cast holds because a ward's settings are validated. A ward that is older than the rule has no setting for it.
  const of = (ward: Ward): Type => (ward.settings[rule.name] as Type | undefined) ?? rule.defaultValue;
  return { ...rule, of, cite: (ward) => `house rule ${rule.name}: ${valueText(of(ward))}` };
}

export const wholeNumber = (min: number, max: number): { schema: z.ZodType<number>; takes: string } => ({
  schema: z.int().min(min).max(max),
  takes: `a whole number from ${min} to ${max}`,
});

/** The declaration of a house rule that takes one of `keywords`. The first is the default. */
export const declareKeywords = <const Keyword extends string>(
  ...keywords: [Keyword, ...Keyword[]]
): Omit<Declaration<Keyword>, 'name' | 'description'> => ({
  keywords,
  defaultValue: keywords[0],
  schema: z.enum(keywords),
  takes: list(keywords, 'or'),
});

export const week = houseRule({
  name: 'week',
  description: 'Days in a week. The Imperial calendar has 8.',
  defaultValue: 7,
  ...wholeNumber(1, 30),
});

export const trustPlayers = houseRule<boolean>({
  name: 'trust-players',
  description: 'Players may enter their own rolls and modifiers, and use /heal.',
  defaultValue: false,
  schema: z.boolean(),
  takes: 'on or off',
});

export const desperateCap = houseRule({
  name: 'desperate-cap',
  description: 'The best chance that a treatment has in a desperate spot.',
  defaultValue: 10,
  ...wholeNumber(1, 100),
});

/** Whether the caller is a GM, or a player under the house rule trust-players. */
export const isTrusted = ({ caller, ward }: { caller: { gm: boolean }; ward: Ward }): boolean =>
  caller.gm || trustPlayers.of(ward);

export const weekLength = (ward: Ward): number => week.of(ward) * DAY;
