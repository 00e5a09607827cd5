/** The parts of an AD&D character sheet that chirurgery and its neighbouring skills use. */
import { Refusal } from '../../core/interruptions.ts';
import { LIMITS } from '../../core/model/limits.ts';
import type { Sheet, Stat } from '../../core/model/stats.ts';
import { score, statOf } from '../../core/model/stats.ts';
import type { Stats } from '../../core/model/ward.ts';

export const MOST_SUPPLIES = 99_999;
const HEALING_NEEDED = 50;

const percent: Stat['range'] = [0, 200];
const SUPPLY = { range: [0, MOST_SUPPLIES], supply: true } satisfies Partial<Stat>;

export const HIT_POINTS: Stat = {
  key: 'hp',
  label: 'hp',
  aliases: ['hit points', 'hit point', 'hitpoints', 'hps', 'hit pts', 'h.p', 'htk', 'hits to kill'],
  range: [1, LIMITS.health],
};

const ABILITY = { step: 1, least: 1 } as const;

const ability = (key: string, label: string, ...aliases: string[]): Stat => ({
  key,
  label,
  aliases,
  range: [1, 99],
  characteristic: ABILITY,
  inessential: true,
});

/** What the percentile skills share. An effect can name one, but an effect on "all" is on the six abilities. */
const SKILL = { range: percent, characteristic: { step: 10, outsideAll: true } } satisfies Partial<Stat>;

const listKitNames = (grade: string): string[] =>
  ["chirurgeon's", 'chirurgeons', 'chirurgeon'].flatMap((owner) => [
    `${grade} ${owner} kit`,
    `${owner} kit (${grade})`,
  ]);

export const STATS = {
  // Exceptional strength is written 18/76.
  strength: {
    key: 'str',
    label: 'Str',
    aliases: ['strength', 's', 'st', 'exceptional strength'],
    range: [1, 99],
    fraction: true,
    characteristic: ABILITY,
  },
  muscle: {
    key: 'muscle',
    label: 'Muscle',
    aliases: ['strength muscle', 'strength/muscle', 'str muscle', 'str/muscle'],
    range: [1, 99],
    fraction: true,
    inessential: true,
    characteristic: { ...ABILITY, outsideAll: true },
  },
  dexterity: ability('dex', 'Dex', 'dexterity', 'dx'),
  constitution: ability('con', 'Con', 'constitution', 'cn'),
  intelligence: ability('int', 'Int', 'intelligence'),
  wisdom: ability('wis', 'Wis', 'wisdom'),
  charisma: ability('cha', 'Cha', 'charisma', 'chr'),
  level: { key: 'level', label: 'Level', aliases: ['lvl', 'lv'], range: [0, 99], inessential: true },
  // The second edition has a proficiency of the same name, whose score is for a d20.
  healing: { key: 'healing', label: 'Healing', ...SKILL, leastInList: 21 },
  chirurgery: { key: 'chirurgery', label: 'Chirurgery', ...SKILL },
  basicKit: {
    key: 'kit',
    label: 'basic kit',
    aliases: ['kit basic', 'kit: basic', 'basic chirurgery kit', ...listKitNames('basic')],
    supply: true,
    alone: 'basic',
  },
  advancedKit: {
    key: 'kit',
    label: 'advanced kit',
    aliases: ['kit advanced', 'kit: advanced', 'adv kit', 'advanced chirurgery kit', ...listKitNames('advanced')],
    supply: true,
    alone: 'advanced',
  },
  bandages: { key: 'bandages', label: 'bandages', aliases: ['bandage', 'linen bandages', 'linen bandage'], ...SUPPLY },
  silk: { key: 'silk', label: 'silk', aliases: ['silk thread'], ...SUPPLY },
  anaesthetic: {
    key: 'anaesthetic',
    label: 'anaesthetic',
    aliases: ['anesthetic', 'anaesthetics', 'anesthetics', 'anaesthesia', 'anesthesia'],
    ...SUPPLY,
  },
  enemyReading: {
    key: 'enemy-reading',
    label: 'Enemy Reading',
    aliases: ['enemyreading', 'read enemy'],
    ...SKILL,
  },
  feignSleep: {
    key: 'feign-sleep',
    label: 'Feign Sleep',
    aliases: ['feignsleep', 'feign detect sleep', 'feign and detect sleep', 'detect sleep'],
    ...SKILL,
  },
  acting: { key: 'acting', label: 'Acting', ...SKILL },
  foraging: { key: 'foraging', label: 'Foraging', aliases: ['forage'], ...SKILL },
  survival: { key: 'survival', label: 'Survival', range: percent, alone: true },
  herbalism: { key: 'herbalism', label: 'Herbalism', range: percent, alone: true },
  kobold: { key: 'kobold', label: 'Kobold', alone: true },
  fate: { key: 'fate', label: 'Fate', aliases: ['fate points', 'fate point'], range: [0, 99], gmOnly: true },
} satisfies Record<string, Stat>;

export function validateStats(sheet: Sheet): void {
  if (score(sheet, STATS.chirurgery) > 0 && score(sheet, STATS.healing) < HEALING_NEEDED)
    throw new Refusal(`Chirurgery needs a Healing score of ${HEALING_NEEDED} or more, as in “Healing60 Chirurgery72”.`);
  const isFirstLevel = statOf(sheet, STATS.level) !== undefined && score(sheet, STATS.level) <= 1;
  if (score(sheet, STATS.enemyReading) > 0 && isFirstLevel)
    throw new Refusal('A level 1 character cannot have Enemy Reading. Raise the level, or leave the skill out.');
}

/** From this skill, a hired physician has an advanced kit. */
const ADVANCED_KIT_FROM = 70;

/** A physician's bandages and anaesthetic are their own, and are never used up. */
export const physicianStats = (skill: number): Stats => ({
  [STATS.healing.key]: skill,
  [STATS.chirurgery.key]: skill,
  [STATS.basicKit.key]: skill >= ADVANCED_KIT_FROM ? STATS.advancedKit.alone : STATS.basicKit.alone,
  [STATS.bandages.key]: 1,
  [STATS.anaesthetic.key]: 1,
});
