/** Gaining health, and dying. All of these belong inside a `change`. */
import type { RuleContext } from '../context.ts';
import { alert } from '../context.ts';
import { gmMessage, publicMessage } from '../text/message.ts';
import type { Character } from './ward.ts';

/** As much of `amount` as the patient is missing. */
export const healthToGain = ({ health, max }: Character, amount: number): number => Math.min(amount, max - health);

/** Adds health, up to the maximum, and returns how much was added. */
export function gainHealth(patient: Character, amount: number): number {
  const gained = healthToGain(patient, amount);
  patient.health += gained;
  return gained;
}

/** Like `gainHealth`, for rest, /heal and remedies. It also lets the rule set keep its own accounts. */
export function restoreHealth(context: RuleContext, patient: Character, amount: number): number {
  const gained = gainHealth(patient, amount);
  context.rules.healed?.(context, patient, gained);
  return gained;
}

/**
 * The patient's clocks are kept, in case they are spared. `cause` ends "Mara dies …", and if `secret` only GMs read it.
 */
export function kill(context: RuleContext, patient: Character, cause: string, { secret = false } = {}): void {
  const text = `${patient.name} dies ${cause}.`;
  patient.diedAt = context.ward.now;
  const message = secret ? gmMessage([patient], text, `${patient.name} dies.`) : publicMessage([patient], text);
  alert(context, patient, message, 'grave');
}
