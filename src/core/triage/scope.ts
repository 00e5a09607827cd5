/** Whom triage treats, and who does the work. */
import type { RuleContext } from '../context.ts';
import { allHealers, type Character, isAlive, isPhysician } from '../model/ward.ts';
import { byUrgency } from '../time/danger.ts';
import { findCounterpart } from '../time/fork.ts';
import type { Attempt, Skill, Subject, Treatment } from '../treatment/declaration.ts';
import { rankHealers } from '../treatment/healers.ts';

/** One attempt of a plan, and the first moment at which it can be made. */
export interface Step {
  treatment: Treatment;
  attempt: Attempt;
  /** From 0 to 100. Undefined for a treatment with no test. */
  chance: number | undefined;
  starts: number;
}

/** The hidden are left out because a plan is public, and its order and its odds would give their numbers away. */
export const isInTriage = (character: Character): boolean => isAlive(character) && !character.hidden && !character.away;

export const patientsInTriage = (context: RuleContext): Character[] => byUrgency(context).filter(isInTriage);

/** Characters and then physicians, each best first. */
export const healersInTriage = (context: RuleContext, skill: Skill): Character[] =>
  rankHealers(context, { skill }, allHealers(context.ward).filter(isInTriage));

/** Sorts `healers` by their chance at `treatment`. The sort is stable, so a physician comes first only if better. */
export function sortByChance(treatment: Treatment, subject: Subject, healers: Character[]): Character[] {
  if (!healers.some(isPhysician)) return healers;
  return healers
    .map((healer) => ({ healer, chance: treatment.odds?.({ ...subject, healer }).chance ?? 100 }))
    .sort((a, b) => b.chance - a.chance)
    .map(({ healer }) => healer);
}

/** Maps `attempt`, which was made in a copy of `context.ward`, to the same ids in that ward. */
export function mapAttempt(context: RuleContext, { patient, healer, injuries, options }: Attempt): Attempt {
  const mappedPatient = findCounterpart(context.ward, patient);
  return {
    context,
    patient: mappedPatient,
    healer: findCounterpart(context.ward, healer),
    injuries: mappedPatient.afflictions.filter(({ id }) => injuries.some((injury) => injury.id === id)),
    options,
  };
}
