/** Starting a ward, and adding and editing the characters in it. */

import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { Refusal } from '../interruptions.ts';
import type { Ruleset } from '../ruleset.ts';
import { list } from '../text/english.ts';
import { secretMessage } from '../text/message.ts';
import { validateName } from '../text/names.ts';
import { change } from './change.ts';
import { isHurt } from './condition.ts';
import { isTrusted } from './house-rules.ts';
import { LIMITS } from './limits.ts';
import { assertInRange, type Sheet, type Stat, score, statOf, statsText } from './stats.ts';
import type { Character, Stats, Ward } from './ward.ts';
import { allHealers } from './ward.ts';

/** What a line of stats says. A stat of `false` is to be taken away. */
export interface Profile {
  max?: number;
  /** Present if the line starts them hurt: the 3 of "3/7". */
  health?: number;
  npc?: boolean;
  stats: Stats;
  /** The parts of the text that were not used, each in a few words. */
  passedOver?: string[];
}

export const newWard = (rules: Ruleset): Ward => ({
  rules: rules.name,
  now: 0,
  settings: Object.fromEntries(rules.houseRules.map((rule) => [rule.name, rule.defaultValue])),
  scene: { place: 'surgery', modifier: 0, settings: {} },
  calendar: { name: 'plain', firstDay: 0 },
  characters: [],
  physicians: [],
  nextId: 1,
  attempts: {},
});

/**
 * The old stats with the profile's put over them. Refuses any number that is out of range, whoever made the profile.
 */
function mergeStats(rules: Ruleset, old: Stats, profile: Profile): Stats {
  const { max, health = max } = profile;
  if (max !== undefined && health !== undefined) {
    assertInRange(rules.health, max);
    assertInRange({ label: `Current ${rules.health.label}`, range: [rules.lowestHealth, max] }, health);
  }
  for (const stat of rules.stats) {
    const value = statOf(profile, stat);
    if (typeof value === 'number') assertInRange(stat, value);
  }
  const stats = Object.fromEntries(Object.entries({ ...old, ...profile.stats }).filter(([, value]) => value !== false));
  rules.validateStats({ stats });
  return stats;
}

const MOST_PASSED_OVER = 12;

/** What was passed over may hold any of a character's numbers, so it is as secret as their stats. */
function sayPassedOver(context: RuleContext, character: Character, { passedOver }: Profile): void {
  if (!passedOver) return;
  const text = `Passed over for ${character.name}: ${list(passedOver, 'and', MOST_PASSED_OVER)}.`;
  say(context, secretMessage([character], text));
}

/** An unhurt character with no stats and no player, who takes the ward's next id. */
export const blankCharacter = (ward: Ward, rules: Ruleset, name: string, max: number): Character => ({
  id: ward.nextId++,
  name,
  player: null,
  hidden: false,
  away: false,
  npc: false,
  health: max,
  max,
  stats: {},
  diedAt: null,
  rest: 'resting',
  busyUntil: 0,
  emergencyUntil: 0,
  afflictions: [],
  clocks: [],
  nextId: 1,
  attempts: {},
  failures: [],
  care: { healer: null, tests: [] },
  remedies: [],
  ruleState: rules.newState(),
});

export function addCharacter(
  context: RuleContext,
  name: string,
  profile: Profile,
  owner: Pick<Character, 'player' | 'hidden'>,
): Character {
  const { ward, rules } = context;
  const { max, health = max, npc = false } = profile;
  if (ward.characters.length >= LIMITS.characters)
    throw new Refusal(`A campaign holds ${LIMITS.characters} characters at most. Make room with /character remove.`);
  if (max === undefined || health === undefined)
    throw new Refusal(`The stats need ${rules.health.label}, as in “${rules.examples.stats}”.`);

  const blank = blankCharacter(ward, rules, validateName(name, allHealers(ward)), max);
  const character = { ...blank, ...owner, npc, stats: mergeStats(rules, {}, profile) };
  ward.characters.push(character);
  const sheet = `${character.name}: ${statsText(rules, character)}.`;
  say(context, secretMessage([character], sheet, `${character.name} is hidden.`));
  sayPassedOver(context, character, profile);
  const earlierHit = { damage: max - health, injuries: [], sources: [] };
  if (health < max) change(context, character, () => rules.applyHit(context, character, earlierHit));
  return character;
}

/** A maximum at or below a hurt character's health would make them unhurt, and raising it again would heal them. */
function refuseMaximumThatHeals({ rules }: RuleContext, character: Character, max: number): void {
  const { name, health } = character;
  if (health === character.max || max > health) return;
  const rule = `While ${name} is hurt, their full ${rules.health.label} must stay above what they have now`;
  const advice = 'Change it once they have mended, or after a GM’s /heal.';
  throw new Refusal(secretMessage([character], `${rule}, which is ${health}. ${advice}`, `${rule}. ${advice}`));
}

/** Whether `stats` has more of the supply `stat` than `character` has, or a better one. */
function raisesSupply(rules: Ruleset, stat: Stat, character: Character, stats: Stats): boolean {
  if (stat.range) return score({ stats }, stat) > score(character, stat);
  const findIndex = (sheet: Sheet): number =>
    rules.stats.findIndex(({ key, alone }) => key === stat.key && alone === statOf(sheet, stat));
  return statOf({ stats }, stat) === stat.alone && findIndex({ stats }) > findIndex(character);
}

/** Asks a GM about the parts of a player's edit that could give health or supplies. */
function askAboutGains(context: RuleContext, character: Character, max: number, stats: Stats): void {
  const { rules } = context;
  const { name } = character;
  if (isTrusted(context)) return;
  const supplies = rules.stats
    .filter((stat) => stat.supply && raisesSupply(rules, stat, character, stats))
    .map((stat) =>
      stat.range ? `${stat.label} ${score({ stats }, stat)} (now ${score(character, stat)})` : `the ${stat.label}`,
    );
  const changesMaximum = max !== character.max && isHurt(rules, character);
  const texts = [
    changesMaximum && `${name} is hurt, and their full ${rules.health.label} would go from ${character.max} to ${max}.`,
    supplies.length > 0 && `${name} would have ${list(supplies)}, without buying it.`,
  ].filter((text) => text !== false);
  context.ask(
    `Change ${name}’s stats`,
    texts.map((text) => ({ message: secretMessage([character], text) })),
  );
}

/** With a new maximum, someone unhurt stays at full health, and someone hurt keeps the health that they have. */
export function editStats(context: RuleContext, character: Character, profile: Profile): void {
  const { rules, caller } = context;
  const { max = character.max, npc = character.npc } = profile;
  if (profile.health !== undefined)
    throw new Refusal(`Current health changes with /wound and /heal. Here, give only the full ${rules.health.label}.`);
  const stats = mergeStats(rules, character.stats, profile);
  const reserved = rules.stats.find((stat) => stat.gmOnly && score({ stats }, stat) !== score(character, stat));
  if (!caller.gm && reserved) throw new Refusal(`Only a GM can change ${reserved.label}.`);
  if (!caller.gm && npc !== character.npc) throw new Refusal('Only a GM can say who is an NPC.');
  refuseMaximumThatHeals(context, character, max);
  askAboutGains(context, character, max, stats);

  const before = statsText(rules, character);
  change(context, character, () => {
    const health = character.health === character.max ? max : character.health;
    Object.assign(character, { stats, npc, max, health });
    say(context, secretMessage([character], `Stats are now ${statsText(rules, character)}. They were ${before}.`));
  });
  sayPassedOver(context, character, profile);
}
