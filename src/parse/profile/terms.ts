/** The first step in reading a sheet: its tokens become terms, such as a stat's label, a figure or a heading. */
import type { Stat } from '../../core/model/stats.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { digitsAt } from '../numbers.ts';
import { isIn, isJoined, joinedText, type Read, setOf, skip, type Token } from '../tokens.ts';
import { type Figure, figureAt } from './figures.ts';
import { lexiconOf, type Meaning } from './lexicon.ts';

/** A table's columns. One whose label is no stat of the rules is undefined. */
export type Columns = (Stat | undefined)[];

type Content =
  | Meaning
  | ({ kind: 'figure' } & Figure)
  | { kind: 'mark' | 'break' }
  // tables.ts makes these two from the others.
  | { kind: 'header'; otherEdition?: true }
  | { kind: 'row'; columns: Columns; cells: Term[] };

export type Term = Content & {
  /** Folded. For a term of several tokens, they are run together. */
  text: string;
  spaced: boolean;
  /** The indexes of its first token, and of the one after its last. */
  from: number;
  to: number;
};

export type TermOf<Kind extends Term['kind']> = Term & { kind: Kind };

/** Every other mark is decoration, such as Markdown's stars, and is dropped. */
const MARKS = setOf(', ; : = ( ) [ ] . | / ? ~ & ☐ ✓ ✔ ✗ ✘');
const RULED_LINE = setOf('- :');
const WITHIN_SERIES = setOf(', : * _');
const BEFORE_VALUE = setOf(': =');
const ITEM_MARKS = setOf(', ; : = | . & /');

export const isColon = (term: Pick<Term, 'text'> | undefined): boolean => isIn(BEFORE_VALUE, term);

/** The index after a colon at `at`, or `at` itself if there is none. */
export const skipColon = (terms: Term[], at: number): number => (isColon(terms[at]) ? at + 1 : at);

/** A word that is no label, heading or filler. */
export const isWord = (term: Term | undefined): boolean => term?.kind === 'word';

export const isLabel = (term: Term | undefined): term is TermOf<'stat' | 'field'> =>
  term?.kind === 'stat' || term?.kind === 'field';

/** A label that a figure can go with, which is any but that of a skill such as Surgery. */
export const takesFigure = (term: Term | undefined): boolean =>
  term?.kind === 'field' || (term?.kind === 'stat' && term.stat.range !== undefined);

/** A line break, a semicolon or either end of the sheet. A new character can begin only after one. */
export const endsSegment = (term: Term | undefined): boolean => !term || term.kind === 'break' || term.text === ';';

/** What parts one item of a list from the next: a line break, a mark such as a comma, or either end of the sheet. */
export const endsItem = (term: Term | undefined): boolean => !term || term.kind === 'break' || isIn(ITEM_MARKS, term);

const EMPHASIS = setOf('* _');

/** Whether a value follows at `at`, after any Markdown that closes the label. */
function valueFollows(tokens: Token[], at: number): boolean {
  const next = tokens.slice(at, at + 3).find((token) => !isIn(EMPHASIS, token));
  return isColon(next) || next?.kind === 'number';
}

function meaningAt(rules: Ruleset, tokens: Token[], at: number): Read<Meaning> | undefined {
  const lexicon = lexiconOf(rules);
  // A list of skills that was copied from a page may be wrapped in the middle of one.
  const wrapped = lexicon.at(tokens, at, true);
  if (!wrapped) return undefined;
  const onOneLine = lexicon.at(tokens, at);
  const isSkill = wrapped.value.kind === 'stat' && !wrapped.value.stat.range && !valueFollows(tokens, wrapped.end);
  // So may a label in a narrow box, as with "Hit point" over "total".
  return isSkill || onOneLine?.value.kind === 'stat' ? wrapped : onOneLine;
}

/** The index after the rule set's `otherSeries`, if that begins at `at`: "D12 W13 P14 B15 S16". */
function endOfSeries(rules: Ruleset, tokens: Token[], at: number): number | undefined {
  let end: number | undefined;
  for (const letter of rules.vocabulary.sheet.otherSeries ?? []) {
    const label = end === undefined ? at : skip(WITHIN_SERIES, tokens, end);
    if (tokens[label]?.text !== letter) return undefined;
    end = digitsAt(tokens, skip(WITHIN_SERIES, tokens, label + 1))?.end;
    if (end === undefined) return undefined;
  }
  return end;
}

/** A table's cell that holds only a star, or nothing between its bars. */
function isBlankCell(tokens: Token[], at: number): boolean {
  const [before, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!token?.spaced || !before || before.kind === 'break') return false;
  return token.text === '*' ? !isJoined(next) : token.text === '|' && before.text === '|';
}

function contentAt(rules: Ruleset, tokens: Token[], at: number, { kind, text }: Token): Read<Content> | undefined {
  if (kind === 'break') return { value: { kind }, end: at + 1 };
  const series = endOfSeries(rules, tokens, at);
  if (series) return { value: { kind: 'word' }, end: series };
  if (isBlankCell(tokens, at)) return { value: { kind: 'dash' }, end: at + 1 };
  const known = meaningAt(rules, tokens, at);
  if (known) return known;
  const figure = figureAt(rules, tokens, at);
  if (figure) return { value: { kind: 'figure', ...figure.value }, end: figure.end };
  if (kind === 'word') return { value: { kind }, end: at + 1 };
  // A ruled line, such as the ":---:" under a Markdown header, is one dash.
  if (text === '-' || (text === ':' && tokens[at - 1]?.kind !== 'word' && tokens[at + 1]?.text === '-')) {
    let end = at + 1;
    while (isIn(RULED_LINE, tokens[end]) && isJoined(tokens[end])) end++;
    return { value: { kind: 'dash' }, end };
  }
  return MARKS.has(text) ? { value: { kind: 'mark' }, end: at + 1 } : undefined;
}

export function termsOf(rules: Ruleset, tokens: Token[]): Term[] {
  const terms: Term[] = [];
  let next = 0;
  for (const [from, token] of tokens.entries()) {
    const content = from < next ? undefined : contentAt(rules, tokens, from, token);
    if (!content) continue;
    next = content.end;
    terms.push({ text: joinedText(tokens, from, next), spaced: token.spaced, from, to: next, ...content.value });
  }
  return terms;
}
