/** What /heal does: gives health back or sets it, and removes an affliction or moves it to a later stage. */

import type { ActionResult } from '../action.ts';
import type { Amount } from '../amount.ts';
import { amountRollText, totalOf } from '../amount.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { roll } from '../dice.ts';
import { Refusal } from '../interruptions.ts';
import { change } from '../model/change.ts';
import { requireAlive } from '../model/condition.ts';
import { healthToGain, restoreHealth } from '../model/health.ts';
import { isUnknownToPlayers } from '../model/secrets.ts';
import type { Affliction, Character } from '../model/ward.ts';
import { isAlive } from '../model/ward.ts';
import { list, quote } from '../text/english.ts';
import { publicMessage, secretMessage } from '../text/message.ts';
import { candidates } from '../text/names.ts';
import { questionsAboutWaitingCriticals } from '../treatment/waiting-criticals.ts';
import { endAilment } from './ailments.ts';
import { findInjury, injuryText, isAilment, kindOf, titleOf } from './lookup.ts';
import { enterStage, removeAffliction } from './transitions.ts';

export interface Healing {
  amount?: Amount | undefined;
  /** The health that they are to have or, with a sign, a change to it. */
  health?: { value: number; hasSign: boolean } | undefined;
  /** The name of an injury or an ailment. */
  cure?: string | undefined;
  /** The name of a later stage for that injury. */
  to?: string | undefined;
  die?: number | undefined;
}

/** A player can name no secret ailment. */
function findCurable({ rules, caller }: RuleContext, patient: Character, text: string): Affliction {
  const known = patient.afflictions.filter((one) => caller.gm || !isUnknownToPlayers(rules, patient, one));
  return findInjury(rules, known, text, `injury or ailment of ${patient.name}’s`);
}

export function laterStages({ rules }: RuleContext, injury: Affliction): string[] {
  const stages = Object.keys(kindOf(rules, injury).stages);
  return stages.slice(stages.indexOf(injury.stage) + 1);
}

function findLaterStage(context: RuleContext, injury: Affliction, text: string): string {
  const later = laterStages(context, injury);
  const [stage, another] = candidates(later, text, String);
  if (stage && !another) return stage;
  const choices = later.length > 0 ? `Choose ${list(later, 'or')}, or leave` : 'Leave';
  throw new Refusal(
    `${quote(text)} is not a later stage of the ${injuryText(context.rules, injury)}. ${choices} out “to” to remove it.`,
  );
}

function cureAffliction(context: RuleContext, patient: Character, injury: Affliction, { to, die }: Healing): void {
  const { ward, rules } = context;
  if (isAilment(rules, injury)) {
    if (to !== undefined) throw new Refusal('“to” is for the stages of an injury. Leave it out to end an ailment.');
    endAilment(context, patient, injury);
  } else if (to === undefined) {
    removeAffliction(patient, injury);
    say(context, publicMessage([patient], `${patient.name} is cured of the ${titleOf(rules, injury)}.`));
  } else {
    const stage = findLaterStage(context, injury, to);
    say(context, publicMessage([patient], `${patient.name} now has a ${injuryText(rules, { ...injury, stage })}.`));
    enterStage({ context, patient, affliction: injury }, stage, { from: ward.now, die });
  }
}

function healAmount(context: RuleContext, patient: Character, amount: Amount): void {
  const result = amount.die && roll(context, { about: [patient], purpose: 'heal', die: amount.die });
  const gained = healthToGain(patient, totalOf(amount, result));
  const text = `${patient.name} regains ${gained} ${context.rules.health.label}`;
  const how = result ? `: ${amountRollText(amount, result)}` : '';
  say(context, secretMessage([patient], `${text}${how}.`, `${patient.name} is healed.`));
  restoreHealth(context, patient, gained);
}

/** A signed `value` is a change, capped at the maximum. Where health can be negative, a negative one is absolute. */
function resolveHealth(
  { rules }: RuleContext,
  patient: Character,
  { value, hasSign }: NonNullable<Healing['health']>,
): number {
  const isChange = hasSign && (value >= 0 || rules.lowestHealth >= 0);
  return isChange ? Math.min(patient.max, patient.health + value) : value;
}

/** A lower figure counts as a hit for the difference, since it corrects damage that was not recorded. */
function setHealth(context: RuleContext, patient: Character, health: number): void {
  const { rules } = context;
  const { name, max } = patient;
  const refuse = (cause: string): Refusal =>
    new Refusal(secretMessage([patient], `${cause} Give another “health”.`, `${name} cannot have that “health”.`));
  if (health > max || health < rules.lowestHealth)
    throw refuse(`${name} can have ${rules.lowestHealth} to ${max} ${rules.health.label}.`);
  say(context, secretMessage([patient], `${name} is put on ${health} ${rules.health.label}.`));
  if (health >= patient.health) restoreHealth(context, patient, health - patient.health);
  else rules.applyHit(context, patient, { damage: patient.health - health, injuries: [], sources: [] });
  if (!isAlive(patient)) throw refuse(`That would kill ${name}, which is for /wound to do.`);
}

const isNothing = (amount: Amount | undefined): boolean => !amount || (!amount.die && amount.bonus === 0);

function validateHealing({ amount, health, cure, to }: Healing): void {
  if (cure === undefined && to !== undefined) throw new Refusal('Say with cure which injury moves to that stage.');
  if (amount && health !== undefined) throw new Refusal('Give an amount to add, or the health to have, but not both.');
  if (cure === undefined && health === undefined && isNothing(amount))
    throw new Refusal(
      'Give an amount to heal, an injury or ailment to cure, or both. “health” sets the number outright.',
    );
}

/** The result is `secret` if the cured ailment is unknown to players. */
export function heal(context: RuleContext, patient: Character, healing: Healing): Pick<ActionResult, 'secret'> {
  const { amount, health, cure } = healing;
  requireAlive(patient);
  validateHealing(healing);
  const affliction = cure === undefined ? undefined : findCurable(context, patient, cure);
  context.ask(`Heal ${patient.name}`, questionsAboutWaitingCriticals(context, [patient]));
  change(context, patient, () => {
    if (health !== undefined) setHealth(context, patient, resolveHealth(context, patient, health));
    else if (amount && !isNothing(amount)) healAmount(context, patient, amount);
    else if (affliction && !isAilment(context.rules, affliction)) context.rules.healed?.(context, patient, 0);
    if (affliction) cureAffliction(context, patient, affliction, healing);
  });
  return { secret: affliction && isUnknownToPlayers(context.rules, patient, affliction) };
}

/** Heals all the living who are short of health, in the order that they were added. Dice are rolled for each. */
export function healEveryone(context: RuleContext, healing: Healing): void {
  validateHealing(healing);
  if (healing.cure !== undefined || healing.health !== undefined)
    throw new Refusal('“everyone” takes only an amount. Name one character for “cure” or “health”.');
  const hurt = context.ward.characters.filter((one) => isAlive(one) && one.health < one.max);
  if (hurt.length === 0) throw new Refusal(`Nobody is short of ${context.rules.health.label}.`);
  context.ask('Heal everyone', questionsAboutWaitingCriticals(context, hurt));
  for (const patient of hurt) heal(context, patient, healing);
}
