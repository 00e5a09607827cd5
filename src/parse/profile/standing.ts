/**
 * Decides how far to believe each claim, by where it stands. The Surgery of "Skills: Surgery" is the skill, and that
 * of "50% chance of Surgery" is not. The 9 of "HD 2 (9 hp)" is health, and the 3 of "regains 3 hp a round" is not.
 */
import type { Ruleset } from '../../core/ruleset.ts';
import { isIn } from '../tokens.ts';
import { type Claim, figureOf } from './claims.ts';
import { isInDoubt } from './doubts.ts';
import { isPlain, isSigned } from './figures.ts';
import { isFullHealth, isSmallCharacteristic, type Section, standsAlone } from './lexicon.ts';
import { ARTICLES, isProseAfter, isProseBefore, NAMELIKE, OPENERS } from './prose.ts';
import { endsSegment, isColon, isWord, type Term } from './terms.ts';

/** A `weak` claim is used only if its stat has no `firm` one. A `mention` is never used. */
export type Standing = 'firm' | 'weak' | 'mention';

/** A claim, with what is around it. */
export interface Placed {
  rules: Ruleset;
  terms: Term[];
  claim: Claim;
  /** The claims directly before and after it, with only punctuation between. */
  neighbours: Claim[];
  section: Section;
  bracketed: boolean;
  /** The word "chance" came earlier in the same item of a list. */
  afterChance: boolean;
}

const MOST_OPENERS = 3;

function opensItem({ terms, claim }: Placed): boolean {
  let before = claim.from - 1;
  while (before >= claim.from - MOST_OPENERS && isIn(OPENERS, terms[before])) before--;
  return !isWord(terms[before]) || (before < claim.from - 1 && terms[before + 1]?.text === 'and');
}

const closesItem = ({ terms, claim }: Placed): boolean => !isWord(terms[claim.to]) || terms[claim.to]?.text === 'and';

const isWholeItem = (placed: Placed): boolean => opensItem(placed) && closesItem(placed);

const opensLine = ({ terms, claim }: Placed): boolean =>
  endsSegment(terms[claim.from - 1]) || terms[claim.from - 1]?.text === '|';

const isInProse = ({ terms, claim }: Placed): boolean =>
  !claim.hasColon && (isProseBefore(terms, claim.from) || isProseAfter(terms[claim.to]));

/** A skill with no figure, or any stat with "no". */
function standingOfSkill(placed: Placed): Standing {
  const { terms, claim, section, neighbours, afterChance } = placed;
  if (section === 'unused' || isInProse(placed) || isInDoubt(terms, claim, neighbours, afterChance)) return 'mention';
  const isLoose = claim.label.kind === 'stat' && claim.label.loose;
  // "Kit: Myrmidon" is a field of the sheet, and no kit.
  const lacksAnswer = claim.to === claim.from + 1 || isWord(terms[claim.to]);
  if (isLoose && claim.hasColon && lacksAnswer) return 'mention';
  if (section === 'list' && (placed.bracketed || (claim.given === false && !claim.hasColon))) return 'mention';
  return (section === 'list' || isLoose) && !isWholeItem(placed) ? 'mention' : 'firm';
}

/** A label with no figure is refused for lacking one, unless it is only a word in passing. */
function standingOfBareLabel(placed: Placed): Standing {
  const { terms, claim, section, bracketed } = placed;
  const hasWordsForValue = claim.hasColon && isWord(terms[claim.to + 1]);
  // The "hp" of "Con 16 +2 hp" only says what the bonus is to.
  const before = terms[claim.from - 1];
  if (before?.kind === 'figure' && isSigned(before)) return 'mention';
  return section === 'open' && !bracketed && !hasWordsForValue && isWholeItem(placed) ? 'firm' : 'mention';
}

/** Whether a figure that comes first counts something else, as in "2 silk shirts" or "3 hp a round". */
function countsSomethingElse(placed: Placed): boolean {
  const { rules, terms, claim } = placed;
  const next = terms[claim.to];
  if (isProseAfter(next) || isIn(ARTICLES, next) || next?.text === 'every') return true;
  if (next?.text === '/' && isWord(terms[claim.to + 1])) return true;
  const isOrdinal = figureOf(claim)?.ordinal;
  return !isFullHealth(rules, claim.stat) && !isOrdinal && !closesItem(placed);
}

function standingInList(placed: Placed): Standing {
  const { claim, section } = placed;
  const { stat, given } = claim;
  if (placed.bracketed) return 'mention';
  if (given && !given.percent && Number(given.value) < (stat?.leastInList ?? -Infinity)) return 'mention';
  if (claim.hasColon && opensItem(placed)) return 'firm';
  // A sheet's scores may follow a list with no heading of their own. A girdle of giant strength is none of them.
  const isScore = isSmallCharacteristic(stat) && claim.label.text.length > 2 && given && isPlain(given);
  if (isScore && !claim.numberFirst && placed.terms[claim.from - 2]?.text !== 'of') return 'weak';
  if (section === 'unused') return 'mention';
  if (stat?.inessential) return opensLine(placed) && closesItem(placed) ? 'weak' : 'mention';
  return isWholeItem(placed) ? 'firm' : 'mention';
}

function standingOfFigure(placed: Placed): Standing {
  const { rules, terms, claim, neighbours, section, bracketed } = placed;
  const { stat, label, numberFirst } = claim;
  const isInRun = neighbours.some((other) => other.stat && other.given);
  // "Level 1:" heads a list of spells.
  const headsList = isColon(terms[claim.to]) && stat?.inessential && !stat.characteristic;
  if (numberFirst ? countsSomethingElse(placed) : headsList) return 'mention';
  if (isFullHealth(rules, stat) && figureOf(claim)?.percent) return 'mention';
  const isAfterName = isFullHealth(rules, stat) && isIn(NAMELIKE, terms[claim.from - 1]);
  if (isProseBefore(terms, claim.from) && !isAfterName && !isInRun && !claim.hasColon) return 'mention';
  if (label.kind === 'stat' && label.loose && !neighbours.some((other) => other.stat?.characteristic && other.given))
    return 'mention';

  const isProfile = isInRun && (isSmallCharacteristic(stat) || stat?.inessential || section !== 'list');
  // Health is believed even in a list, so that a second character's is never passed over as a part of the first.
  if (!numberFirst && !bracketed && (isFullHealth(rules, stat) || isProfile)) return 'firm';
  if (section === 'list' || section === 'unused') return standingInList(placed);
  if (bracketed) return 'weak';
  if (claim.hasColon || isInRun) return 'firm';
  // A single letter with a number after it is common in a sentence: "a 10 foot pole".
  if (label.text.length === 1 && stat?.inessential && !isWholeItem(placed)) return 'mention';
  return isWord(terms[claim.from - 1]) && isWord(terms[claim.from - 2]) ? 'weak' : 'firm';
}

export function standingOf(placed: Placed): Standing {
  const { stat, given } = placed.claim;
  if (!stat) return 'mention';
  if (given) return standingOfFigure(placed);
  return given === false || standsAlone(stat) ? standingOfSkill(placed) : standingOfBareLabel(placed);
}
