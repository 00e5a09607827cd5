/** The one tokeniser. Every reader works on its words, numbers, marks and line breaks, and never on the raw text. */
import { fold, tidy } from '../core/text/tidy.ts';

export interface Token {
  /** A mark is any one character that is no letter, digit or space. */
  kind: 'word' | 'number' | 'mark' | 'break';
  /** Folded, to compare. A break is `LINE_BREAK` or `BLANK_LINE`. */
  text: string;
  /** As it was typed, to repeat or to keep. */
  typed: string;
  /** A space or the start of a line comes before it. This tells "1d6" from "1d 6". */
  spaced: boolean;
}

export const LINE_BREAK = '\n';
export const BLANK_LINE = '\n\n';

const END_OF_LINE = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
/** A word may hold an apostrophe, as "night’s" does. */
const TOKEN = /(\p{L}(?:[\p{L}\p{M}]|['’](?=\p{L}))*)|(\p{Nd}+)|[^ ]/gu;
/** Printable ASCII, with single spaces inside it. The backtick is left out, as it folds to an apostrophe. */
const PLAIN_TEXT = /^[!-_a-~](?: ?[!-_a-~])*$/;
const DIGITS = /^\d+$/;
/** Marks that do the work of a plainer one: an ideographic comma, and the sides of a box that is drawn in text. */
const PLAINER_MARKS = new Map([
  ['、', ','],
  ['│', '|'],
  ['║', '|'],
]);

/** Folding is slow, and plain text needs only a change of case. */
function comparable(typed: string): string {
  if (PLAIN_TEXT.test(typed)) return typed.toLowerCase();
  return PLAINER_MARKS.get(typed) ?? fold(typed);
}

export const splitLines = (text: string): string[] => text.split(END_OF_LINE);

function addTokensOfLine(tokens: Token[], line: string): void {
  // matchAll would copy the pattern for each line, which takes longer than reading a short one.
  for (let match = TOKEN.exec(line); match; match = TOKEN.exec(line)) {
    const { 0: typed, 1: word, 2: digits, index } = match;
    const text = comparable(typed);
    // Digits of other scripts do not fold to ours, and so cannot be counted with.
    const kind = digits && DIGITS.test(text) ? 'number' : word || digits ? 'word' : 'mark';
    tokens.push({ kind, text, typed, spaced: index === 0 || line[index - 1] === ' ' });
  }
}

/** Lines that follow each other have one break between them, and there is none at the start or the end. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  let gap = LINE_BREAK;
  for (const line of splitLines(text)) {
    const printable = line === '' || PLAIN_TEXT.test(line) ? line : tidy(line);
    if (printable && tokens.length > 0) tokens.push({ kind: 'break', text: gap, typed: '', spaced: false });
    if (printable) addTokensOfLine(tokens, printable);
    gap = printable ? LINE_BREAK : BLANK_LINE;
  }
  return tokens;
}

/** The tokens as they were typed, on one line. */
export const typedText = (tokens: readonly Token[]): string =>
  tokens.map(({ typed, spaced }, at) => (spaced && at > 0 ? ` ${typed}` : typed)).join('');

/** The folded text of the tokens from `from` up to `to`, with no spaces. */
export function joinedText(tokens: readonly Token[], from: number, to: number): string {
  let text = '';
  for (let at = from; at < to; at++) text += tokens[at]?.text;
  return text;
}

/** A set of the words or marks in a list that is split by spaces. */
export const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const isIn = (set: ReadonlySet<string>, token: Pick<Token, 'text'> | undefined): boolean =>
  token !== undefined && set.has(token.text);

/** Whether the token is there, with no space before it. */
export const isJoined = (token: Token | undefined): token is Token =>
  token !== undefined && !token.spaced && token.kind !== 'break';

export const isCapitalised = (token: Token | undefined): boolean => /^\p{Lu}/u.test(token?.typed ?? '');

/** The index of the first token from `at` on that is not in the set. No more than `most` tokens are skipped. */
export function skip(
  set: ReadonlySet<string>,
  tokens: readonly Pick<Token, 'text'>[],
  at: number,
  most = Infinity,
): number {
  let end = at;
  while (end - at < most && isIn(set, tokens[end])) end++;
  return end;
}

/** The tokens without those of the set at either end. */
export function trim(set: ReadonlySet<string>, tokens: readonly Token[]): Token[] {
  return tokens.slice(skip(set, tokens, 0), tokens.findLastIndex((token) => !isIn(set, token)) + 1);
}

export const OPENING = setOf('( [');
export const CLOSING = setOf(') ]');

const BULLETS = setOf('- * • · + > |');
const AFTER_LIST_NUMBER = setOf('. )');

/** The index after any bullet or list number at `at`, as in "- Mara" or "2. Mara". */
export function skipBullet(tokens: readonly Token[], at: number): number {
  if (isIn(BULLETS, tokens[at]) && tokens[at + 1]?.spaced) return at + 1;
  const isNumbered = tokens[at]?.kind === 'number' && isIn(AFTER_LIST_NUMBER, tokens[at + 1]);
  return isNumbered && tokens[at + 2]?.spaced ? at + 2 : at;
}

/** Something that was read from a list of tokens, and the index of the token after it. */
export interface Read<Value> {
  value: Value;
  end: number;
}
