/** Percentile tests, and the arithmetic that a reply shows for them. */

import { type RuleContext, say } from '../context.ts';
import { d, type RollRequest, rollUnlessEntered, valueShown } from '../dice.ts';
import { Refusal } from '../interruptions.ts';
import { causesOfChange, effective } from '../model/effects.ts';
import { getDesperateCap } from '../model/scene.ts';
import type { Stat } from '../model/stats.ts';
import { score } from '../model/stats.ts';
import type { Character } from '../model/ward.ts';
import type { Ruleset } from '../ruleset.ts';
import { signed } from '../text/english.ts';
import { secretMessage } from '../text/message.ts';
import type { WardAndRules } from '../time/duration.ts';

export type Term = [amount: number, label: string];

export interface Odds {
  chance: number;
  /** "Int 55 + 10 limb − 20 field = 45%" */
  sum: string;
}

/** A stat on the sheet and then what effects do to it, each `times` over: "Int 55 − 10 Fever". */
export function statTerms(rules: Ruleset, character: Character, stat: Stat, times = 1): [Term, Term] {
  const base = score(character, stat);
  const difference = effective(rules, character, stat) - base;
  return [
    [base * times, times === 1 ? stat.label : `${stat.label} × ${times}:`],
    [difference * times, difference === 0 ? '' : causesOfChange(rules, character, stat)],
  ];
}

/** The first term is the skill. `sceneContext` supplies the scene, and is omitted for a test that ignores the scene. */
export function oddsOf([skill, label]: Term, adjustments: Term[], sceneContext?: WardAndRules): Odds {
  const scene = sceneContext?.ward.scene;
  const setting: Term[] = scene ? [[scene.modifier, scene.place === 'other' ? 'scene' : scene.place]] : [];
  const terms = [...adjustments, ...setting].filter(([amount]) => amount !== 0);
  const total = terms.reduce((sum, [amount]) => sum + amount, skill);
  const desperate = sceneContext?.ward.scene.place === 'desperate';
  const chance = Math.max(0, Math.min(total, desperate ? getDesperateCap(sceneContext) : 100));

  const steps = terms.map(([amount, name]) => ` ${amount < 0 ? '−' : '+'} ${Math.abs(amount)} ${name}`).join('');
  const held = desperate && total > chance ? `${chance}% by the desperate scene` : `${chance}%`;
  if (terms.length === 0 && total === chance) return { chance, sum: `${label} ${chance}%` };
  return {
    chance,
    sum: `${label} ${skill}${steps} = ${total === chance ? held : `${total < 0 ? signed(total) : total}, held to ${held}`}`,
  };
}

export function refuseHopeless({ chance, sum }: Odds, about: readonly Character[]): void {
  const advice = 'It needs more skill, a better scene or a GM’s modifier.';
  if (chance === 0)
    throw new Refusal(secretMessage(about, `There is no chance: ${sum}. ${advice}`, `There is no chance. ${advice}`));
}

/** Rolls d100 against the odds, and says how it went. */
export function test(
  context: RuleContext,
  odds: Odds,
  { entered, ...attempt }: Pick<RollRequest, 'about' | 'purpose'> & { entered: number | undefined },
): boolean {
  const result = rollUnlessEntered(context, { ...attempt, die: d(100), chance: odds.chance }, entered);
  const passed = result.value <= odds.chance;
  const arithmetic = `${odds.sum}. Rolled ${valueShown(result)}: ${passed ? 'success' : 'failure'}.`;
  say(context, secretMessage(attempt.about, arithmetic, passed ? 'Success.' : 'Failure.'));
  return passed;
}
