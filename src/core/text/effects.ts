/** Effects in words: "T −1, M halved, no healing". */
import type { Effects } from '../model/effects.ts';
import { allCharacteristics } from '../model/effects.ts';
import type { Ruleset } from '../ruleset.ts';
import { list, signed } from './english.ts';

function changesText({ stats }: Ruleset, changes: Record<string, number>): string[] {
  if (Object.keys(changes).length === 0) return [];
  const all = allCharacteristics(stats);
  const steps = new Set(all.map(({ key, characteristic }) => (changes[key] ?? 0) / (characteristic?.step ?? 1)));
  const [step = 0] = steps;
  const changesAll = steps.size === 1 && step !== 0;
  const others = stats.filter((stat) => changes[stat.key] && !(changesAll && all.includes(stat)));
  const amounts = [...new Set(all.map(({ key }) => signed(changes[key] ?? 0)))];
  return [
    ...(changesAll ? [`all ${list(amounts, 'or')}`] : []),
    ...others.map(({ key, label }) => `${label} ${signed(changes[key] ?? 0)}`),
  ];
}

function halvedText({ stats }: Ruleset, keys: string[]): string[] {
  const all = allCharacteristics(stats);
  const halvesAll = all.every(({ key }) => keys.includes(key));
  const others = stats.filter((stat) => keys.includes(stat.key) && !(halvesAll && all.includes(stat)));
  const names = [...(halvesAll ? ['all'] : []), ...others.map(({ label }) => label)];
  return names.length > 0 ? [`${list(names)} halved`] : [];
}

/** The sum of several afflictions' effects, each said once. It is empty if they have none. */
export function effectsText(rules: Ruleset, all: Effects[]): string {
  if (all.length === 0) return '';
  const changes: Record<string, number> = {};
  for (const effects of all)
    for (const [key, amount] of [...Object.entries(effects.changes ?? {}), ...Object.entries(effects.drains ?? {})])
      changes[key] = (changes[key] ?? 0) + amount;
  const healing = all.map((effects) => effects.healing);
  const parts = [
    all.some(({ helpless }) => helpless) && 'helpless',
    ...all.map(({ disability }) => disability),
    ...changesText(rules, changes),
    ...halvedText(
      rules,
      all.flatMap(({ halved }) => halved ?? []),
    ),
    healing.includes('none') ? 'no healing' : healing.includes('half') && 'half healing',
    all.some(({ blocksRemedies }) => blocksRemedies) && 'no remedy helps',
  ];
  return [...new Set(parts.filter(Boolean))].join(', ');
}
