/** What Red Pox and Black Plague share: a secret incubation, and then a course of 2D10 days. */
import type { AfflictionEvent } from '../../../core/afflictions/declaration.ts';
import { stageOf, titleOf } from '../../../core/afflictions/lookup.ts';
import { say } from '../../../core/context.ts';
import { d, roll, rollText } from '../../../core/dice.ts';
import { effectsText } from '../../../core/text/effects.ts';
import { gmMessage, secretMessage } from '../../../core/text/message.ts';
import { DAY } from '../../../core/time/units.ts';

const COURSE_DIE = d(10, 2);

export function announceIncubation(event: AfflictionEvent): void {
  const { context, patient, affliction } = event;
  const text = `${patient.name} has caught ${titleOf(context.rules, affliction)}. Only GMs know, until it shows.`;
  say(context, gmMessage([patient], text));
}

/** Rolls the length of the course at its onset, and says that the disease has shown. */
export function rollCourse({ context, patient, affliction }: AfflictionEvent): number {
  const { rules } = context;
  const result = roll(context, { about: [patient], purpose: affliction.kind, die: COURSE_DIE });
  const effects = effectsText(rules, [stageOf(rules, affliction).effects?.(affliction) ?? {}]);
  const onset = `${patient.name} comes down with ${titleOf(rules, affliction)} (${effects})`;
  say(context, secretMessage([patient], `${onset} for ${result.value} days: ${rollText(result)}.`), 'grave');
  return result.value * DAY;
}
