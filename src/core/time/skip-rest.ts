/** A short cut for forecasts, most of whose work would be days of rest on which nothing else can happen. */
import { spend } from '../budget.ts';
import type { RuleContext } from '../context.ts';
import { isAble } from '../model/condition.ts';
import type { Character } from '../model/ward.ts';
import { hasDailyRemedies } from '../remedies/dawn.ts';
import { isRest, postpone } from './clocks.ts';
import { dailyGain, fireRoutineClock } from './routine.ts';
import { DAY } from './units.ts';

const DAYS_SKIPPED_IN_A_STEP = 3;

/** Nobody else can change their recovery, and since they are able already, it changes nobody else's. */
const restsAlone = ({ rules }: RuleContext, patient: Character): boolean =>
  patient.afflictions.length === 0 && patient.care.healer === null && isAble(rules, patient);

/**
 * Gives each of these patients who rests alone all their days of rest but the last, which is left for the scheduler.
 * That puts them ahead of the ward's time, so it is only for a fork. It keeps half of the budget for everything else.
 */
export function skipRest(future: RuleContext, patients: Character[]): void {
  const { ward, rules, budget } = future;
  if (hasDailyRemedies(ward)) return;
  const kept = budget.stepsLeft / 2;
  for (const patient of patients.filter((one) => restsAlone(future, one))) {
    const clock = patient.clocks.find(isRest);
    while (clock && budget.stepsLeft > kept) {
      const gain = dailyGain(future, patient);
      if (gain === 0 || patient.health + gain >= patient.max) break;
      spend(future, 1 / DAYS_SKIPPED_IN_A_STEP);
      fireRoutineClock(future, patient, clock);
      rules.settle(patient);
      postpone(clock, DAY);
    }
  }
}
