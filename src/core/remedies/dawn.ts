/** Daily remedies. Just before each 08:00 what is left of them goes to the worst hurt, and they are then full again. */
import { spend } from '../budget.ts';
import type { RuleContext } from '../context.ts';
import { roll } from '../dice.ts';
import { isAble } from '../model/condition.ts';
import { areTogether, type Character, isAlive, type Remedy, type Ward } from '../model/ward.ts';
import type { Ruleset } from '../ruleset.ts';
import { applyRemedy, neediest, remedyBlocker, takesRemediesUnasked } from './apply.ts';

const PATIENTS_COMPARED_IN_A_STEP = 10;

const dailyRemedies = (holder: Character): Remedy[] => holder.remedies.filter(({ daily }) => daily !== null);

export const hasDailyRemedies = ({ characters }: Ward): boolean =>
  characters.some(({ remedies }) => remedies.some(({ daily }) => daily !== null));

const givesAtDawn = (rules: Ruleset, holder: Character): boolean => isAble(rules, holder) && holder.rest !== 'active';

const patientsAtDawn = ({ ward, rules }: RuleContext): Character[] =>
  ward.characters.filter((one) => isAlive(one) && one.health < one.max && takesRemediesUnasked(rules, one));

/** Whether the coming 08:00 would heal anyone or refill anything, as things stand. */
export function dawnHasWork(context: RuleContext): boolean {
  const { ward, rules } = context;
  if (!hasDailyRemedies(ward)) return false;
  const patients = patientsAtDawn(context);
  return ward.characters.some((holder) =>
    dailyRemedies(holder).some(
      (remedy) =>
        remedy.left !== remedy.daily || (givesAtDawn(rules, holder) && neediest(context, holder, remedy, patients)),
    ),
  );
}

/** Returns everyone who could have been given a remedy. Who was depends on the dice, and so does all their recovery. */
export function runDawn(context: RuleContext): Character[] {
  const patients = patientsAtDawn(context);
  const eligible = new Set<Character>();
  for (const holder of context.ward.characters)
    for (const remedy of dailyRemedies(holder)) {
      const uses = givesAtDawn(context.rules, holder) ? remedy.left : 0;
      spend(context, patients.length / PATIENTS_COMPARED_IN_A_STEP);
      if (uses > 0)
        for (const one of patients)
          if (areTogether(holder, one) && !remedyBlocker(context, remedy, one)) eligible.add(one);
      const source = { text: `${holder.name}’s ${remedy.name}`, holder };
      for (let used = 0; used < uses; used++) {
        spend(context, patients.length / PATIENTS_COMPARED_IN_A_STEP);
        const patient = neediest(context, holder, remedy, patients);
        if (!patient) break;
        applyRemedy(context, patient, remedy, source, (dice) => roll(context, dice));
      }
      remedy.left = remedy.daily ?? remedy.left;
    }
  return [...eligible];
}
