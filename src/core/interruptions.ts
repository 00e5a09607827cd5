/** The two ways that a command stops short. Throwing either rolls back all that it did. */
import type { Character } from './model/ward.ts';
import type { Suggestion } from './suggestion.ts';
import type { Message } from './text/message.ts';

/** Why something cannot be done. It is a `Message` where it holds somebody's numbers. */
export type Reason = Message | string;

/** What the caller might do instead: these buttons, or else whatever can be done for this patient. */
interface Advice {
  suggestions?: Suggestion[];
  patient?: Character;
}

export class Refusal extends Error {
  readonly reason: Reason;
  readonly advice: Advice;

  constructor(reason: Reason, advice: Advice = {}) {
    super(typeof reason === 'string' ? reason : reason.text);
    this.reason = reason;
    this.advice = advice;
  }

  /** The same refusal, saying which part of a longer input it is about. */
  within(part: string): Refusal {
    const { reason, advice } = this;
    if (typeof reason === 'string') return new Refusal(`${part}: ${reason}`, advice);
    return new Refusal({ ...reason, text: `${part}: ${reason.text}` }, advice);
  }
}

/** Runs `work`. Any refusal that it throws is made to say which `part` of the input it is about. */
export function within<Result>(part: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error.within(part) : error;
  }
}

export interface Question {
  message: Message;
  /** A GM may say yes to any question. This player may say yes to this one. */
  player?: string | null;
  /** Pressing a button whose label gives this warning counts as the yes of whoever pressed it. */
  warning?: string;
  /** The channel must not learn that it was asked, so a yes counts only from a GM who has read it in private. */
  secret?: boolean;
  /** The option `confirm` does not answer it, because the command is documented never to run this risk unasked. */
  ignoresConfirm?: boolean;
}

export class ConfirmationNeeded extends Error {
  readonly intent: string;
  readonly questions: Question[];
  readonly alternatives: Suggestion[];

  constructor(intent: string, questions: Question[], alternatives: Suggestion[]) {
    super('A question needs a yes');
    this.intent = intent;
    this.questions = questions;
    this.alternatives = alternatives;
  }
}
