/**
 * How much triage takes on at once. Each move is planned over all the living and their injuries, so a large ward gets
 * fewer moves, and is still answered in time.
 */
import type { RuleContext } from '../context.ts';
import { Refusal } from '../interruptions.ts';
import { LIMITS } from '../model/limits.ts';
import { isAlive } from '../model/ward.ts';
import { bleeders } from '../time/danger.ts';

const SIZE_OF_A_PARTY = 20;

/** Each bleeder adds one, for the dice that each round of waiting rolls. */
const sizeOf = (context: RuleContext): number =>
  context.ward.characters
    .filter(isAlive)
    .reduce((sum, { afflictions }) => sum + Math.max(1, afflictions.length), bleeders(context).length);

const scaledToWard = (movesForAParty: number, context: RuleContext): number =>
  Math.max(1, Math.floor(movesForAParty * Math.min(1, SIZE_OF_A_PARTY / sizeOf(context))));

/** The attempts and waits that a plan shows: 40 for a party, and 4 for 200 patients. */
export const movesInAPlan = (context: RuleContext): number => scaledToWard(40, context);

/** The attempts and waits that one press makes: 100 for a party, and 10 for 200 patients. */
export const movesInAPress = (context: RuleContext): number => scaledToWard(100, context);

const afflictionsIn = ({ ward }: RuleContext): number =>
  ward.characters.filter(isAlive).reduce((sum, { afflictions }) => sum + afflictions.length, 0);

export const isPlannable = (context: RuleContext): boolean => afflictionsIn(context) <= LIMITS.afflictionsInTriage;

export function requirePlannable(context: RuleContext): void {
  if (isPlannable(context)) return;
  const limit = `Triage can plan for ${LIMITS.afflictionsInTriage} injuries and ailments at most`;
  throw new Refusal(`${limit}, and this ward has ${afflictionsIn(context)}. /ward has the most urgent treatments.`);
}
