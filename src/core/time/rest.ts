/** How a character spends their days, and what interrupts a day of rest. */
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { change } from '../model/change.ts';
import { requireAlive } from '../model/condition.ts';
import type { Character, RestMode } from '../model/ward.ts';
import { isAlive } from '../model/ward.ts';
import { publicMessage, secretMessage } from '../text/message.ts';
import { isRest, stopClocks } from './clocks.ts';
import { DAY, HOUR, roughDurationText } from './units.ts';

export const REST_TEXT: Record<RestMode, string> = { resting: 'resting', bed: 'in bed', active: 'up and about' };

/**
 * Makes a `change` that throws away the part of a day that the patient has rested so far, and says how much that was.
 */
export function changeAndRestartRest(context: RuleContext, patient: Character, alter: () => void): void {
  const due = patient.clocks.find(isRest)?.due;
  const rested = due === undefined ? 0 : context.ward.now - (due - DAY);
  change(context, patient, () => {
    stopClocks(patient, isRest);
    alter();
  });
  if (rested <= 0 || !isAlive(patient)) return;
  const text = `By our ruling, ${patient.name} loses the ${roughDurationText(rested)} rested so far towards a day.`;
  say(context, secretMessage([patient], text), rested < HOUR ? 'minor' : undefined);
}

export function setRest(context: RuleContext, patient: Character, mode: RestMode): void {
  requireAlive(patient);
  say(context, publicMessage([patient], `${patient.name} is ${REST_TEXT[mode]}.`), 'minor');
  if (patient.rest === mode) return;
  changeAndRestartRest(context, patient, () => {
    patient.rest = mode;
  });
}
