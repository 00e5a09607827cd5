/** The plan that /triage shows: the steps as they would go if every test passed, and what is at stake. */
import type { RuleContext } from '../context.ts';
import type { Question } from '../interruptions.ts';
import type { Character } from '../model/ward.ts';
import { isCertain, nameList, percentText } from '../text/english.ts';
import { publicMessage } from '../text/message.ts';
import { bleeders, deadlineOfInjuries } from '../time/danger.ts';
import { fork } from '../time/fork.ts';
import { perform } from '../treatment/treat.ts';
import { hasWaitingCritical } from '../treatment/waiting-criticals.ts';
import type { Stop } from './carry-out.ts';
import { attendEveryone, treatEveryone } from './carry-out.ts';
import type { Chances, Prospect } from './chances.ts';
import { chancesOf } from './chances.ts';
import type { Step } from './scope.ts';
import { isInTriage } from './scope.ts';
import { movesInAPlan, requirePlannable } from './size.ts';

export interface PlannedStep extends Step {
  /** What it gives and uses up. */
  detail: string | undefined;
  /** The moment by which it must begin, if it has a deadline. */
  deadline: number | undefined;
}

export interface Stakes extends Chances {
  /** The hidden and the away who are bleeding, and who will go on doing so as time passes. */
  leftBleeding: Character[];
}

export interface Plan extends Stakes {
  /** Their characters are a fork's. */
  steps: PlannedStep[];
  /** Each healer's new patients in daily care. */
  care: Map<Character, Character[]>;
  stop: Stop | undefined;
  /** The fork on which the plan was tried, as it stands after every step has passed. */
  trial: RuleContext;
}

export function stakesOf(context: RuleContext): Stakes {
  requirePlannable(context);
  return { ...chancesOf(context), leftBleeding: bleeders(context).filter((one) => !isInTriage(one)) };
}

/** A fork on which every test passes. */
export function trialOf(context: RuleContext): RuleContext {
  const trial = fork(context, 'lowest');
  trial.caller.gm = true;
  return trial;
}

/** `context` must hold no secrets, since anyone may read a plan. */
export function planTriage(context: RuleContext): Plan {
  const stakes = stakesOf(context);
  const trial = trialOf(context);
  const steps: PlannedStep[] = [];
  const stop = treatEveryone(trial, {
    onlyBleeding: false,
    worth: stakes.worth,
    mostMoves: movesInAPlan(context),
    perform(step) {
      const { treatment, attempt } = step;
      const deadline = deadlineOfInjuries(trial.rules, attempt.patient, attempt.injuries);
      steps.push({ detail: treatment.buttonDetail?.(attempt), deadline, ...step });
      perform(treatment, attempt);
      // The lowest dice pass every test, and would also bring every wandering monster.
      trial.interrupted = false;
    },
  });
  const care = stop === 'long' ? new Map() : attendEveryone(trial);
  return { steps, care, stop, trial, ...stakes };
}

/** "22% to live", or what stands in the way of a figure. It has no full stop. */
export function prospectText(
  context: RuleContext,
  { patient, lives, staunched }: Prospect,
  estimated: boolean,
): string {
  const chance = (share: number): string =>
    `${estimated && staunched !== undefined ? 'about ' : ''}${percentText(share)}`;
  const staunching = staunched === undefined ? '' : `${chance(staunched)} to stop bleeding in time`;
  if (hasWaitingCritical(context.rules, patient)) return staunching || 'no odds until the critical is rolled';
  const isWorthSaying = staunching && percentText(staunched ?? 0) !== percentText(lives);
  return `${chance(lives)} to live${isWorthSaying ? ` (${staunching})` : ''}`;
}

/**
 * The one question before a plan is carried out, in parts. It is empty if no step could kill. Each part's `warning` is
 * the whole of the stakes, so the button under a plan is a yes for as long as they are what they were.
 */
export function questionsAboutPlan(context: RuleContext, stakes: Stakes, onlyBleeding: boolean): Question[] {
  const { prospects, estimated, leftBleeding } = stakes;
  const mayBleedOut = prospects.some(({ staunched = 1 }) => !isCertain(staunched));
  const mayOperate = prospects.some((one) => one.goesUnderTheKnife && !hasWaitingCritical(context.rules, one.patient));
  if (!mayBleedOut && leftBleeding.length === 0 && (onlyBleeding || !mayOperate)) return [];

  const messages = prospects.map((prospect) =>
    publicMessage([prospect.patient], `${prospect.patient.name}: ${prospectText(context, prospect, estimated)}.`),
  );
  if (leftBleeding.length > 0) messages.push(publicMessage(leftBleeding, leftBleedingText(leftBleeding)));
  const warning = messages.map(({ text }) => text).join(' ');
  return messages.map((message) => ({ message, warning }));
}

export const leftBleedingText = (characters: Character[]): string =>
  `Triage leaves out ${nameList(characters)}, who may bleed to death meanwhile.`;
