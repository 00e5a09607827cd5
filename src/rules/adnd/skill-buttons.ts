/** A character's skills as buttons on their /status, each with its odds. */
import { isAble } from '../../core/model/condition.ts';
import { hasStat } from '../../core/model/stats.ts';
import type { ButtonCall, Suggestion } from '../../core/suggestion.ts';
import { ref } from '../../core/text/references.ts';
import { shortName } from '../../core/text/short-names.ts';
import { waitFor } from '../../core/time/waiting.ts';
import { bestOdds, SKILLS_FOR } from './skills.ts';
import type { AdndContext, Patient } from './state.ts';
import { STATS } from './stats.ts';

declare module '../../core/suggestion.ts' {
  interface ButtonCommands {
    'skill read-enemy': 'who';
    'skill feign-sleep': 'who';
    'skill detect-sleep': 'who';
  }
}

type SkillTest = keyof typeof SKILLS_FOR;

export function skillSuggestions(context: AdndContext, character: Patient): Suggestion[] {
  const { ward, rules } = context;
  if (!isAble(rules, character)) return [];
  const who = ref(character);

  const offer = (skillTest: SkillTest, label: string, call: ButtonCall & { until?: number }): Suggestion[] => {
    const { chance = 0 } = bestOdds(SKILLS_FOR[skillTest](context, character)) ?? {};
    if (chance === 0) return [];
    const odds = { chance, about: [character] };
    return [{ ...call, label: `${label} · ${shortName(ward, character)}`, brief: label, odds }];
  };
  const search = (label: string, quarry: string): Suggestion[] =>
    offer('forage', label, {
      command: 'skill forage',
      args: { who, for: quarry },
      until: waitFor(ward, [character]).until,
    });

  const tests = [
    ...offer('read-enemy', 'Read the enemy', { command: 'skill read-enemy', args: { who } }),
    ...offer('feign-sleep', 'Feign sleep', { command: 'skill feign-sleep', args: { who } }),
    ...offer('detect-sleep', 'Detect sleep', { command: 'skill detect-sleep', args: { who } }),
  ];
  // A new search would give up the one that waits for the GM's answer.
  if (character.ruleState.search) return tests;
  return [
    ...tests,
    ...search('Forage for material', 'material'),
    ...(hasStat(character, STATS.survival) ? search('Forage for food', 'food') : []),
    ...search('Forage for a herb', 'herb'),
    ...search('Forage for silk', 'silk'),
  ];
}
