/** What `/triage go:true` does: asks once, carries the plan out, and tells of each attempt in one line. */

import type { ActionResult } from '../action.ts';
import { injuriesOf, titleOf } from '../afflictions/lookup.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { attemptsAt } from '../dice.ts';
import { Refusal } from '../interruptions.ts';
import { careTestOf } from '../model/care.ts';
import { withoutSecrets } from '../model/secrets.ts';
import { type Character, presentPhysicians } from '../model/ward.ts';
import type { Suggestion } from '../suggestion.ts';
import { nameList } from '../text/english.ts';
import type { Message, Note } from '../text/message.ts';
import { publicMessage, secretMessage } from '../text/message.ts';
import { durationText, MINUTE, roughDurationText, toTheMinute } from '../time/units.ts';
import { careVersion } from '../treatment/attendance.ts';
import { createBillMessage } from '../treatment/physicians.ts';
import { attemptText, perform } from '../treatment/treat.ts';
import type { Stop, TriageOrders } from './carry-out.ts';
import { attendEveryone, treatEveryone } from './carry-out.ts';
import { questionsAboutPlan, stakesOf, trialOf } from './plan.ts';
import type { Step } from './scope.ts';
import { movesInAPress } from './size.ts';

/** Runs `work`, and puts what `summarise` says before its notes. Of those, only the grave stay on the card. */
function inBrief<Result>(context: RuleContext, work: () => Result, summarise: (result: Result) => Message[]): Result {
  const from = context.notes.length;
  const result = work();
  const details = context.notes.splice(from).map((note): Note => ({ ...note, weight: note.weight ?? 'minor' }));
  for (const message of summarise(result)) say(context, message);
  context.notes.push(...details);
  return result;
}

/** Returns whether it passed. */
function performInBrief(context: RuleContext, { treatment, attempt, chance }: Step): boolean {
  const firstRoll = context.rolls.length;
  return inBrief(
    context,
    () => perform(treatment, attempt),
    (passed) => {
      const told = `${passed ? '✓' : '✗'} ${attemptText(treatment, attempt, passed)}`;
      const roll = chance === undefined ? '' : `: ${context.rolls[firstRoll]?.value} against ${chance}%`;
      return [secretMessage([attempt.patient, attempt.healer], `${told}${roll}.`, `${told}.`)];
    },
  );
}

export const careText = (healer: Character, patients: Character[]): string =>
  `${healer.name} attends ${nameList(patients, 6)} daily`;

function careMessage(healer: Character, patients: Character[]): Message {
  const failed = patients.filter((patient) => careTestOf(patient)?.passed === false);
  const caveat = failed.length > 0 ? `, but fails the test for ${nameList(failed, 6)}` : '';
  return publicMessage(patients, `${careText(healer, patients)}${caveat}.`);
}

export function stopMessage({ ward }: RuleContext, stop: Stop): Message {
  if (stop === 'long') return publicMessage([], 'There is more to do than fits in one go. /triage shows the rest.');
  if (stop === 'interrupted') return publicMessage([], 'Triage stops here. /triage shows what is left.');
  const { character, outcome, at, chanceOfDeath } = stop;
  const inTime = roughDurationText(at - ward.now);
  const danger = chanceOfDeath ? `${outcome}, and is tested in ${inTime}` : `${outcome} in ${inTime}`;
  const text = `Triage stops before its next wait, because ${character.name} ${danger}. To go past that, use /advance.`;
  const vague = 'Triage stops before its next wait, which is for a GM to allow with /advance.';
  return secretMessage([character], text, vague);
}

/** Tries triage as far as its first attempt, so that nobody is asked about a plan that would do nothing. */
function requireWork(known: RuleContext, orders: Omit<TriageOrders, 'perform'>): void {
  const trial = trialOf(known);
  const stop = treatEveryone(trial, {
    ...orders,
    // Interrupting the trial ends it at its first attempt.
    perform() {
      trial.interrupted = true;
    },
  });
  if (trial.interrupted) return;
  if (orders.onlyBleeding)
    throw new Refusal('There is no bleeding that anyone here can stop. /triage shows what can be done.');
  if (stop === 'long' || attendEveryone(trial).size === 0)
    throw new Refusal(stop ? stopMessage(known, stop) : 'There is nothing for triage to do. /triage says why.');
}

export function carryOutTriage(context: RuleContext, onlyBleeding: boolean): ActionResult {
  const known = withoutSecrets(context);
  const stakes = stakesOf(known);
  const orders = { onlyBleeding, worth: stakes.worth, mostMoves: movesInAPress(known) };
  requireWork(known, orders);
  const intent = onlyBleeding ? 'Stop the bleeding' : 'Carry out the triage';
  context.ask(intent, questionsAboutPlan(known, stakes, onlyBleeding));

  const from = context.ward.now;
  const earlierCharges = context.ward.physicians.map(({ terms }) => terms.charges);
  const results: boolean[] = [];
  const suggestions: Suggestion[] = [];
  const stop = treatEveryone(context, {
    ...orders,
    perform(step) {
      const passed = performInBrief(context, step);
      if (passed) suggestions.push(...(step.treatment.suggestAfterSuccess?.(step.attempt) ?? []));
      // A failure to stop bleeding is tried again, so it does not count against the whole.
      if (passed || !step.treatment.emergency) results.push(passed);
    },
  });
  if (!onlyBleeding && stop !== 'long' && stop !== 'interrupted')
    inBrief(
      context,
      () => attendEveryone(context),
      (care) => [...care].map(([healer, patients]) => careMessage(healer, patients)),
    );
  for (const [index, physician] of context.ward.physicians.entries())
    if (physician.terms.charges !== earlierCharges[index]) say(context, createBillMessage(physician));
  if (stop) say(context, stopMessage(context, stop));

  const took = context.ward.now - from >= MINUTE ? `, after ${durationText(toTheMinute(context.ward.now - from))}` : '';
  const title = `${onlyBleeding ? 'First aid' : 'Triage'} ${stop ? 'stops short' : 'is over'}${took}`;
  return { title, suggestions, showsAllPatients: true, ...(!stop && { passed: results.every(Boolean) }) };
}

/** Changes with every attempt that triage could make, and with the injuries and the fees that its plan names. */
export function triageVersion(context: RuleContext): unknown {
  const { ward, rules } = context;
  const attemptsOn = (patient: Character): number =>
    rules.treatments.reduce((sum, { name }) => sum + (attemptsAt(patient, name) ?? 0), 0);
  const patients = ward.characters.filter(({ hidden }) => !hidden);
  return [
    patients.reduce((sum, patient) => sum + attemptsOn(patient), careVersion(context, 'everyone')),
    patients.map((patient) => injuriesOf(rules, patient).map((injury) => titleOf(rules, injury))),
    presentPhysicians(ward).map(({ id, terms }) => [id, terms.fee]),
  ];
}
