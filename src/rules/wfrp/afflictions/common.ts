/** What several of WFRP's injuries share. */

import { say } from '../../../core/context.ts';
import { stateFromAfflictions } from '../../../core/model/condition.ts';
import type { Affliction } from '../../../core/model/ward.ts';
import { secretMessage } from '../../../core/text/message.ts';
import { operationWounds } from '../house-rules.ts';
import type { Patient, WfrpContext } from '../state.ts';

/** "left leg", or "limb" where no place was given. */
export const limbName = (injury: Affliction | undefined): string => injury?.place || 'limb';

/** Once the last injury that set their state has been treated, they are lightly wounded, on 1 W or more. */
export function pullThrough({ context, patient }: { context: WfrpContext; patient: Patient }): void {
  if (stateFromAfflictions(context.rules, patient)) return;
  if (patient.health === 0) {
    patient.health = 1;
    context.rules.healed?.(context, patient, 1);
  }
  patient.ruleState.heavy = false;
  patient.ruleState.treated = true;
}

/** `pullThrough` for the end of an operation, where the house rule operation-wounds applies to W above 1. */
export function finishOperation({ context, patient }: { context: WfrpContext; patient: Patient }): void {
  const { ward, rules } = context;
  const { name, health, max } = patient;
  pullThrough({ context, patient });
  if (health <= 1 || stateFromAfflictions(rules, patient)) return;
  if (operationWounds.of(ward) === 'one') {
    patient.health = 1;
    say(context, secretMessage([patient], `${name} comes through on 1 W (${operationWounds.cite(ward)}).`));
  } else if (health < max) {
    const text = `By our ruling, ${name} comes through still on ${health} W, where the book gives 1.`;
    say(context, secretMessage([patient], text));
  }
}
