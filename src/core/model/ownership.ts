/** Who may act for a character. */
import type { Caller, RuleContext } from '../context.ts';
import { Refusal } from '../interruptions.ts';
import { findCharacter } from '../text/names.ts';
import type { Character } from './ward.ts';

export const controls = (caller: Caller, character: Character): boolean => caller.gm || character.player === caller.id;

export const isClaimable = (character: Character): boolean => !(character.player || character.npc || character.hidden);

/** With a `patient`, the refusal offers what the caller can do for that patient. */
export function requireControl(caller: Caller, character: Character, patient?: Character): void {
  if (controls(caller, character)) return;
  const claim = isClaimable(character) ? ' If they are yours, say so with /character claim.' : '';
  throw new Refusal(`${character.name} is not your character. Only their player or a GM can do that.${claim}`, {
    patient,
  });
}

/** Finds a character by name, and refuses unless the caller controls them. */
export function ownCharacter<RuleState>({ ward, caller }: RuleContext<RuleState>, name: string): Character<RuleState> {
  const character = findCharacter(ward, name);
  requireControl(caller, character);
  return character;
}
