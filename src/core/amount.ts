/** An amount of health that may be dice: 4, or 1d6+1. */
import * as z from 'zod';
import type { Roll } from './dice.ts';
import { dieName, rollText } from './dice.ts';
import { LIMITS } from './model/limits.ts';
import { signed } from './text/english.ts';

export const amountSchema = z.object({
  die: z.object({ count: z.int().min(1).max(100), sides: z.int().min(1).max(100) }).optional(),
  bonus: z.int().min(-LIMITS.health).max(LIMITS.health),
});

export type Amount = z.infer<typeof amountSchema>;

/** "2d8+1" */
export function amountText({ die, bonus }: Amount): string {
  if (!die) return `${bonus}`;
  return `${dieName(die)}${bonus === 0 ? '' : signed(bonus)}`;
}

/** `result` is the roll of the amount's dice, if it has any. The total is never below 0. */
export const totalOf = ({ bonus }: Amount, result: Roll | undefined): number =>
  Math.max(0, (result?.value ?? 0) + bonus);

/** "2d8 rolled 9, +1" */
export const amountRollText = ({ bonus }: Amount, result: Roll): string =>
  `${rollText(result)}${bonus === 0 ? '' : `, ${signed(bonus)}`}`;
