/**
 * Reads a party, from the roster form or from a file: a line or a block of lines to each character, a spreadsheet, or
 * a virtual tabletop's JSON. party/ divides the text into characters, and each is then read as by /character add.
 */
import { Refusal, within } from '../core/interruptions.ts';
import type { Profile } from '../core/model/characters.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { quote, shorten } from '../core/text/english.ts';
import { fold, tidy } from '../core/text/tidy.ts';
import { actorsIn, isJson } from './party/actors.ts';
import type { Entries, Entry } from './party/entry.ts';
import { entriesInDocument } from './party/spreadsheets.ts';
import { readSheet } from './profile/sheet.ts';
import { assertReadable, readProfile } from './stats.ts';

const LONGEST_TITLE = 30;
/** Chat programs and Markdown put such a line before and after a table. */
const CODE_FENCE = /^```\w{0,20}$/gm;

export interface NamedProfile {
  name: string;
  profile: Profile;
}

function entriesIn(rules: Ruleset, pasted: string): Entries {
  const text = pasted.replace(CODE_FENCE, '');
  if (text.includes('\0')) throw new Refusal('That file is not text. Save it as text, Markdown or CSV.');
  if (!isJson(text)) {
    assertReadable(text);
    return entriesInDocument(rules, text);
  }
  const actors = actorsIn(rules, text);
  assertReadable(actors.map(({ name, stats }) => `${name} ${stats}`).join('\n'));
  return { entries: actors.map(({ name, stats }) => ({ name, sheet: readSheet(rules, stats) })), passedOver: [] };
}

function readEntry(rules: Ruleset, { name, sheet }: Entry): NamedProfile {
  return within(quote(name), () => {
    if (sheet.terms.every(({ kind }) => kind === 'break' || kind === 'mark'))
      throw new Refusal(`There are no stats after the name. Write it as in “${rules.examples.roster}”.`);
    return { name, profile: readProfile(rules, sheet) };
  });
}

function assertDistinct(entries: Entry[]): void {
  const seen = new Set<string>();
  for (const { name } of entries) {
    if (seen.has(fold(name))) throw new Refusal(`${quote(name)} is there twice. Give each character their own name.`);
    seen.add(fold(name));
  }
}

export function parseRoster(rules: Ruleset, text: string): NamedProfile[] {
  const { entries, passedOver } = entriesIn(rules, text);
  if (entries.length === 0) throw new Refusal(`There is nobody in that. Write it as in “${rules.examples.roster}”.`);
  if (entries.length > LIMITS.characters)
    throw new Refusal(`A campaign holds ${LIMITS.characters} characters at most.`);
  assertDistinct(entries);
  const party = entries.map((entry) => readEntry(rules, entry));
  // Titles and notes belong to nobody, so they are listed with the first character,
  // and are as secret as that character's stats.
  const titles = passedOver.map((title) => shorten(tidy(title).replace(/^[# *]+|[,;* ]{1,100}$/g, ''), LONGEST_TITLE));
  const [first] = party;
  if (first && titles.length > 0) first.profile.passedOver = [...(first.profile.passedOver ?? []), ...titles];
  return party;
}
