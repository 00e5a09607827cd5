/** What WFRP keeps about a patient besides their Wounds and injuries, and the states that a patient can be in. */
import * as z from 'zod';
import { afflictionDeclarer } from '../../core/afflictions/declaration.ts';
import type { RuleContext } from '../../core/context.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { counter, listOf } from '../../core/model/schema-parts.ts';
import type { Character } from '../../core/model/ward.ts';
import type { State } from '../../core/ruleset.ts';
import { PLACES_HIT } from './criticals/charts.ts';

const waitingCritical = z.object({
  /** The damage past 0 W. */
  value: z.int().min(1).max(LIMITS.health),
  location: z.enum(PLACES_HIT).nullable(),
});

export type WaitingCritical = z.infer<typeof waitingCritical>;

export const stateSchema = z.object({
  /** Damage left them below 2 W, and they have not been treated since. */
  heavy: z.boolean(),
  /** A treatment has restored W or made them lightly wounded since their last damage. */
  treated: z.boolean(),
  /** The most W that first aid can restore: the damage that a player has recorded since the last treatment. */
  firstAidLimit: counter.optional(),
  /** The rounds in which they have lost blood past 0 W since the bleeding began. */
  roundsPastZero: counter,
  /** The critical hits that have yet to be rolled, oldest first. */
  criticals: listOf(waitingCritical, LIMITS.waitingCriticals),
});

export type WfrpState = z.infer<typeof stateSchema>;
export type Patient = Character<WfrpState>;
export type WfrpContext = RuleContext<WfrpState>;

export const newState = (): WfrpState => ({ heavy: false, treated: false, roundsPastZero: 0, criticals: [] });

export const affliction = afflictionDeclarer<WfrpState>();

// The stages of injuries set these states.
export const BLEEDING: State = { name: 'bleeding', text: 'bleeding', urgency: 0, able: false, bleeding: true };
export const DYING: State = { name: 'dying', text: 'dying', urgency: 1, able: false };
export const SEVERE: State = { name: 'severe', text: 'severely wounded', urgency: 2, able: true };
export const ASLEEP: State = { name: 'asleep', text: 'asleep', urgency: 4, able: false, asleep: true };
export const CONVALESCING: State = { name: 'convalescing', text: 'convalescing', urgency: 5, able: false };

// Where no injury sets a state, the patient's Wounds set one of these.
export const HEAVY: State = {
  name: 'heavy',
  text: 'heavily wounded',
  urgency: 3,
  able: true,
  needs: 'treatment for heavy wounds',
};
export const LIGHT: State = { name: 'light', text: 'lightly wounded', urgency: 6, able: true };
const WELL: State = { name: 'well', text: 'well', urgency: 7, able: true, unhurt: true };

export function stateFromWounds({ health, max, ruleState }: Patient): State {
  if (health === max) return WELL;
  return ruleState.heavy ? HEAVY : LIGHT;
}
