/** What afflictions do to a character, and the effective figure of each characteristic that results. */
import * as z from 'zod';
import { publicTitleOf, stageOf } from '../afflictions/lookup.ts';
import type { Ruleset } from '../ruleset.ts';
import { list } from '../text/english.ts';
import { listOf, recordOf, word } from './schema-parts.ts';
import type { Stat } from './stats.ts';
import { score, statOf } from './stats.ts';
import type { Affliction, Character } from './ward.ts';

/** The effects that a GM can give an ailment. Characteristics are named by their keys. */
export const effectsSchema = z.object({
  /** What is added to each characteristic, which is nearly always negative. */
  changes: recordOf(z.int().min(-9999).max(9999)).optional(),
  halved: listOf(word, 100).optional(),
  /** They cannot treat, hold or fight, although their state and their recovery are as they were. */
  helpless: z.boolean().optional(),
  /** How much of the usual health a day of rest gives. */
  healing: z.enum(['half', 'none']).optional(),
});

export interface Effects extends z.infer<typeof effectsSchema> {
  /** Like `changes`, but these can take a characteristic below its `least`, down to 0. */
  drains?: Record<string, number>;
  /** No `changes` take these characteristics below these figures. */
  floors?: Record<string, number>;
  /** What they cannot do, such as "left arm out of use". It hampers them in a fight even if it is permanent. */
  disability?: string;
  /** No remedy helps them. */
  blocksRemedies?: boolean;
}

export interface ActiveEffects {
  affliction: Affliction;
  effects: Effects;
}

export const lowering = (stats: Stat[], amount: number): Record<string, number> =>
  Object.fromEntries(stats.map(({ key }) => [key, -amount]));

/** The characteristics that "all" stands for. */
export const allCharacteristics = (stats: Stat[]): Stat[] =>
  stats.filter(({ characteristic }) => characteristic && !characteristic.outsideAll);

/** Changes every characteristic by so many of its own steps, so −1 gives −1 or −10. */
export const changeToAll = (stats: Stat[], steps: number): Record<string, number> =>
  Object.fromEntries(
    allCharacteristics(stats).map(({ key, characteristic }) => [key, steps * (characteristic?.step ?? 1)]),
  );

export function effectsOn(rules: Ruleset, character: Character): ActiveEffects[] {
  const active: ActiveEffects[] = [];
  for (const affliction of character.afflictions) {
    const effects = stageOf(rules, affliction).effects?.(affliction);
    if (effects) active.push({ affliction, effects });
  }
  return active;
}

export const hasEffect = (rules: Ruleset, character: Character, which: (effects: Effects) => unknown): boolean =>
  character.afflictions.some((affliction) => which(stageOf(rules, affliction).effects?.(affliction) ?? {}));

/** A stat's number once every effect is applied: first all the changes, and then one halving, rounded up. */
export function effective(rules: Ruleset, character: Character, stat: Stat): number {
  const { key, characteristic } = stat;
  const base = score(character, stat);
  if (character.afflictions.length === 0 || statOf(character, stat) === undefined) return base;
  let [changed, drained, floor, halved] = [base, 0, characteristic?.least ?? 0, false];
  for (const { effects } of effectsOn(rules, character)) {
    changed += effects.changes?.[key] ?? 0;
    drained += effects.drains?.[key] ?? 0;
    floor = Math.max(floor, effects.floors?.[key] ?? 0);
    halved ||= effects.halved?.includes(key) ?? false;
  }
  const value = Math.max(0, Math.max(changed, Math.min(base, floor)) + drained);
  return halved ? Math.ceil(value / 2) : value;
}

/** The characteristics whose effective figure is not the one on the sheet. */
export const alteredStats = (rules: Ruleset, character: Character): Stat[] =>
  character.afflictions.length === 0
    ? []
    : rules.stats.filter((stat) => stat.characteristic && effective(rules, character, stat) !== score(character, stat));

/** The afflictions that change a stat, by the names that anyone may read. */
export function causesOfChange(rules: Ruleset, character: Character, { key }: Stat): string {
  const touches = ({ changes, drains, halved }: Effects): unknown =>
    changes?.[key] || drains?.[key] || halved?.includes(key);
  const causes = effectsOn(rules, character).filter(({ effects }) => touches(effects));
  return list([...new Set(causes.map(({ affliction }) => publicTitleOf(rules, affliction)))]);
}
