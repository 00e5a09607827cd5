/** Damage, kept melee by melee: taking it, bleeding at death's door, and closing it again. */

import { addDescribedInjury } from '../../core/afflictions/wounds.ts';
import { spend } from '../../core/budget.ts';
import { say } from '../../core/context.ts';
import { kill } from '../../core/model/health.ts';
import type { Affliction, Ward } from '../../core/model/ward.ts';
import type { Hit } from '../../core/ruleset.ts';
import { list } from '../../core/text/english.ts';
import { publicMessage } from '../../core/text/message.ts';
import type { BleedingOutlook } from '../../core/treatment/declaration.ts';
import { broken } from './afflictions/broken.ts';
import { criticalWound } from './afflictions/critical-wound.ts';
import { deathAt } from './house-rules.ts';
import { type AdndContext, type Melee, missingHitPoints, type Patient } from './state.ts';

function lose(context: AdndContext, patient: Patient, amount: number, cause: string): void {
  const { ward } = context;
  patient.health -= amount;
  const last = patient.ruleState.melees.at(-1);
  if (last) last.open += amount;
  if (patient.health <= deathAt.of(ward)) kill(context, patient, cause);
}

export function endLastMelee({ ruleState }: Patient): void {
  const last = ruleState.melees.at(-1);
  if (last) last.ended = true;
}

/** The melee that a hit at the current time belongs to, unless that hit begins a new one. */
function findOngoingMelee({ ward, rules }: AdndContext, patient: Patient): Melee | undefined {
  const melee = patient.ruleState.melees.at(-1);
  return melee && !melee.ended && ward.now - melee.lastHit <= rules.turn ? melee : undefined;
}

export const filterRepairableInjuries = (afflictions: Affliction[]): Affliction<{ meleeDamage?: number }>[] =>
  afflictions.filter((one) => broken.is(one) || criticalWound.is(one));

export function applyHit(context: AdndContext, patient: Patient, hit: Hit): void {
  const { now } = context.ward;
  const { ruleState } = patient;
  const ongoing = findOngoingMelee(context, patient);
  const melee = ongoing ?? { damage: 0, open: 0, lastHit: now, ended: false, restored: 0, repaired: false };
  melee.damage += hit.damage;
  melee.firstInjuryId ??= patient.nextId;
  for (const injury of hit.injuries) addDescribedInjury(context, patient, injury);
  for (const injury of filterRepairableInjuries(patient.afflictions))
    if (injury.id >= melee.firstInjuryId) injury.data.meleeDamage = melee.damage;
  if (hit.damage === 0) return;

  if (!ongoing) ruleState.melees.push(melee);
  melee.lastHit = now;
  ruleState.bound = false;
  lose(context, patient, hit.damage, 'of their wounds');
}

/** Lost blood counts as open in the last melee, but not as its damage, of which an operation restores a third. */
export const bleed = (context: AdndContext, patient: Patient): void => lose(context, patient, 1, 'of blood loss');

/** Bleeding rolls no dice here, so the chance is 0 or 1. */
export const chanceOfBleedingOut = (ward: Ward, patient: Patient, rounds: number): number =>
  Number(rounds > 0 && patient.health - rounds <= deathAt.of(ward));

export const bleedingOutlook = (ward: Ward, patient: Patient): BleedingOutlook => ({
  alive: { certain: Math.max(1, patient.health - deathAt.of(ward)), later: [] },
  able: { certain: 0, later: [] },
});

function closeOldest({ ruleState }: Patient, amount: number): void {
  let left = amount;
  for (const melee of ruleState.melees) {
    const closed = Math.min(left, melee.open);
    melee.open -= closed;
    left -= closed;
  }
}

const MELEES_IN_A_STEP = 8;

export function healed(context: AdndContext, patient: Patient, amount: number): void {
  spend(context, patient.ruleState.melees.length / MELEES_IN_A_STEP);
  closeOldest(patient, amount);
  patient.ruleState.bound = true;
}

export function spare(context: AdndContext, patient: Patient): void {
  patient.health = Math.min(patient.max, deathAt.of(context.ward) + 1);
  patient.ruleState.bound = true;
  say(context, publicMessage([patient], `By our ruling, ${patient.name} is bound, and just short of death.`));
}

/** Closes melees until no more is open than the patient is missing, and drops those that are fully closed. */
export function settleMelees(patient: Patient): void {
  const { ruleState } = patient;
  const surplus = ruleState.melees.reduce((sum, melee) => sum + melee.open, 0) - missingHitPoints(patient);
  if (surplus > 0) closeOldest(patient, surplus);
  ruleState.melees = ruleState.melees.filter((melee) => melee.open > 0);
  if (patient.health > 0) ruleState.bound = false;
}

export function meleeRemarks({ ruleState }: Patient): string[] {
  const melees = ruleState.melees.map(
    (melee) => `${melee.damage} (${melee.repaired ? 'repaired, ' : ''}${melee.open} still open)`,
  );
  return melees.length > 0 ? [`Damage by melee, oldest first: ${list(melees)}.`] : [];
}
