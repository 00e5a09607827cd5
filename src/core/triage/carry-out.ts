/** Carrying out triage: one attempt at a time, planning afresh after each. A plan is a trial of this on a fork. */

import { spendOnMainThread } from '../budget.ts';
import type { RuleContext } from '../context.ts';
import { withoutSecrets } from '../model/secrets.ts';
import { allHealers, type Character, isPhysician } from '../model/ward.ts';
import { gmMessage } from '../text/message.ts';
import type { Danger } from '../time/danger.ts';
import { dangersAhead } from '../time/danger.ts';
import { questionsAboutRisks } from '../time/risks.ts';
import { passTime } from '../time/scheduler.ts';
import { roughDurationText } from '../time/units.ts';
import { attend, attendantFor } from '../treatment/attendance.ts';
import { staunchingOf } from '../treatment/declaration.ts';
import { planBleeding } from './bleeding.ts';
import type { Chances } from './chances.ts';
import { needKey, nextTreatment, treatablePatients } from './schedule.ts';
import { healersInTriage, isInTriage, mapAttempt, type Step } from './scope.ts';

/** What planning one move takes, for each character in the ward. */
const STEPS_FOR_A_CHARACTER = 12;

export interface TriageOrders extends Pick<Chances, 'worth'> {
  onlyBleeding: boolean;
  /** The most attempts and waits. */
  mostMoves: number;
  /** Makes one attempt. */
  perform(step: Step): void;
}

/** Why triage ended with work left: its moves ran out, something broke in, or the next wait would run into a danger. */
export type Stop = 'long' | 'interrupted' | Danger;

/** The moment of the next attempt on a bleeder: when somebody comes free, and a round away at the latest. */
function nextRound({ ward, rules }: RuleContext): number {
  const comingFree = allHealers(ward).filter((one) => isInTriage(one) && one.emergencyUntil > ward.now);
  return Math.min(ward.now + rules.round, ...comingFree.map(({ emergencyUntil }) => emergencyUntil));
}

/** The next attempt, or the moment to wait for before planning again. Undefined if only recovery is left. */
function nextMove(
  context: RuleContext,
  { worth, onlyBleeding }: TriageOrders,
  tried: ReadonlySet<string>,
): Step | number | undefined {
  const { next, isWorthWaiting } = planBleeding(context, worth);
  if (next) return next;
  const until = isWorthWaiting ? nextRound(context) : Infinity;
  // While anyone can still be staunched, the only other work is that whose deadline is within the coming round.
  const step = onlyBleeding ? undefined : nextTreatment(context, tried, until);
  if (step?.starts === context.ward.now) return step;
  return isWorthWaiting ? until : step?.starts;
}

/** A wound that kills unless it is staunched in time is counted in a bleeder's odds. */
const isPartOfBleeding = ({ rules }: RuleContext, { character, affliction }: Danger): boolean =>
  isInTriage(character) && Boolean(staunchingOf(rules).targets?.(character, rules).includes(affliction));

/** Asks the GM in private about the secret `dangers` of a wait that ends at `until`, since a stop would reveal them. */
function askAboutSecretDangers(context: RuleContext, dangers: Danger[], until: number): void {
  const risks = dangers.map((danger) => ({ until, ...danger }));
  const text = `Part of the way through, triage must wait ${roughDurationText(until - context.ward.now)}. As that wait begins:`;
  const questions = [{ message: gmMessage([], text) }, ...questionsAboutRisks(context, until, risks)];
  context.ask(
    'Let triage wait past a secret danger',
    questions.map((question) => ({ ...question, secret: true, ignoresConfirm: true })),
  );
}

/** It waits past no other deadline, nor a day of plague, unless that is secret and the GM has said yes. */
export function treatEveryone(context: RuleContext, orders: TriageOrders): Stop | undefined {
  const { mostMoves, perform } = orders;
  const tried = new Set<string>();
  for (let moves = 0; ; moves++) {
    spendOnMainThread(context, context.ward.characters.length * STEPS_FOR_A_CHARACTER);
    // Moves are chosen from the ward without its secrets, so that their order reveals none.
    const move = nextMove(withoutSecrets(context), orders, tried);
    if (move === undefined) return undefined;
    if (moves === mostMoves) return 'long';
    if (typeof move === 'number') {
      const dangers = dangersAhead(context).filter((one) => one.at <= move && !isPartOfBleeding(context, one));
      const publicDanger = dangers.find(({ secret }) => !secret);
      if (publicDanger) return publicDanger;
      if (dangers.length > 0) askAboutSecretDangers(context, dangers, move);
      passTime(context, move);
    } else {
      tried.add(needKey(move.treatment, move.attempt));
      perform({ ...move, attempt: mapAttempt(context, move.attempt) });
      if (context.interrupted) return 'interrupted';
    }
  }
}

/**
 * Begins daily care for everyone whom it would help. No physician takes care over. Returns each healer's new patients.
 */
export function attendEveryone(context: RuleContext): Map<Character, Character[]> {
  const healers = healersInTriage(context, context.rules.attendance.skill);
  const characters = healers.filter((healer) => !isPhysician(healer));
  const rounds = new Map<Character, Character[]>();
  for (const patient of treatablePatients(context)) {
    const healer = attendantFor(context, patient, patient.care.healer === null ? healers : characters);
    if (!healer) continue;
    attend(context, healer, patient, {});
    rounds.getOrInsert(healer, []).push(patient);
  }
  return rounds;
}
