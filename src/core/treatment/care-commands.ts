/** The commands that begin and end daily care, for one patient or for everyone. */
import type { ActionResult } from '../action.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { Refusal } from '../interruptions.ts';
import { attendantOf } from '../model/care.ts';
import { change } from '../model/change.ts';
import { isAble, isFit, requireAlive } from '../model/condition.ts';
import { allHealers, type Character, isAlive, isPhysician } from '../model/ward.ts';
import { count, nameList } from '../text/english.ts';
import { publicMessage } from '../text/message.ts';
import { findCharacter, meansEveryone } from '../text/names.ts';
import { byUrgency } from '../time/danger.ts';
import { attend, attends, hasRoom, improvesCare } from './attendance.ts';
import type { Attendance, TreatmentOptions } from './declaration.ts';
import { defaultHealers, mayCommand, namedHealer, rankHealers, unableText, unqualified } from './healers.ts';
import { refuseHopeless } from './odds.ts';
import { findPatientsForPhysician } from './takeovers.ts';
import type { TreatmentRequest } from './treat.ts';
import { questionsAboutWaitingCriticals } from './waiting-criticals.ts';

const formatPatientLimit = ({ mostPatients }: Attendance): string =>
  `A healer attends ${mostPatients} patients at most.`;

const needsCare = ({ rules }: RuleContext, patient: Character): boolean => isAlive(patient) && !isFit(rules, patient);

/** The healer who is named, or else all those whom the caller may use and who are able, best first. */
function listAvailableHealers(context: RuleContext, name: string | undefined, patient?: Character): Character[] {
  const { rules } = context;
  // Where a physician would save days over a nurse, a nurse does not count as able to give the care.
  const isTakeover = name === undefined && patient && findPatientsForPhysician(context, [patient]).size > 0;
  const canGive = (healer: Character): boolean =>
    isAble(rules, healer) &&
    (!isTakeover || improvesCare(context, healer, patient)) &&
    (hasRoom(context, healer) || (patient !== undefined && attends(healer, patient)));
  const skilled =
    name === undefined
      ? defaultHealers(context, rules.attendance, canGive, patient)
      : ([namedHealer(context, name, patient)] as const);
  const lack = unqualified(context, rules.attendance.skill, skilled[0]);
  if (lack) throw new Refusal(lack);
  const able = skilled.filter((healer) => isAble(rules, healer));
  if (able.length > 0) return able;
  throw new Refusal(`${unableText(context, skilled[0])} Daily care takes a healer who is up.`);
}

function askToTestAgain(context: RuleContext, healer: Character, patient: Character, options: TreatmentOptions): void {
  const already = `${healer.name} already attends ${patient.name}.`;
  const odds = context.rules.attendance.odds?.({ context, healer, options });
  if (!odds) throw new Refusal(already);
  refuseHopeless(odds, [patient, healer]);
  const message = publicMessage([patient, healer], `${already} A new test replaces the old, for better or worse.`);
  context.ask(`Test ${healer.name}’s care again`, [{ message }]);
}

export function beginCare(context: RuleContext, request: TreatmentRequest): ActionResult {
  const { patient: name, healer: healerName, ...options } = request;
  const { ward, rules } = context;
  if (meansEveryone(name)) return careForEveryone(context, healerName, options);
  const patient = findCharacter(ward, name);
  requireAlive(patient);
  if (isFit(rules, patient)) throw new Refusal(`${patient.name} is fit, and needs no care.`);
  const available = listAvailableHealers(context, healerName, patient).filter(
    (one) => attends(one, patient) || hasRoom(context, one),
  );
  const healer = available.find((one) => improvesCare(context, one, patient)) ?? available[0];
  if (!healer) {
    const advice = `End one’s care with /${rules.command} end-care, or name another healer.`;
    throw new Refusal(`${formatPatientLimit(rules.attendance)} ${advice}`);
  }

  if (attends(healer, patient)) askToTestAgain(context, healer, patient, options);
  context.ask(`Have ${healer.name} attend ${patient.name}`, questionsAboutWaitingCriticals(context, [patient]));
  attend(context, healer, patient, options);
  return { title: `${healer.name} attends ${patient.name} daily` };
}

/** Patients who are attended already keep their healer and their test, unless another healer `improvesCare`. */
function careForEveryone(
  context: RuleContext,
  healerName: string | undefined,
  options: TreatmentOptions,
): ActionResult {
  const { ward, rules, caller } = context;
  // This also refuses if the caller has no healer.
  const callersHealers = listAvailableHealers(context, healerName);
  const isNamed = healerName !== undefined;
  const healers = isNamed
    ? callersHealers
    : rankHealers(context, rules.attendance, allHealers(ward)).filter((one) => isAble(rules, one));
  const physiciansPatientIds = findPatientsForPhysician(context, isNamed ? [] : ward.characters);
  const listCandidates = (patient: Character): Character[] => {
    const suitable = healers.filter((healer) => improvesCare(context, healer, patient));
    const isWorthFee = patient.care.healer === null || physiciansPatientIds.has(patient.id);
    const hasFreeHealer = suitable.some((one) => !isPhysician(one) && !one.hidden && hasRoom(context, one));
    const allowsPhysician = isNamed || (isWorthFee && !hasFreeHealer);
    return suitable.filter(
      (healer) => mayCommand(caller, healer, patient) && (allowsPhysician || !isPhysician(healer)),
    );
  };

  const waiting = byUrgency(context).filter(
    (patient) => needsCare(context, patient) && listCandidates(patient).length > 0,
  );
  if (waiting.length === 0) throw new Refusal('Nobody is waiting for care that you can arrange.');
  context.ask('Attend everyone', questionsAboutWaitingCriticals(context, waiting));
  const working = new Set<Character>();
  const left: Character[] = [];
  for (const patient of waiting) {
    const healer = listCandidates(patient).find((one) => hasRoom(context, one));
    if (healer) {
      attend(context, healer, patient, options);
      working.add(healer);
    } else left.push(patient);
  }

  const full = formatPatientLimit(rules.attendance);
  if (working.size === 0) throw new Refusal(`${full} It takes another healer to attend the rest.`);
  if (left.length > 0) say(context, publicMessage([], `${full} That leaves out ${nameList(left)}.`));
  const attended = count(waiting.length - left.length, 'patient');
  return { title: `${nameList([...working])} ${working.size === 1 ? 'attends' : 'attend'} ${attended} daily` };
}

export function endCare(context: RuleContext, { patient: name, healer: healerName }: TreatmentRequest): ActionResult {
  const { ward, caller } = context;
  const one = meansEveryone(name) ? undefined : findCharacter(ward, name);
  const named = healerName === undefined ? undefined : namedHealer(context, healerName, one);
  const patients = (one ? [one] : ward.characters).filter((patient) => {
    const healer = attendantOf(ward, patient);
    return healer && (!named || healer === named) && mayCommand(caller, healer, patient);
  });
  if (patients.length === 0) {
    const healer = named?.name ?? (caller.gm ? 'a healer' : 'a healer of yours');
    throw new Refusal(one ? `${one.name} is not attended by ${healer}.` : `Nobody is attended by ${healer}.`);
  }

  for (const patient of patients) {
    say(context, publicMessage([patient], `${attendantOf(ward, patient)?.name} no longer attends ${patient.name}.`));
    change(context, patient, () => {
      patient.care.healer = null;
    });
  }
  return { title: `Care ends for ${one?.name ?? count(patients.length, 'patient')}` };
}
