/** Keeping a badly hurt patient still: by drug, by spell, or by strong friends. */
import { type RuleContext, remembered } from '../../core/context.ts';
import type { Reason } from '../../core/interruptions.ts';
import { isAble } from '../../core/model/condition.ts';
import { effective } from '../../core/model/effects.ts';
import { score } from '../../core/model/stats.ts';
import { areTogether, type Character } from '../../core/model/ward.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { nameList } from '../../core/text/english.ts';
import { secretMessage } from '../../core/text/message.ts';
import { candidates, findCharacter } from '../../core/text/names.ts';
import { isRef, ref } from '../../core/text/references.ts';
import type { Attempt, TreatmentOptions } from '../../core/treatment/declaration.ts';
import { unableText } from '../../core/treatment/healers.ts';
import { type AdndState, isBelowHalf } from './state.ts';
import { STATS } from './stats.ts';

export interface OperationOptions extends TreatmentOptions {
  holders?: string | undefined;
  anaesthetic?: boolean | undefined;
  silk?: boolean | undefined;
  turns?: number | undefined;
}

export type Operation = Attempt<AdndState, OperationOptions>;

export function anaesthesiaOf({
  context,
  patient,
  healer,
  options,
}: Operation): 'needless' | 'held' | 'granted' | 'dose' | 'lacking' {
  if (!isBelowHalf(patient)) return 'needless';
  if (options.holders !== undefined) return 'held';
  if (options.anaesthetic && context.caller.gm) return 'granted';
  return options.anaesthetic !== false && score(healer, STATS.anaesthetic) > 0 ? 'dose' : 'lacking';
}

/** Muscle where it is given, and otherwise Str. Effects on Str apply to either. It is 0 if the sheet has neither. */
function strengthOfOne(rules: Ruleset, one: Character): number {
  const muscle = effective(rules, one, STATS.muscle);
  return effective(rules, muscle ? { ...one, stats: { [STATS.strength.key]: muscle } } : one, STATS.strength);
}

export const strengthNeeded = (rules: Ruleset, patient: Character): number => 3 * strengthOfOne(rules, patient);

export const strengthOf = (rules: Ruleset, holders: Character[]): number =>
  holders.reduce((sum, one) => sum + strengthOfOne(rules, one), 0);

/** Reads "Berra, Ysolde and Odo". With semicolons between the names, a name may itself hold a comma or an "and". */
export function namedHolders({ context: { ward }, options }: Pick<Operation, 'context' | 'options'>): Character[] {
  const isName = (text: string): boolean =>
    isRef(text) || candidates(ward.characters, text, ({ name }) => name).length > 0;
  const typed = options.holders ?? '';
  const names = typed
    .split(typed.includes(';') ? ';' : ',')
    .flatMap((part) => (isName(part) ? part : part.split(/(?:^|\s)and\s|[,&+]/i)))
    .map((name) => name.trim());
  return [...new Set(names.filter(Boolean).map((name) => findCharacter(ward, name)))];
}

/** Everyone who could hold a patient, strongest first. */
const possibleHolders = ({ ward, rules }: RuleContext): { one: Character; strength: number }[] =>
  ward.characters
    .filter((one) => !one.hidden && strengthOfOne(rules, one) > 0 && isAble(rules, one))
    .map((one) => ({ one, strength: strengthOfOne(rules, one) }))
    .sort((a, b) => b.strength - a.strength);

/** The fewest others who are strong enough to hold the patient, if the ward has them. */
function strongestHolders({ context, patient, healer }: Operation): Character[] | undefined {
  const holders: Character[] = [];
  let lacking = strengthNeeded(context.rules, patient);
  for (const { one, strength } of remembered(context, possibleHolders)) {
    if (one === patient || one === healer || !areTogether(one, patient)) continue;
    lacking -= strength;
    if (holders.push(one) >= 2 && lacking <= 0) return holders;
  }
  return undefined;
}

function whoWouldDo(operation: Operation): string {
  const holders = strongestHolders(operation);
  return holders ? ` ${nameList(holders)} would do.` : '';
}

function holdersBlocker(operation: Operation): Reason | undefined {
  const { context, patient, healer } = operation;
  const holders = namedHolders(operation);
  for (const holder of holders) {
    if (holder === patient || holder === healer)
      return `${holder.name} is the ${holder === patient ? 'patient' : 'chirurgeon'}, and cannot be a holder too.`;
    if (!areTogether(holder, patient)) return `${holder.name} is not with ${patient.name}, since one of them is away.`;
    if (!isAble(context.rules, holder)) return unableText(context, holder);
  }
  if (strengthNeeded(context.rules, patient) === 0)
    return `Holding ${patient.name} depends on their Str. Add it with /character edit.`;
  if (holders.length >= 2 && strengthOf(context.rules, holders) >= strengthNeeded(context.rules, patient))
    return undefined;
  const rule = `Holding ${patient.name} takes two or more others`;
  const given =
    holders.length > 0 ? ` With ${nameList(holders)} there is Str ${strengthOf(context.rules, holders)}.` : '';
  const text = `${rule}, with Str ${strengthNeeded(context.rules, patient)} between them.${given}${whoWouldDo(operation)}`;
  return secretMessage([patient, ...holders], text, `${rule}, with more Str between them.`);
}

export function anaesthesiaBlocker(operation: Operation): Reason | undefined {
  const anaesthesia = anaesthesiaOf(operation);
  if (anaesthesia === 'held') return holdersBlocker(operation);
  if (anaesthesia !== 'lacking') return undefined;
  const { context, patient, options } = operation;
  const dose = options.anaesthetic === false ? 'leave out anaesthetic:false' : '/chirurgery buy';
  const ways = (strength: string): string =>
    `It takes a dose of anaesthetic (${dose}), a GM’s anaesthetic:true for a spell or strong drink, ` +
    `or holders: two or more others with ${strength} between them.`;
  const vague = ways('three times the patient’s Str');
  const exact =
    strengthNeeded(context.rules, patient) > 0
      ? ways(`Str ${strengthNeeded(context.rules, patient)}`) + whoWouldDo(operation)
      : vague;
  const text = `${patient.name} is below half their hp, and must be put under or held down. ${exact}`;
  return secretMessage([patient], text, `${patient.name} must be put under or held down. ${vague}`);
}

/** The holders for a button: those named if they will do, or else the strongest. */
export function suggestHolders(operation: Operation): OperationOptions {
  const anaesthesia = anaesthesiaOf(operation);
  if (anaesthesia !== 'held' && anaesthesia !== 'lacking') return { holders: undefined };
  const named = anaesthesia === 'held' && !holdersBlocker(operation);
  return { holders: (named ? namedHolders(operation) : strongestHolders(operation))?.map(ref).join(',') };
}
