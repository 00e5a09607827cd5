/** Sorts a description into mentions: each a known word for an injury, with its place and its numbers. */
import { Refusal } from '../../core/interruptions.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { quote } from '../../core/text/english.ts';
import { dieAt, wholeNumberAt } from '../numbers.ts';
import { isIn, isJoined, type Read, setOf, skip, type Token, typedText } from '../tokens.ts';
import { nearMiss } from '../words.ts';
import { type Place, placeAt, placeText, SIDES } from './body.ts';
import { CAUSES, FILLERS, type Keyword, keywordsOf, NotAnInjury, ONE_BY_ONE, refuseUnusable } from './injury-words.ts';

export interface Mention {
  /** Undefined for a place or a number that stands by itself. */
  keyword?: Keyword;
  place?: Place;
  /** "d4", "9", "+3" */
  numbers: string[];
  clause: Token[];
}

const CLAUSE_BREAKS = setOf(', ; & / + and plus then');
const COUNTS = setOf('several some multiple few');
/** Words after which a second part only says where on the first: "arm severed at the elbow". */
const REFINEMENTS = setOf('at below above near on of in');
const POSSESSIVES = setOf('his her their my its');
const ARTICLES = POSSESSIVES.union(setOf('a an the'));
/** Conditions that would be lost if they were passed over as a part of a cause. */
const CONDITIONS = [
  ...'bleeding broken dislocated severed critical burn burned burns poisoned infected sprained'.split(' '),
  ...'concussion concussed stunned unconscious dying'.split(' '),
];

function clausesOf(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    // A plus sign before a number is part of it, as in "critical +3".
    const isSign = token.text === '+' && tokens[at + 1]?.kind === 'number' && isJoined(tokens[at + 1]);
    if (token.kind === 'break' || (isIn(CLAUSE_BREAKS, token) && !isSign)) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses.filter(({ length }) => length > 0);
}

/** "1", "+3" or "1d4" */
export function numberAt(tokens: Token[], at: number): Read<string> | undefined {
  const first = tokens[at]?.text === '+' ? at + 1 : at;
  const end = dieAt(tokens, first)?.end ?? (tokens[first]?.kind === 'number' ? first + 1 : undefined);
  return end ? { value: typedText(tokens.slice(at, end)).normalize('NFKC').toLowerCase(), end } : undefined;
}

/** The index after a count of small parts, as the "two" of "two cracked ribs" is. They make one injury. */
function skipCount(rules: Ruleset, tokens: Token[], at: number): number | undefined {
  const end = isIn(COUNTS, tokens[at]) ? at + 1 : wholeNumberAt(tokens, at)?.end;
  if (end === undefined) return undefined;
  const place = placeAt(tokens, keywordsOf(rules).at(tokens, end)?.end ?? end)?.value;
  if (place?.plural === 'pair') throw new Refusal(`${quote(tokens[at]?.typed ?? '')} does not fit here. ${ONE_BY_ONE}`);
  return place?.plural || (place && tokens[at]?.text === 'one') ? end : undefined;
}

/**
 * The index after a cause, such as "by the troll" or "in a fall". It runs on to the next word for an injury. "from the
 * leg" is a place and no cause, and "with" needs an article, because "with burns" is a second injury.
 */
function skipCause(rules: Ruleset, clause: Token[], at: number): number | undefined {
  const [word, next] = [clause[at]?.text, clause[at + 1]];
  const needsArticle = word === 'with' || word === 'in';
  if (needsArticle ? !isIn(ARTICLES, next) : !isIn(CAUSES, clause[at])) return undefined;
  const first = skip(ARTICLES, clause, at + 1);
  const isPlace = word !== 'by' && (placeAt(clause, first) || isIn(FILLERS, clause[first]));
  if (isPlace) return undefined;
  let end = first;
  for (let token = clause[end]; token && !keywordsOf(rules).at(clause, end); token = clause[++end]) {
    refuseUnusable(token);
    if (token.kind === 'number' || nearMiss(token.text, CONDITIONS)) throw new NotAnInjury(rules, clause, token);
    const isPlaceAfterAll = isIn(REFINEMENTS, token) && placeAt(clause, skip(ARTICLES, clause, end + 1));
    if (isPlaceAfterAll) break;
  }
  return end;
}

/** The index after whoever dealt the injury, as in "the ogre smashed his knee". It is 0 if nobody is named there. */
function skipAttacker(rules: Ruleset, clause: Token[]): number {
  const verb = isIn(ARTICLES, clause[0]) && !placeAt(clause, 1) ? keywordsOf(rules).at(clause, 2) : undefined;
  return verb && isIn(POSSESSIVES, clause[verb.end]) && !keywordsOf(rules).at(clause, 1) ? 2 : 0;
}

/** Puts the two halves of a verb together, so that "cut his hand off" is read as "cut off his hand". */
function withVerbJoined(rules: Ruleset, clause: Token[]): Token[] {
  const last = clause.slice(-1);
  const verb = clause.slice(0, -2).findIndex((token) => keywordsOf(rules).whole([token, ...last]));
  return verb < 0 ? clause : clause.slice(0, -1).toSpliced(verb + 1, 0, ...last);
}

function addPlace(mention: Mention, place: Place, isRefinement: boolean): void {
  const earlier = mention.place;
  if (!earlier || earlier.name === 'bone' || earlier.name === 'bones') mention.place = place;
  else if (isRefinement) mention.place = { ...earlier, side: earlier.side ?? place.side };
  else throw new Refusal(`${quote(`${placeText(earlier)} ${placeText(place)}`)} is more than one place. ${ONE_BY_ONE}`);
}

/** A place goes with the injury before it, or with the first if it leads: "left leg broken". */
function readClause(rules: Ruleset, clause: Token[]): Mention[] {
  const first: Mention = { numbers: [], clause };
  const mentions = [first];
  let [current, placeLeads, isRefinement] = [first, false, false];

  const addKeyword = (keyword: Keyword): void => {
    if (!first.keyword) {
      [first.keyword, placeLeads] = [keyword, first.place !== undefined];
      return;
    }
    const mention: Mention = { keyword, numbers: [], clause };
    mentions.push(mention);
    if (keyword.kind || !current.keyword?.kind) current = mention;
  };

  const readAt = (at: number, token: Token): number => {
    const keyword = keywordsOf(rules).at(clause, at);
    if (keyword) {
      addKeyword(keyword.value);
      return keyword.end;
    }
    const place = placeAt(clause, at);
    if (place) {
      // In "leg broken arm dislocated", the arm could be either's.
      if (placeLeads && current === first && !isRefinement)
        throw new Refusal(`${quote(typedText(clause))} is unclear. ${ONE_BY_ONE}`);
      // "cracked on the head" is a blow, and "cracked head" a broken bone.
      if (current.keyword?.needsPart && !current.place && isRefinement) throw new NotAnInjury(rules, clause);
      addPlace(current, place.value, isRefinement);
      return place.end;
    }
    const side = current.place && !current.place.side ? SIDES.at(clause, at) : undefined;
    if (current.place && side) {
      current.place = { ...current.place, side: side.value };
      return side.end;
    }
    const skipped =
      (current.keyword?.spelling?.takesNumbers ? undefined : skipCount(rules, clause, at)) ??
      skipCause(rules, clause, at);
    if (skipped) return skipped;
    const number = numberAt(clause, at);
    if (number) current.numbers.push(number.value);
    refuseUnusable(token);
    const isKnown = number || isIn(FILLERS, token) || isIn(CAUSES, token) || isIn(REFINEMENTS, token);
    if (!isKnown && (token.kind === 'word' || token.text === '?')) throw new NotAnInjury(rules, clause, token);
    return number?.end ?? at + 1;
  };

  const start = skipAttacker(rules, clause);
  for (let at = start, token = clause[at]; token; token = clause[at]) {
    at = readAt(at, token);
    isRefinement = isIn(REFINEMENTS, token) || (isRefinement && isIn(ARTICLES, token));
  }
  return mentions.filter(({ keyword, place, numbers }) => keyword || place || numbers.length > 0);
}

/**
 * Whether `next` only completes the mention before it, as in "severed hand, d6", "left arm, broken" or "severed hand,
 * bleeding d6".
 */
function completes(last: Mention, next: Mention): boolean {
  if (last.place && next.place) return false;
  if (!last.keyword || !next.keyword) return !(last.keyword ?? next.keyword)?.fatal;
  const bleedsAnyway = last.keyword.kind !== next.keyword.kind && last.keyword.spelling?.bleedingDice !== undefined;
  return bleedsAnyway && Boolean(next.keyword.spelling?.introducesRate);
}

export function mentionsIn(rules: Ruleset, tokens: Token[]): Mention[] {
  const mentions: Mention[] = [];
  for (const next of clausesOf(tokens).flatMap((clause) => readClause(rules, withVerbJoined(rules, clause)))) {
    const last = mentions.at(-1);
    if (!last || !completes(last, next)) mentions.push(next);
    else {
      last.keyword ??= next.keyword;
      last.place ??= next.place;
      for (const number of next.numbers) last.numbers.push(number);
    }
  }
  return mentions;
}
