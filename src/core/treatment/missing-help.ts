/** Finding the treatments that a patient needs and that nobody present can give. */
import type { RuleContext } from '../context.ts';
import { isFit } from '../model/condition.ts';
import type { Affliction, Character } from '../model/ward.ts';
import { allHealers, isAlive } from '../model/ward.ts';
import { deadlineOfInjuries } from '../time/danger.ts';
import type { Treatment } from './declaration.ts';
import { whoCanAct } from './healers.ts';
import { subjectFor } from './suggestions.ts';

export interface MissingHelp {
  patient: Character;
  treatment: Treatment;
  injuries: Affliction[];
  /** The first deadline of those injuries, if they have one. */
  by: number | undefined;
}

/** Hidden healers are not counted, because saying that help is at hand would give their skill away. */
export function missingHelp(context: RuleContext, patients: Character[]): MissingHelp[] {
  const { ward, rules } = context;
  const missing: MissingHelp[] = [];
  const ailing = patients.filter((patient) => isAlive(patient) && !patient.hidden && !isFit(rules, patient));
  for (const treatment of ailing.length > 0 ? rules.treatments : []) {
    const needy = ailing.filter((patient) => treatment.isNeededBy?.(context, patient));
    if (needy.length === 0) continue;
    const skilled = allHealers(ward).filter((one) => !one.hidden && treatment.skill.rank(rules, one) !== undefined);
    const healersOf = whoCanAct(context, treatment, skilled);
    for (const patient of needy) {
      const subject = subjectFor(context, treatment, patient);
      const canHelp = (healer: Character): boolean =>
        healer !== patient || !treatment.healerBlocker?.({ ...subject, healer });
      if (healersOf(subject).some(canHelp)) continue;
      const { injuries } = subject;
      missing.push({ patient, treatment, injuries, by: deadlineOfInjuries(rules, patient, injuries) });
    }
  }
  return missing;
}
