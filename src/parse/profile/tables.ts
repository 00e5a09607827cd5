/**
 * Finds the tables among a sheet's terms. A table is a run of labels and then runs of figures, so it reads the same
 * with a line to a row, a line to a value, or all on one line, as Discord sends a paste.
 */
import type { Ruleset } from '../../core/ruleset.ts';
import { isIn, type Read, setOf } from '../tokens.ts';
import { isSigned } from './figures.ts';
import { type Columns, type Term, takesFigure } from './terms.ts';

const BETWEEN_CELLS = setOf('| , ; /');
/** The most words that may name a row, or stand between the header and the first one. */
const LONGEST_ROW_NAME = 8;
/** With no header, a shorter run of figures is not taken for an attempt at a profile. */
const SHORTEST_BARE_ROW = 8;

const isSeparator = (term: Term | undefined): boolean =>
  term?.kind === 'break' || (term?.kind === 'mark' && isIn(BETWEEN_CELLS, term));

const isCell = (term: Term | undefined): boolean => term?.kind === 'figure' || term?.kind === 'dash';

const isValue = (term: Term | undefined): boolean => term?.kind === 'figure' && !isSigned(term);

function skipSeparators(terms: Term[], at: number): number {
  let end = at;
  while (isSeparator(terms[end])) end++;
  return end;
}

/** The terms from `at` on that `belong`, without the separators between them. */
function runAt(terms: Term[], at: number, belongs: (at: number) => boolean): Read<Term[]> {
  const run: Term[] = [];
  let end = at;
  for (let next = at; belongs(next); next = skipSeparators(terms, end)) {
    run.push(...terms.slice(next, next + 1));
    end = next + 1;
  }
  return { value: run, end };
}

const cellsAt = (terms: Term[], at: number): Read<Term[]> => runAt(terms, at, (next) => isCell(terms[next]));

/** One unknown word between two labels is a column too, or else the columns after it would be moved. */
function labelsAt(terms: Term[], at: number): Read<Term[]> {
  const isUnknownColumn = (next: number): boolean =>
    next > at && terms[next]?.kind === 'word' && takesFigure(terms[skipSeparators(terms, next + 1)]);
  return runAt(terms, at, (next) => takesFigure(terms[next]) || isUnknownColumn(next));
}

/** Whether a row follows the labels that end at `at`, after any ruled line and the row's name. */
function hasRow(terms: Term[], at: number, labels: Term[]): boolean {
  const known = labels.filter(takesFigure).length;
  if (known < 2 || !labels.some(({ kind }) => kind === 'stat')) return false;
  for (let next = at, words = 0; next < terms.length && words <= LONGEST_ROW_NAME; next++) {
    const term = terms[next];
    if (isValue(term)) {
      const cells = cellsAt(terms, next).value.length;
      // A short run of labels may be chance, as in "Mr T W 7", so it needs a figure for each.
      return cells >= (known > 3 ? known / 2 : labels.length);
    }
    if (!isSeparator(term) && !isCell(term) && term?.kind !== 'mark') words++;
  }
  return false;
}

const spanOf = (terms: Term[]): Pick<Term, 'text' | 'spaced' | 'from' | 'to'> => ({
  text: '',
  spaced: true,
  from: terms[0]?.from ?? 0,
  to: terms.at(-1)?.to ?? 0,
});

const rowOf = (cells: Term[], columns: Columns): Term => ({ kind: 'row', columns, cells, ...spanOf(cells) });

const statOf = (label: Term | undefined): Columns[number] => (label?.kind === 'stat' ? label.stat : undefined);

/** A name's last letter can look like a label, as in "Orc A M WS BS S T W I A". Its column comes again later. */
const opensWithStray = ([first, ...others]: Term[]): boolean =>
  statOf(first) !== undefined && others.some((label) => statOf(label) === statOf(first));

function headerOf(labels: Term[]): Term {
  const isOtherEdition = labels.some((label) => label.kind === 'field' && label.otherEdition);
  return { kind: 'header', ...(isOtherEdition && { otherEdition: true }), ...spanOf(labels) };
}

/**
 * Cuts a run of cells into rows, and returns the cells that are left over. No row opens with a dash or a sign, so
 * those are skipped: they are a ruled line or an advance scheme, whose blank cells may be missing.
 */
function cutIntoRows(cells: Term[], columns: Columns): { rows: Term[][]; rest: Term[] } {
  const rows: Term[][] = [];
  let at = 0;
  while (at < cells.length) {
    if (!isValue(cells[at])) at++;
    else if (cells.length - at < columns.length) break;
    else {
      rows.push(cells.slice(at, at + columns.length));
      at += columns.length;
    }
  }
  return { rows, rest: cells.slice(at) };
}

/** Whether the figure after a row begins something else, as in "50% chance of …" or "2 daggers". */
function beginsSomethingElse(terms: Term[], run: Read<Term[]>): boolean {
  const next = terms[run.end];
  const opensLine = terms[run.end - 2]?.kind === 'break';
  return next?.kind === 'word' || takesFigure(next) || (opensLine && next !== undefined && next.kind !== 'break');
}

/** Whether a figure is too high for its column, as S is when it has been given the figure of BS. */
export const hasFigureTooHigh = (cells: Term[], columns: Columns): boolean =>
  columns.some((stat, column) => Number(cells[column]?.text) > (stat?.usualMost ?? Infinity));

/** Whether the run's first figure ends a name, as the 2 of "Thug 2 4 33 25 …" does. */
function opensWithNameNumber(terms: Term[], at: number, cells: Term[], columns: Columns): boolean {
  const isAfterName = terms[at - 1]?.kind === 'word' && cells.length > columns.length;
  return isAfterName && hasFigureTooHigh(cells, columns) && !hasFigureTooHigh(cells.slice(1), columns);
}

/** The rows in a run of cells. A run that does not divide into rows is one row of the wrong length, to be refused. */
function rowsAt(terms: Term[], run: Read<Term[]>, columns: Columns): Read<Term[]> {
  const { rows, rest } = cutIntoRows(run.value, columns);
  const leavesLast =
    rows.length > 0 && rest.length === 1 && beginsSomethingElse(terms, run) && !hasFigureTooHigh(run.value, columns);
  const fits = rest.length === 0 || leavesLast;
  const found = fits ? rows : [run.value.slice(run.value.findIndex(isValue))];
  const value = found.map((cells) => rowOf(cells, columns));
  // The separators after the last row are kept, because they end its line.
  let { end } = run;
  while ((terms[end - 1]?.to ?? 0) > (value.at(-1)?.to ?? Infinity)) end--;
  return { value, end };
}

/** A dash usually opens a ruled line. It opens a row if that gives each column one cell, directly under the header. */
function rowOpeningWithBlank(terms: Term[], at: number, columns: Columns): Read<Term> | undefined {
  const { value: cells, end } = cellsAt(terms, skipSeparators(terms, at));
  const isRow = cells.length === columns.length && cells[0]?.kind === 'dash' && isValue(cells[1]);
  return isRow ? { value: rowOf(cells, columns), end } : undefined;
}

/** The terms, with each table's labels made into one header, and its cells into rows. */
export function withTables(rules: Ruleset, terms: Term[]): Term[] {
  const { bareRow } = rules.vocabulary.sheet;
  const result: Term[] = [];
  let table: { columns: Columns; linesSince: number } | undefined;
  // Where the last run of labels or cells that was no table ends. Looking into it again would take quadratic time.
  let plainUntil = 0;

  for (let at = 0, term = terms[0]; term; term = terms[at]) {
    if (at >= plainUntil && takesFigure(term)) {
      const labels = labelsAt(terms, at);
      // In "7 wounds, toughness 3, 45 Int" the first label has its figure already, and so heads no column.
      const isCounted = result.at(-1)?.kind === 'figure' && labels.value.length === 2;
      if (!isCounted && hasRow(terms, labels.end, labels.value)) {
        const isStray = opensWithStray(labels.value);
        const columns = labels.value.slice(isStray ? 1 : 0);
        result.push(...(isStray ? [term] : []), headerOf(columns));
        table = { columns: columns.map(statOf), linesSince: -Infinity };
        const row = rowOpeningWithBlank(terms, labels.end, table.columns);
        if (row) result.push(row.value);
        at = (row ?? labels).end;
        continue;
      }
      plainUntil = labels.end;
    } else if (at >= plainUntil && isValue(term)) {
      const run = cellsAt(terms, at);
      const columns = table?.columns ?? bareRow;
      const shortest = table ? Math.max(2, table.columns.length / 2) : SHORTEST_BARE_ROW;
      if (columns && opensWithNameNumber(terms, at, run.value, columns)) {
        result.push(term);
        at++;
        continue;
      }
      if (columns && run.value.length >= shortest) {
        const rows = rowsAt(terms, run, columns);
        for (const row of rows.value) result.push(row);
        if (table) table.linesSince = 0;
        at = rows.end;
        continue;
      }
      plainUntil = run.end;
    }
    // A row's name may have a line to itself, so a table ends only at the third line without a row.
    if (table && term.kind === 'break' && ++table.linesSince > 2) table = undefined;
    result.push(term);
    at++;
  }
  return result;
}
