/** Finds a party's table in a text: a spreadsheet's CSV, cells pasted with tabs between them, or a Markdown table. */
import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../../core/interruptions.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { splitLines } from '../tokens.ts';
import { entriesInText } from './blocks.ts';
import type { Entries } from './entry.ts';
import { entriesInGrid, type Grid, headsNames, isNameLabel, uprightGrid } from './grid.ts';

const CSV_DELIMITERS = [';', ','];
/** Tabs also part the columns of one profile, so they make a party's table only under a label such as "Name". */
const DELIMITERS = ['\t', ...CSV_DELIMITERS];
/** A spreadsheet's header is looked for among this many of its first lines that are not blank. */
const MOST_TITLE_LINES = 20;
/** A party's table has no more columns, whichever way round it is. */
const MOST_LABELS = 60;

const hasNameLabel = (rules: Ruleset, cells: string[]): boolean =>
  cells.slice(0, MOST_LABELS).some((cell) => isNameLabel(rules, cell));

function parseCsv(lines: string[], delimiter: string, linesBefore: number): Grid {
  try {
    const options = {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: delimiter !== '\t',
    };
    return parse(lines.join('\n'), options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const { lines: linesRead } = error;
    const line = Number(linesRead) + linesBefore;
    throw new Refusal(`A quotation mark is out of place or is never closed, on or before line ${line}.`);
  }
}

const joined = (parts: Entries[]): Entries => ({
  entries: parts.flatMap(({ entries }) => entries),
  passedOver: parts.flatMap(({ passedOver }) => passedOver),
});

/** Text beside a table is a title or a note, unless it gives somebody's health. */
function entriesBeside(rules: Ruleset, lines: string[]): Entries {
  return entriesInText(rules, lines.join('\n'), { mayBeEmpty: true });
}

function entriesInCsv(rules: Ruleset, lines: string[]): Entries | undefined {
  const candidates = [...lines.entries()].filter(([, line]) => /\p{L}/u.test(line)).slice(0, MOST_TITLE_LINES);
  for (const [index, [at, line]] of candidates.entries()) {
    const [, nextLine = ''] = candidates[index + 1] ?? [];
    const labelled = DELIMITERS.find((one) => line.includes(one) && hasNameLabel(rules, line.split(one, MOST_LABELS)));
    const delimiter =
      labelled ??
      CSV_DELIMITERS.find((one) => headsNames(rules, line.split(one, MOST_LABELS), nextLine.split(one, 1)[0]));
    if (!delimiter) continue;
    const [header = [], ...rows] = parseCsv(lines.slice(at), delimiter, at);
    const grid = uprightGrid(rules, [labelled ? header : header.with(0, 'Name'), ...rows]);
    return grid && joined([entriesBeside(rules, lines.slice(0, at)), entriesInGrid(rules, grid)]);
  }
  return undefined;
}

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|')
    .map((cell) => cell.trim());

/** A Markdown table counts only if it names several characters or heads a column "Name". Any other is in a sheet. */
function entriesInMarkdown(rules: Ruleset, lines: string[]): Entries {
  const parts: Entries[] = [];
  let textFrom = 0;
  for (let from = 0, to = 0; from < lines.length; from = to + 1) {
    for (to = from; lines[to]?.includes('|');) to++;
    const cells = lines.slice(from, to).map(cellsOf);
    const grid = cells[0] && hasNameLabel(rules, cells[0]) ? uprightGrid(rules, cells) : undefined;
    if (!grid || (grid !== cells && grid.length <= 2)) continue;
    parts.push(entriesBeside(rules, lines.slice(textFrom, from)));
    // Under a table of one character, the rest of the paragraphs up to the next heading are theirs.
    const isOneCharacter = cells.filter((row) => /[\p{L}\p{N}]/u.test(row.join(''))).length === 2;
    const tableEnd = to;
    while (isOneCharacter && to < lines.length && !/^#|\|/.test(lines[to] ?? '')) to++;
    parts.push(entriesInGrid(rules, grid, lines.slice(tableEnd, to).join('\n')));
    textFrom = to;
    to--;
  }
  const rest = lines.slice(textFrom);
  return joined([...parts, parts.length > 0 ? entriesBeside(rules, rest) : entriesInText(rules, rest.join('\n'))]);
}

export function entriesInDocument(rules: Ruleset, text: string): Entries {
  const lines = splitLines(text);
  return entriesInCsv(rules, lines) ?? entriesInMarkdown(rules, lines);
}
