/** Pairs each label of a sheet with its figure: "W7", "Int: 45%", "10 bandages", "bandages (10)", "no Surgery". */
import type { Stat } from '../../core/model/stats.ts';
import { CLOSING, isIn, OPENING, type Read, setOf, skip } from '../tokens.ts';
import { type Figure, isSigned } from './figures.ts';
import { standsAlone } from './lexicon.ts';
import { isColon, isLabel, type Term, type TermOf, takesFigure } from './terms.ts';

/** What a label and the terms beside it seem to say. Whether to believe it is for standing.ts. */
export interface Claim {
  /** Undefined for a field that plays no part here. */
  stat: Stat | undefined;
  label: Term;
  /** False for "no". Undefined if the label stands by itself, or with "yes". */
  given: Figure | false | undefined;
  /** The indexes of its first term, and of the one after its last. */
  from: number;
  to: number;
  hasColon?: boolean;
  numberFirst?: boolean;
}

export const figureOf = ({ given }: Claim): Figure | undefined => given || undefined;

const NO = setOf('no not without');
const ANSWERS_NO = setOf('no n false none ✗ ✘');
const ANSWERS_YES = setOf('yes y true x ✓ ✔');
const LONGEST_ASIDE = 6;
/** No game has more stats than this, and looking further would take quadratic time. */
const MOST_PAIRS_AHEAD = 20;

/** The index after a short aside in brackets, as in "Wounds (W) 7". */
function skipAside(terms: Term[], at: number): number {
  if (!isIn(OPENING, terms[at])) return at;
  const length = terms.slice(at, at + LONGEST_ASIDE).findIndex((term) => isIn(CLOSING, term));
  return length < 0 ? at : at + length + 1;
}

/** What may lead from a label to its figure: "W: 7", "W - 7", "W ..... 7", "bandages x 10". */
const isLeader = (term: Term | undefined): boolean =>
  isColon(term) || term?.kind === 'dash' || term?.kind === 'filler' || term?.text === '|' || term?.text === '.';

const BETWEEN_CELLS = setOf('| , =');

/** The 8 of "W 6 +2 8", which are the starting figure at `at`, its advances and the current one. */
function advancedFigureAt(terms: Term[], at: number, start: Figure): Read<Figure> | undefined {
  const advanceAt = skip(BETWEEN_CELLS, terms, at + 1);
  const currentAt = skip(BETWEEN_CELLS, terms, advanceAt + 1);
  const [advance, current] = [terms[advanceAt], terms[currentAt]];
  if (advance?.kind !== 'figure' || !isSigned(advance) || current?.kind !== 'figure') return undefined;
  const gain = Number(current.value) - Number(start.value);
  return gain >= 0 && gain <= Number(advance.value) ? { value: current, end: currentAt + 1 } : undefined;
}

/** The figure of the label before `at`. It may be on the next line, if nothing else is. */
function figureAfter(terms: Term[], at: number): Read<Figure> | undefined {
  let next = skipAside(terms, at);
  const leaders = next;
  while (isLeader(terms[next]) && (terms[next]?.kind !== 'dash' || next - leaders < 2)) next++;
  const lineEnd = terms[next + 2];
  if (terms[next]?.kind === 'break' && (!lineEnd || lineEnd.kind === 'break')) next++;
  const figure = terms[next];
  if (figure?.kind === 'figure' && !figure.ordinal)
    return advancedFigureAt(terms, next, figure) ?? { value: figure, end: next + 1 };
  const [open, bracketed, close] = terms.slice(at, at + 3);
  return isIn(OPENING, open) && bracketed?.kind === 'figure' && isIn(CLOSING, close)
    ? { value: bracketed, end: at + 3 }
    : undefined;
}

function answerAfter(terms: Term[], at: number): Read<false | undefined> | undefined {
  const hasColon = isColon(terms[at]) || terms[at]?.text === '|';
  const next = hasColon ? at + 1 : at;
  const answer = terms[next];
  // Without a colon, the "no" of "Surgery no Heal Wounds" is the next skill's.
  const isLast = hasColon || !terms[next + 1] || terms[next + 1]?.kind === 'mark' || terms[next + 1]?.kind === 'break';
  const isZero = answer?.kind === 'figure' && answer.value === '0';
  if (isZero || (isLast && isIn(ANSWERS_NO, answer))) return { value: false, end: next + 1 };
  const isOne = hasColon && answer?.kind === 'figure' && answer.value === '1';
  return isOne || (isLast && isIn(ANSWERS_YES, answer)) ? { value: undefined, end: next + 1 } : undefined;
}

function labelFirstClaim(terms: Term[], at: number, label: TermOf<'stat' | 'field'>): Claim {
  const figure = takesFigure(label) ? figureAfter(terms, at + 1) : undefined;
  const given = figure ?? (label.kind === 'stat' ? answerAfter(terms, at + 1) : undefined);
  const hasColon = isColon(terms[at + 1]) || label.text.endsWith(':');
  const stat = label.kind === 'stat' ? label.stat : undefined;
  return { stat, label, given: given?.value, from: at, to: given?.end ?? at + 1, hasColon };
}

/** The index of the label that a figure at `at` could count, as in "100 ft of silk" or "3rd-level". */
function countedAt(terms: Term[], at: number): number | undefined {
  const figure = terms[at];
  if (figure?.kind !== 'figure' || isSigned(figure)) return undefined;
  let next = at + 1;
  while (terms[next]?.kind === 'filler' || (figure.ordinal && terms[next]?.kind === 'dash')) next++;
  if (next > at + 1 && terms[next]?.text === 'of') next++;
  const label = terms[next];
  const isCountable = label?.kind === 'stat' && label.stat.range && !standsAlone(label.stat) && !label.loose;
  return isCountable && !isColon(terms[next + 1]) ? next : undefined;
}

/**
 * Whether the figures from `at` on come before their labels, of which the first is at `label`. In "10 bandages 100
 * silk" they do, as the last label has none after it. In "Cleric 2 hp 19 Int Low" they do not, as the first figure
 * follows a word that it could belong to.
 */
function figuresLead(terms: Term[], at: number, figure: TermOf<'figure'>, label: number): boolean {
  const before = terms[at - 1];
  if (before?.kind === 'word' && !figure.spaced) return false;
  // The label of "7W 3T" is joined to the figure before it, and not to the one after.
  const isJoinedToFigure = !terms[label]?.spaced && terms[label + 1]?.spaced !== false;
  if (figure.ordinal || isJoinedToFigure) return true;
  if (terms[label + 1]?.kind !== 'figure') return !figureAfter(terms, label + 1);
  if (before?.kind === 'word') return false;
  let last = label;
  for (let pairs = 0; pairs < MOST_PAIRS_AHEAD && terms[last + 1]?.kind === 'figure'; pairs++) {
    const next = countedAt(terms, last + 1);
    if (next === undefined) return false;
    last = next;
  }
  return terms[last + 1]?.kind !== 'figure';
}

function claimAt(terms: Term[], at: number): Claim | undefined {
  const [term, next] = [terms[at], terms[at + 1]];
  if (isLabel(term)) return labelFirstClaim(terms, at, term);
  if (isIn(NO, term) && next?.kind === 'stat' && !figureAfter(terms, at + 2))
    return { stat: next.stat, label: next, given: false, from: at, to: at + 2 };
  const counted = countedAt(terms, at);
  if (term?.kind !== 'figure' || counted === undefined) return undefined;
  const label = terms[counted];
  if (label?.kind !== 'stat' || !figuresLead(terms, at, term, counted)) return undefined;
  return { stat: label.stat, label, given: term, from: at, to: counted + 1, numberFirst: true };
}

/** A dash before two or more stats' figures, as in "W-7 T-3", only joins them to their labels. One may be a minus. */
function withoutJoiningDashes(claims: Claim[]): Claim[] {
  const isDashed = (claim: Claim): boolean => Boolean(claim.stat && figureOf(claim)?.value.startsWith('-'));
  const figured = claims.filter(({ stat, given }) => stat && given && !given.value.startsWith('+'));
  const dashed = figured.filter(isDashed).length;
  if (dashed < 2 || dashed * 2 <= figured.length) return claims;
  return claims.map((claim) =>
    claim.given && isDashed(claim) ? { ...claim, given: { ...claim.given, value: claim.given.value.slice(1) } } : claim,
  );
}

/** In order, and none overlaps another. */
export function claimsIn(terms: Term[]): Claim[] {
  const claims: Claim[] = [];
  for (let at = 0; at < terms.length;) {
    const claim = claimAt(terms, at);
    if (claim) claims.push(claim);
    at = claim?.to ?? at + 1;
  }
  return withoutJoiningDashes(claims);
}
