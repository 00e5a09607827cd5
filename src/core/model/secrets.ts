/** The ward as players may know it. Views, buttons and forecasts for players are made from this, so none can leak. */
import { customAilment, PLAIN_AILMENT } from '../afflictions/custom-ailment.ts';
import { ailmentsOf, isAilment, stageOf, UNKNOWN_AILMENT } from '../afflictions/lookup.ts';
import { removeAffliction } from '../afflictions/transitions.ts';
import type { RuleContext } from '../context.ts';
import type { Ruleset } from '../ruleset.ts';
import { stopClocks } from '../time/clocks.ts';
import { fork } from '../time/fork.ts';
import type { Affliction, Character } from './ward.ts';

/** Players do not know that the affliction is there, or do not know what it is. */
export const isSecret = (rules: Ruleset, affliction: Affliction): boolean =>
  Boolean(affliction.hidden || stageOf(rules, affliction).secret);

/** Whether `affliction` is secret in itself, or is an ailment of a hidden `owner`. */
export const isUnknownToPlayers = (rules: Ruleset, owner: Character, affliction: Affliction): boolean =>
  isSecret(rules, affliction) || (owner.hidden && isAilment(rules, affliction));

function hasSecrets(rules: Ruleset, character: Character): boolean {
  if (character.hidden) return character.remedies.length > 0 || ailmentsOf(rules, character).length > 0;
  return character.afflictions.some((affliction) => isSecret(rules, affliction));
}

/** What players see of a hidden ailment: its effects, with no name and no end. */
function disguise(rules: Ruleset, ailment: Affliction): Affliction {
  const { effects, permanent } = stageOf(rules, ailment);
  const data = { ...PLAIN_AILMENT, label: UNKNOWN_AILMENT, effects: effects?.(ailment) ?? {} };
  return { ...ailment, kind: customAilment.kind, stage: permanent ? 'permanent' : 'active', data };
}

function removeUnbegunAilments(rules: Ruleset, character: Character): void {
  for (const ailment of character.afflictions.filter((one) => stageOf(rules, one).secret))
    removeAffliction(character, ailment);
}

function removeSecrets(rules: Ruleset, character: Character): void {
  removeUnbegunAilments(rules, character);
  if (character.hidden) {
    for (const ailment of ailmentsOf(rules, character)) removeAffliction(character, ailment);
    character.remedies = [];
  }
  const hidden = character.afflictions.filter((affliction) => affliction.hidden);
  stopClocks(character, (clock) => hidden.some(({ id }) => id === clock.affliction));
  character.afflictions = character.afflictions.map((one) => (one.hidden ? disguise(rules, one) : one));
}

/**
 * A fork without ailments that have not begun, without the names and clocks of hidden ones, and without the ailments
 * and remedies of hidden characters. Where the ward has none of those, it is `context` itself. It is only for reading.
 */
export function withoutSecrets(context: RuleContext): RuleContext {
  const { ward, rules, caller } = context;
  if (!ward.characters.some((character) => hasSecrets(rules, character))) return context;
  const known = fork(context, 'average');
  known.caller = caller;
  for (const character of known.ward.characters) removeSecrets(rules, character);
  return known;
}

/** A fork in which no ailment is still to begin. It is only for reading. */
export function withoutUnbegunAilments(context: RuleContext): RuleContext {
  const known = fork(context, 'average');
  for (const character of known.ward.characters) removeUnbegunAilments(context.rules, character);
  return known;
}
