/**
 * Reads one character's stats, from "W7 T3 Int45 Surgery" to a whole pasted sheet. What the rules use is taken, and
 * the rest is passed over. profile/ has the steps: terms, tables, claims, their standing, and the choice among them.
 */
import { Refusal } from '../core/interruptions.ts';
import type { Profile } from '../core/model/characters.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { Stat } from '../core/model/stats.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { quote } from '../core/text/english.ts';
import { type Choice, chooseValues } from './profile/choose.ts';
import { CURRENT_HEALTH, FULL_HEALTH, isHealth, NPC } from './profile/lexicon.ts';
import { findMisspelling } from './profile/misspellings.ts';
import { passedOverIn } from './profile/passed-over.ts';
import { readSheet, type Sheet } from './profile/sheet.ts';
import { healthOf, statValue } from './profile/values.ts';
import { isCapitalised } from './tokens.ts';

/** The length of "hidden: true". */
const HIDDEN_OPTION_TERMS = 3;

function refuseOtherEdition(rules: Ruleset, { terms, findings }: Sheet): void {
  const isInHeader = terms.some((term) => term.kind === 'header' && term.otherEdition);
  const isInText = findings.some(({ label, given }) => label.kind === 'field' && label.otherEdition && given);
  if (isInHeader || isInText)
    throw new Refusal(`This profile is from another edition. ${rules.vocabulary.sheet.otherEdition?.advice}`);
}

/** Passing over the word "hidden" would show players the numbers that it was meant to hide. */
function refuseHiddenAsStat({ terms, sections }: Sheet): void {
  const isMeantAsOption = (at: number): boolean => {
    const standsAlone = terms[at - 1]?.kind !== 'word' && terms[at + 1]?.kind !== 'word';
    const isAtEnd = at >= terms.length - HIDDEN_OPTION_TERMS;
    return sections[at] === 'open' ? standsAlone || at === terms.length - 1 : standsAlone && isAtEnd;
  };
  if (terms.some(({ text }, at) => text === 'hidden' && isMeantAsOption(at)))
    throw new Refusal('“hidden” is not a stat here. Give hidden:true as an option of its own.');
}

function refuseMisspellings(rules: Ruleset, sheet: Sheet, choices: Choice[]): void {
  const found = new Set(choices.map(({ stat }) => stat));
  const misspelling = findMisspelling(rules, sheet, 0, sheet.terms.length, (stat) => !found.has(stat));
  if (misspelling)
    throw new Refusal(
      `${quote(misspelling.typed)} is not a stat here. Did you mean ${misspelling.meant.label}? If not, leave it out.`,
    );
}

/**
 * Health that comes twice on a line with words between, as in "W9 T4, Mara W9 T4", is two characters'. In brackets it
 * is so only after a name, because "a war horse (hp 15)" is a possession.
 */
function refuseSeveralCharacters(rules: Ruleset, { tokens, terms, findings }: Sheet): void {
  const [first, second] = findings.filter(
    ({ stat, given, standing }) => stat === rules.health && given && standing !== 'mention',
  );
  const between = first && second ? terms.slice(first.to, second.from) : [];
  const owner = between[between.findLastIndex(({ text }) => text === '(') - 1];
  const hasName =
    second?.standing === 'firm'
      ? first?.standing === 'firm' && between.some(({ kind }) => kind === 'word')
      : owner?.kind === 'word' && isCapitalised(tokens[owner.from]);
  if (hasName && !between.some(({ kind }) => kind === 'break'))
    throw new Refusal(
      `${rules.health.label} is given twice, so this looks like several characters. Put a semicolon between them, in /character roster.`,
    );
}

function profileOf(rules: Ruleset, choices: Choice[]): Profile {
  const profile: Profile = { stats: {} };
  const givenFor = (wanted: Stat): Choice['given'] => choices.find(({ stat }) => stat === wanted)?.given;
  for (const { stat, given } of choices.filter(({ stat }) => !isHealth(rules, stat))) {
    if (stat === NPC) profile.npc = statValue(stat, given) === true;
    else profile.stats[stat.key] = statValue(stat, given);
  }
  if (!choices.some(({ stat }) => isHealth(rules, stat))) return profile;
  const health = { plain: givenFor(rules.health), full: givenFor(FULL_HEALTH), current: givenFor(CURRENT_HEALTH) };
  return { ...profile, ...healthOf(rules, health) };
}

export function readProfile(rules: Ruleset, sheet: Sheet): Profile {
  refuseOtherEdition(rules, sheet);
  refuseHiddenAsStat(sheet);
  refuseSeveralCharacters(rules, sheet);
  const choices = chooseValues(rules, sheet);
  refuseMisspellings(rules, sheet, choices);
  if (choices.length === 0)
    throw new Refusal(
      `There is no ${rules.health.label} here, nor any other stat that these rules use. Write them as in “${rules.examples.stats}”.`,
    );
  const passedOver = passedOverIn(sheet, choices);
  return { ...profileOf(rules, choices), ...(passedOver.length > 0 && { passedOver }) };
}

/** Reading a longer text would make the reply late. A short line takes as long to read as many letters do. */
export function assertReadable(text: string): void {
  const { sheetLength, sheetLines } = LIMITS;
  if (text.length <= sheetLength && (text.match(/[^\s;][^\r\n;]*/g)?.length ?? 0) <= sheetLines) return;
  const [length, lines] = [sheetLength, sheetLines].map((limit) => limit.toLocaleString('en'));
  throw new Refusal(
    `That is too long to read at once: ${length} characters and ${lines} lines at most. Keep only the sheets, or split it up.`,
  );
}

export function parseStats(rules: Ruleset, text: string): Profile {
  assertReadable(text);
  return readProfile(rules, readSheet(rules, text));
}
