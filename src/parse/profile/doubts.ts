/** Tells whether a sheet marks a skill as one that the character only might have, or has yet to learn. */
import { isIn, setOf } from '../tokens.ts';
import type { Claim } from './claims.ts';
import { endsItem, isColon, isWord, type Term } from './terms.ts';

const DOUBTS = setOf('chance not maybe learning unlearned untrained pending planned next future');
const UNTICKED = setOf('☐ ✗ ✘');

/** "~~Surgery~~", but not "~~Cook~~ Surgery", in which the marks close the skill before it. */
const isStruckOut = (terms: Term[], { from }: Claim): boolean =>
  terms[from - 1]?.text === '~' && (terms[from - 1]?.spaced === true || terms[from]?.spaced === false);

const isEmptyBox = (terms: Term[], at: number): boolean => terms[at]?.text === '[' && terms[at + 1]?.text === ']';

/**
 * "[ ] Surgery" or "☐ Surgery". A box after the skill counts too, if no other skill follows that it could belong to.
 */
function isUnticked(terms: Term[], { from, to }: Claim): boolean {
  if (isIn(UNTICKED, terms[from - 1]) || isEmptyBox(terms, from - 2)) return true;
  const boxLength = isEmptyBox(terms, to) ? 2 : Number(isIn(UNTICKED, terms[to]));
  return boxLength > 0 && endsItem(terms[to + boxLength]);
}

/** A percentage that is not the figure of a neighbouring stat, as that of "Int 45% Surgery" is. */
const isChance = (term: Term | undefined, neighbours: Claim[]): boolean =>
  term?.kind === 'figure' && term.percent === true && !neighbours.some(({ given }) => given === term);

/** "(50% chance) Surgery", but not "Ride (50% chance) Surgery", in which the bracket belongs to the skill before it. */
function followsBracketedChance(terms: Term[], { from }: Claim): boolean {
  const beforeBracket = terms[from - 5];
  const hasOwner = isWord(beforeBracket) || beforeBracket?.kind === 'stat';
  return terms[from - 1]?.text === ')' && terms[from - 2]?.text === 'chance' && !hasOwner;
}

/**
 * Whether the chance after a skill is the next skill's, as in "Surgery 50% chance of Ride". That is a list that has
 * lost its line breaks, and it may have kept its bullets as dashes.
 */
function precedesOtherChance(terms: Term[], { to }: Claim): boolean {
  const figure = terms[to]?.kind === 'dash' ? to + 1 : to;
  return terms[figure + 1]?.text === 'chance' && terms[figure + 2]?.text === 'of';
}

/** "Surgery 25%", "Surgery (25%)", "Surgery (no)", "Surgery (not yet)" or "Surgery - planned" */
function hasDoubtAfter(terms: Term[], claim: Claim, neighbours: Claim[]): boolean {
  const next = terms[claim.to];
  const opensRemark = next?.text === '(' || next?.kind === 'dash' || isColon(next);
  const remark = opensRemark ? terms[claim.to + 1] : next;
  const afterRemark = terms[claim.to + 2];
  const isBareNo = remark?.text === 'no' && (afterRemark?.text === ')' || endsItem(afterRemark));
  return (
    (opensRemark && (isBareNo || isIn(DOUBTS, remark))) ||
    (isChance(remark, neighbours) && !precedesOtherChance(terms, claim))
  );
}

/** `afterChance` says that the word "chance" came earlier in the same item of a list. */
export function isInDoubt(terms: Term[], claim: Claim, neighbours: Claim[], afterChance: boolean): boolean {
  const before = terms[claim.from - 1];
  // "50% chance of Ride and Surgery", or "50% chance: Surgery"
  const sharesChance = afterChance && (before?.text === 'and' || before?.text === '&' || isColon(before));
  return (
    sharesChance ||
    isChance(before, neighbours) ||
    followsBracketedChance(terms, claim) ||
    hasDoubtAfter(terms, claim, neighbours) ||
    isStruckOut(terms, claim) ||
    isUnticked(terms, claim)
  );
}
