/** Chooses the one value of each stat, from a table's current row and from the findings in the rest of the sheet. */
import { Refusal } from '../../core/interruptions.ts';
import type { Stat } from '../../core/model/stats.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { isIn, setOf, skip } from '../tokens.ts';
import type { Claim } from './claims.ts';
import { isSigned } from './figures.ts';
import { isFullHealth } from './lexicon.ts';
import { currentRows } from './rows.ts';
import type { Finding, Sheet } from './sheet.ts';
import type { Standing } from './standing.ts';
import type { Term } from './terms.ts';
import { isReadable } from './values.ts';

export interface Choice {
  stat: Stat;
  given: Claim['given'];
  /** The indexes of the terms that say it: the first, and the one after the last. */
  from: number;
  to: number;
}

const BETWEEN_FIGURES = setOf(', | / - & and or');

function choicesInTables(rules: Ruleset, terms: Term[]): Choice[] {
  const byStat = new Map<Stat, Choice>();
  for (const { row, at } of currentRows(rules, terms))
    for (const [column, stat] of row.columns.entries()) {
      const cell = row.cells[column];
      if (stat && cell?.kind === 'figure') byStat.set(stat, { stat, given: cell, from: at, to: at + 1 });
    }
  return [...byStat.values()];
}

/** A second figure with no label, as in "hp 5, 4" or "W 6 8", leaves it unclear which is meant. */
function secondFigure({ terms }: Sheet, { to, numberFirst }: Finding, next: Finding | undefined): string | undefined {
  const at = skip(BETWEEN_FIGURES, terms, to);
  const figure = terms[at];
  if (numberFirst || figure?.kind !== 'figure' || isSigned(figure) || figure.percent || figure.ordinal)
    return undefined;
  const countsSomething = terms[at + 1]?.kind === 'word' && !isIn(BETWEEN_FIGURES, terms[at + 1]);
  const isAmount = /^\d+[a-z]+$/.test(figure.value);
  return countsSomething || isAmount || next?.from === at ? undefined : figure.value;
}

/** A letter that is only short for a stat's label gives way to the label, as the S of "Range: S 7" does to "Str 14". */
function weightOf({ stat, label, standing }: Finding): Standing {
  const isShorthand = label.text.length === 1 && stat !== undefined && stat.label.length > 1;
  return isShorthand && standing === 'firm' ? 'weak' : standing;
}

function choicesInText(rules: Ruleset, sheet: Sheet, standing: Standing): Choice[] {
  return sheet.findings.flatMap((finding, index) => {
    const { stat, given, from, to } = finding;
    if (!stat || weightOf(finding) !== standing) return [];
    const second = given && secondFigure(sheet, finding, sheet.findings[index + 1]);
    if (!second) return { stat, given, from, to };
    if (stat.inessential || standing === 'weak') return [];
    const advice = isFullHealth(rules, stat) ? 'Give each character their own.' : 'Keep one.';
    throw new Refusal(`${stat.label} has more than one figure: ${given.value} and ${second}. ${advice}`);
  });
}

const sayTheSame = (one: Choice, other: Choice): boolean =>
  one.stat === other.stat &&
  (one.given ? one.given.value : one.given) === (other.given ? other.given.value : other.given);

/**
 * Empty if the stat is to be passed over. A figure that cannot be read is chosen if no firm one can be, so that it is
 * refused.
 */
function chooseAmong(stat: Stat, inTable: Choice[], firm: Choice[], weak: Choice[]): Choice[] {
  const readable = (choices: Choice[]): Choice[] => choices.filter(({ stat, given }) => isReadable(stat, given));
  const sure = stat.inessential && inTable.length > 0 ? readable(inTable) : readable([...inTable, ...firm]);
  const unreadable = stat.inessential ? [] : [...inTable, ...firm].slice(0, 1);
  const choices = [sure, unreadable, readable(weak)].find(({ length }) => length > 0) ?? [];
  if (choices.every((choice) => sayTheSame(choice, choices[0] ?? choice))) return choices;
  if (stat.inessential || sure.length === 0) return [];
  throw new Refusal(`${stat.label} is given twice, in different ways. Keep one.`);
}

/** All the choices for one stat say the same. */
export function chooseValues(rules: Ruleset, sheet: Sheet): Choice[] {
  const inTables = choicesInTables(rules, sheet.terms);
  const [firm, weak] = [choicesInText(rules, sheet, 'firm'), choicesInText(rules, sheet, 'weak')];
  // Stats that are alternatives, such as a basic and an advanced kit, share a key.
  const stats = new Map<string, Stat>();
  for (const { stat } of [...inTables, ...firm, ...weak]) stats.getOrInsert(stat.key, stat);
  return [...stats.values()].flatMap((stat) => {
    const own = (choices: Choice[]): Choice[] => choices.filter((choice) => choice.stat.key === stat.key);
    return chooseAmong(stat, own(inTables), own(firm), own(weak));
  });
}
