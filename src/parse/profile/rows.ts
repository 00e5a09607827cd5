/** Finds each table's row of current scores, and refuses a row that does not fit its columns. */
import { Refusal } from '../../core/interruptions.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { count, list } from '../../core/text/english.ts';
import { isIn, setOf } from '../tokens.ts';
import { isSigned } from './figures.ts';
import { hasFigureTooHigh } from './tables.ts';
import type { Term, TermOf } from './terms.ts';

type Row = TermOf<'row'>;

const BEFORE_ROW = setOf(': | ,');

/** The heading that names the row at `at`, as "Current" does. */
export function headingOfRow(terms: Term[], at: number): TermOf<'heading'> | undefined {
  const isPadding = (term: Term | undefined): boolean =>
    term?.kind === 'dash' ||
    term?.kind === 'break' ||
    isIn(BEFORE_ROW, term) ||
    (term?.kind === 'figure' && isSigned(term));
  let before = at - 1;
  while (isPadding(terms[before])) before--;
  const term = terms[before];
  const hasOwnFigures = terms.slice(before + 1, at).some(({ kind }) => kind === 'figure');
  return term?.kind === 'heading' && !hasOwnFigures ? term : undefined;
}

/** Whether the term at `at` is a row of scores, and not of the advances that may be added to them. */
export function isRowOfScores(terms: Term[], at: number): boolean {
  const row = terms[at];
  if (row?.kind !== 'row' || headingOfRow(terms, at)?.role === 'advances') return false;
  return (
    row.cells.length !== row.columns.length ||
    !row.cells.some((cell) => cell.kind === 'figure' && cell.value.startsWith('+'))
  );
}

function wrongLength(rules: Ruleset, { cells, columns }: Row): Refusal {
  const { bareRow, otherEdition } = rules.vocabulary.sheet;
  const cause = `A row has ${count(cells.length, 'figure')} for ${count(columns.length, 'column')}.`;
  if (columns !== bareRow) return new Refusal(`${cause} Give each column one, with a dash for a blank.`);
  const labels = columns.map((stat) => stat?.label).join(' ');
  return new Refusal(`${cause} With no labels over it, it must be ${labels}. ${otherEdition?.advice ?? ''}`.trim());
}

/** A missing figure and a stray dash leave a row the right length. A stat that is out of range has its own refusal. */
function refuseShiftedRow({ cells, columns }: Row): void {
  const isOutOfRange = columns.some((stat, at) => stat?.aboveRange && Number(cells[at]?.text) > (stat.range?.[1] ?? 0));
  if (isOutOfRange || !hasFigureTooHigh(cells, columns)) return;
  const pairs = columns.flatMap((stat, at) => (stat?.usualMost ? `${stat.label} ${cells[at]?.text}` : []));
  throw new Refusal(`A row gives ${list(pairs, 'and')}, so a figure seems to be missing or extra. Check each column.`);
}

/** For each table, the row that is named as current, or else the last. */
export function currentRows(rules: Ruleset, terms: Term[]): { row: Row; at: number }[] {
  const byTable = new Map<Row['columns'], { row: Row; at: number; isCurrent: boolean }>();
  for (const [at, row] of terms.entries()) {
    if (row.kind !== 'row' || !isRowOfScores(terms, at)) continue;
    if (row.cells.length !== row.columns.length) throw wrongLength(rules, row);
    refuseShiftedRow(row);
    const isCurrent = headingOfRow(terms, at)?.role === 'current';
    if (isCurrent || !byTable.get(row.columns)?.isCurrent) byTable.set(row.columns, { row, at, isCurrent });
  }
  return [...byTable.values()];
}
