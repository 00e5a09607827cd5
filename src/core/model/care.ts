/** Who attends a patient daily, and when that ends by itself. The commands are in treatment/care-commands.ts. */
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { publicMessage } from '../text/message.ts';
import { isAble, isFit } from './condition.ts';
import { areTogether, type Character, isAlive, type Ward } from './ward.ts';

export const attendantOf = <RuleState>(ward: Ward<RuleState>, { care }: Character): Character<RuleState> | undefined =>
  care.healer === null
    ? undefined
    : (ward.characters.find(({ id }) => id === care.healer) ?? ward.physicians.find(({ id }) => id === care.healer));

/** The test of the healer who attends the patient now, if one does. */
export const careTestOf = ({ care }: Character): { passed: boolean } | undefined =>
  care.healer === null ? undefined : care.tests.find(({ healer }) => healer === care.healer);

/**
 * Ends the care of a patient who is fit or dead, or whose healer is no longer with them, has lost the skill or become
 * unable.
 */
export function reviewCare(context: RuleContext, patient: Character): void {
  const { ward, rules } = context;
  const { care } = patient;
  if (care.tests.length > 0 && isFit(rules, patient)) care.tests = [];
  if (care.healer === null) return;
  const healer = attendantOf(ward, patient);
  if (isFit(rules, patient) || !isAlive(patient)) {
    care.healer = null;
    return;
  }
  const hasSkill = healer && rules.attendance.skill.rank(rules, healer) !== undefined;
  if (hasSkill && areTogether(healer, patient) && isAble(rules, healer)) return;
  care.healer = null;
  say(context, publicMessage([patient], `${healer?.name ?? 'The healer'} can no longer attend ${patient.name}.`));
}
