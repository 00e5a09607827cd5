/** What /remedy use does: finds whose remedy is meant, and spends it on a patient. */
import type { ActionResult } from '../action.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { rollUnlessEntered } from '../dice.ts';
import type { Reason } from '../interruptions.ts';
import { Refusal } from '../interruptions.ts';
import { isAble, isBleeding } from '../model/condition.ts';
import { controls, ownCharacter } from '../model/ownership.ts';
import { areTogether, type Character, isAlive, type Remedy } from '../model/ward.ts';
import type { SuggestionScope } from '../ruleset.ts';
import type { Suggestion } from '../suggestion.ts';
import { list, quote } from '../text/english.ts';
import { secretMessage } from '../text/message.ts';
import { candidates, findCharacter, isNamed, pick } from '../text/names.ts';
import { ref } from '../text/references.ts';
import { shortName } from '../text/short-names.ts';
import { unableText } from '../treatment/healers.ts';
import { questionAboutHidden } from '../treatment/suggestions.ts';
import { questionsAboutWaitingCriticals } from '../treatment/waiting-criticals.ts';
import type { Dose } from './apply.ts';
import { applyRemedy, neediest, remedyBlocker, takesRemediesUnasked } from './apply.ts';

export interface UseRequest {
  patient: string;
  what: string;
  from?: string | undefined;
  die?: number | undefined;
}

interface Holding {
  holder: Character;
  remedy: Remedy;
}

const holdingsOf = (characters: Character[]): Holding[] =>
  characters.flatMap((holder) => holder.remedies.map((remedy) => ({ holder, remedy })));

function holdingBlocker(context: RuleContext, { holder, remedy }: Holding, patient: Character): Reason | undefined {
  if (!isAble(context.rules, holder)) {
    const advice = 'A GM can hand it to someone else with /remedy give.';
    return `${unableText(context, holder)} ${remedy.name} takes a holder who is up. ${advice}`;
  }
  if (!areTogether(holder, patient)) return `${holder.name} and ${patient.name} are apart, as one of them is away.`;
  return remedy.left === 0 ? `${holder.name} has no ${remedy.name} left until 08:00.` : undefined;
}

/** The full name of the remedy that `what` means, among those that the caller could use. */
function findRemedyName({ rules, caller }: RuleContext, holdings: Holding[], what: string): string {
  const held = holdings.map(({ remedy }) => remedy);
  const known: { name: string }[] = caller.gm ? rules.remedies : [];
  const exact = [...held, ...known].find((remedy) => isNamed(remedy, what));
  if (exact) return exact.name;
  for (const among of [held, known])
    if (candidates(among, what, ({ name }) => name).length > 0)
      return pick(among, what, ({ name }) => name, 'remedy').name;
  const names = [...new Set([...held, ...known].map(({ name }) => name))];
  const choices = names.length > 0 ? ` Choose from ${list(names, 'or')}.` : '';
  const nobody = caller.gm ? 'Nobody has' : 'No character of yours has';
  throw new Refusal(`${nobody} a remedy called ${quote(what)}.${choices} A GM gives one with /remedy give.`);
}

/**
 * With no holder named, the patient's own is used first, then anyone's in the order added, and a hidden holder's last.
 */
function findDose(context: RuleContext, patient: Character, { what, from }: UseRequest): Holding | { remedy: Dose } {
  const { ward, rules, caller } = context;
  if (from !== undefined) {
    const holder = ownCharacter(context, from);
    return { holder, remedy: pick(holder.remedies, what, ({ name }) => name, `remedy of ${holder.name}’s`) };
  }
  const own = ward.characters
    .filter((one) => isAlive(one) && controls(caller, one))
    .sort((a, b) => Number(b === patient) - Number(a === patient) || Number(a.hidden) - Number(b.hidden));
  const holdings = holdingsOf(own);
  const name = findRemedyName(context, holdings, what);
  const matching = holdings.filter(({ remedy }) => isNamed(remedy, name));
  const holding = matching.find((one) => !holdingBlocker(context, one, patient)) ?? matching[0];
  return holding ?? { remedy: pick(rules.remedies, name, (known) => known.name, 'remedy') };
}

function useUpDose(context: RuleContext, { holder, remedy }: Holding): void {
  remedy.left--;
  if (remedy.left === 0 && remedy.daily === null) holder.remedies = holder.remedies.filter((other) => other !== remedy);
  const today = remedy.daily === null ? '' : ' today';
  say(context, secretMessage([holder], `${holder.name} has ${remedy.left || 'none'} left${today}.`));
}

export function useRemedy(context: RuleContext, request: UseRequest): ActionResult {
  const patient = findCharacter(context.ward, request.patient);
  const dose = findDose(context, patient, request);
  const { remedy } = dose;
  const holding = 'holder' in dose ? dose : undefined;
  const intent = `Use a remedy on ${patient.name}`;
  const unusable = holding && holdingBlocker(context, holding, patient);
  if (unusable) throw new Refusal(unusable, { patient });
  // A refusal would tell a player of a hidden patient's health, so a GM is asked before that is looked at.
  if (patient.hidden && isAlive(patient) && !context.caller.gm) context.ask(intent, [questionAboutHidden([patient])]);
  const blocker = remedyBlocker(context, remedy, patient);
  if (blocker) throw new Refusal(blocker, { patient });
  context.ask(intent, questionsAboutWaitingCriticals(context, [patient]));

  const source = { text: remedy.name, holder: holding?.holder };
  applyRemedy(context, patient, remedy, source, (dice) => rollUnlessEntered(context, dice, request.die));
  if (!holding) return { title: `${patient.name} is given ${remedy.name}` };
  useUpDose(context, holding);
  const { holder } = holding;
  // A title is never redacted, so it leaves out the name of a hidden character's remedy.
  return {
    title: `${holder.name} uses ${holder.hidden ? 'a remedy' : remedy.name}${holder === patient ? '' : ` on ${patient.name}`}`,
  };
}

/** For each remedy of these healers, a button that spends it on the neediest of these patients. */
export function remedySuggestions(
  context: RuleContext,
  { patients, healers }: SuggestionScope,
  most: number,
): Suggestion[] {
  const { ward, rules } = context;
  const holdings = holdingsOf(healers);
  const unasked = holdings.length > 0 ? patients.filter((patient) => takesRemediesUnasked(rules, patient)) : [];
  const suggestions: Suggestion[] = [];
  for (const holding of holdings) {
    const { holder, remedy } = holding;
    const patient = suggestions.length < most ? neediest(context, holder, remedy, unasked) : undefined;
    if (!patient || holdingBlocker(context, holding, patient)) continue;
    suggestions.push({
      label: `${remedy.name} on ${shortName(ward, patient)}`,
      brief: `Heal ${shortName(ward, patient)}`,
      help: { by: holder, how: `use ${remedy.name}` },
      beside: ref(patient),
      detail: `${remedy.left} left`,
      command: 'remedy use',
      args: { patient: ref(patient), what: ref(remedy), from: ref(holder) },
      tone: isBleeding(rules, patient) ? 'urgent' : 'main',
      owner: holder,
    });
  }
  return suggestions;
}
