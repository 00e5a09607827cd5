/** Settles whether a word that could be a label is one where it stands: "gear", "Al", "Max", the "S" of "Size S". */
import type { Ruleset } from '../../core/ruleset.ts';
import { isCapitalised, isIn, setOf, type Token } from '../tokens.ts';
import { CURRENT_HEALTH, FULL_HEALTH, isHealth } from './lexicon.ts';
import { isProseBefore } from './prose.ts';
import { endsItem, endsSegment, isColon, isLabel, skipColon, type Term, type TermOf } from './terms.ts';

const WORDS_FOR_FULL = setOf('max maximum total');
const WORDS_FOR_CURRENT = setOf('current currently now');
/** The most terms between the label of health and a word such as "max" that gives it a second figure. */
const REACH_OF_HEALTH = 5;

/** Al, Mag, Sex and Gold could be names, and "Career" or "Alignment" could not. */
const LONGEST_NAMELIKE_FIELD = 4;

const isInCapitals = (token: Token | undefined): boolean => !/\p{Ll}/u.test(token?.typed ?? '');

const isOneLetterStat = (term: Term | undefined): boolean => term?.kind === 'stat' && term.text.length === 1;

const isHealthLabel = (rules: Ruleset, term: Term | undefined): boolean =>
  term?.kind === 'stat' && isHealth(rules, term.stat);

/** "AL" is a field, but Al is a name, even in "Al: hp 9". So is the F of "Guard F". */
function isUsedAsField(first: Token | undefined, field: Term, terms: Term[], at: number): boolean {
  const [next, second, third] = terms.slice(at + 1, at + 4);
  if (next?.kind === 'row' || next?.kind === 'figure') return true;
  if (field.text.length === 1) return false;
  const opensStats = isLabel(second) && third?.kind === 'figure';
  return isColon(next)
    ? !opensStats || isInCapitals(first) || field.text.length > LONGEST_NAMELIKE_FIELD
    : isInCapitals(first);
}

/** "Gear:" is a heading, but not the "gear" of a sentence. */
function isUsedAsHeading(first: Token | undefined, heading: TermOf<'heading'>, terms: Term[], at: number): boolean {
  const [before, next] = [terms[at - 1], terms[at + 1]];
  if (isColon(next) || next?.kind === 'row') return true;
  if (isProseBefore(terms, at)) return false;
  const opensLine = endsItem(before) || before?.kind === 'dash';
  const fillsLine = opensLine && (!next || next.kind === 'break' || next.kind === 'dash' || next.text === '|');
  if (heading.section === 'open' || heading.role)
    return fillsLine || next?.kind === 'header' || next?.kind === 'figure';
  // Nothing counts under an unused heading, so the end of a longer name, such as "Fire Spells", is not taken for one.
  if (heading.section === 'unused' && before?.kind === 'word') return false;
  return fillsLine || (heading.text.endsWith('s') ? opensLine || isCapitalised(first) : isInCapitals(first));
}

/** Whether `term`, which is at `at`, is used as a plain word. `settled` holds the terms before it. */
function isPlainWord(
  tokens: Token[],
  term: TermOf<'stat' | 'field' | 'heading'>,
  terms: Term[],
  at: number,
  settled: Term[],
): boolean {
  const first = tokens[term.from];
  if (term.kind === 'field') return !isUsedAsField(first, term, terms, at);
  if (term.kind === 'heading') return !isUsedAsHeading(first, term, terms, at);
  const field = settled.at(isColon(terms[at - 1]) ? -2 : -1);
  const isFieldValue = isOneLetterStat(term) && field?.kind === 'field' && !field.otherEdition;
  return isFieldValue || Boolean(term.loose && term.stat.range && terms[at + 1]?.kind === 'word');
}

/** The label that the word at `at` is, if it gives health a second figure: "hp 12 (max 18)", "W 7, now 5". */
function secondHealthAt(rules: Ruleset, term: Term, terms: Term[], at: number): Term | undefined {
  const stat = isIn(WORDS_FOR_FULL, term) ? FULL_HEALTH : isIn(WORDS_FOR_CURRENT, term) ? CURRENT_HEALTH : undefined;
  if (!stat || terms[skipColon(terms, at + 1)]?.kind !== 'figure') return undefined;
  const earlier = terms.slice(Math.max(0, at - REACH_OF_HEALTH), at);
  const label = earlier.findLast(isLabel);
  return isHealthLabel(rules, label) ? { ...term, kind: 'stat', stat } : undefined;
}

/**
 * Whether the word at `at` is the "Max" of the label "Max hp 18". It is somebody's name if it opens the text, if it
 * has other stats on its line, or if it follows a line that is a whole character.
 */
function isMaxOfLabel(rules: Ruleset, terms: Term[], at: number, isAfterWholeCharacter: boolean): boolean {
  if (at < 1 || terms[at]?.text !== 'max') return false;
  const [before, , label, figure, after] = terms.slice(at - 1, at + 4);
  if (!before || !isHealthLabel(rules, label) || figure?.kind !== 'figure') return false;
  if (!endsSegment(before)) return before.kind !== 'word' && !isColon(before);
  return !isAfterWholeCharacter && (endsItem(after) || isHealthLabel(rules, after));
}

export function withLabelsSettled(rules: Ruleset, tokens: Token[], terms: Term[]): Term[] {
  const settled: Term[] = [];
  let [segmentStart, isAfterWholeCharacter] = [0, false];
  for (const [at, term] of terms.entries()) {
    if (endsSegment(term)) {
      const segment = settled.slice(segmentStart);
      isAfterWholeCharacter = segment[0]?.kind === 'word' && segment.some((one) => isHealthLabel(rules, one));
      segmentStart = settled.length + 1;
    }
    const isPlain = (isLabel(term) || term.kind === 'heading') && isPlainWord(tokens, term, terms, at, settled);
    const plain: Term = isPlain ? { ...term, kind: 'word', couldHaveBeen: term.kind } : term;
    settled.push(secondHealthAt(rules, term, terms, at) ?? plain);
    if (isMaxOfLabel(rules, terms, at - 1, isAfterWholeCharacter)) {
      const [max = term] = settled.splice(-2);
      settled.push({ ...term, kind: 'stat', stat: FULL_HEALTH, from: max.from });
    }
  }
  return settled;
}
