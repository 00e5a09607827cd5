/** WFRP's healing skills, and its tests on Int and on T. */
import { effective } from '../../core/model/effects.ts';
import { hasStat } from '../../core/model/stats.ts';
import type { Character } from '../../core/model/ward.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Attempt, Skill } from '../../core/treatment/declaration.ts';
import type { Odds, Term } from '../../core/treatment/odds.ts';
import { oddsOf, statTerms } from '../../core/treatment/odds.ts';
import type { WfrpContext, WfrpState } from './state.ts';
import { givesFirstAid, isSurgeon, STATS } from './stats.ts';

/** A skill that `has` says who knows, and that is ranked by Int. */
const skillOnInt = (name: string, practitioner: string, has: (healer: Character) => boolean): Skill => ({
  name,
  practitioner,
  rank: (rules, healer) => (has(healer) ? effective(rules, healer, STATS.intelligence) : undefined),
});

export const SURGERY = skillOnInt('Surgery', 'a surgeon', isSurgeon);

export const FIRST_AID: Skill = {
  ...skillOnInt('Surgery or Heal Wounds', 'someone with Heal Wounds', givesFirstAid),
  // A surgeon restores 1D3 W where Heal Wounds restores 1.
  winsTies: isSurgeon,
};

export const CURE_DISEASE = skillOnInt('Cure Disease', 'someone with Cure Disease', (healer) =>
  hasStat(healer, STATS.cureDisease),
);

type Tester = Pick<Attempt<WfrpState>, 'context' | 'healer' | 'options'>;

function oddsOnInt({ context, healer, options }: Tester, bonuses: Term[], sceneContext?: WfrpContext): Odds {
  const [int, effects] = statTerms(context.rules, healer, STATS.intelligence);
  return oddsOf(int, [effects, ...bonuses, [options.modifier ?? 0, 'modifier']], sceneContext);
}

export const intTest = (attempt: Tester, ...bonuses: Term[]): Odds => oddsOnInt(attempt, bonuses, attempt.context);

export const intTestWithoutScene = (attempt: Tester): Odds => oddsOnInt(attempt, []);

/** A test on T × 10, which the scene never touches. */
export function toughnessTest(rules: Ruleset, patient: Character, ...bonuses: Term[]): Odds {
  const [toughness, effects] = statTerms(rules, patient, STATS.toughness, 10);
  return oddsOf(toughness, [effects, ...bonuses]);
}
