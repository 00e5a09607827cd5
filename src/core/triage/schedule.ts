/** The order and the healers of every treatment but stopping the bleeding: lives first, then limbs, then days. */
import type { RuleContext } from '../context.ts';
import { isAble, isBleeding, isFit } from '../model/condition.ts';
import type { Character } from '../model/ward.ts';
import type { Danger } from '../time/danger.ts';
import { dangersByCharacter } from '../time/danger.ts';
import type { Subject, Treatment } from '../treatment/declaration.ts';
import { failedLately, shortlistHealers } from '../treatment/healers.ts';
import { applies, subjectFor, viableAttempt } from '../treatment/suggestions.ts';
import { hasWaitingCritical } from '../treatment/waiting-criticals.ts';
import { healersInTriage, patientsInTriage, type Step, sortByChance } from './scope.ts';
import { movesInAPlan } from './size.ts';

/** A treatment that a patient could have now. */
export interface Need {
  treatment: Treatment;
  subject: Subject;
  /** The first danger that it would end. */
  danger: Danger | undefined;
  /**
   * Those who might give it, in order of preference. A physician comes first only with a better chance against a
   * danger.
   */
  healers: Character[];
}

/** Tells one need from every other, so that each is tried once. */
export const needKey = ({ name, targetOption }: Treatment, { patient, injuries }: Subject): string =>
  `${name}/${patient.id}/${targetOption ? injuries[0]?.id : ''}`;

/** A treatment that takes one injury at a time has a subject for each. */
export function subjectsFor(context: RuleContext, treatment: Treatment, patient: Character): Subject[] {
  if (!treatment.targetOption) return [subjectFor(context, treatment, patient)];
  const targets = treatment.targets?.(patient, context.rules) ?? [];
  return targets.map((target) => ({ context, patient, injuries: [target], options: {} }));
}

/** Triage leaves a hidden ailment alone, since whether it can be treated depends on what it is. */
export const hasHiddenTarget = ({ injuries }: Subject): boolean => injuries.some(({ hidden }) => hidden);

const priorityOf = ({ danger }: Need): number => (danger?.kills ? 2 : Number(danger !== undefined));

/** Lives, then limbs, each by its deadline, and then the rest in the rule set's order. */
export function treatmentsNeeded(context: RuleContext, patients: Character[]): Need[] {
  const { rules } = context;
  const dangers = dangersByCharacter(context);
  const waiting = patients.filter((patient) => !isFit(rules, patient) && !isBleeding(rules, patient));
  const needs: Need[] = [];
  for (const treatment of rules.treatments.filter(({ emergency }) => !emergency)) {
    const subjects = waiting
      .flatMap((patient) => subjectsFor(context, treatment, patient))
      .filter((subject) => !hasHiddenTarget(subject) && applies(treatment, subject));
    if (subjects.length === 0) continue;
    const healers = shortlistHealers(healersInTriage(context, treatment.skill).filter((one) => isAble(rules, one)));
    for (const subject of subjects) {
      const danger = dangers.get(subject.patient)?.find(({ affliction }) => subject.injuries.includes(affliction));
      needs.push({ treatment, subject, danger, healers: danger ? sortByChance(treatment, subject, healers) : healers });
    }
  }
  return needs.sort((a, b) => priorityOf(b) - priorityOf(a) || (a.danger?.at ?? 0) - (b.danger?.at ?? 0));
}

/** Gives each need in turn to the best healer who can begin it in time, after the work that they already have. */
export function* schedule({ ward }: RuleContext, needs: Need[]): Generator<Step & { need: Need }> {
  const booked = new Map<Character, number>();
  const freeAt = (character: Character): number => booked.get(character) ?? Math.max(ward.now, character.busyUntil);
  for (const need of needs) {
    const { treatment, subject, danger } = need;
    for (const healer of need.healers) {
      const starts = Math.max(freeAt(healer), freeAt(subject.patient));
      const planned = { healer, ...subject };
      const isTooLate = danger !== undefined && starts >= danger.at;
      const viable = !isTooLate && !failedLately(treatment, planned, starts) && viableAttempt(treatment, planned);
      if (!viable) continue;
      for (const character of [healer, subject.patient])
        booked.set(character, starts + treatment.length(viable.attempt));
      yield { treatment, starts, need, ...viable };
      break;
    }
  }
}

/** A critical that has yet to be rolled may still kill, so its victim gets no treatment until then. */
export const treatablePatients = (context: RuleContext): Character[] =>
  patientsInTriage(context).filter((patient) => !hasWaitingCritical(context.rules, patient));

/**
 * Of the needs that have not been `tried`, the step that can begin first. Every need with a danger is looked at, since
 * a second healer may have to begin on the last of them now. Of the others, no more are than a plan shows.
 */
export function nextTreatment(context: RuleContext, tried: ReadonlySet<string>, dueBy = Infinity): Step | undefined {
  const needs = treatmentsNeeded(context, treatablePatients(context)).filter(
    ({ treatment, subject, danger }) => !tried.has(needKey(treatment, subject)) && (danger?.at ?? Infinity) <= dueBy,
  );
  let first: Step | undefined;
  let unhurriedLeft = movesInAPlan(context);
  for (const step of schedule(context, needs)) {
    if (step.starts === context.ward.now) return step;
    if (!first || step.starts < first.starts) first = step;
    if (!step.need.danger && --unhurriedLeft === 0) break;
  }
  return first;
}
