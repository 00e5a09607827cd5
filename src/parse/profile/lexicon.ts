/** All the labels and headings of a sheet: those that any game's sheets have, and those that the rule set supplies. */
import { namesOf, type Stat } from '../../core/model/stats.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { builtOnce, Phrases, phraseList } from '../phrases.ts';

/**
 * What a heading makes of the text under it. In `open` text and among `skills`, a stat counts wherever it stands. In a
 * `list` it must be a whole item, so that a silk shirt is no silk. In an `unused` one, such as spells, nothing counts.
 */
export type Section = 'open' | 'skills' | 'list' | 'unused';

/** A heading's further meaning: it labels the name, or names a table's row. */
type Role = 'name' | 'advances' | 'current';

export type Meaning =
  | { kind: 'stat'; stat: Stat; loose?: true }
  | { kind: 'field'; otherEdition?: true }
  | { kind: 'heading'; section: Section; role?: Role }
  | { kind: 'word'; lookalike?: true; couldHaveBeen?: 'stat' | 'field' | 'heading' }
  | { kind: 'filler' }
  | { kind: 'dash' };

/** What a sheet can say that is not kept among the stats. */
export const NPC: Stat = { key: 'npc', label: 'NPC', alone: true };
export const FULL_HEALTH: Stat = { key: 'full-health', label: 'The maximum', range: [-Infinity, Infinity] };
export const CURRENT_HEALTH: Stat = {
  key: 'current-health',
  label: 'The current figure',
  range: [-Infinity, Infinity],
};

const FIELDS =
  phraseList(`race, species, class, profession, occupation, alignment, age, sex, gender, height, weight, hair,
  eyes, player, player name, played by, religion, deity, birthplace, xp, exp, experience, experience points, money, gold`);

const HEADINGS: [Section, string, Role?][] = [
  ['open', 'name, names, who, character, character name, pc, pc name, npc name', 'name'],
  ['open', 'current, current profile, now, total, final', 'current'],
  [
    'open',
    'starter, starter profile, starting, starting profile, start, initial, basic, basic profile, base, original',
  ],
  [
    'open',
    'profile, main profile, average profile, typical profile, stats, statistics, characteristics, attributes, abilities, ability scores, combat',
  ],
  ['skills', 'skills, skill, skill list, other skills, secondary skills, talents'],
  [
    'list',
    'possessions, equipment, gear, inventory, items, supplies, weapons, weapon, armour, armor, special abilities',
  ],
  ['list', 'special, notes, note, description, background, history, appearance, personality, quote, quotes, tactics'],
  ['unused', 'spells, spell, spells known, prayers, languages, skills to learn, available skills, skills available'],
  ['unused', 'advance, advances, advance scheme, advances taken, advanced, scheme, taken', 'advances'],
];

/** Words that mean nothing between a number and its stat, as in "10 x bandages" or "100 ft of silk". */
const FILLERS = ['x', 'each', 'ea'];

/** What a table has in a cell that has no figure, besides a dash. */
const BLANK_CELLS = ['n/a', 'spec', 'varies'];

/** "Max" is also a name, so without a colon it is left to labels.ts. */
const fullHealthNames = (name: string): string[] => [
  ...[`max ${name}:`, `maximum ${name}`, `total ${name}`],
  ...[`${name} max`, `${name} total`],
];

const currentHealthNames = (name: string): string[] =>
  ['current', 'cur', 'remaining'].flatMap((word) => [`${word} ${name}`, `${name} ${word}:`]);

export const lexiconOf = builtOnce((rules: Ruleset): Phrases<Meaning> => {
  const { sheet } = rules.vocabulary;
  const lexicon = new Phrases<Meaning>()
    .add([...FILLERS, ...sheet.fillers], { kind: 'filler' })
    .add(BLANK_CELLS, { kind: 'dash' })
    .add(sheet.lookalikes, { kind: 'word', lookalike: true })
    .add([...FIELDS, ...sheet.otherStats], { kind: 'field' })
    .add(sheet.otherEdition?.labels ?? [], { kind: 'field', otherEdition: true })
    .add(sheet.listHeadings, { kind: 'heading', section: 'list' })
    .add(sheet.unusedHeadings, { kind: 'heading', section: 'unused' })
    .add(namesOf(rules.health).flatMap(fullHealthNames), { kind: 'stat', stat: FULL_HEALTH })
    .add(namesOf(rules.health).flatMap(currentHealthNames), { kind: 'stat', stat: CURRENT_HEALTH })
    .add(['npc'], { kind: 'stat', stat: NPC, loose: true });
  for (const [section, names, role] of HEADINGS) lexicon.add(phraseList(names), { kind: 'heading', section, role });
  for (const stat of [rules.health, ...rules.stats]) lexicon.add(namesOf(stat), { kind: 'stat', stat });
  for (const [name, stat] of Object.entries(sheet.looseNames)) lexicon.add([name], { kind: 'stat', stat, loose: true });
  return lexicon;
});

export const isFullHealth = (rules: Ruleset, stat: Stat | undefined): boolean =>
  stat === rules.health || stat === FULL_HEALTH;

export const isHealth = (rules: Ruleset, stat: Stat | undefined): boolean =>
  isFullHealth(rules, stat) || stat === CURRENT_HEALTH;

/** A characteristic that is no percentage, such as Strength. */
export const isSmallCharacteristic = (stat: Stat | undefined): boolean => stat?.characteristic?.step === 1;

/** A skill that one has or has not, and that needs no number. */
export const standsAlone = (stat: Stat): boolean => stat.alone !== undefined;
