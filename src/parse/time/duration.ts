/** Reads a length of time: "3", "1w 2d", "1,5 days", "half an hour", "3 days of rest", "6+D6 days". */
import { dieName } from '../../core/dice.ts';
import { Refusal } from '../../core/interruptions.ts';
import { weekLength } from '../../core/model/house-rules.ts';
import { quote } from '../../core/text/english.ts';
import { type Duration, validateDuration, type WardAndRules, yearLength } from '../../core/time/duration.ts';
import { DAY, HOUR, MINUTE } from '../../core/time/units.ts';
import { diceAt, dieAt } from '../numbers.ts';
import { isIn, isJoined, setOf, skip, type Token, tokenise, typedText } from '../tokens.ts';
import { didYouMean } from '../words.ts';
import { AND_A_HALF, quantityAt } from './quantity.ts';
import { timeOfDayAt } from './time-of-day.ts';

const EXAMPLES = 'Write it as in “3 days”, “1w 2d”, “90 min”, “2 rounds” or “1d10 days”.';
const LONGEST_TEXT = 100;
const DIE_SIZES = new Set([2, 3, 4, 6, 8, 10, 12, 20, 100]);

const PASTIMES = 'rest rests resting sleep sleeping wait waiting travel travelling traveling';
/** Words before and after a time that say only how it is spent. */
const BEFORE = setOf(`+ for in after about roughly we they another skip ${PASTIMES}`);
const AFTER = setOf(`. ! ' later pass passes more of in bed recovery downtime journey march marching ${PASTIMES}`);
const BETWEEN_TERMS = setOf(', . + & and');
const BEFORE_UNIT = setOf('- more full whole');
const PREPOSITIONS = setOf('of in on at by aboard');
const ARTICLES = setOf('a an');

/** The seconds in each unit of time, by every spelling of it. */
type Units = ReadonlyMap<string, number>;

function unitsOf(context: WardAndRules): Units {
  const week = weekLength(context.ward);
  const spellings: [number, string][] = [
    [1, 's sec second'],
    [context.rules.round, 'r rd rnd round'],
    [context.rules.turn, 't turn'],
    [MINUTE, 'm min minute'],
    [HOUR, 'h hr hour'],
    [DAY, 'd dy day night'],
    [week, 'w wk week'],
    [2 * week, 'fortnight'],
    [10 * DAY, 'tenday'],
    [30 * DAY, 'mo mth month'],
    [yearLength(context), 'y yr year'],
  ];
  const units = new Map<string, number>();
  for (const [seconds, names] of spellings)
    for (const name of names.split(' '))
      for (const form of name.length > 1 ? [name, `${name}s`, `${name}'s`] : [name]) units.set(form, seconds);
  return units;
}

const notATime = (units: Units, word: string): Refusal =>
  new Refusal(`${quote(word)} is not a time.${didYouMean(word.toLowerCase(), units.keys())} ${EXAMPLES}`);

/** Refuses the run of tokens without a space in it that holds `tokens[at]`, such as "2-3". */
function notATimeAt(units: Units, tokens: Token[], at: number): Refusal {
  const from = tokens.findLastIndex(({ spaced }, index) => spaced && index <= at);
  const to = tokens.findIndex(({ spaced }, index) => spaced && index > at);
  return notATime(units, typedText(tokens.slice(Math.max(0, from), to < 0 ? undefined : to)));
}

/** The tokens of a time, without the words around it that say how it is spent. */
export function timeTokens(typed: string): Token[] {
  const tokens = tokenise(typed);
  const from = skip(BEFORE, tokens, 0);
  const time = tokens.slice(from, tokens.findLastIndex((token) => !isIn(AFTER, token)) + 1);
  return time.length > 0 ? time : tokens;
}

/** Leaves off where a time is spent, as in "3 days at the inn", unless more time could be among those words. */
function withoutWhereabouts(units: Units, tokens: Token[]): Token[] {
  const from = tokens.findIndex((token, at) => isIn(PREPOSITIONS, token) && units.has(tokens[at - 1]?.text ?? ''));
  const couldBeTime = ({ kind, text }: Token, at: number): boolean =>
    at > from && (kind === 'number' || (text.length > 1 && units.has(text)) || timeOfDayAt(tokens, at) !== undefined);
  return from < 0 || tokens.some(couldBeTime) ? tokens : tokens.slice(0, from);
}

/** "1d6hrs" could be dice, or a day and six hours. "1d5h" and "1d6h30m" could not be dice. */
function refuseUnspacedDice(units: Units, tokens: Token[]): void {
  const [count, , sides, unit, more] = tokens;
  const die = dieAt(tokens, 0)?.value;
  if (!die || count?.kind !== 'number' || !isJoined(unit) || more || !units.has(unit.text)) return;
  const dice = quote(`${count.text}d${die.sides} ${unit.text}`);
  const sum = quote(`${count.text}d ${sides?.text}${unit.text}`);
  if (DIE_SIZES.has(die.sides))
    throw new Refusal(`${quote(typedText(tokens))} could be dice. Write ${dice} to roll, or ${sum} to add them up.`);
}

/** Whether what looks like dice at `at` is days and then a smaller unit, as in "1d5h" or "1d1.5h". */
function isDaysAndMore(units: Units, tokens: Token[], at: number): boolean {
  const smaller = tokens[at]?.kind === 'number' ? quantityAt(tokens, at + 2) : undefined;
  const unit = smaller && tokens[smaller.end];
  return isJoined(unit) && (units.get(unit.text) ?? DAY) < DAY;
}

function readDice(context: WardAndRules, units: Units, tokens: Token[]): Duration | undefined {
  const isDice = (at: number): boolean =>
    tokens[at - 1]?.kind !== 'number' && dieAt(tokens, at) !== undefined && !isDaysAndMore(units, tokens, at);
  const found = dieAt(
    tokens,
    tokens.findIndex((_, at) => isDice(at)),
  );
  if (!found) return undefined;
  const dice = diceAt(tokens, 0);
  const [word, more] = tokens.slice(dice?.end);
  if (!dice || !word || more)
    throw new Refusal(`Dice need a space and a unit, and stand alone, as in “${dieName(found.value)} days”.`);
  const unit = units.get(word.text);
  if (!unit) throw notATime(units, word.typed);
  const { die, bonus } = dice.value;
  if (die.count < 1 || die.count > 100 || die.sides < 1) throw new Refusal('Roll 1 to 100 dice, with sides.');
  if (die.count + bonus < 1) throw new Refusal(`${quote(typedText(tokens))} could come to no time at all.`);
  validateDuration(context, (die.count * die.sides + bonus) * unit);
  return { die, bonus, unit };
}

/** Adds up the terms of a time, each a quantity and its unit. */
function sumOfTerms(units: Units, tokens: Token[]): number {
  let seconds = 0;
  for (let at = 0, end = 0; at < tokens.length; at = skip(BETWEEN_TERMS, tokens, end)) {
    // "1 day a week" is no sum, so a later term that opens with an article needs an "and" or a comma before it.
    const quantity = at > 0 && at === end && isIn(ARTICLES, tokens[at]) ? undefined : quantityAt(tokens, at);
    if (!quantity) throw notATimeAt(units, tokens, at);
    if (quantity.end === tokens.length)
      throw new Refusal(`${quote(typedText(tokens.slice(at)))} needs a unit. ${EXAMPLES}`);
    const unitAt = skip(BEFORE_UNIT, tokens, quantity.end);
    const unit = units.get(tokens[unitAt]?.text ?? '');
    if (!unit) throw notATimeAt(units, tokens, unitAt);
    const half = AND_A_HALF.at(tokens, unitAt + 1);
    seconds += (quantity.value + (half?.value ?? 0)) * unit;
    end = half?.end ?? unitAt + 1;
  }
  return seconds;
}

/** A bare number counts days, and a bare "week" is one week. */
function secondsIn(units: Units, tokens: Token[]): number {
  const [{ text = '' } = {}] = tokens;
  const quantity = quantityAt(tokens, 0);
  if (quantity?.end === tokens.length && !isIn(ARTICLES, tokens.at(-1))) return quantity.value * DAY;
  const bareUnit = tokens.length === 1 && text.length > 2 && units.has(`${text}s`) ? units.get(text) : undefined;
  return bareUnit ?? sumOfTerms(units, tokens);
}

export function parseDuration(context: WardAndRules, typed: string): Duration {
  const units = unitsOf(context);
  if (typed.length > LONGEST_TEXT) throw notATime(units, typed);
  const tokens = withoutWhereabouts(units, timeTokens(typed));
  if (tokens[0]?.text === '-' && quantityAt(tokens, 1))
    throw new Refusal('Time only moves forward. To take time back, use /undo.');
  refuseUnspacedDice(units, tokens);
  return (
    readDice(context, units, tokens) ?? { seconds: validateDuration(context, Math.round(secondsIn(units, tokens))) }
  );
}
