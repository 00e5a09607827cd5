/** Catching a disease or an infection. */

import type { ActionResult } from '../../core/action.ts';
import { addAffliction } from '../../core/afflictions/transitions.ts';
import { say } from '../../core/context.ts';
import { attemptsAt } from '../../core/dice.ts';
import { Refusal } from '../../core/interruptions.ts';
import { change } from '../../core/model/change.ts';
import { deadText } from '../../core/model/condition.ts';
import { hasStat } from '../../core/model/stats.ts';
import type { Character } from '../../core/model/ward.ts';
import { isAlive } from '../../core/model/ward.ts';
import type { Hit, Ruleset } from '../../core/ruleset.ts';
import type { Suggestion } from '../../core/suggestion.ts';
import { signed } from '../../core/text/english.ts';
import { publicMessage, secretMessage } from '../../core/text/message.ts';
import { ref } from '../../core/text/references.ts';
import { shortName } from '../../core/text/short-names.ts';
import type { Attempt, TreatmentOptions } from '../../core/treatment/declaration.ts';
import type { Odds } from '../../core/treatment/odds.ts';
import { test } from '../../core/treatment/odds.ts';
import { blackPlague } from './afflictions/black-plague.ts';
import { infection } from './afflictions/infection.ts';
import { redPox } from './afflictions/red-pox.ts';
import { toughnessTest } from './skills.ts';
import type { Patient, WfrpContext, WfrpState } from './state.ts';
import { STATS } from './stats.ts';
import { BITES } from './wording.ts';

declare module '../../core/suggestion.ts' {
  interface ButtonCommands {
    expose: 'who' | 'to' | 'modifier';
  }
}

export const DISEASES = ['infection', 'red-pox', 'black-plague'] as const;

type Disease = (typeof DISEASES)[number];

const NAMES: Record<Disease, string> = {
  infection: 'an infection',
  'red-pox': 'Red Pox',
  'black-plague': 'Black Plague',
};

/** By our ruling, what each W of a bite takes off the test against infection. */
const BITE_PENALTY = 5;

/** By our ruling, the modifier of the test against infection after an operation in a desperate spot. */
const DESPERATE_MODIFIER = -30;

const testPurpose = (disease: Disease): string => `expose-${disease}`;

function whyNotExposed(patient: Patient, disease: Disease): string | undefined {
  if (!isAlive(patient)) return deadText(patient);
  if (patient.afflictions.some(({ kind }) => kind === disease)) return `${patient.name} has ${NAMES[disease]} already.`;
  if (disease === 'infection' && patient.health === patient.max)
    return `Only a wound can be infected, and ${patient.name} has all their W. Record the damage first.`;
  return undefined;
}

function catchDisease(context: WfrpContext, patient: Patient, disease: Disease): void {
  if (disease === 'black-plague')
    addAffliction(context, patient, blackPlague, { data: { lost: {}, recoveringSince: 0 } });
  else if (disease === 'red-pox') addAffliction(context, patient, redPox, { data: {} });
  else addAffliction(context, patient, infection, { data: {} });
}

/** For the injury "infected", which takes no test. Someone who is infected already stays as they are. */
export function infect(context: WfrpContext, patient: Patient): void {
  if (patient.afflictions.some((one) => infection.is(one))) return;
  const blocker = whyNotExposed(patient, 'infection');
  if (blocker) throw new Refusal(blocker);
  catchDisease(context, patient, 'infection');
}

const resistance = (rules: Ruleset, patient: Patient, modifier = 0): Odds =>
  toughnessTest(rules, patient, [hasStat(patient, STATS.immunity) ? 10 : 0, 'immunity'], [modifier, 'modifier']);

/** A disease that incubates is secret even when it is resisted, or players could tell a failure by the silence. */
export function expose(
  context: WfrpContext,
  patient: Patient,
  disease: Disease,
  options: TreatmentOptions,
): ActionResult {
  const blocker = whyNotExposed(patient, disease);
  if (blocker) throw new Refusal(blocker);
  const odds = resistance(context.rules, patient, options.modifier);
  const resists = test(context, odds, { about: [patient], purpose: testPurpose(disease), entered: options.roll });
  if (!resists) change(context, patient, () => catchDisease(context, patient, disease));
  // Players see none of a hidden character's ailments, and a title is never redacted.
  const secret = disease !== 'infection' || patient.hidden;
  return { title: `${patient.name} ${resists ? 'resists' : 'catches'} ${NAMES[disease]}`, passed: resists, secret };
}

/** Changes with each test against infection, so that a bite's button works once. */
export const exposureVersion = (patient: Character): unknown => attemptsAt(patient, testPurpose('infection'));

/**
 * Appends `explanation`, and returns the GM's button for the test against infection at `rawModifier`. A hidden
 * patient gets the command in a redacted message instead, since a button would reveal their numbers.
 */
function suggestInfectionTest(
  context: WfrpContext,
  patient: Patient,
  rawModifier: number,
  explanation: string,
): Suggestion[] {
  if (whyNotExposed(patient, 'infection')) return [];
  const modifier = Math.max(-999, rawModifier);
  if (patient.hidden) {
    const command = `/expose who:${patient.name} to:infection modifier:${modifier}`;
    say(context, secretMessage([patient], `${explanation} ${command}`));
    return [];
  }
  say(context, publicMessage([patient], explanation));
  return [
    {
      label: `Test ${shortName(context.ward, patient)} for infection`,
      command: 'expose',
      args: { who: ref(patient), to: 'infection', modifier },
      odds: { chance: resistance(context.rules, patient, modifier).chance, about: [patient] },
      tone: 'main',
    },
  ];
}

export function biteSuggestions(context: WfrpContext, patient: Patient, hit: Hit): Suggestion[] {
  if (!hit.sources.some((source) => BITES.some((word) => source.startsWith(word)))) return [];
  const explanation = `The bite may fester. By our ruling, the test is at −${BITE_PENALTY} for each W of the hit.`;
  return suggestInfectionTest(context, patient, -BITE_PENALTY * hit.damage, explanation);
}

/** Returns no button for an operation in a surgery. */
export function suggestTestAfterOperation({ context, patient }: Attempt<WfrpState>): Suggestion[] {
  const { scene } = context.ward;
  if (scene.place === 'surgery') return [];
  const modifier = scene.modifier + (scene.place === 'desperate' ? DESPERATE_MODIFIER : 0);
  const explanation = `Outside a surgery, ${patient.name}’s wound may fester. By our ruling, the test is at ${signed(modifier)}.`;
  return suggestInfectionTest(context, patient, modifier, explanation);
}
