/** Divides the report of a fight into entries, each with its names, its outcome and the words for its injuries. */
import type { RuleContext } from '../../core/context.ts';
import { LIMITS } from '../../core/model/limits.ts';
import { Phrases } from '../phrases.ts';
import {
  BLANK_LINE,
  isIn,
  LINE_BREAK,
  setOf,
  skip,
  skipBullet,
  type Token,
  tokenise,
  trim,
  typedText,
} from '../tokens.ts';
import { placeAt } from './body.ts';
import { FILLERS, keywordsOf } from './injury-words.ts';
import { numberAt } from './mentions.ts';
import { type Outcome, outcomeAt } from './outcome.ts';

export interface FightEntry {
  /** All of it, to quote in a refusal. */
  tokens: Token[];
  /** As they were typed. There are none if the entry could not be read. */
  names: string[];
  outcome: Outcome;
  injuries: Token[];
}

/** A report's tokens, and the names to look for among them. */
interface Report {
  context: RuleContext;
  tokens: Token[];
  names: Phrases<true>;
  firstNames: Set<string | undefined>;
}

interface Opening {
  names: string[];
  outcome: Outcome;
  /** Where they were hit, if that comes before the damage. */
  location: Token[];
  end: number;
}

const SEPARATORS = new Set([',', ';', LINE_BREAK, BLANK_LINE]);
const BETWEEN_ENTRIES = SEPARATORS.union(setOf('and then while but & + / | - . * _'));
const BETWEEN_NAMES = setOf(', and & + /');
const BEFORE_ATTACKER = setOf('by from');
const AROUND_NAME = setOf('* _ :');
const BEFORE_INJURY = FILLERS.union(setOf('and with ('));
const BEFORE_LOCATION = BEFORE_INJURY.union(BEFORE_ATTACKER);
const AFTER_LOCATION = setOf(') :');
const MOST_NAMES_TOGETHER = 20;
const MOST_LEADING_WORDS = 4;

const endsName = (token: Token | undefined): boolean =>
  !token || token.kind === 'break' || token.text === ';' || token.text === ',';

/** The index after a location that comes before the damage, as in "Ulla hit in the left arm for 4", or else `at`. */
function skipLocation(tokens: Token[], at: number): number {
  const end = placeAt(tokens, skip(BEFORE_LOCATION, tokens, at, MOST_LEADING_WORDS))?.end;
  return end === undefined ? at : skip(AFTER_LOCATION, tokens, end);
}

/** The index after the longest known name at `start`. An unknown name runs to an outcome or a joining word. */
function endOfName(report: Report, start: number): number {
  const { context, tokens, names } = report;
  const hasOutcome = (at: number): boolean => {
    const isApart = tokens[at]?.spaced || tokens[at]?.kind === 'mark' || tokens[at - 1]?.kind === 'mark';
    return Boolean(isApart && outcomeAt(context.rules, tokens, skip(AROUND_NAME, tokens, at)));
  };
  const known = names.at(tokens, start)?.end;
  if (known !== undefined && hasOutcome(known)) return known;
  // "Guard 2" is Guard's damage if there is a Guard. If there is not, it is a name whose damage is still to come.
  for (let end = (known ?? start) - 1; end > start; end--)
    if (names.whole(tokens.slice(start, end)) && hasOutcome(end)) return end;
  if (known !== undefined && isAboutInjury(report, known)) return known;
  const isAfterName = (at: number): boolean =>
    endsName(tokens[at]) || isIn(BETWEEN_NAMES, tokens[at]) || hasOutcome(at);
  let end = known ?? start + 1;
  while (end < start + LIMITS.nameLength && !isAfterName(end)) end++;
  return end;
}

/** "Mara 6", or "Ulla, Veit and Wim 2". Commas alone make no group, as "Mara, Pip 2" may only lack Mara's damage. */
function openingAt(report: Report, start: number): Opening | undefined {
  const { context, tokens } = report;
  const names: string[] = [];
  let isGroup = false;
  for (let at = start; names.length < MOST_NAMES_TOGETHER && !endsName(tokens[at]);) {
    const end = endOfName(report, at);
    const name = tokens.slice(at, end);
    names.push(typedText(report.names.whole(name) ? name : trim(AROUND_NAME, name)));
    const afterName = skip(AROUND_NAME, tokens, end);
    const location = tokens.slice(afterName, skipLocation(tokens, afterName));
    const outcome = outcomeAt(context.rules, tokens, afterName + location.length);
    const isShared = names.length === 1 || isGroup || tokens[(outcome?.end ?? 0) - 1]?.text === 'each';
    if (outcome) return isShared ? { names, outcome: outcome.value, location, end: outcome.end } : undefined;
    at = skip(BETWEEN_NAMES, tokens, end);
    if (at === end) break;
    isGroup = tokens[at - 1]?.text !== ',';
  }
  return undefined;
}

/** Whether the words at `start` can only be more about an injury: "and a broken leg", "left arm severed", "d4". */
function isAboutInjury({ context, tokens }: Report, start: number): boolean {
  const at = skip(BEFORE_INJURY, tokens, start, MOST_LEADING_WORDS);
  const isNumber = numberAt(tokens, at) && skipBullet(tokens, at) === at;
  return Boolean(
    isNumber || isIn(BEFORE_ATTACKER, tokens[at]) || placeAt(tokens, at) || keywordsOf(context.rules).at(tokens, at),
  );
}

/** Whether a new entry begins here. "Mara 6 broken leg, bleeding" is one, and "Gunther 8 and Mara 6" is two. */
function opensEntry(report: Report, at: number): boolean {
  const { tokens, names, firstNames } = report;
  const isName = names.at(tokens, skipBullet(tokens, at)) !== undefined;
  if (isIn(SEPARATORS, tokens[at - 1]) && !isIn(SEPARATORS, tokens[at]))
    return isName || !isAboutInjury(report, skipBullet(tokens, at));
  const isFirstName = firstNames.has(tokens[at]?.text) && tokens[at + 1]?.kind === 'number';
  const isWholeWord = tokens[at]?.spaced || tokens[at - 1]?.kind === 'mark';
  return Boolean(isWholeWord && (isName || isFirstName) && !isAboutInjury(report, at));
}

/** The words up to the next entry. A character who dealt the blow, as in "by Orc 2", is left out of them. */
function injuriesFrom(report: Report, start: number): { injuries: Token[]; end: number } {
  const { tokens, names } = report;
  const injuries: Token[] = [];
  let at = start;
  for (let token = tokens[at]; token && !opensEntry(report, at); token = tokens[at]) {
    const attacker = isIn(BEFORE_ATTACKER, token) ? names.at(tokens, at + 1) : undefined;
    if (!attacker) injuries.push(token);
    at = attacker?.end ?? at + 1;
  }
  return { injuries: trim(BETWEEN_ENTRIES, injuries), end: at };
}

/** Gives the entries one at a time, so that a bad one is refused before the rest of a long report is read. */
export function* entriesOf(context: RuleContext, text: string): Generator<FightEntry> {
  const tokens = tokenise(text);
  const known = context.ward.characters.map(({ name }) => name);
  const firstNames = new Set(known.map((name) => tokenise(name)[0]?.text));
  const report: Report = { context, tokens, names: new Phrases<true>().add(known, true), firstNames };
  for (let start = 0; start < tokens.length;) {
    const isJoiner = isIn(BETWEEN_ENTRIES, tokens[start]) && !report.names.at(tokens, start);
    const first = isJoiner ? start + 1 : skipBullet(tokens, start);
    if (first > start) {
      start = first;
      continue;
    }
    const opening = openingAt(report, start);
    const { injuries, end } = injuriesFrom(report, opening?.end ?? report.names.at(tokens, start)?.end ?? start + 1);
    const entry = trim(BETWEEN_ENTRIES, tokens.slice(start, end));
    yield {
      tokens: entry,
      names: opening?.names ?? [],
      outcome: opening?.outcome ?? {},
      injuries: [...(opening?.location ?? []), ...injuries],
    };
    start = end;
  }
}
