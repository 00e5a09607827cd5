/**
 * The clocks that every rule set has: a day of rest and a round of blood loss. Each restarts while it is called for.
 */
import type { RuleContext } from '../context.ts';
import { isBleeding } from '../model/condition.ts';
import { hasEffect } from '../model/effects.ts';
import { restoreHealth } from '../model/health.ts';
import type { Character, Clock } from '../model/ward.ts';
import { BLOOD_LOSS, isRest, REST, startClock, stopClocks } from './clocks.ts';
import { DAY } from './units.ts';

/** Starts a clock of this kind if one is wanted and none is running. It never moves one that is running. */
function keepClock(owner: Character, kind: string, wanted: boolean, due: number): void {
  if (!wanted) stopClocks(owner, (clock) => clock.kind === kind);
  else if (!owner.clocks.some((clock) => clock.kind === kind)) startClock(owner, kind, due);
}

/** The health that a day gives the patient, after any effect that halves or stops healing. */
export function dailyGain(context: RuleContext, patient: Character): number {
  const { rules } = context;
  const gain = rules.restGain(context, patient);
  if (hasEffect(rules, patient, ({ healing }) => healing === 'none')) return 0;
  return hasEffect(rules, patient, ({ healing }) => healing === 'half') ? Math.ceil(gain / 2) : gain;
}

export function keepRoutineClocks(context: RuleContext, patient: Character, restFrom: number): void {
  const { ward, rules } = context;
  const recovers = patient.health < patient.max && dailyGain(context, patient) > 0;
  keepClock(patient, REST, recovers, restFrom + DAY);
  keepClock(patient, BLOOD_LOSS, isBleeding(rules, patient), ward.now + rules.round);
}

export function fireRoutineClock(context: RuleContext, patient: Character, clock: Clock): void {
  const { rules } = context;
  if (isRest(clock)) {
    restoreHealth(context, patient, dailyGain(context, patient));
    rules.rested?.(patient);
  } else {
    // Blood loss is new damage, after which a healer who has failed may try again.
    patient.failures = [];
    rules.bleed(context, patient);
  }
}
