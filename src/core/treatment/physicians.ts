/** Hired physicians: healers who have no profile and are never patients, who send a bill, and who stay behind. */

import type { ActionResult } from '../action.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { Refusal } from '../interruptions.ts';
import { blankCharacter } from '../model/characters.ts';
import { LIMITS } from '../model/limits.ts';
import { suggestPlace } from '../model/scene.ts';
import type { Character, Physician, Ward } from '../model/ward.ts';
import { isPhysician, presentPhysicians } from '../model/ward.ts';
import type { Suggestion } from '../suggestion.ts';
import { list } from '../text/english.ts';
import { type Message, publicMessage } from '../text/message.ts';
import { isNamed, pick, validateLabel, validateName } from '../text/names.ts';
import { isRef, ref, referred } from '../text/references.ts';
import { shortName } from '../text/short-names.ts';

const USUAL_SKILL = 60;
const USUAL_NAME = 'The physician';

export interface HireRequest {
  name?: string | undefined;
  skill?: number | undefined;
  fee?: string | undefined;
}

/** One amount and its unit: "2 GC", "1,500 gp", "3 gold crowns", "£2.50". */
const SINGLE_AMOUNT =
  /^(?<prefix>\p{Sc}? ?)(?<amount>(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d\d?)?)(?<unit> ?\p{Sc}| ?(?:(?:gold|silver|copper|brass|electrum|platinum) )?\p{L}+\.?)?$/iu;

/**
 * The fee times `charges`, by default all that are owed. A fee that is not a single amount is repeated with that count.
 */
export function billText({ terms }: Physician, charges = terms.charges): string {
  const { fee } = terms;
  const { prefix, amount, unit = '' } = SINGLE_AMOUNT.exec(fee)?.groups ?? {};
  if (!amount) return charges === 1 ? fee : `${charges} × ${fee}`;
  const total = Number(amount.replaceAll(',', '')) * charges;
  const format = { useGrouping: amount.includes(','), minimumFractionDigits: amount.split('.')[1]?.length };
  return `${prefix}${total.toLocaleString('en', format)}${unit}`;
}

/** "Doktor Schulz (skill 55, 2 GC a treatment, owed 4 GC)" */
export function physicianText(physician: Physician): string {
  const { skill, fee, charges } = physician.terms;
  const terms = [`skill ${skill}`, fee && `${fee} a treatment`, fee && charges > 0 && `owed ${billText(physician)}`];
  return `${physician.name} (${terms.filter(Boolean).join(', ')})`;
}

/** What a button says of the cost of this healer, if they cost anything. */
export const feeText = (healer: Character): string | undefined =>
  isPhysician(healer) && healer.terms.fee ? healer.terms.fee : undefined;

export const createBillMessage = (physician: Physician): Message =>
  publicMessage([], `${physician.name}’s bill is now ${billText(physician)}.`);

/** Adds one fee to the bill, if the healer is a physician. */
export function charge(context: RuleContext, healer: Character): void {
  if (!isPhysician(healer) || !healer.terms.fee) return;
  healer.terms.charges++;
  say(context, createBillMessage(healer));
}

const hireAgain = (ward: Ward, physician: Physician): Suggestion => ({
  label: `Hire ${shortName(ward, physician)} again`,
  command: 'physician hire',
  args: { name: ref(physician) },
});

/** A button for the physician who stayed behind last, or else for a new one. */
export function hireSuggestion(ward: Ward): Suggestion {
  const last = ward.physicians.findLast(({ away }) => away);
  return last ? hireAgain(ward, last) : { label: 'Hire a physician', command: 'physician hire', args: {} };
}

function newPhysician({ ward, rules }: RuleContext, typed: string): Physician {
  if (presentPhysicians(ward).length >= LIMITS.physicians)
    throw new Refusal(`A party can have ${LIMITS.physicians} physicians at most. Use /physician dismiss first.`);
  const name = validateName(typed, ward.characters);
  const terms = { skill: USUAL_SKILL, fee: '', charges: 0 };
  return { ...blankCharacter(ward, rules, name, 1), npc: true, terms };
}

/** One who was hired before keeps their skill and their fee, unless new ones are given. */
export function hirePhysician(context: RuleContext, request: HireRequest): ActionResult {
  const { ward, rules } = context;
  const { name = USUAL_NAME } = request;
  const namesake = isRef(name) ? referred(ward.physicians, name) : ward.physicians.find((one) => isNamed(one, name));
  if (namesake && !namesake.away)
    throw new Refusal(
      `${namesake.name} is here already. Give a name to hire another, or use /physician dismiss first.`,
    );
  const physician = (request.name !== undefined && namesake) || newPhysician(context, name);
  const { skill = physician.terms.skill } = request;
  const fee = request.fee === undefined ? physician.terms.fee : validateLabel(request.fee, 'fee');
  Object.assign(physician, { away: false, stats: rules.physicianStats(skill), terms: { skill, fee, charges: 0 } });

  ward.physicians = [...ward.physicians.filter((other) => other !== namesake), physician];
  const forgotten = ward.physicians.length > LIMITS.physicians && ward.physicians.find(({ away }) => away);
  ward.physicians = ward.physicians.filter((other) => other !== forgotten);
  const use = 'Players can use the physician for their own characters.';
  const stay = 'By our ruling, they stay behind when everyone is up and about, or at the next /fight.';
  say(context, publicMessage([], `${physicianText(physician)}. ${use} ${stay}`));
  const title = `${physician.name} is hired`;
  if (ward.scene.place === 'surgery') return { title };
  say(context, publicMessage([], `The scene is not a surgery, and ${physician.name} works where it is.`));
  return { title, suggestions: [suggestPlace('surgery')], showsScene: true };
}

/** Their patients' care ends when the ward is next settled. */
function leave(context: RuleContext, physician: Physician, how: string): void {
  const { fee, charges } = physician.terms;
  const bill = fee && charges > 0 ? ` The bill comes to ${billText(physician)}: pay it from your own sheets.` : '';
  say(context, publicMessage([], `${physician.name} ${how}.${bill}`));
  physician.away = true;
}

export function dismissPhysician(context: RuleContext, name: string | undefined): ActionResult {
  const present = presentPhysicians(context.ward);
  const [first, second] = present;
  if (!first) throw new Refusal('No physician is here. /physician hire brings one.');
  if (second && name === undefined)
    throw new Refusal(
      `Say with “name” which one leaves: ${list(
        present.map((one) => one.name),
        'or',
      )}.`,
    );
  const physician = name === undefined ? first : pick(present, name, (one) => one.name, 'physician here');
  leave(context, physician, 'leaves');
  return { title: `${physician.name} is dismissed`, suggestions: [hireAgain(context.ward, physician)] };
}

/** For when the party moves on. Returns the buttons that hire them again. */
export function leavePhysiciansBehind(context: RuleContext): Suggestion[] {
  const present = presentPhysicians(context.ward);
  for (const physician of present) leave(context, physician, 'stays behind, by our ruling');
  return present.slice(0, 2).map((physician) => hireAgain(context.ward, physician));
}
