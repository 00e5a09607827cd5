/** AD&D's healing spells and potions, and what any remedy does at death's door. */
import { addAffliction } from '../../core/afflictions/transitions.ts';
import { say } from '../../core/context.ts';
import { d } from '../../core/dice.ts';
import { restoreHealth } from '../../core/model/health.ts';
import type { KnownRemedy } from '../../core/remedies/stock.ts';
import { secretMessage } from '../../core/text/message.ts';
import { weakness } from './afflictions/weakness.ts';
import type { AdndContext, AdndState, Patient } from './state.ts';

export const REMEDIES: KnownRemedy<AdndState>[] = [
  { name: 'Cure Light Wounds', heals: { die: d(8), bonus: 0 } },
  { name: 'Cure Moderate Wounds', heals: { die: d(10), bonus: 1 } },
  { name: 'Cure Serious Wounds', heals: { die: d(8, 2), bonus: 1 } },
  { name: 'Cure Critical Wounds', heals: { die: d(8, 3), bonus: 3 } },
  { name: 'Potion of Healing', heals: { die: d(4, 2), bonus: 2 } },
  { name: 'Potion of Extra-Healing', heals: { die: d(8, 3), bonus: 3 } },
];

/** At 0 hp or less, a remedy gives exactly 1 hp and a day of weakness. Returns whether that was the case. */
export function healAtDeathsDoor(context: AdndContext, patient: Patient): boolean {
  if (patient.health > 0) return false;
  restoreHealth(context, patient, 1 - patient.health);
  addAffliction(context, patient, weakness, { data: {} });
  const text = `At death’s door, a remedy brings ${patient.name} to exactly 1 hp. For 24 hours they are weak: helpless, and no remedy helps.`;
  say(context, secretMessage([patient], text, `${patient.name} is healed.`));
  return true;
}
