/** Carries out a treatment: refusals, then questions, then the wait, then the test and its result. */
import type { ActionResult } from '../action.ts';
import { findInjury, isAilment, publicTitleOf, titleOf, UNKNOWN_AILMENT } from '../afflictions/lookup.ts';
import { type RuleContext, say } from '../context.ts';
import { countAttempt, validateDie } from '../dice.ts';
import { type Question, type Reason, Refusal } from '../interruptions.ts';
import { change } from '../model/change.ts';
import { deadText, isAble, listRecentFailures } from '../model/condition.ts';
import { isUnknownToPlayers } from '../model/secrets.ts';
import type { Affliction, Character } from '../model/ward.ts';
import { isAlive } from '../model/ward.ts';
import type { Suggestion } from '../suggestion.ts';
import { gmMessage, publicMessage, secretMessage } from '../text/message.ts';
import { findCharacter, pick } from '../text/names.ts';
import { bleeders, bleedingText, deadlineOfInjuries } from '../time/danger.ts';
import { durationText } from '../time/units.ts';
import { occupy, passWait, questionsBefore, type Wait, waitFor } from '../time/waiting.ts';
import type { Attempt, Subject, Treatment, TreatmentOptions } from './declaration.ts';
import { objectOfAttempt, treatmentText } from './declaration.ts';
import { canAct, chooseHealer, defaultHealers, failedLately, namedHealer, unableText, unqualified } from './healers.ts';
import { refuseHopeless, test } from './odds.ts';
import { charge } from './physicians.ts';
import { applies, hiddenNumbersIn, questionAboutHidden, subjectFor, suggestionFor } from './suggestions.ts';
import { questionsAboutWaitingCriticals } from './waiting-criticals.ts';

export interface TreatmentRequest extends TreatmentOptions {
  patient: string;
  healer?: string | undefined;
  limb?: string | undefined;
  ailment?: string | undefined;
}

export function treat(context: RuleContext, treatment: Treatment, request: TreatmentRequest): ActionResult {
  const attempt = plan(context, treatment, request);
  const { patient, healer } = attempt;
  const wait = waitFor(context.ward, [healer, patient], treatment.emergency);
  const { verb } = treatment;
  const object = objectOfAttempt(treatment, attempt);
  context.ask(`Have ${healer.name} ${verb.base} ${object}`, questionsAbout(treatment, attempt, wait));

  const couldAct = canAct(treatment, attempt);
  passWait(context, wait);
  const blocker = blockerAfterWait(treatment, attempt, couldAct);
  if (blocker) {
    if (isAlive(patient)) say(context, typeof blocker === 'string' ? publicMessage([patient], blocker) : blocker);
    return { title: `After the wait, ${healer.name} cannot ${verb.base} ${object}` };
  }

  const passed = perform(treatment, attempt);
  const suggestions = passed ? treatment.suggestAfterSuccess?.(attempt) : retrySuggestions(treatment, attempt);
  return { title: attemptText(treatment, attempt, passed), passed, suggestions };
}

const blockerForPatient = (treatment: Treatment, subject: Subject): Reason | undefined =>
  isAlive(subject.patient) ? treatment.patientBlocker(subject) : deadText(subject.patient);

const blockerForHealer = (treatment: Treatment, attempt: Attempt): Reason | undefined =>
  unqualified(attempt.context, treatment.skill, attempt.healer) ?? treatment.healerBlocker?.(attempt);

/**
 * A refusal costs nothing, so a player could try again and again until they had found a hidden number. A GM is
 * therefore asked before any such number is looked at, and any refusal then goes to that GM alone.
 */
function askAboutHiddenNumbers(treatment: Treatment, subject: Subject, healerName: string | undefined): void {
  const { context, patient } = subject;
  const hidden = context.caller.gm || !isAlive(patient) ? [] : hiddenNumbersIn(treatment, subject);
  if (hidden.length === 0) return;
  const isUp = (healer: Character): boolean => isAble(context.rules, healer);
  const healer =
    healerName === undefined
      ? defaultHealers(context, treatment, isUp, patient)[0]
      : namedHealer(context, healerName, patient);
  const lack = unqualified(context, treatment.skill, healer);
  if (lack) throw new Refusal(lack, { patient });
  context.ask(`Try to ${treatmentText(treatment, patient.name, [])}`, [questionAboutHidden(hidden)]);
}

/** A hidden ailment goes by the name that players see, and for a GM by its own name too. */
function findAilmentToTreat({ rules, caller }: RuleContext, ailments: Affliction[], text: string): Affliction {
  const nameOf = (ailment: Affliction): string => {
    if (!ailment.hidden) return titleOf(rules, ailment);
    return caller.gm ? `${titleOf(rules, ailment)} (${UNKNOWN_AILMENT})` : UNKNOWN_AILMENT;
  };
  return pick(ailments, text, nameOf, 'ailment to treat');
}

const listNameableTargets = (treatment: Treatment, { context: { rules }, patient }: Subject): Affliction[] => [
  ...(treatment.targets?.(patient, rules) ?? []),
  ...(treatment.otherTargets?.(patient, rules) ?? []),
];

/** The target that `limb` or `ailment` names, or else the default. One that is not offered is the last default. */
function selectTargets(
  treatment: Treatment,
  subject: Subject,
  { limb, ailment }: Pick<TreatmentRequest, 'limb' | 'ailment'>,
): Affliction[] {
  const { context, patient, injuries } = subject;
  const targets = listNameableTargets(treatment, subject);
  if (targets.length === 0 || !isAlive(patient)) return injuries;
  if (limb !== undefined) return [findInjury(context.rules, targets, limb, 'injury to treat')];
  if (ailment !== undefined) return [findAilmentToTreat(context, targets, ailment)];
  return injuries.length > 0 ? injuries : targets.slice(0, 1);
}

/** A player's attempt on a hidden ailment asks a GM first, so that any refusal goes to that GM alone. */
function validateTargets(treatment: Treatment, attempt: Attempt, isNamed: boolean): void {
  const { context, patient, healer, injuries } = attempt;
  if (!context.caller.gm && injuries.some(({ hidden }) => hidden)) {
    const message = publicMessage([patient], `Only a GM knows what ails ${patient.name}, and whether this can help.`);
    context.ask(`Let ${healer.name} try to ${treatmentText(treatment, patient.name, injuries)}`, [{ message }]);
  }
  const blocker = treatment.targetBlocker?.(attempt, isNamed);
  if (blocker) throw new Refusal(blocker, { patient });
}

/** Finds the patient, the injuries and the healer, and refuses if the treatment cannot go ahead with them. */
function plan(
  context: RuleContext,
  treatment: Treatment,
  { patient: name, healer: healerName, limb, ailment, ...options }: TreatmentRequest,
): Attempt {
  const patient = findCharacter(context.ward, name);
  const subject = { ...subjectFor(context, treatment, patient), options };
  askAboutHiddenNumbers(treatment, subject, healerName);
  subject.injuries = selectTargets(treatment, subject, { limb, ailment });
  const patientBlocker = blockerForPatient(treatment, subject);
  if (patientBlocker) throw new Refusal(patientBlocker, { patient });

  const attempt = { ...subject, healer: chooseHealer(treatment, subject, healerName) };
  const healerBlocker = blockerForHealer(treatment, attempt);
  if (healerBlocker) {
    const alternative = unqualified(context, treatment.skill, attempt.healer)
      ? undefined
      : suggestionFor(treatment, attempt);
    throw new Refusal(healerBlocker, alternative ? { suggestions: [alternative] } : { patient });
  }
  if (treatment.odds) refuseHopeless(treatment.odds(attempt), [patient, attempt.healer]);
  if (treatment.die) validateDie(treatment.die, options.die);
  validateTargets(treatment, attempt, (limb ?? ailment) !== undefined);
  return attempt;
}

function questionsAbout(treatment: Treatment, attempt: Attempt, wait: Wait): Question[] {
  const { context, patient, healer, options } = attempt;
  const both = [patient, healer];
  const questions = questionsBefore(context, wait, patient);

  if (treatment.fatal && !(context.caller.gm && options.roll !== undefined)) {
    const stakes = `If ${healer.name} fails, ${patient.name} dies.`;
    const thrown = options.roll === undefined ? '' : ` A real die was given: ${options.roll}.`;
    const message = secretMessage(
      both,
      `${stakes} Chance of success: ${treatment.odds?.(attempt).sum}.${thrown}`,
      stakes,
    );
    questions.unshift({ message, player: patient.player });
  }
  const others = bleeders(context).filter((character) => character !== patient);
  if (others.length > 0 && treatment.length(attempt) > context.rules.round)
    questions.push({
      message: publicMessage(others, `This takes more than a round, and ${bleedingText(others)}.`),
      player: healer.player,
    });
  if (!canAct(treatment, attempt)) questions.push({ message: publicMessage([healer], unableText(context, healer)) });
  if (!treatment.emergency) questions.push(...questionsAboutWaitingCriticals(context, [patient]));
  if (failedLately(treatment, attempt, wait.until)) {
    const text = `${healer.name} failed at this less than a day ago. By our ruling, a second try is the GM’s call.`;
    questions.push({ message: publicMessage(both, text) });
  }
  return questions;
}

/** Checks again after the wait, in which somebody may have died or the limb may have been lost. */
function blockerAfterWait(treatment: Treatment, attempt: Attempt, couldAct: boolean): Reason | undefined {
  const { context, patient, healer, injuries } = attempt;
  const lost = injuries.find((injury) => !listNameableTargets(treatment, attempt).includes(injury));
  if (lost)
    return `It is too late for ${patient.name}’s ${patient.hidden && isAilment(context.rules, lost) ? 'ailment' : publicTitleOf(context.rules, lost)}.`;
  return (
    blockerForPatient(treatment, attempt) ??
    blockerForHealer(treatment, attempt) ??
    (couldAct && !canAct(treatment, attempt) ? unableText(context, healer) : undefined)
  );
}

/** "Elsa sets Mara’s left leg", or "Elsa fails to set Mara’s left leg". */
export function attemptText(treatment: Treatment, attempt: Attempt, passed: boolean): string {
  const { base, thirdPerson } = treatment.verb;
  return `${attempt.healer.name} ${passed ? thirdPerson : `fails to ${base}`} ${objectOfAttempt(treatment, attempt)}`;
}

/** Makes an attempt that is known to be possible now, and returns whether it passed. */
export function perform(treatment: Treatment, attempt: Attempt): boolean {
  const { context, patient, healer, options } = attempt;
  const { now } = context.ward;
  const both = [patient, healer];
  const length = treatment.length(attempt);
  const odds = treatment.odds?.(attempt);

  if (!odds) countAttempt(patient, treatment.name);
  const passed = !odds || test(context, odds, { about: both, purpose: treatment.name, entered: options.roll });
  const takes = `It takes ${treatment.emergency ? 'a round' : durationText(length)}`;
  say(context, secretMessage(both, `${takes}${treatment.ruledLength ? ', by our ruling' : ''}.`));
  if (passed && (deadlineOfInjuries(context.rules, patient, attempt.injuries) ?? Infinity) <= now + length) {
    const isSecretDeadline = attempt.injuries.some((injury) => isUnknownToPlayers(context.rules, patient, injury));
    const createMessage = isSecretDeadline ? gmMessage : publicMessage;
    say(context, createMessage([patient], 'By our ruling, it counts because it began before the deadline.'));
  }
  occupy(both, now + length, treatment.emergency);
  if (!passed && treatment.onceADay) {
    const others = listRecentFailures(patient, now).filter(
      (failure) => !(failure.treatment === treatment.name && failure.healer === healer.id),
    );
    patient.failures = [...others, { treatment: treatment.name, healer: healer.id, at: now }];
  }
  change(context, patient, () => treatment.conclude(attempt, passed, now + length), now + length);
  charge(context, healer);
  return passed;
}

/**
 * A button for the same attempt, without the last one's dice and modifier. There is none if it would depend on hidden
 * numbers, because the card is public.
 */
function retrySuggestions(treatment: Treatment, attempt: Attempt): Suggestion[] {
  if (attempt.healer.hidden || hiddenNumbersIn(treatment, attempt).length > 0) return [];
  const { roll: _roll, die: _die, modifier: _modifier, ...options } = attempt.options;
  const suggestion = applies(treatment, attempt) && suggestionFor(treatment, { ...attempt, options });
  return suggestion ? [{ ...suggestion, label: 'Try again', brief: 'Try again' }] : [];
}
