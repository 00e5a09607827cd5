/** All that a rule may touch while one command runs, and the record of what it said and rolled. */
import { type Budget, STEPS_IN_A_COMMAND } from './budget.ts';
import type { Dice, Roll } from './dice.ts';
import type { Question } from './interruptions.ts';
import type { Character, Ward } from './model/ward.ts';
import type { Ruleset } from './ruleset.ts';
import type { Suggestion } from './suggestion.ts';
import type { Message, Note } from './text/message.ts';

export interface Caller {
  id: string;
  gm: boolean;
}

/** A reason to ping somebody. */
export interface Alert {
  /** The character whose player is pinged. Without one, the GMs are. */
  character?: Character;
  /** A sentence that anyone may read. */
  why: string;
  /** The game is waiting for them to act. Whoever gave the command knows that already, and is not pinged for it. */
  awaited?: boolean;
  /** Returns the button by which they can act, as things stand once the command has finished. */
  suggest?(): Suggestion | undefined;
}

export interface RuleContext<RuleState = unknown> {
  /** A draft, which is stored only if the command runs to its end. */
  ward: Ward<RuleState>;
  rules: Ruleset<RuleState>;
  caller: Caller;
  dice: Dice;
  /** A fork spends from the same budget. */
  budget: Budget;
  /** The totals from the command's `dice` option that no roll has taken yet. */
  enteredDice?: number[];
  notes: Note[];
  rolls: Roll[];
  alerts: Alert[];
  /** Something has happened, such as a wandering monster, that the table must deal with before any more treatment. */
  interrupted?: boolean;
  /** Each character whom `change` has altered, and whether they were able before. The scheduler reads and clears it. */
  changed: Map<Character, boolean>;
  /** What `remembered` has worked out since anyone last changed. */
  findings: Map<unknown, unknown>;
  /** Returns only if every question has its yes. `intent` is what a yes would do: “Let 3 days pass”. */
  ask(intent: string, questions: Question[], alternatives?: Suggestion[]): void;
}

export function cannotAsk(_intent: string, questions: Question[]): void {
  if (questions.length > 0) throw new Error('Only a command may ask a question');
}

/** A context that has said and rolled nothing yet. Its caller is nobody, and it cannot ask questions. */
export function newRuleContext<RuleState>(
  ward: Ward<RuleState>,
  rules: Ruleset<RuleState>,
  dice: Dice,
  budget: Budget = { stepsLeft: STEPS_IN_A_COMMAND },
): RuleContext<RuleState> {
  const caller = { id: '', gm: false };
  return {
    ward,
    rules,
    dice,
    budget,
    caller,
    notes: [],
    rolls: [],
    alerts: [],
    changed: new Map(),
    findings: new Map(),
    ask: cannotAsk,
  };
}

/**
 * For a search of the whole ward that is wanted for patient after patient. It is made again once anyone has been
 * settled, so it must not be used inside a `change`. The function is the key, so it must be a named one.
 */
export const remembered = <RuleState, Result>(
  context: RuleContext<RuleState>,
  search: (context: RuleContext<RuleState>) => Result,
): Result => context.findings.getOrInsertComputed(search, () => search(context)) as Result;

/** Adds a message to the command's card and to the log. */
export function say(context: RuleContext, message: Message, weight?: Note['weight']): void {
  context.notes.push({ ...message, at: context.ward.now, ...(weight && { weight }) });
}

/** Says something, and pings the character's player. */
export function alert(context: RuleContext, character: Character, message: Message, weight?: Note['weight']): void {
  say(context, message, weight);
  context.alerts.push({ character, why: message.redacted ?? message.text });
}
