/** Daily care under either rule set's `Attendance`: who can give it, and its test. */

import { ailmentsOf, stageOf } from '../afflictions/lookup.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { attemptsAt, countAttempt } from '../dice.ts';
import { attendantOf } from '../model/care.ts';
import { change } from '../model/change.ts';
import { isAble, isHurt } from '../model/condition.ts';
import { areTogether, type Character, isAlive } from '../model/ward.ts';
import type { Ruleset } from '../ruleset.ts';
import { publicMessage, secretMessage } from '../text/message.ts';
import { findCharacter, meansEveryone } from '../text/names.ts';
import type { TreatmentOptions } from './declaration.ts';
import type { Odds } from './odds.ts';
import { refuseHopeless, test } from './odds.ts';
import { charge } from './physicians.ts';

/** The purposes that count each test of care, and each start of care that takes no test. */
const TEST = 'care';
const UNTESTED = 'resume-care';

export const attends = (healer: Character, patient: Character): boolean => patient.care.healer === healer.id;

export const hasRoom = ({ ward, rules }: RuleContext, healer: Character): boolean =>
  ward.characters.filter((patient) => attends(healer, patient)).length < rules.attendance.mostPatients;

/**
 * Whether `patient` is with `healer`, and has no attendant or one whom `healer` comes before, as a surgeon does a
 * nurse.
 */
export function improvesCare({ ward, rules }: RuleContext, healer: Character, patient: Character): boolean {
  const { skill } = rules.attendance;
  if (!areTogether(healer, patient)) return false;
  if (patient.care.healer === null) return true;
  const attendant = skill.comesFirst?.(healer) && attendantOf(ward, patient);
  return Boolean(attendant && !skill.comesFirst?.(attendant));
}

export const wasTested = (healer: Character, patient: Character): boolean =>
  patient.care.tests.some((earlier) => earlier.healer === healer.id);

function testCare(context: RuleContext, odds: Odds, [patient, healer]: [Character, Character], roll?: number): void {
  const about = [patient, healer];
  refuseHopeless(odds, about);
  const passed = test(context, odds, { about, purpose: TEST, entered: roll });
  const { characters, physicians } = context.ward;
  const stillHere = (id: number): boolean => [...characters, ...physicians].some((one) => one.id === id);
  const others = patient.care.tests.filter((earlier) => earlier.healer !== healer.id && stillHere(earlier.healer));
  patient.care.tests = [...others, { healer: healer.id, passed }];
}

/**
 * Whether the patient has an ailment that players know of, and that ends by time or a cure and not by their recovery.
 */
const hasLingeringAilment = (rules: Ruleset, patient: Character): boolean =>
  ailmentsOf(rules, patient)
    .map((ailment) => stageOf(rules, ailment))
    .some(({ secret, permanent, endsWhen }) => !secret && !permanent && !endsWhen);

export function attend(context: RuleContext, healer: Character, patient: Character, options: TreatmentOptions): void {
  const { rules } = context;
  const isNew = !attends(healer, patient);
  const resumes = isNew && wasTested(healer, patient);
  const odds = resumes ? undefined : rules.attendance.odds?.({ context, healer, options });
  change(context, patient, () => {
    if (odds) testCare(context, odds, [patient, healer], options.roll);
    else countAttempt(patient, UNTESTED);
    patient.care.healer = healer.id;
  });
  if (resumes) say(context, publicMessage([patient, healer], 'The earlier test still holds.'));
  say(context, rules.attendance.describe(context, patient, healer));
  if (hasLingeringAilment(rules, patient))
    say(context, secretMessage([patient], 'Care does not shorten an ailment. A GM can, with /clock set.'));
  if (isNew) charge(context, healer);
}

export const benefitsFromCare = ({ rules }: RuleContext, patient: Character): boolean =>
  isAlive(patient) && isHurt(rules, patient);

/** The first of these healers who could take the patient into care or take that care over now, if that would help. */
export function attendantFor(context: RuleContext, patient: Character, healers: Character[]): Character | undefined {
  const { rules } = context;
  const canHelp = (healer: Character): boolean =>
    improvesCare(context, healer, patient) &&
    isAble(rules, healer) &&
    rules.attendance.helps(patient, healer) &&
    hasRoom(context, healer) &&
    rules.attendance.odds?.({ context, healer, options: {} }).chance !== 0;
  return benefitsFromCare(context, patient) ? healers.find(canHelp) : undefined;
}

/** A number that grows whenever care begins for this patient, or for anyone if the name is "everyone". */
export function careVersion({ ward }: RuleContext, name: string): number {
  const patients = meansEveryone(name) ? ward.characters : [findCharacter(ward, name)];
  return patients.reduce((sum, one) => sum + (attemptsAt(one, TEST) ?? 0) + (attemptsAt(one, UNTESTED) ?? 0), 0);
}
