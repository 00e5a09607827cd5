/** Numbers in figures or in words, ordinals and dice, wherever they stand among the tokens. */

import type { Amount } from '../core/amount.ts';
import { type Die, d } from '../core/dice.ts';
import { fold } from '../core/text/tidy.ts';
import { Phrases } from './phrases.ts';
import { isIn, isJoined, type Read, setOf, type Token } from './tokens.ts';

const ONES = [
  ...setOf(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen`),
];
const TENS = [...setOf('twenty thirty forty fifty sixty seventy eighty ninety')];
const FIRSTS = [
  ...setOf(`zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth`),
];
export const ORDINAL_ENDINGS = setOf('st nd rd th');
export const SIGNS = setOf('+ -');

/** The words for 0 to 99, from the words below 20 and a way to write each round ten. */
function numberWords(small: string[], round: (ten: string) => string): Phrases<number> {
  const words = new Phrases(small.map((word, value) => [word, value]));
  for (const [index, ten] of TENS.entries()) {
    const tens = 10 * (index + 2);
    words.add([round(ten)], tens);
    for (let ones = 1; ones <= 9; ones++) words.add([`${ten} ${small[ones]}`], tens + ones);
  }
  return words;
}

const CARDINALS = numberWords(ONES, (ten) => ten);
const ORDINALS = numberWords(FIRSTS, (ten) => ten.replace(/y$/, 'ieth'));

export function digitsAt(tokens: readonly Token[], at: number): Read<number> | undefined {
  const token = tokens[at];
  return token?.kind === 'number' ? { value: Number(token.text), end: at + 1 } : undefined;
}

/** "21" or "twenty-one" */
export const wholeNumberAt = (tokens: readonly Token[], at: number): Read<number> | undefined =>
  digitsAt(tokens, at) ?? CARDINALS.at(tokens, at);

/** "21st" or "twenty-first" */
export function ordinalAt(tokens: readonly Token[], at: number): Read<number> | undefined {
  const digits = digitsAt(tokens, at);
  if (!digits) return ORDINALS.at(tokens, at);
  return isIn(ORDINAL_ENDINGS, tokens[at + 1]) ? { value: digits.value, end: at + 2 } : undefined;
}

/** "+2" or "- 10" */
export function signedAt(tokens: readonly Token[], at: number): Read<number> | undefined {
  const digits = isIn(SIGNS, tokens[at]) ? digitsAt(tokens, at + 1) : undefined;
  // Subtracting from 0 keeps "-0" from becoming a negative zero.
  return digits && { ...digits, value: tokens[at]?.text === '-' ? 0 - digits.value : digits.value };
}

/** "2d6" or "D6", with no space inside it. */
export function dieAt(tokens: readonly Token[], at: number): Read<Die> | undefined {
  const count = digitsAt(tokens, at);
  const letter = count?.end ?? at;
  if (tokens[letter]?.text !== 'd' || (count && !isJoined(tokens[letter]))) return undefined;
  const sides = isJoined(tokens[letter + 1]) ? digitsAt(tokens, letter + 1) : undefined;
  return sides && { value: d(sides.value, count?.value ?? 1), end: sides.end };
}

/** Dice with anything that is added before or after them: "1d6+1", "6 + D6". */
export function diceAt(tokens: readonly Token[], at: number): Read<Amount & { die: Die }> | undefined {
  const before = tokens[at + 1]?.text === '+' ? digitsAt(tokens, at) : undefined;
  const die = dieAt(tokens, before ? at + 2 : at);
  if (!die) return undefined;
  const after = dieAt(tokens, die.end + 1) ? undefined : signedAt(tokens, die.end);
  return { value: { die: die.value, bonus: (before?.value ?? 0) + (after?.value ?? 0) }, end: (after ?? die).end };
}

/** Splits a leading plus or minus from `rawText`. `sign` is 1, −1, or 0 if there is neither. */
export function splitSign(rawText: string): { sign: number; unsignedText: string } {
  const sign = { '+': 1, '-': -1 }[fold(rawText.charAt(0))] ?? 0;
  return { sign, unsignedText: sign === 0 ? rawText : rawText.slice(1).trim() };
}
