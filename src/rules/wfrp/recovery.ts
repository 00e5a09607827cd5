/**
 * How fast a WFRP patient mends: by rest alone, when nursed, and under a surgeon's daily care (Accelerate Recovery).
 */

import { attendantOf, careTestOf } from '../../core/model/care.ts';
import { stateOf } from '../../core/model/condition.ts';
import { effective } from '../../core/model/effects.ts';
import type { HouseRule } from '../../core/model/house-rules.ts';
import type { Ward } from '../../core/model/ward.ts';
import { publicMessage, secretMessage } from '../../core/text/message.ts';
import { isRest } from '../../core/time/clocks.ts';
import { dailyGain } from '../../core/time/routine.ts';
import { multiplyBySpeed } from '../../core/time/speed.ts';
import type { Attendance } from '../../core/treatment/declaration.ts';
import { careFail, carePass, restRate } from './house-rules.ts';
import { FIRST_AID, intTest } from './skills.ts';
import type { Patient, WfrpContext, WfrpState } from './state.ts';
import { LIGHT } from './state.ts';
import { isSurgeon, STATS } from './stats.ts';

/** Added to the Int of a healer who has only Heal Wounds. */
const NURSING_BONUS = 20;

/** Who attends the patient and whether their test passed, if anyone does. */
function careOf(ward: Ward<WfrpState>, patient: Patient): { healer: Patient; passed: boolean } | undefined {
  const test = careTestOf(patient);
  const healer = test && attendantOf(ward, patient);
  return healer && { healer, passed: test.passed };
}

/** The house rule that gives the patient's pace, if a surgeon attends them. */
function surgeonsPace(ward: Ward<WfrpState>, patient: Patient): HouseRule<number> | undefined {
  const care = careOf(ward, patient);
  if (!care || !isSurgeon(care.healer)) return undefined;
  return care.passed ? carePass : careFail;
}

/** The W that nursing adds to a day of rest. */
function nursingGain({ ward, rules }: WfrpContext, patient: Patient): number {
  const care = careOf(ward, patient);
  if (!care || isSurgeon(care.healer)) return 0;
  const toughness = effective(rules, patient, STATS.toughness);
  return care.passed ? toughness : Math.ceil(toughness / 2);
}

export function restGain(context: WfrpContext, patient: Patient): number {
  const { ward, rules } = context;
  if (patient.rest === 'active' || stateOf(rules, patient) !== LIGHT) return 0;
  const toughness = effective(rules, patient, STATS.toughness);
  const rate = restRate.of(ward);
  const underSurgeon = Math.ceil(multiplyBySpeed(toughness, surgeonsPace(ward, patient)?.of(ward) ?? 0));
  return Math.max(rate === 'toughness' ? toughness : rate, underSurgeon) + nursingGain(context, patient);
}

const isResting = (patient: Patient): boolean => patient.clocks.some(isRest);

/** Whether the patient has anything under way that a surgeon hastens: a day of rest, or a paced clock. */
const isMending = (patient: Patient): boolean => isResting(patient) || patient.clocks.some((clock) => clock.progress);

export const attendance: Attendance<WfrpState> = {
  // A surgeon hastens bones and convalescence as well as rest, so even a poor one does more than a good nurse.
  skill: { ...FIRST_AID, comesFirst: isSurgeon },
  mostPatients: 32,
  odds: (attempt) => intTest(attempt, [isSurgeon(attempt.healer) ? 0 : NURSING_BONUS, 'nursing']),
  speed: (ward, patient) => surgeonsPace(ward, patient)?.of(ward) ?? 1,
  // A nurse only adds W. A hidden patient gets no such button, since it would show whether they have all theirs.
  helps: (patient, healer) => isSurgeon(healer) || (!patient.hidden && patient.health < patient.max),
  describe(context, patient, healer) {
    const { ward } = context;
    const about = [patient, healer];
    const pace = surgeonsPace(ward, patient);
    if (!pace) {
      const nursed = `${healer.name} nurses ${patient.name}`;
      const gain = `By our ruling it adds to rest: ${nursingGain(context, patient)} W more a day. It hastens nothing else.`;
      return secretMessage([patient], `${nursed}. ${gain}`, `${nursed}.`);
    }
    const mends = isMending(patient) ? 'mends' : 'is not mending yet. Once they start, they will mend';
    return publicMessage(
      about,
      `${patient.name} ${mends} ${pace.of(ward)} times as fast under ${healer.name} (${pace.cite(ward)}).`,
    );
  },
};

/** The line of /status that says how fast the patient mends. */
export function paceRemarks(context: WfrpContext, patient: Patient): string[] {
  const { ward } = context;
  const healer = attendantOf(ward, patient);
  const daily = `A day of rest gives ${dailyGain(context, patient)} W (${restRate.cite(ward)}).`;
  if (!healer) return isResting(patient) ? [daily] : [];
  if (!isSurgeon(healer)) return [`Nursed by ${healer.name}.${isResting(patient) ? ` ${daily}` : ''}`];
  if (!isMending(patient)) return [`Attended by ${healer.name}, but not mending yet.`];
  const what = isResting(patient) ? 'mending' : 'their injuries mend';
  return [`Attended by ${healer.name}, and ${what} ${surgeonsPace(ward, patient)?.of(ward)} times as fast.`];
}
