/**
 * What one request may take on the bot's main thread, where every server waits for it. Past any of these it throws
 * `TooHeavy`, and is begun again on a worker thread. The dice are keyed, so it comes out the same there.
 */
import { TooHeavy } from '../core/budget.ts';

export interface Allowance {
  /** Of a stored ward's JSON. */
  wardBytes: number;
  /** Of a command's options together, or of an attached file. */
  textLength: number;
  stepsLeft: number;
}

/** Each is a few tens of milliseconds of work at most. A party of 8 takes about an eighth of the bytes. */
export const MAIN_THREAD: Readonly<Allowance> = { wardBytes: 32 * 1024, textLength: 3000, stepsLeft: 12_000 };

export function requireShortText(allowance: Allowance | undefined, length: number): void {
  if (allowance && length > allowance.textLength) throw new TooHeavy();
}
