/**
 * Autocomplete: the choices for an option, most urgent first. Whatever is chosen is resolved again when the command
 * runs.
 */
import { ailmentsOf, stageOf, titleOf } from '../core/afflictions/lookup.ts';
import { clockName } from '../core/afflictions/timing.ts';
import type { RuleContext } from '../core/context.ts';
import { Refusal } from '../core/interruptions.ts';
import { controls } from '../core/model/ownership.ts';
import { withoutSecrets } from '../core/model/secrets.ts';
import type { Affliction, Character } from '../core/model/ward.ts';
import { isAlive, isPhysician, presentPhysicians } from '../core/model/ward.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { shorten } from '../core/text/english.ts';
import { publicVisibility } from '../core/text/message.ts';
import { candidates, search } from '../core/text/names.ts';
import { ref } from '../core/text/references.ts';
import { tidy } from '../core/text/tidy.ts';
import { runningClocks } from '../core/time/clocks.ts';
import { byUrgency } from '../core/time/danger.ts';
import type { Treatment } from '../core/treatment/declaration.ts';
import { rankHealers } from '../core/treatment/healers.ts';
import { applies, hiddenNumbersIn, subjectFor } from '../core/treatment/suggestions.ts';
import { conditionText } from '../views/patient.ts';
import { subjectOf } from './arguments.ts';
import { hasCampaign, openContext, type Services } from './context.ts';
import type { OtherOptions } from './options.ts';
import { type Choice, type Completer, HINT, withoutHint } from './options.ts';
import type { Request } from './request.ts';
import { authorise } from './rights.ts';

const MOST_CHOICES = 25;

export const hinted = (value: string, hint: string): Choice => ({
  name: shorten(`${value}${HINT}${hint})`, 100),
  value,
});

export const unhinted = (value: string): Choice => ({ name: value, value });

export const matching = (choices: Choice[], typed: string): Choice[] => search(choices, typed, ({ name }) => name);

/** For options that mean something only in a campaign. */
export const inCampaign =
  (suggest: (context: RuleContext, typed: string, others: OtherOptions) => Choice[]): Completer =>
  (context, typed, others) =>
    hasCampaign(context) ? suggest(context, typed, others) : [];

/** Discord can show everyone the choice that was picked, so even a GM's choices leave out hidden numbers. */
export const characters = (
  among: (context: RuleContext) => Character[],
  everyone?: (context: RuleContext) => boolean,
): Completer =>
  inCampaign((real, typed) => {
    const context = withoutSecrets(real);
    const visibility = publicVisibility(context.ward);
    const found = search(among(context), typed, ({ name }) => name).slice(0, MOST_CHOICES);
    const exact = candidates(found, typed, ({ name }) => name);
    return [
      ...(everyone?.(context) ? matching([unhinted('everyone')], typed) : []),
      ...[...new Set([...exact, ...found])].map((one) =>
        hinted(one.name, isPhysician(one) ? 'hired' : conditionText(context.rules, one, visibility)),
      ),
    ];
  });

export const ownByUrgency = (context: RuleContext): Character[] =>
  byUrgency(context).filter((one) => controls(context.caller, one));

/** Patients whom the treatment would help come first, unless their place in the order would reveal hidden numbers. */
export const patientsFor = (treatment: Treatment): Completer =>
  characters((context) => {
    const all = byUrgency(context);
    const helped = all.filter((patient) => {
      const subject = subjectFor(context, treatment, patient);
      return hiddenNumbersIn(treatment, subject).length === 0 && applies(treatment, subject);
    });
    return [...new Set([...helped, ...all])];
  });

export const healersFor = (treatment: Pick<Treatment, 'skill' | 'emergency'>): Completer =>
  characters((context) =>
    rankHealers(context, treatment, [...ownByUrgency(context), ...presentPhysicians(context.ward)]),
  );

/** The character whom the command is about, if what has been typed so far names exactly one. */
export function chosen({ ward }: RuleContext, { subject }: OtherOptions): Character | undefined {
  const [found, rival] = candidates(ward.characters, subject, (character) => character.name);
  return rival ? undefined : found;
}

/** An item whose name is too long, or repeats an earlier one, is given by its number instead. */
function distinct<Item extends { id: number }>(
  items: Item[],
  nameOf: (item: Item) => string,
  hintOf?: (item: Item) => string,
): Choice[] {
  const names = items.map(nameOf);
  return items.map((item, index) => {
    const [name, hint] = [nameOf(item), hintOf?.(item)];
    if (name.length > 90 || names.indexOf(name) < index) return hinted(ref(item), hint ? `${name}, ${hint}` : name);
    return hint ? hinted(name, hint) : unhinted(name);
  });
}

export const injuryChoices = (
  among: (rules: Ruleset, patient: Character, context: RuleContext) => Affliction[],
): Completer =>
  inCampaign((context, typed, others) => {
    const patient = chosen(withoutSecrets(context), others);
    const { rules } = context;
    const all = patient ? among(rules, patient, context) : [];
    // A second hidden ailment would be given by its number, which counts the secret clocks that came before it.
    const injuries = all.filter((one) => !one.hidden || one === all.find(({ hidden }) => hidden));
    return matching(
      distinct(
        injuries,
        (one) => titleOf(rules, one),
        (one) => stageOf(rules, one).text,
      ),
      typed,
    );
  });

/** These two list secrets, and so are for commands that only a GM can use. */
export const clockChoices: Completer = inCampaign((context, typed, others) => {
  const patient = chosen(context, others);
  if (!patient) return [];
  const clocks = runningClocks(patient).toSorted((a, b) => a.due - b.due);
  return matching(
    distinct(clocks, (clock) => clockName(context.rules, patient, clock)),
    typed,
  );
});

export const ailmentChoices: Completer = inCampaign((context, typed, others) => {
  const patient = chosen(context, others);
  const ailments = patient && isAlive(patient) ? ailmentsOf(context.rules, patient) : [];
  return matching(
    distinct(ailments, (ailment) => titleOf(context.rules, ailment)),
    typed,
  );
});

/** What has been typed comes first where it makes sense as it is, so that Enter never swaps it for an example. */
export function freeText(typed: string, describe: (text: string) => string | undefined, examples: Choice[]): Choice[] {
  const text = tidy(typed);
  const others = matching(examples, text).filter(({ value }) => value !== text);
  if (!text || text.length > 100) return others;
  try {
    const hint = describe(text);
    return [hint && hint !== text ? hinted(text, hint) : unhinted(text), ...others];
  } catch (error) {
    if (error instanceof Refusal) return others;
    throw error;
  }
}

export function complete(services: Services, request: Request, name: string): Choice[] {
  const command = services.commands.get(request.command);
  const option = command && Object.hasOwn(command.options, name) ? command.options[name] : undefined;
  const typed = withoutHint((request.args[name] ?? '').slice(0, 200));
  if (!command || !option?.complete) return matching(option?.choices ?? [], typed);
  const context = openContext(services, request);
  try {
    authorise(context, command, { args: {} });
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
  const { args } = request;
  return option.complete(context, typed, { subject: subjectOf(command, args), args }).slice(0, MOST_CHOICES);
}
