/**
 * Divides a text into characters. Each has their health given once, so between one health and the next a character
 * begins. Where several lines could be that name, the one written in the same style as the others is taken.
 */
import { Refusal } from '../../core/interruptions.ts';
import { LIMITS } from '../../core/model/limits.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { quote } from '../../core/text/english.ts';
import { findMisspelling } from '../profile/misspellings.ts';
import { headingOfRow } from '../profile/rows.ts';
import { readSheet, type Sheet, sheetOfTerms } from '../profile/sheet.ts';
import type { Term } from '../profile/terms.ts';
import { isIn, setOf, typedText } from '../tokens.ts';
import type { Entries } from './entry.ts';
import { isSureSkill, type NameFound, nameOf, STYLES, type Style } from './names.ts';
import { isBelieved, type Segment, segmentsOf } from './segments.ts';

/** A segment, with the name that it could begin with. */
interface Line {
  segment: Segment;
  found: NameFound | undefined;
}

const textOf = ({ tokens }: Sheet, { firstToken, endToken }: Segment): string =>
  typedText(tokens.slice(firstToken, endToken));

const indexOfKind = ({ terms }: Sheet, { from, to }: Segment, kind: Term['kind']): number =>
  terms.slice(from, to).findIndex((term) => term.kind === kind);

const hasHeader = (sheet: Sheet, segment: Segment): boolean => indexOfKind(sheet, segment, 'header') >= 0;

/** A line under a name that opens with one of these describes that character, as "Dwarf Miner" does. */
const DESCRIPTIONS = setOf('human dwarf dwarven elf elven halfling gnome half male female');

function linesOf(rules: Ruleset, sheet: Sheet): Line[] {
  let [isAmongProfiles, isUnderName] = [false, false];
  return segmentsOf(rules, sheet).map((segment) => {
    const row = indexOfKind(sheet, segment, 'row');
    // A row under one called "Starter" is a later profile of the same character, whatever it is called.
    const isLaterProfile = isAmongProfiles && row >= 0 && !hasHeader(sheet, segment) && !segment.opensParagraph;
    isAmongProfiles = isLaterProfile || (row >= 0 && headingOfRow(sheet.terms, segment.from + row) !== undefined);
    const isDescription = isUnderName && isIn(DESCRIPTIONS, sheet.terms[segment.from]);
    const found = isLaterProfile || isDescription ? undefined : nameOf(sheet, segment);
    isUnderName = Boolean(found?.styles.includes('line')) && sheet.sections[segment.from] === 'open';
    return { segment, found };
  });
}

/** The possible names that lead up to each health. With no health at all, the whole text leads up to one. */
function namesBeforeEachHealth(lines: Line[]): NameFound[][] {
  const groups: NameFound[][] = [];
  let group: NameFound[] = [];
  for (const { segment, found } of lines) {
    if (found) group.push(found);
    if (!segment.givesHealth) continue;
    groups.push(group);
    group = [];
  }
  return groups.length > 0 ? groups : [group.slice(0, 1)];
}

const inStyle = (names: NameFound[], style: Style): NameFound[] => names.filter(({ styles }) => styles.includes(style));

/** The surest of the styles that the most characters could be named in. A plain line says too little to count. */
function usualStyle(groups: NameFound[][]): Style {
  const votes = STYLES.map((style) =>
    style === 'line' ? 0 : groups.filter((names) => inStyle(names, style).length > 0).length,
  );
  return STYLES[votes.indexOf(Math.max(...votes))] ?? 'line';
}

interface Start {
  found: NameFound;
  style: Style;
}

/** If the first character's name `hasLinesUnder` it, such as a career, so may the others'. */
function chooseName(sheet: Sheet, names: NameFound[], usual: Style, hasLinesUnder: boolean): Start | undefined {
  const style = [usual, ...STYLES].find((one) => inStyle(names, one).length > 0);
  const matching = style ? inStyle(names, style) : [];
  const rivals = matching.filter(({ segment }) => hasLinesUnder || sheet.sections[segment.from] === 'open');
  const [first, second] = rivals.slice(-2);
  if (style === 'line' && first && second)
    throw new Refusal(
      `${quote(first.name)} or ${quote(second.name)} could be the next name. Put a blank line before it.`,
    );
  const found = matching.at(-1);
  return found && style ? { found, style } : undefined;
}

const hasNumbers = (sheet: Sheet, segment: Segment): boolean =>
  indexOfKind(sheet, segment, 'row') >= 0 ||
  segment.findings.some((one) => one.stat && one.given && one.standing === 'firm');

/**
 * Whether a line begins a character who has no health, as Odo's does in "Hrolf hp30; Odo Healing60". That one must be
 * refused by name, and their stats must not go to the character before them.
 */
function beginsCharacterWithoutHealth(
  sheet: Sheet,
  found: NameFound,
  lines: Line[],
  at: number,
  before: Start,
): boolean {
  const { segment } = found;
  const isAfterOneLiner = lines[at - 1]?.found === before.found && before.found.segment.givesHealth;
  if (sheet.sections[segment.from] !== 'open' || sheet.terms[segment.from]?.kind !== 'word') return false;
  if (found.styles.includes('line') && isAfterOneLiner)
    return isBareName(sheet, found) && (!segment.opensLine || !isContinued(lines, at));
  if (!found.styles.includes(before.style) || before.style === 'line') return false;
  // The stats follow the name on the same line.
  if (found.end < segment.to && !found.styles.includes('line')) {
    const isInSentence = !/^\p{Lu}/u.test(found.name) && !segment.findings.some((one) => one.standing === 'firm');
    const isInList = sheet.terms[found.end - 1]?.text === ',' && !hasNumbers(sheet, segment);
    return !isInSentence && !isInList && segment.findings.some((one) => !one.stat || one.standing === 'firm');
  }
  // The name has a line to itself, so its stats would come before the next name in the same style.
  for (let next = at + 1, line = lines[next]; line && !line.found?.styles.includes(before.style); line = lines[++next])
    if (hasNumbers(sheet, line.segment)) return true;
  return false;
}

const isBareName = ({ tokens }: Sheet, { segment }: NameFound): boolean =>
  tokens
    .slice(segment.firstToken, segment.endToken)
    .every(({ kind, typed }) => kind === 'word' && !/^\p{Ll}/u.test(typed));

/** Whether more of the same character follows in the paragraph. */
function isContinued(lines: Line[], at: number): boolean {
  const next = lines[at + 1]?.segment;
  return next !== undefined && !next.opensParagraph && !next.givesHealth;
}

function startsOf(sheet: Sheet, lines: Line[]): Start[] {
  const groups = namesBeforeEachHealth(lines);
  const usual = usualStyle(groups);
  const firstName = groups[0]?.findLast(({ styles }) => styles.includes('paragraph') && styles.includes('line'));
  const lineUnder = firstName && lines[lines.findIndex(({ found }) => found === firstName) + 1];
  const hasLinesUnder = lineUnder !== undefined && nameOf(sheet, lineUnder.segment)?.styles.includes('line') === true;
  const chosen = new Map(
    groups.flatMap((names) => chooseName(sheet, names, usual, hasLinesUnder) ?? []).map((one) => [one.found, one]),
  );
  const starts: Start[] = [];
  const [first] = chosen.values();
  for (const [at, { found }] of lines.entries()) {
    const before = starts.at(-1) ?? first;
    const start = found && chosen.get(found);
    if (start) starts.push(start);
    else if (found && before && beginsCharacterWithoutHealth(sheet, found, lines, at, before))
      starts.push({ found, style: before.style });
  }
  return starts;
}

/** A misspelling in the first stat, as in "Elsa Surgry W6" or "Elsa Itn55 W6", must not pass as a surname. */
function refuseMisspellingInName(rules: Ruleset, sheet: Sheet, { name, styles, segment, end }: NameFound): void {
  if (!styles.includes('inline') || sheet.terms[end]?.text === ':') return;
  const [, ...later] = name.split(' ');
  const withFigure = later.slice(-1).find((word) => /^\p{L}{2,}\d+$/u.test(word));
  const misspelling = withFigure ?? findMisspelling(rules, sheet, segment.from + 1, end, () => true)?.typed;
  if (misspelling)
    throw new Refusal(`${quote(misspelling)} is not a stat here. If it is part of the name, put a colon after it.`);
}

/** What comes before the first name may be a title, or a table's header, but it may not be anybody's stats. */
function titlesIn(rules: Ruleset, sheet: Sheet, lines: Line[]): string[] {
  const hasSkill = ({ findings }: Segment): boolean => findings.some((one) => isBelieved(one) && isSureSkill(one));
  const stray = lines.find(({ segment }) => segment.givesHealth || hasNumbers(sheet, segment) || hasSkill(segment));
  if (stray)
    throw new Refusal(
      `${quote(textOf(sheet, stray.segment))} has no name before it. Write it as in “${rules.examples.roster}”.`,
    );
  const isHeader = ({ segment }: Line): boolean => hasHeader(sheet, segment);
  const owner = lines.find(({ found }) => found)?.found;
  const header = lines.find(isHeader);
  if (owner && header && !sheet.terms.slice(header.segment.from, header.segment.to).some(({ text }) => text === 'name'))
    throw new Refusal(
      `The rows under ${quote(owner.name)} could be several characters or one. Head their first column “Name”, or call the last row “Current”.`,
    );
  return lines.filter((line) => !isHeader(line)).map(({ segment }) => textOf(sheet, segment));
}

/** If it `mayBeEmpty`, a text that gives nobody's health names nobody. */
export function entriesInText(rules: Ruleset, text: string, { mayBeEmpty = false } = {}): Entries {
  const sheet = readSheet(rules, text);
  const lines = linesOf(rules, sheet);
  const starts = mayBeEmpty && !lines.some(({ segment }) => segment.givesHealth) ? [] : startsOf(sheet, lines);
  const firstStart = lines.findIndex(({ found }) => found && found === starts[0]?.found);
  const passedOver = titlesIn(rules, sheet, firstStart < 0 ? lines : lines.slice(0, firstStart));
  const entries = starts.slice(0, LIMITS.characters + 1).map(({ found }, index) => {
    refuseMisspellingInName(rules, sheet, found);
    const terms = sheet.terms.slice(found.end, starts[index + 1]?.found.segment.from);
    return { name: found.name, sheet: sheetOfTerms(rules, sheet.tokens, terms) };
  });
  return { entries, passedOver };
}
