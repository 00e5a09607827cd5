/** The treatments that are possible now, as buttons that name the patient, the healer and the odds. */
import type { RuleContext } from '../context.ts';
import type { Question } from '../interruptions.ts';
import { type Character, isAlive, isPhysician } from '../model/ward.ts';
import type { SuggestionScope } from '../ruleset.ts';
import { type Suggestion, treatmentCall } from '../suggestion.ts';
import { capitalise, nameList } from '../text/english.ts';
import { publicMessage } from '../text/message.ts';
import { ref } from '../text/references.ts';
import { shortName } from '../text/short-names.ts';
import { waitFor } from '../time/waiting.ts';
import type { Attempt, Subject, Treatment } from './declaration.ts';
import { objectOfAttempt, treatmentText } from './declaration.ts';
import { canAct, failedLately, MOST_HEALERS_TRIED, rankHealers, whoCanAct } from './healers.ts';
import { feeText } from './physicians.ts';

/**
 * For a treatment that takes one target at a time, the subject has the first that is not blocked, or else the first.
 */
export function subjectFor(context: RuleContext, treatment: Treatment, patient: Character): Subject {
  const injuries = treatment.targets?.(patient, context.rules) ?? [];
  const subject = { context, patient, injuries, options: {} };
  if (!treatment.targetOption || injuries.length < 2) return subject;
  const index = injuries.findIndex((target) => !treatment.patientBlocker({ ...subject, injuries: [target] }));
  return { ...subject, injuries: injuries.slice(Math.max(0, index)).slice(0, 1) };
}

export const attemptOn = (
  context: RuleContext,
  treatment: Treatment,
  patient: Character,
  healer: Character,
): Attempt => ({
  healer,
  ...subjectFor(context, treatment, patient),
});

export const applies = (treatment: Treatment, subject: Subject): boolean =>
  isAlive(subject.patient) && !treatment.patientBlocker(subject);

/** The hidden characters whose numbers a player could work out from whether this is offered, refused or carried out. */
export const hiddenNumbersIn = (treatment: Treatment, subject: Subject): Character[] =>
  treatment.dependsOnNumbersOf?.(subject).filter(({ hidden }) => hidden) ?? [];

export function questionAboutHidden(hidden: Character[]): Question {
  const text = `Whether this can be done depends on the numbers of ${nameList(hidden)}, which only a GM can see.`;
  return { message: publicMessage(hidden, text) };
}

/** The attempt with any options that it needs, and its chance, if it would go ahead. */
export function viableAttempt(
  treatment: Treatment,
  planned: Attempt,
): { attempt: Attempt; chance: number | undefined } | undefined {
  if (!canAct(treatment, planned)) return undefined;
  const suggested = treatment.buttonOptions?.(planned);
  const attempt = suggested ? { ...planned, options: { ...planned.options, ...suggested } } : planned;
  if (treatment.healerBlocker?.(attempt)) return undefined;
  const chance = treatment.odds?.(attempt).chance;
  return chance === 0 ? undefined : { attempt, chance };
}

/** A button for this attempt, if it would go ahead. */
export function suggestionFor(treatment: Treatment, planned: Attempt): Suggestion | undefined {
  const { attempt, chance } = viableAttempt(treatment, planned) ?? {};
  if (!attempt) return undefined;
  const { context, patient, healer, injuries, options } = attempt;
  const [target] = injuries;
  const { targetOption } = treatment;
  const name = shortName(context.ward, patient);
  const noted = (text: string): string =>
    [capitalise(text), treatment.buttonNote?.(attempt)].filter(Boolean).join(', ');
  const args = {
    patient: ref(patient),
    healer: ref(healer),
    ...(targetOption && target && { [targetOption]: ref(target) }),
    ...options,
  };
  return {
    label: noted(treatmentText(treatment, name, injuries)),
    brief: noted(treatment.brief?.(name) ?? treatmentText(treatment, name, [])),
    help: { by: healer, how: `${treatment.verb.base} ${objectOfAttempt(treatment, attempt)}` },
    detail: [treatment.buttonDetail?.(attempt), feeText(healer)].filter(Boolean).join(', ') || undefined,
    beside: ref(patient),
    owner: isPhysician(healer) ? patient : healer,
    tone: treatment.emergency || treatment.fatal ? 'urgent' : 'main',
    odds: chance === undefined ? undefined : { chance, about: [patient, healer] },
    until: waitFor(context.ward, [healer, patient], treatment.emergency).until,
    ...treatmentCall(context.rules, treatment.name, args),
  };
}

/** The button of the best healer. One who has failed today comes last, because their next try needs a GM's yes. */
function bestSuggestion(
  treatment: Treatment,
  { context, patient, injuries, options }: Subject,
  healers: Iterable<Character>,
): Suggestion | undefined {
  let retry: Suggestion | undefined;
  for (const healer of healers) {
    const attempt = { context, patient, injuries, options, healer };
    const suggestion = suggestionFor(treatment, attempt);
    if (suggestion && !failedLately(treatment, attempt, context.ward.now)) return suggestion;
    retry ??= suggestion;
  }
  return retry;
}

/** Most urgent first. */
export function treatmentSuggestions(context: RuleContext, scope: SuggestionScope, most: number): Suggestion[] {
  const suggestions: Suggestion[] = [];
  for (const treatment of context.rules.treatments) {
    // Ranking the healers is slow in a full ward, so it waits until somebody needs the treatment.
    let healersOf: ReturnType<typeof whoCanAct> | undefined;
    for (const patient of scope.patients) {
      const subject = subjectFor(context, treatment, patient);
      if (!applies(treatment, subject)) continue;
      if (!scope.gmOnly && hiddenNumbersIn(treatment, subject).length > 0) continue;
      healersOf ??= whoCanAct(context, treatment, rankHealers(context, treatment, scope.healers));
      const suggestion = bestSuggestion(treatment, subject, healersOf(subject).take(MOST_HEALERS_TRIED));
      if (suggestion && suggestions.push(suggestion) >= most) return suggestions;
    }
  }
  return suggestions;
}
