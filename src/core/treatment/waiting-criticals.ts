/** A critical hit that has not been settled yet may still kill, so no player heals its victim without a GM's yes. */
import type { RuleContext } from '../context.ts';
import type { Question } from '../interruptions.ts';
import type { Character } from '../model/ward.ts';
import type { Ruleset } from '../ruleset.ts';
import { publicMessage } from '../text/message.ts';

export const hasWaitingCritical = (rules: Ruleset, patient: Character): boolean =>
  (rules.waitingCriticals?.(patient).length ?? 0) > 0;

export function questionsAboutWaitingCriticals({ rules, caller }: RuleContext, patients: Character[]): Question[] {
  if (caller.gm) return [];
  return patients
    .filter((patient) => hasWaitingCritical(rules, patient))
    .map((patient) => ({
      message: publicMessage([patient], `A critical hit on ${patient.name} is not settled yet, and will still wait.`),
    }));
}
