/** How a rule set declares a treatment. `treat` carries out any of them. */

import { moveOn } from '../afflictions/transitions.ts';
import type { RuleContext } from '../context.ts';
import type { Die } from '../dice.ts';
import type { Reason } from '../interruptions.ts';
import type { Affliction, Character, Ward } from '../model/ward.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Suggestion } from '../suggestion.ts';
import type { Message } from '../text/message.ts';
import type { Odds } from './odds.ts';

/** The options that every treatment may be given, besides who treats whom. A treatment may have more of its own. */
export interface TreatmentOptions {
  modifier?: number | undefined;
  roll?: number | undefined;
  die?: number | undefined;
}

/** Whom and what a treatment would work on, before a healer is chosen. */
export interface Subject<RuleState = unknown, Options extends TreatmentOptions = TreatmentOptions> {
  context: RuleContext<RuleState>;
  patient: Character<RuleState>;
  injuries: Affliction[];
  options: Partial<Options>;
}

export interface Attempt<RuleState = unknown, Options extends TreatmentOptions = TreatmentOptions>
  extends Subject<RuleState, Options> {
  healer: Character<RuleState>;
}

export interface Skill {
  /** Ends "Mara does not have …". */
  name: string;
  /** How good the healer is, where higher is better. Undefined for someone without the skill. */
  rank(rules: Ruleset, healer: Character): number | undefined;
  /** Ends "Look for …": "a surgeon". */
  practitioner: string;
  /** A healer for whom this is true is chosen before any for whom it is not, whatever their ranks. */
  comesFirst?(healer: Character): boolean;
  /** Of two healers with the same rank, one for whom this is true is chosen first. */
  winsTies?(healer: Character): boolean;
}

/** How a sentence refers to the patient: "Mara", and "Mara’s" or "their own". */
export interface PatientName {
  name: string;
  possessive: string;
}

/**
 * The chance of something after 0, 1, 2 … more rounds. It is 1 for the first `certain` of those, then `later`, then 0.
 */
export interface ChanceByRound {
  certain: number;
  later: number[];
}

/** How a bleeder would stand with no help. */
export interface BleedingOutlook {
  alive: ChanceByRound;
  /** The chance that they could still see to their own bleeding, if they have the skill. */
  able: ChanceByRound;
}

export interface BloodLoss<RuleState = unknown> {
  /**
   * What it costs, as a sentence: "Loses 1 hp a round." It is empty for bleeding that kills without draining any
   * health.
   */
  text(patient: Character<RuleState>): string;
  outlook(ward: Ward<RuleState>, patient: Character<RuleState>): BleedingOutlook;
}

export interface Treatment<RuleState = unknown, Options extends TreatmentOptions = TreatmentOptions> {
  /** Its subcommand. It is also the purpose of its test, and so part of the key of the dice. */
  name: string;
  skill: Skill;
  /** What the healer does, as in "Have Elsa set …" and "Elsa sets …". */
  verb: { base: string; thirdPerson: string };
  /** What follows the verb: "Mara’s left leg". */
  verbObject(patient: PatientName, injuries: Affliction[]): string;
  /** A short label for its button, where the verb and its object may not fit beside the odds and the healer. */
  brief?(name: string): string;

  /** It waits only for another emergency, and not for whatever else the healer or the patient is busy with. */
  emergency?: boolean;
  /** Present on the one treatment of a rule set that stops bleeding. */
  bloodLoss?: BloodLoss<RuleState>;
  /** A failure kills. */
  fatal?: boolean;
  /** After a failure, the same healer's next try within a day needs a GM's yes. */
  onceADay?: boolean;
  /** It takes one of its targets at a time. This names the option that says which, if not the oldest. */
  targetOption?: 'limb' | 'ailment';
  /** The printed rules give it no length, so the reply says that its length is our ruling. */
  ruledLength?: boolean;
  /** The die that the option `die` stands for. */
  die?: Die;

  /** The afflictions that it could work on, oldest first. */
  targets?(patient: Character<RuleState>, rules: Ruleset): Affliction[];
  /** Afflictions that it is never offered for, but that its `targetOption` can name. */
  otherTargets?(patient: Character<RuleState>, rules: Ruleset): Affliction[];
  /**
   * Why it cannot work on `subject.injuries`. `isNamed` is whether the caller gave the `targetOption`. Unlike the other
   * blockers it may depend on what a hidden ailment is, so it is checked only after a GM's yes, and never for a button.
   */
  targetBlocker?(subject: Subject<RuleState, Options>, isNamed: boolean): Reason | undefined;
  /** Whether the patient will not mend without it, so that a party with nobody to give it is told whom to look for. */
  isNeededBy?(context: RuleContext<RuleState>, patient: Character<RuleState>): boolean;
  /** The patient or helpers whose health or stats, and not just their state, decide whether it can go ahead. */
  dependsOnNumbersOf?(subject: Subject<RuleState, Options>): Character[];
  /** Why this patient cannot have it from anyone. */
  patientBlocker(subject: Subject<RuleState, Options>): Reason | undefined;
  /** Why this healer cannot give it, although they have the skill. */
  healerBlocker?(attempt: Attempt<RuleState, Options>): Reason | undefined;
  /** Whether this patient may give it to themself, although they are not able to treat anyone else. */
  allowsSelfHelp?(patient: Character<RuleState>): boolean;
  /** The options that a button must give for the attempt to go ahead. */
  buttonOptions?(attempt: Attempt<RuleState, Options>): Partial<Options>;
  /** A word for the button's label, where those options make it a different thing to agree to. */
  buttonNote?(attempt: Attempt<RuleState, Options>): string | undefined;
  /** What the button says that it gives and uses up. */
  buttonDetail?(attempt: Attempt<RuleState, Options>): string | undefined;
  /** Left out for a treatment with no test. */
  odds?(attempt: Attempt<RuleState, Options>): Odds;
  /** In seconds. */
  length(attempt: Attempt<RuleState, Options>): number;
  /** Applies the result. Any clock that it starts counts from `ends`. */
  conclude(attempt: Attempt<RuleState, Options>, passed: boolean, ends: number): void;
  /** Returns the buttons that follow from a successful attempt. It may append messages that explain them. */
  suggestAfterSuccess?(attempt: Attempt<RuleState, Options>): Suggestion[];
}

/** Daily care, which makes nobody busy and waits for nobody. attendance.ts carries it out. */
export interface Attendance<RuleState = unknown> {
  skill: Skill;
  mostPatients: number;
  /** The odds of the one test that a healer makes for a patient. Left out for care with no test. */
  odds?(attempt: Pick<Attempt<RuleState>, 'context' | 'healer' | 'options'>): Odds;
  /** How many times as fast the patient's paced clocks run. It is 1 for a patient whom nobody attends. */
  speed?(ward: Ward<RuleState>, patient: Character<RuleState>): number;
  /** Whether this healer's care could speed any part of the patient's recovery, and so is worth a button. */
  helps(patient: Character<RuleState>, healer: Character<RuleState>): boolean;
  /** Says what the care that has just begun does for the patient. */
  describe(context: RuleContext<RuleState>, patient: Character<RuleState>, healer: Character<RuleState>): Message;
}

type Staunching = Treatment & { bloodLoss: BloodLoss };

/** The rule set's treatment for bleeding. */
export function staunchingOf({ name, treatments }: Ruleset): Staunching {
  const found = treatments.find((treatment): treatment is Staunching => treatment.bloodLoss !== undefined);
  if (!found) throw new Error(`${name} has no treatment that stops bleeding`);
  return found;
}

/** Moves each injury that the attempt worked on to wherever its stage says that treatment leads. */
export function markTreated({ context, patient, injuries, options }: Attempt, ends: number): void {
  for (const affliction of injuries)
    moveOn({ context, patient, affliction }, 'treated', { from: ends, die: options.die });
}

const patientName = (name: string): PatientName => ({ name, possessive: `${name}’s` });

/** "set Mara’s left leg" */
export const treatmentText = (treatment: Treatment, name: string, injuries: Affliction[]): string =>
  `${treatment.verb.base} ${treatment.verbObject(patientName(name), injuries)}`;

/** What follows the verb in a sentence whose subject is the healer: "Mara’s left leg", "their own bleeding". */
export function objectOfAttempt(treatment: Treatment, { patient, healer, injuries }: Attempt): string {
  const { name, possessive } = patientName(patient.name);
  return treatment.verbObject({ name, possessive: healer === patient ? 'their own' : possessive }, injuries);
}
