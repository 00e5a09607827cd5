/** Reads a spreadsheet's cells, with a character to each row or to each column. */
import { Refusal } from '../../core/interruptions.ts';
import { LIMITS } from '../../core/model/limits.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { quote } from '../../core/text/english.ts';
import { tidy } from '../../core/text/tidy.ts';
import { isFullHealth, lexiconOf, type Meaning } from '../profile/lexicon.ts';
import { readSheet } from '../profile/sheet.ts';
import { setOf, splitLines, tokenise, trim } from '../tokens.ts';
import type { Entries } from './entry.ts';
import { isProse, isTitle, nameIn } from './names.ts';

export type Grid = string[][];

const LONGEST_LABEL = 30;
const MOST_COLUMNS = LIMITS.characters + 1;
const AROUND_LABEL = setOf('* _ " : .');
const BLANKS = /^(?:[-–—:]*|n\/?a|null|#n\/a)$/i;
/** A spreadsheet's last row may add up its columns. */
const TOTALS = /^(?:totals?|sum|average):?$/i;

const isBlank = (cell: string | undefined): boolean => !cell || BLANKS.test(cell.trim());

function meaningOf(rules: Ruleset, cell: string | undefined): Meaning | undefined {
  if (!cell || cell.length > LONGEST_LABEL || !/^\P{N}*\p{L}/u.test(cell)) return undefined;
  const label = trim(AROUND_LABEL, tokenise(cell));
  return lexiconOf(rules).whole(label) ?? lexiconOf(rules).whole([...label, ...tokenise(':')]);
}

export function isNameLabel(rules: Ruleset, cell: string | undefined): boolean {
  const meaning = meaningOf(rules, cell);
  return meaning?.kind === 'heading' && meaning.role === 'name';
}

/** The index of the column of names, if these cells are a header that has one and a stat's label besides. */
function nameColumn(rules: Ruleset, header: string[]): number | undefined {
  const labels = header.slice(0, MOST_COLUMNS);
  const column = labels.findIndex((cell) => isNameLabel(rules, cell));
  return column >= 0 && labels.some((cell) => meaningOf(rules, cell)?.kind === 'stat') ? column : undefined;
}

/** Whether a header's first label, such as "Hero", can only stand over names, given the first cell under it. */
export function headsNames(rules: Ruleset, [first = '', ...labels]: string[], under = ''): boolean {
  const hasHealth = labels.some((label) => {
    const meaning = meaningOf(rules, label);
    return meaning?.kind === 'stat' && isFullHealth(rules, meaning.stat);
  });
  const isPlainWords = (cell: string): boolean => /\p{L}/u.test(cell) && !meaningOf(rules, cell);
  return hasHealth && isPlainWords(first) && isPlainWords(under) && labels.every((label) => !/^\W*\d/.test(label));
}

const isHeader = (rules: Ruleset, cells: string[]): boolean => nameColumn(rules, cells) !== undefined;

const transposed = (grid: Grid): Grid =>
  (grid[0] ?? [])
    .slice(0, MOST_COLUMNS + 1)
    .map((_, column) => grid.slice(0, MOST_COLUMNS).map((row) => row[column] ?? ''));

/** The grid with a character to each row, under a header. Undefined if it has no header either way. */
export function uprightGrid(rules: Ruleset, grid: Grid): Grid | undefined {
  if (isHeader(rules, grid[0] ?? [])) return grid;
  const labels = grid.slice(0, MOST_COLUMNS).map(([label = '']) => label);
  return isHeader(rules, labels) ? transposed(grid) : undefined;
}

/** Skills that were typed with commas and no quotation marks spill over the last column, and are put back in it. */
function fittedToHeader(rules: Ruleset, header: string[], row: string[], name: string): string[] {
  const last = header.length - 1;
  if (row.slice(header.length).every(isBlank)) return row;
  const spilt = row.slice(last);
  if (meaningOf(rules, header[last])?.kind === 'heading' && spilt.every((cell) => !/^\s*\d+\s*$/.test(cell)))
    return [...row.slice(0, last), spilt.join(', ')];
  throw new Refusal(
    `The row of ${quote(name)} has ${row.length} cells, and the header has ${header.length}. Make them match.`,
  );
}

/** A row as it could have been typed, with a paragraph to each cell, so that one cell's list ends before the next. */
const asText = (header: string[], row: string[], nameAt: number): string =>
  header
    .flatMap((label, column) => {
      const cell = row[column] ?? '';
      return column === nameAt || isBlank(cell)
        ? []
        : `${tidy(label.slice(0, LONGEST_LABEL)).replace(/:$/, '')}: ${splitLines(cell).join(', ')}`;
    })
    .join('\n\n');

/** `following` is more text about the last character, such as a list of skills under a table of one row. */
export function entriesInGrid(rules: Ruleset, [header = [], ...rows]: Grid, following = ''): Entries {
  const nameAt = nameColumn(rules, header) ?? 0;
  const result: Entries = { entries: [], passedOver: [] };
  let length = 0;
  for (const row of rows) {
    const cells = row.filter((cell) => !isBlank(cell));
    if (cells.length === 0 || row.join() === header.join()) continue;
    if (result.entries.length > LIMITS.characters) break;
    if (TOTALS.test(row[nameAt] ?? '')) {
      result.passedOver.push(row[nameAt] ?? '');
      continue;
    }
    const [first = ''] = cells;
    const tokens = tokenise(cells.length === 1 ? first : (row[nameAt] ?? ''));
    const name = nameIn(tokens);
    // A row of one cell is a note or a subtitle, unless it is a name, whose stats have been forgotten.
    if (
      cells.length === 1 &&
      (first !== row[nameAt] || isTitle(tokens) || isProse(name, tokens) || /[:#]/.test(first))
    ) {
      result.passedOver.push(first);
      continue;
    }
    if (!name) throw new Refusal(`The row ${quote(cells.join(', '))} has no name. Give it one, or remove it.`);
    const text = asText(header, fittedToHeader(rules, header, row, name), nameAt);
    // Each row repeats the header's labels, so a table takes longer to read than its length shows.
    length += text.length;
    if (length > LIMITS.sheetLength)
      throw new Refusal('That table has too many cells to read at once. Leave out some columns, or split it up.');
    result.entries.push({ name, sheet: readSheet(rules, `${text}\n\n${following}`) });
  }
  return result;
}
