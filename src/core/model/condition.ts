/** How a character stands, which follows from their health and the stages of their afflictions. */
import { injuriesOf, needOf, stageOf } from '../afflictions/lookup.ts';
import { Refusal } from '../interruptions.ts';
import type { Ruleset, State } from '../ruleset.ts';
import { DAY } from '../time/units.ts';
import type { ActiveEffects, Effects } from './effects.ts';
import { effectsOn, hasEffect } from './effects.ts';
import type { Affliction, Character } from './ward.ts';
import { isAlive } from './ward.ts';

const DEAD: State = { name: 'dead', text: 'dead', urgency: 99, able: false };

/** A state that leaves someone unable comes before any that does not, and after that the more urgent comes first. */
const outranks = (state: State, other: State): boolean =>
  state.able === other.able ? state.urgency < other.urgency : other.able;

/** The state that the stages of their afflictions put them in, if any of those sets one. */
export function stateFromAfflictions(rules: Ruleset, character: Character): State | undefined {
  let worst: State | undefined;
  for (const affliction of character.afflictions) {
    const { state } = stageOf(rules, affliction);
    if (state && (!worst || outranks(state, worst))) worst = state;
  }
  return worst;
}

export const stateOf = (rules: Ruleset, character: Character): State =>
  isAlive(character) ? (stateFromAfflictions(rules, character) ?? rules.stateOf(character)) : DEAD;

export const isHelpless = (rules: Ruleset, character: Character): boolean =>
  hasEffect(rules, character, ({ helpless }) => helpless);

/** Whether they can treat, hold or fight. */
export const isAble = (rules: Ruleset, character: Character): boolean =>
  stateOf(rules, character).able && !isHelpless(rules, character);

/** Whether an affliction counts against its owner in a fight: any effect does, unless it is a mere permanent mark. */
export const isHindrance = (rules: Ruleset, { affliction, effects }: ActiveEffects): boolean =>
  Boolean(effects.disability || effects.helpless || !stageOf(rules, affliction).permanent);

export const hindrancesOf = (rules: Ruleset, character: Character): Effects[] =>
  effectsOn(rules, character)
    .filter((active) => isHindrance(rules, active))
    .map(({ effects }) => effects);

export function fightsNow(rules: Ruleset, character: Character): 'yes' | 'hampered' | 'no' {
  if (!isAble(rules, character)) return 'no';
  return hindrancesOf(rules, character).length > 0 ? 'hampered' : 'yes';
}

export const isBleeding = (rules: Ruleset, character: Character): boolean =>
  Boolean(stateOf(rules, character).bleeding);

/** Every affliction is looked at, since someone can sleep on while a worse state is the one that shows. */
export const isAsleep = (rules: Ruleset, character: Character): boolean =>
  isAlive(character) &&
  (Boolean(rules.stateOf(character).asleep) || character.afflictions.some((one) => stageOf(rules, one).state?.asleep));

/** Short of health, or with an injury that can still mend. An ailment does not count. */
export const isHurt = (rules: Ruleset, character: Character): boolean =>
  character.health !== character.max || injuriesOf(rules, character).some((one) => !stageOf(rules, one).permanent);

/**
 * Alive, at full health, and with no affliction but permanent ones. One that is still secret does not count, or else
 * players could tell from the news that never came.
 */
export const isFit = (rules: Ruleset, character: Character): boolean =>
  character.health === character.max &&
  isAlive(character) &&
  character.afflictions.every((affliction) => {
    const { permanent, secret } = stageOf(rules, affliction);
    return permanent || secret;
  });

/** The treatments without which they will not be fit, in words, most urgent first. */
export function needsOf(rules: Ruleset, character: Character): string[] {
  const afflictions: Affliction[] = [];
  for (const { kind } of rules.afflictions)
    for (const affliction of character.afflictions) if (affliction.kind === kind) afflictions.push(affliction);
  const urgency = (affliction: Affliction): number => stageOf(rules, affliction).state?.urgency ?? 0;
  afflictions.sort((a, b) => urgency(a) - urgency(b));
  const needs = [stateOf(rules, character).needs, ...afflictions.map((affliction) => needOf(rules, affliction))];
  return [...new Set(needs.filter((need) => need !== undefined))];
}

export const deadText = ({ name }: Character): string => `${name} is dead. Only /character spare brings them back.`;

export function requireAlive(character: Character): void {
  if (!isAlive(character)) throw new Refusal(deadText(character), { patient: character });
}

/** The treatments of `patient` that failed less than a day before `now`, and so limit another attempt. */
export const listRecentFailures = (patient: Character, now: number): Character['failures'] =>
  patient.failures.filter(({ at }) => now - at < DAY);
