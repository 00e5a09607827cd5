/** Sparing someone: from death, or from one injury. */
import { findInjury, injuriesOf, titleOf } from '../afflictions/lookup.ts';
import { removeAffliction } from '../afflictions/transitions.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { Refusal } from '../interruptions.ts';
import { publicMessage, secretMessage } from '../text/message.ts';
import { postpone } from '../time/clocks.ts';
import { change } from './change.ts';
import { score, setStat } from './stats.ts';
import type { Character } from './ward.ts';
import { isAlive } from './ward.ts';

/** Takes a point if they have one. Only a GM can go ahead without. */
function pay(context: RuleContext, patient: Character): void {
  const { stat, name } = context.rules.secondChance;
  const points = score(patient, stat);
  if (points === 0 && !context.caller.gm) throw new Refusal(`Without a ${name}, only a GM can spare ${patient.name}.`);
  if (points === 0) return;
  setStat(patient, stat, points - 1);
  say(context, secretMessage([patient], `${patient.name} spends a ${name}, and has ${points - 1} left.`));
}

/** Their clocks go on from where they stopped. `die` is a real die for the length of any recovery that this begins. */
export function spareFromDeath(context: RuleContext, patient: Character, die: number | undefined): void {
  const { ward, rules } = context;
  const { diedAt } = patient;
  if (diedAt === null) {
    const advice = injuriesOf(rules, patient).length > 0 ? ' To take an injury away, name it with “injury”.' : '';
    throw new Refusal(`${patient.name} is alive, and needs no sparing.${advice}`);
  }
  change(context, patient, () => {
    pay(context, patient);
    patient.diedAt = null;
    for (const clock of patient.clocks) postpone(clock, ward.now - diedAt);
    rules.spare(context, patient, die);
  });
}

export function spareFromInjury(context: RuleContext, patient: Character, text: string): void {
  const { rules } = context;
  if (!isAlive(patient)) throw new Refusal(`${patient.name} is dead. Leave out “injury” to spare their life first.`);
  const injury = findInjury(rules, injuriesOf(rules, patient), text, `injury of ${patient.name}’s`);
  change(context, patient, () => {
    pay(context, patient);
    removeAffliction(patient, injury);
    say(context, publicMessage([patient], `By our ruling, the ${titleOf(rules, injury)} never happened.`));
  });
}
