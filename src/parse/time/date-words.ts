/** Sorts the words of a date into its months and its numbers. Weekdays, eras and joining words are passed over. */
import type { Calendar } from '../../calendars/calendar.ts';
import { Refusal } from '../../core/interruptions.ts';
import { list, quote } from '../../core/text/english.ts';
import { fold } from '../../core/text/tidy.ts';
import { ordinalAt } from '../numbers.ts';
import { builtOnce, Phrases, phraseList } from '../phrases.ts';
import type { Token } from '../tokens.ts';
import { nearMiss } from '../words.ts';

const FILLERS = phraseList(
  'of, the, on, in, day, year, month, feast, festival, anno, year of our lord, today is, it is',
);
const YEAR_NAME = new Phrases([['year of the', true]]);
const SHORTEST_ABBREVIATION = 3;

export interface DateWords {
  months: string[];
  /** In figures, with any leading zeros, and with the minus sign of a year such as -44. */
  numbers: string[];
  unknown: Token[];
}

/** Each whole word or phrase of the calendar, with the month that it names. A filler's is the empty string. */
const phrasesOf = builtOnce(({ months }: Calendar): Phrases<string> => {
  const { names = [], variants = {}, eras = [] } = months ?? {};
  const dottedEras = eras.map((era) => [...era].join('.'));
  const phrases = new Phrases(Object.entries(variants)).add([...FILLERS, ...eras, ...dottedEras], '');
  for (const name of names) phrases.add([name, `${name}'s`], name);
  return phrases;
});

const startingWith = ({ text }: Token, names: readonly string[] = []): string[] =>
  names.filter((name) => text.length >= SHORTEST_ABBREVIATION && fold(name).startsWith(text));

/** The month that a word is short for. */
function abbreviated(token: Token, { months }: Calendar): string | undefined {
  const matches = startingWith(token, months?.names);
  if (matches.length > 1) throw new Refusal(`${quote(token.text)} could be ${list(matches, 'or')}. Which one?`);
  return matches[0];
}

/** Leaves out a year's name, as in "the Year of the Banner (1368)", provided that its number is given too. */
function withoutYearName(tokens: Token[]): Token[] {
  const from = tokens.findIndex((_, at) => YEAR_NAME.at(tokens, at));
  const hasYear = tokens.some(({ kind, text }) => kind === 'number' && text.length >= 3);
  if (from < 0 || !hasYear) return tokens;
  const to = tokens.findIndex(({ kind }, at) => at > from && kind !== 'word');
  return tokens.toSpliced(from, to < 0 ? tokens.length : to - from);
}

export function dateWordsIn(typed: Token[], calendar: Calendar): DateWords {
  const tokens = withoutYearName(typed);
  const words: DateWords = { months: [], numbers: [], unknown: [] };
  let next = 0;
  for (const [at, token] of tokens.entries()) {
    if (at < next || token.kind === 'mark') continue;
    const phrase = phrasesOf(calendar).at(tokens, at);
    const ordinal = ordinalAt(tokens, at);
    next = (phrase ?? ordinal)?.end ?? at + 1;
    if (phrase) {
      if (phrase.value) words.months.push(phrase.value);
    } else if (ordinal) words.numbers.push(`${ordinal.value}`);
    else if (token.kind === 'number') {
      const isNegative = tokens[at - 1]?.text === '-' && tokens[at - 1]?.spaced && !token.spaced;
      words.numbers.push(isNegative ? `-${token.text}` : token.text);
    } else if (startingWith(token, calendar.months?.weekdays).length === 0) {
      const month = abbreviated(token, calendar);
      if (month) words.months.push(month);
      else words.unknown.push(token);
    }
  }
  return words;
}

/** The month or weekday that an unknown word among the tokens is a misspelling of. */
export function monthMeant(tokens: Token[], calendar: Calendar): string | undefined {
  const { names = [], weekdays = [] } = calendar.months ?? {};
  const byFolded = new Map([...names, ...weekdays].map((name) => [fold(name), name]));
  const meant = dateWordsIn(tokens, calendar).unknown.flatMap(({ text }) => nearMiss(text, byFolded.keys()) ?? []);
  return byFolded.get(meant[0] ?? '');
}
