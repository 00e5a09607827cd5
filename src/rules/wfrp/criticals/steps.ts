/** The pieces that the 64 critical results are made of. */
import { addAffliction } from '../../../core/afflictions/transitions.ts';
import { addInjury } from '../../../core/afflictions/wounds.ts';
import { say } from '../../../core/context.ts';
import type { Die } from '../../../core/dice.ts';
import { d, nextEnteredTotal, roll, rollText } from '../../../core/dice.ts';
import { count } from '../../../core/text/english.ts';
import { publicMessage, secretMessage } from '../../../core/text/message.ts';
import { test } from '../../../core/treatment/odds.ts';
import { bleeding } from '../afflictions/bleeding.ts';
import { broken, dislocated } from '../afflictions/broken.ts';
import type { ScarType } from '../afflictions/scar.ts';
import { addScar } from '../afflictions/scar.ts';
import { severed } from '../afflictions/severed.ts';
import type { TraumaType } from '../afflictions/trauma.ts';
import { addTrauma } from '../afflictions/trauma.ts';
import { toughnessTest } from '../skills.ts';
import type { Patient, WfrpContext } from '../state.ts';

export interface Victim {
  context: WfrpContext;
  patient: Patient;
  /** "left ", "right " or nothing, to go before a part of the limb that was hit. */
  side: string;
}

/** Words that follow the victim's name. Those with a `die` last so many rounds, which take the place of "…". */
export type Phrase = string | { text: string; die: Die };

/** Something that a result leaves the victim with. */
export type Step = (victim: Victim) => void;

export interface CriticalResult {
  /** What lasts only for the fight. It is said, and is not kept. */
  says?: Phrase[];
  leaves?: Step[];
  dead?: true;
}

export const DEAD: CriticalResult = { dead: true };

/** While a wound that is marked so is open or staunched, every later critical goes to the Sudden Death chart. */
export const SD = true;

export const forRounds = (die: Die, text: string): Phrase => ({ text, die });

export const breaks =
  (part: string, { weakens = false } = {}): Step =>
  ({ context, patient, side }) =>
    addInjury(context, patient, broken, { place: side + part, data: { failures: 0, weakens } });

export const dislocates =
  (part: string): Step =>
  ({ context, patient, side }) =>
    addInjury(context, patient, dislocated, { place: side + part, data: { failures: 0, weakens: false } });

/** `sides` is the die that it bleeds by each round, where 1 is a steady point. */
export const bleeds =
  (part: string, sides: number, suddenDeath = false): Step =>
  ({ context, patient, side }) => {
    addAffliction(context, patient, bleeding, {
      place: side + part,
      data: { bleeds: sides, suddenDeath, killsIn: null },
    });
  };

export const severs =
  (part: string, sides: number, suddenDeath: boolean): Step =>
  ({ context, patient, side }) =>
    addInjury(context, patient, severed, { place: side + part, data: { bleeds: sides, suddenDeath, killsIn: null } });

export const bleedsToDeathIn =
  (die: Die): Step =>
  ({ context, patient }) => {
    const rounds = roll(context, { about: [patient], purpose: 'critical-rounds', die });
    const text = `${patient.name} has ${count(rounds.value, 'round')} to live: ${rollText(rounds)}.`;
    say(context, secretMessage([patient], text));
    const data = { bleeds: 0, suddenDeath: false, killsIn: rounds.value };
    addAffliction(context, patient, bleeding, { place: 'head', data });
  };

export const causes =
  (type: TraumaType, part: string): Step =>
  ({ context, patient, side }) =>
    addTrauma(context, patient, type, side + part);

export const scars =
  (type: ScarType, part: string): Step =>
  ({ context, patient }) =>
    addScar(context, patient, type, part);

/** By our ruling the test is rolled at once, where the book waits for the victim to come round. */
export const unlessToughnessTest =
  (failure: Step): Step =>
  (victim) => {
    const { context, patient } = victim;
    const request = { about: [patient], purpose: 'critical-toughness', entered: nextEnteredTotal(context, d(100)) };
    say(
      context,
      publicMessage([patient], 'A test on T decides whether the harm lasts. By our ruling, it is rolled now.'),
    );
    if (!test(context, toughnessTest(context.rules, patient), request)) failure(victim);
  };
