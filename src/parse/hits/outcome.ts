/** Reads what a fight did to someone's health: "8", "hit for 4pts", "-3", "down to 2", "5/9", "3 left" or "dead". */
import { namesOf } from '../../core/model/stats.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { digitsAt, wholeNumberAt } from '../numbers.ts';
import { builtOnce, Phrases, phraseList } from '../phrases.ts';
import { isIn, isJoined, type Read, setOf, skip, type Token } from '../tokens.ts';
import { placeAt } from './body.ts';
import { keywordsOf } from './injury-words.ts';

export interface Outcome {
  damage?: number;
  /** The damage was written with only a minus sign before it. */
  bareMinus?: boolean;
  /** The health that they are left with. */
  left?: number;
  /** The 9 of "5/9". */
  full?: number;
  unhurt?: true;
}

const LEAD_INS = setOf(': = ( is are was were gets get got now each both all also then');
const MOST_LEAD_INS = 5;

const skipLeadIns = (tokens: Token[], at: number): number => skip(LEAD_INS, tokens, at, MOST_LEAD_INS);

const VERBS = new Phrases<'damage' | 'left' | 'unhurt'>()
  .add(
    phraseList(`takes, take, took, loses, lose, lost, suffers, suffer, suffered, has taken, has lost, for, hit for,
    hurt for, wounded for, struck for, damaged for, shot for, stabbed for, takes another, down by, down, minus`),
    'damage',
  )
  .add(
    phraseList(`down to, drops to, drop to, dropped to, drops down to, falls to, fell to, reduced to, goes to, goes down to,
    went down to, knocked down to, to, at, on, left with, left on, left at, ends on, ends at, ->, →`),
    'left',
  )
  .add(phraseList('unhurt, unharmed, unscathed, untouched, fine, ok, no damage'), 'unhurt');

const unitsOf = builtOnce((rules: Ruleset) =>
  new Phrases<true>().add(
    [...namesOf(rules.health), ...phraseList('w, hp, wounds, wound, damage, dmg, dam, pt, pts, point, points')],
    true,
  ),
);

const REMAINING = setOf('left remaining');
const EACH = setOf('each apiece');
const NUMBER_LINKS = setOf('. d -');

/** The index after a unit or two: "pts", "wound points", "points of damage". */
function skipUnits(rules: Ruleset, tokens: Token[], at: number): number {
  const units = unitsOf(rules);
  const end = units.at(tokens, at)?.end;
  if (end === undefined) return at;
  return units.at(tokens, tokens[end]?.text === 'of' ? end + 1 : end)?.end ?? end;
}

/** A whole number with any minus sign. It is undefined if it is only the start of "1.5", "1d6" or "2 fingers". */
function figureAt(tokens: Token[], at: number, inWords: boolean): Read<{ number: number; minus: boolean }> | undefined {
  const minus = tokens[at]?.text === '-' && isJoined(tokens[at + 1]);
  const first = tokens[at]?.text === '-' ? at + 1 : at;
  const number = inWords ? wholeNumberAt(tokens, first) : digitsAt(tokens, first);
  if (!number) return undefined;
  const [next, after] = [tokens[number.end], tokens[number.end + 1]];
  const runsOn = isJoined(next) && isIn(NUMBER_LINKS, next) && isJoined(after) && after.kind === 'number';
  const countsParts = placeAt(tokens, number.end)?.value.plural && inWords;
  return runsOn || countsParts ? undefined : { value: { number: number.value, minus }, end: number.end };
}

/** The "/9" of "5/9", or the "of 9" of "5 of 9". */
function fullAt(tokens: Token[], at: number): Read<number> | undefined {
  const link = tokens[at]?.text === 'out' ? at + 1 : at;
  return tokens[link]?.text === '/' || tokens[link]?.text === 'of' ? digitsAt(tokens, link + 1) : undefined;
}

/** One statement of damage or of health left. */
function statementAt(rules: Ruleset, tokens: Token[], start: number): Read<Outcome> | undefined {
  const at = skipLeadIns(tokens, start);
  const verb = VERBS.at(tokens, at);
  if (verb?.value === 'unhurt') return { value: { unhurt: true }, end: verb.end };
  // "has 3" could be damage or health, so it is read only with "left" or a fraction.
  const has = tokens[at]?.text === 'has' && !verb;
  const figure = figureAt(tokens, verb?.end ?? (has ? at + 1 : at), verb !== undefined);
  if (!figure) return undefined;
  const { number, minus } = figure.value;
  const full = fullAt(tokens, figure.end);
  let end = skipUnits(rules, tokens, full?.end ?? figure.end);
  const saysLeft = isIn(REMAINING, tokens[end]) && !placeAt(tokens, end);
  if (saysLeft) end++;
  if (tokens[end]?.text === 'lost' && tokens[end + 1]?.kind !== 'word') end++;
  if (isIn(EACH, tokens[end])) end++;

  const leadIns = new Set(tokens.slice(start, at).map(({ text }) => text));
  const isLeft = verb?.value === 'left' || saysLeft || full !== undefined || (leadIns.has('now') && !verb && !has);
  if (isLeft && verb?.value === 'damage') return undefined;
  if (isLeft) return { value: { left: minus ? -number : number, full: full?.value }, end };
  // "is 3", like "has 3", could be damage or health.
  if (has || (leadIns.has('is') && !verb)) return undefined;
  return { value: { damage: number, bareMinus: minus && !verb }, end };
}

const ARROWS = new Phrases<true>().add(['->', '→', '=>'], true);

/** Health before and after: "9 -> 5" or "from 9 to 5". */
function changeAt(tokens: Token[], start: number): Read<Outcome> | undefined {
  const at = skipLeadIns(tokens, start);
  const saysFrom = tokens[at]?.text === 'from';
  const before = digitsAt(tokens, saysFrom ? at + 1 : at);
  if (!before) return undefined;
  const arrowEnd = saysFrom && tokens[before.end]?.text === 'to' ? before.end + 1 : ARROWS.at(tokens, before.end)?.end;
  const after = arrowEnd === undefined ? undefined : figureAt(tokens, arrowEnd, false);
  if (!after) return undefined;
  const left = after.value.minus ? -after.value.number : after.value.number;
  return { value: { damage: before.value - left, left }, end: after.end };
}

const BEFORE_SECOND = setOf(', and');

/** Damage may be followed by the health that it leaves, as in "takes 4, down to 5". Death needs no number. */
export function outcomeAt(rules: Ruleset, tokens: Token[], at: number): Read<Outcome> | undefined {
  const change = changeAt(tokens, at);
  if (change) return change;
  const first = statementAt(rules, tokens, at);
  if (!first) {
    const word = skipLeadIns(tokens, tokens[at]?.text === '-' ? at + 1 : at);
    return keywordsOf(rules).at(tokens, word)?.value.fatal ? { value: { damage: 0 }, end: word } : undefined;
  }
  const second =
    first.value.damage === undefined ? undefined : statementAt(rules, tokens, skip(BEFORE_SECOND, tokens, first.end));
  return second?.value.left === undefined ? first : { value: { ...first.value, ...second.value }, end: second.end };
}
