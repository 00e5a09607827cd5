/**
 * The work that one command may do. It is counted in steps and not by the clock, so that a command which is carried out
 * on one host is carried out on all.
 */
import { Refusal } from './interruptions.ts';

/** A step is about what it takes to bring the clocks of one unhurt character up to date. */
export const STEPS_IN_A_COMMAND = 150_000;

/** A real roll seeds a generator from a hash, which takes as long as this many steps. */
export const STEPS_IN_A_ROLL = 30;

export class OverBudget extends Refusal {
  constructor() {
    super(
      `That is more than one command’s budget of work, which is about ${(STEPS_IN_A_COMMAND / STEPS_IN_A_ROLL).toLocaleString('en')} rolls. ` +
        'Nothing was changed. Let less time pass at once, or first settle some of the bleeding and the daily remedies.',
    );
  }
}

/** The work is too much for the thread that every server shares. It is begun again on a worker thread. */
export class TooHeavy extends Error {}

export interface Budget {
  stepsLeft: number;
  /** On the thread that every server shares: the steps left to the whole request, its forecasts included. */
  mainThread?: { stepsLeft: number } | undefined;
}

/** For work that has a limit of its own, and so is never refused. */
export function spendOnMainThread({ budget: { mainThread } }: { budget: Budget }, steps: number): void {
  if (!mainThread) return;
  mainThread.stepsLeft -= steps;
  if (mainThread.stepsLeft < 0) throw new TooHeavy();
}

export function spend(context: { budget: Budget }, steps: number): void {
  context.budget.stepsLeft -= steps;
  if (context.budget.stepsLeft < 0) throw new OverBudget();
  spendOnMainThread(context, steps);
}
