/** Whom a remedy can help, and what it does to them. */
import { publicTitleOf } from '../afflictions/lookup.ts';
import { amountRollText, totalOf } from '../amount.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import type { Roll, RollRequest } from '../dice.ts';
import { countAttempt } from '../dice.ts';
import type { Reason } from '../interruptions.ts';
import { change } from '../model/change.ts';
import { deadText } from '../model/condition.ts';
import { effectsOn } from '../model/effects.ts';
import { healthToGain, restoreHealth } from '../model/health.ts';
import { areTogether, type Character, isAlive, type Remedy } from '../model/ward.ts';
import type { Ruleset } from '../ruleset.ts';
import { secretMessage } from '../text/message.ts';
import { hasWaitingCritical } from '../treatment/waiting-criticals.ts';
import { knownRemedy } from './stock.ts';

/** A remedy that somebody holds, or a known one that a GM uses from nowhere. */
export type Dose = Pick<Remedy, 'name' | 'heals'>;

/** The purpose of a remedy's dice. */
const REMEDY_ROLL = 'remedy';

/** Counts each remedy that a patient takes, rolled for or not, so that a button goes stale after one press. */
export const REMEDY_TAKEN = 'remedy-taken';

export function remedyBlocker({ rules }: RuleContext, remedy: Dose, patient: Character): Reason | undefined {
  if (!isAlive(patient)) return deadText(patient);
  if (patient.health === patient.max)
    return `${patient.name} has all their ${rules.health.label}, and needs no remedy.`;
  const block = effectsOn(rules, patient).find(({ effects }) => effects.blocksRemedies);
  if (block)
    return `No remedy helps ${patient.name} until the ${publicTitleOf(rules, block.affliction)} has passed. Rest still does.`;
  return knownRemedy(rules, remedy.name)?.blocker?.(patient);
}

/** Of the patients who are with `holder` and whom `remedy` can help, the first who is missing the most health. */
export function neediest(
  context: RuleContext,
  holder: Character,
  remedy: Dose,
  among: Character[],
): Character | undefined {
  let found: Character | undefined;
  for (const patient of among) {
    const isWorse = patient.max - patient.health > (found ? found.max - found.health : 0);
    if (isWorse && areTogether(holder, patient) && !remedyBlocker(context, remedy, patient)) found = patient;
  }
  return found;
}

/** Whether a remedy may go to this character without anyone naming them. */
export const takesRemediesUnasked = (rules: Ruleset, patient: Character): boolean =>
  !patient.hidden && !hasWaitingCritical(rules, patient);

/** Heals the patient. `rollDie` rolls the remedy's dice, and `source` is how the message names it. */
export function applyRemedy(
  context: RuleContext,
  patient: Character,
  { heals }: Dose,
  source: { text: string; holder: Character | undefined },
  rollDie: (request: RollRequest) => Roll,
): void {
  const { rules } = context;
  const about = source.holder ? [patient, source.holder] : [patient];
  change(context, patient, () => {
    countAttempt(patient, REMEDY_TAKEN);
    if (rules.replaceRemedy?.(context, patient)) return;
    const result = heals.die && rollDie({ about, purpose: REMEDY_ROLL, die: heals.die });
    const total = totalOf(heals, result);
    const gained = healthToGain(patient, total);
    const capped = gained < total ? ', all that was missing' : '';
    const how = result ? `: ${amountRollText(heals, result)}` : '';
    const text = `${source.text} gives ${patient.name} ${gained} ${rules.health.label}${capped}${how}.`;
    say(context, secretMessage(about, text, `${patient.name} is healed.`));
    restoreHealth(context, patient, gained);
  });
}
