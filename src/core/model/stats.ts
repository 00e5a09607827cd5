/** A character's stats. Rules name a stat by its declaration and not by its key, so a misspelt one does not compile. */
import { Refusal } from '../interruptions.ts';
import type { Ruleset } from '../ruleset.ts';
import { quote } from '../text/english.ts';
import type { Character, Value } from './ward.ts';

export interface Stat {
  /** What it is stored under. Two stats that exclude each other share a key, and differ in `alone`. */
  key: string;
  label: string;
  /** Other spellings, in lower case. */
  aliases?: string[];
  /** The range of its number. Without one, it is a word that stands alone. */
  range?: [min: number, max: number];
  /** What to tell someone who gives a number above the range. */
  aboveRange?: string;
  /** A wider range that an earlier release accepted, and that a stored ward may therefore hold. */
  storedRange?: [min: number, max: number];
  /** Its value when it is given without a number. */
  alone?: Value;
  /** A second number after a slash is allowed, and is passed over. */
  fraction?: boolean;
  /** Present if effects can change it. */
  characteristic?: {
    /** What an effect on "all" takes from it: 10 from a percentage, and 1 from anything else. */
    step: 1 | 10;
    /** The least that an effect leaves. It is 0 unless given. */
    least?: number;
    /** An effect on "all" leaves it alone. */
    outsideAll?: boolean;
  };
  /** No rule needs it, so a profile in which it has no plain number is read without it, and not refused. */
  inessential?: boolean;
  /** The most that a printed profile gives. A row with more in this column has probably slipped sideways. */
  usualMost?: number;
  /** In a list, a lower figure with no percent sign is on some other scale, and is passed over. */
  leastInList?: number;
  /** A player cannot change it with /character edit. */
  gmOnly?: boolean;
  /**
   * Goods that must be bought, so a player's edit that raises it needs a GM's yes. Of those that share a key, the later
   * in the rule set's list is the better.
   */
  supply?: boolean;
}

/** Anything that has stats. */
export type Sheet = Pick<Character, 'stats'>;

/** Its label and its aliases, in lower case. */
export const namesOf = ({ label, aliases = [] }: Stat): string[] => [label.toLowerCase(), ...aliases];

/** Undefined for a stat that was never given. */
export const statOf = ({ stats }: Sheet, { key }: Stat): Value | undefined => stats[key];

export const hasStat = (sheet: Sheet, stat: Stat): boolean => Boolean(statOf(sheet, stat));

/** A stat's number, or 0 if it has none. */
export function score(sheet: Sheet, stat: Stat): number {
  const value = statOf(sheet, stat);
  return typeof value === 'number' ? value : 0;
}

export function setStat({ stats }: Sheet, { key }: Stat, value: Value): void {
  stats[key] = value;
}

export const isWithin = (value: number, range: Stat['range']): boolean =>
  range !== undefined && Number.isInteger(value) && value >= range[0] && value <= range[1];

/** Refuses a number that the stat cannot have. `typed` is how the number was given. */
export function assertInRange(
  { label, range, aboveRange }: Omit<Stat, 'key'>,
  value: number,
  typed = `${value}`,
): void {
  if (isWithin(value, range)) return;
  if (!range) throw new Refusal(`${label} stands alone, without the number ${typed}.`);
  const advice = aboveRange && value > range[1] ? ` ${aboveRange}` : '';
  throw new Refusal(`${label} is a whole number from ${range[0]} to ${range[1]}, not ${quote(typed)}.${advice}`);
}

/** Whether a stored ward may hold this value under this key. */
export const isStorableStat = (rules: Ruleset, key: string, value: Value): boolean =>
  rules.stats.some(
    (stat) =>
      stat.key === key &&
      (typeof value === 'number' ? isWithin(value, stat.storedRange ?? stat.range) : value === stat.alone),
  );

/** "W 6, T 3, Int 55, Surgery" */
export function statsText(rules: Ruleset, character: Character): string {
  const parts = rules.stats.flatMap((stat) => {
    const value = statOf(character, stat);
    if (typeof value === 'number') return `${stat.label} ${value}`;
    return value !== undefined && value === stat.alone ? stat.label : [];
  });
  return [`${rules.health.label} ${character.max}`, ...parts, ...(character.npc ? ['NPC'] : [])].join(', ');
}
