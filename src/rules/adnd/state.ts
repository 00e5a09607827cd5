/** What AD&D keeps about a patient besides their hit points and injuries, and the states that a patient can be in. */
import * as z from 'zod';
import { afflictionDeclarer } from '../../core/afflictions/declaration.ts';
import type { RuleContext } from '../../core/context.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { counter, id, listOf, moment } from '../../core/model/schema-parts.ts';
import type { Character } from '../../core/model/ward.ts';
import type { State } from '../../core/ruleset.ts';

export const QUARRIES = ['material', 'food', 'herb', 'silk'] as const;

const meleeSchema = z.object({
  /** All the damage that the melee dealt. A third of this can be repaired. */
  damage: counter,
  /** The hit points still lost to it, including any blood lost afterwards. */
  open: counter,
  lastHit: moment,
  /** Later hits belong to another melee, because somebody has operated on this one or a new fight has begun. */
  ended: z.boolean(),
  /** The hit points given back so far by operations that were cut short. */
  restored: counter,
  repaired: z.boolean(),
  /** The patient's `nextId` when the melee began. Until the melee ends, injuries from this id on belong to it. */
  firstInjuryId: id.optional(),
});

export const stateSchema = z.object({
  /** Oldest first. */
  melees: listOf(meleeSchema, 2 * LIMITS.health),
  /** They are at 0 hp or less, but are not losing blood. */
  bound: z.boolean(),
  /** The days running that they have rested in bed, since the last that gave a Con bonus. */
  daysInBed: z.int().min(0).max(6),
  /** When they last tried Enemy Reading. */
  readEnemyAt: moment.nullable(),
  /** A search that waits for the GM to say whether the thing is there. */
  search: z
    .object({ for: z.enum(QUARRIES), modifier: z.int().optional(), roll: z.int().min(1).max(100).optional() })
    .nullable(),
});

export type Melee = z.infer<typeof meleeSchema>;
export type AdndState = z.infer<typeof stateSchema>;
export type Patient = Character<AdndState>;
export type AdndContext = RuleContext<AdndState>;

export const newState = (): AdndState => ({ melees: [], bound: false, daysInBed: 0, readEnemyAt: null, search: null });

export const affliction = afflictionDeclarer<AdndState>();

const BLEEDING: State = {
  name: 'bleeding',
  text: 'bleeding',
  urgency: 0,
  able: false,
  bleeding: true,
  asleep: true,
  needs: 'binding',
};
const UNCONSCIOUS: State = { name: 'unconscious', text: 'unconscious', urgency: 1, able: false, asleep: true };
const WOUNDED: State = { name: 'wounded', text: 'wounded', urgency: 2, able: true };
const WELL: State = { name: 'well', text: 'well', urgency: 3, able: true, unhurt: true };

export function stateFromHitPoints({ health, max, ruleState }: Patient): State {
  if (health <= 0) return ruleState.bound ? UNCONSCIOUS : BLEEDING;
  return health < max ? WOUNDED : WELL;
}

export const needsBinding = (patient: Patient): boolean => stateFromHitPoints(patient) === BLEEDING;

export const missingHitPoints = ({ health, max }: Character): number => max - health;

export const isBelowHalf = ({ health, max }: Character): boolean => health * 2 < max;
