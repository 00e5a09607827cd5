/** Reads one figure of a sheet, whole, so that no part of "3+1", "1d6" or "2(8)" is taken for a number of its own. */
import type { Ruleset } from '../../core/ruleset.ts';
import { digitsAt, ORDINAL_ENDINGS, ordinalAt, SIGNS } from '../numbers.ts';
import { CLOSING, isIn, isJoined, joinedText, OPENING, type Read, setOf, type Token } from '../tokens.ts';
import { lexiconOf } from './lexicon.ts';

export interface Figure {
  /** Without spaces, a percent sign or an ordinal's ending: "7", "3/7", "+10", "1d6". */
  value: string;
  /** A figure in brackets after it, as the 8 of "2(8)" is. */
  aside?: string;
  percent?: true;
  ordinal?: true;
}

/** What may join the numbers of one figure, if no space comes between. */
const LINKS = setOf('+ - . / d x');

const isNumber = (token: Token | undefined): boolean => token?.kind === 'number';

/** The comma of "12,500", but not those of "30,100,25". */
const isThousandsComma = (tokens: Token[], at: number): boolean =>
  tokens[at]?.text === ',' &&
  tokens[at - 2]?.text !== ',' &&
  tokens[at + 1]?.text.length === 3 &&
  !(tokens[at + 2]?.text === ',' && isJoined(tokens[at + 3]));

function continuesAt(tokens: Token[], at: number): boolean {
  if (!isNumber(tokens[at + 1])) return false;
  const isSlashBetweenNumbers = (slash: number): boolean =>
    tokens[slash]?.text === '/' && isNumber(tokens[slash - 1]) && isNumber(tokens[slash + 1]);
  // "3/7" is one figure, and "16/12/14" is a row of three.
  if (tokens[at]?.text === '/') return !isSlashBetweenNumbers(at - 2) && !isSlashBetweenNumbers(at + 2);
  return isJoined(tokens[at]) && isJoined(tokens[at + 1]) && (isIn(LINKS, tokens[at]) || isThousandsComma(tokens, at));
}

function numbersAt(tokens: Token[], at: number): Read<string> | undefined {
  const hasPrefix = (isIn(SIGNS, tokens[at]) || tokens[at]?.text === 'd') && isJoined(tokens[at + 1]);
  const first = hasPrefix ? at + 1 : at;
  if (!isNumber(tokens[first])) return undefined;
  let end = first + 1;
  while (continuesAt(tokens, end)) end += 2;
  const value = joinedText(tokens, at, end);
  // "5 of 7" and "5 out of 7" say the same as "5/7".
  const of = tokens[end]?.text === 'out' ? end + 1 : end;
  const whole = tokens[of]?.text === 'of' ? digitsAt(tokens, of + 1) : undefined;
  return whole ? { value: `${value}/${whole.value}`, end: whole.end } : { value, end };
}

function asideAt(tokens: Token[], at: number): Read<string> | undefined {
  const numbers = isIn(OPENING, tokens[at]) ? numbersAt(tokens, at + 1) : undefined;
  if (!numbers) return undefined;
  const close = tokens[numbers.end]?.text === '%' ? numbers.end + 1 : numbers.end;
  return isIn(CLOSING, tokens[close]) ? { value: numbers.value, end: close + 1 } : undefined;
}

/** Unknown letters are kept in a figure, so that a scan's "1O" or a spreadsheet's "3-Jul" is not read as 1 or 3. */
function unknownLettersAt(rules: Ruleset, tokens: Token[], at: number): Read<string> | undefined {
  const hyphen = tokens[at]?.text === '-' && isJoined(tokens[at]) ? '-' : '';
  const word = tokens[at + hyphen.length];
  const isUnknown = isJoined(word) && word.kind === 'word' && !lexiconOf(rules).at(tokens, at + hyphen.length);
  return isUnknown ? { value: hyphen + word.text, end: at + hyphen.length + 1 } : undefined;
}

export function figureAt(rules: Ruleset, tokens: Token[], at: number): Read<Figure> | undefined {
  const numbers = numbersAt(tokens, at);
  if (!numbers) return undefined;
  const figure: Figure = { value: numbers.value };
  let { end } = numbers;
  const next = tokens[end];
  if (next?.text === '%') figure.percent = true;
  else if (isJoined(next) && isIn(ORDINAL_ENDINGS, next)) figure.ordinal = true;
  if (figure.percent || figure.ordinal) end++;
  else {
    const letters = unknownLettersAt(rules, tokens, end);
    figure.value += letters?.value ?? '';
    end = letters?.end ?? end;
  }

  // The "2nd/1st" of someone with two classes is one figure.
  const second = figure.ordinal && tokens[end]?.text === '/' ? ordinalAt(tokens, end + 1) : undefined;
  if (second) return { value: { ...figure, value: `${figure.value}/${second.value}` }, end: second.end };

  const aside = asideAt(tokens, end);
  return aside ? { value: { ...figure, aside: aside.value }, end: aside.end } : { value: figure, end };
}

/** Whether it is digits alone, with no sign, dice or fraction. */
export const isPlain = ({ value }: Figure): boolean => /^\d+$/.test(value);

export const isSigned = ({ value }: Figure): boolean => SIGNS.has(value.charAt(0));
