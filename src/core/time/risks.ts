/** What letting time pass would put at risk, as a question's text and as the warning on a button. */
import type { RuleContext } from '../context.ts';
import type { Question } from '../interruptions.ts';
import { type Character, isAlive } from '../model/ward.ts';
import { isCertain, list, percentText } from '../text/english.ts';
import { gmMessage, type Message, publicMessage, secretMessage } from '../text/message.ts';
import { shortName } from '../text/short-names.ts';
import { BLOOD_LOSS } from './clocks.ts';
import type { Danger } from './danger.ts';
import { bleeders, dangersAhead } from './danger.ts';
import { fork } from './fork.ts';
import { passTime } from './scheduler.ts';
import { roughDurationText } from './units.ts';

/** A danger that can strike by the moment `until`, or else so many rounds of blood loss. */
export type Risk = (Danger & { until: number }) | { character: Character; rounds: number };

export interface Warning {
  text: string;
  /** The text gives every risk with its odds, so pressing a button that shows it can stand for a yes. */
  complete: boolean;
}

/** A phone cuts off a long label, so a warning comes first in it and is kept short. */
const MOST_RISKS_ON_A_BUTTON = 2;
const LONGEST_WARNING = 26;

export function roundsOfBloodLoss({ rules }: RuleContext, character: Character, until: number): number {
  const next = character.clocks.find((clock) => clock.kind === BLOOD_LOSS);
  return next && next.due <= until ? 1 + Math.floor((until - next.due) / rules.round) : 0;
}

export const isWithinARound = ({ ward, rules }: RuleContext, until: number): boolean => until - ward.now <= rules.round;

/**
 * Someone hidden who bleeds is always at risk, because leaving them out would tell players that they have health left.
 */
function bleedingRisk(context: RuleContext, character: Character, until: number): Risk | undefined {
  const rounds = roundsOfBloodLoss(context, character, until);
  const counts =
    character.hidden ||
    !isWithinARound(context, until) ||
    context.rules.chanceOfBleedingOut(context.ward, character, rounds) !== 0;
  return counts ? { character, rounds } : undefined;
}

/**
 * Bleeders first, and then other dangers, soonest first. Empty if it is safe to let time pass until then. A caller who
 * has `dangersAhead` already can give it as `ahead`.
 */
export function risksUntil(context: RuleContext, until: number, ahead?: Danger[]): Risk[] {
  if (until <= context.ward.now) return [];
  const bleeding = bleeders(context).flatMap((character) => bleedingRisk(context, character, until) ?? []);
  const dangers = (ahead ?? dangersAhead(context)).filter(({ at }) => at <= until);
  return [...bleeding, ...dangers.map((danger) => ({ until, ...danger }))];
}

export const isSecretRisk = (risk: Risk): boolean => 'secret' in risk && risk.secret;

export const charactersAtRisk = (risks: Risk[]): Character[] => [...new Set(risks.map(({ character }) => character))];

interface Description {
  /** For a question. */
  full: Message;
  /** For a button. */
  short: string;
}

/**
 * `condition` follows the name, as "is bleeding" does. An undefined `chance` of death is one that is not to be shown.
 */
function describeChance(
  { ward }: RuleContext,
  character: Character,
  condition: string,
  chance: number | undefined,
  safely: string,
): Description {
  const name = shortName(ward, character);
  const described = (prospect: string, short: string): Description => ({
    full: publicMessage([character], `${character.name} ${condition}, ${prospect}.`),
    short,
  });
  if (chance === undefined) return described('and may die', `${name} may die`);
  if (chance === 0) return described('but cannot die of it in that time', `${name} ${safely}`);
  if (isCertain(chance)) return described('and will die in that time', `${name} dies`);
  const odds = percentText(chance);
  return described(`and the chance of death in that time is ${odds}`, `${odds} ${name} dies`);
}

function describeDanger(context: RuleContext, danger: Danger & { until: number }): Description {
  const { ward } = context;
  const { character, outcome, at, kills, secret, until } = danger;
  const name = shortName(ward, character);
  const { full, short } = danger.chanceOfDeath
    ? describeChance(context, character, outcome, danger.chanceOfDeath(until), 'may worsen')
    : {
        full: { text: `Untreated, ${character.name} ${outcome} in ${roughDurationText(at - ward.now)}.` },
        short: `${name} ${kills ? 'dies' : 'loses a limb'}`,
      };
  return {
    full: secret
      ? gmMessage([character], full.text)
      : secretMessage([character], full.text, `${character.name} is at risk.`),
    short: character.hidden ? `${name} at risk` : short,
  };
}

function describeRisk(context: RuleContext, risk: Risk): Description {
  if (!('rounds' in risk)) return describeDanger(context, risk);
  const { character, rounds } = risk;
  const chance = character.hidden ? undefined : context.rules.chanceOfBleedingOut(context.ward, character, rounds);
  return describeChance(context, character, 'is bleeding', chance, 'bleeds on');
}

/** Leaves out that blood loss cannot kill someone, where a deadline of theirs falls in the same time and would. */
function risksWorthSaying({ ward, rules }: RuleContext, risks: Risk[]): Risk[] {
  const doomed = new Set(risks.filter((risk) => 'at' in risk && !risk.secret).map(({ character }) => character));
  return risks.filter((risk) => {
    if (!('rounds' in risk) || risk.character.hidden || !doomed.has(risk.character)) return true;
    return rules.chanceOfBleedingOut(ward, risk.character, risk.rounds) !== 0;
  });
}

/** What leads the label of a button that runs these risks: "50% Johann dies". */
export function warningOf(context: RuleContext, all: Risk[]): Warning {
  const risks = risksWorthSaying(context, all);
  const atRisk = charactersAtRisk(risks);
  if (risks.length <= MOST_RISKS_ON_A_BUTTON) {
    const parts = risks.map((risk) => describeRisk(context, risk).short);
    // Two wounds that kill one character are said once. Two characters whose short names are alike are not.
    const text = (atRisk.length === 1 ? [...new Set(parts)] : parts).join(', ');
    if (text.length <= LONGEST_WARNING) return { text, complete: true };
  }
  const [first, second] = atRisk;
  return { text: `${first && !second ? shortName(context.ward, first) : atRisk.length} at risk`, complete: false };
}

/**
 * Whether a GM's `dice` give every roll for a life in this round, in which case the GM is not asked. The round is tried
 * on a fork, because the entered blood loss decides whether any further roll follows it.
 */
function diceCoverRisks(context: RuleContext, until: number, risks: Risk[]): boolean {
  const { caller, enteredDice = [] } = context;
  if (!caller.gm || enteredDice.length === 0 || !isWithinARound(context, until)) return false;
  const trial = fork(context, 'lowest');
  trial.enteredDice = [...enteredDice];
  passTime(trial, until);
  return risks.every((risk) => {
    if ('at' in risk && !risk.chanceOfDeath) return false;
    const { id } = risk.character;
    const rolls = trial.rolls.filter(({ about }) => about.includes(id));
    if (rolls.length > 0) return rolls.every(({ entered }) => entered);
    return trial.ward.characters.some((character) => character.id === id && isAlive(character));
  });
}

/** The odds do not apply to dice that have been thrown already, so whoever says yes is told of those. */
function enteredDiceNotice(context: RuleContext, risks: Risk[]): Message[] {
  const { enteredDice = [] } = context;
  const rolledFor = charactersAtRisk(risks.filter((risk) => 'at' in risk && risk.chanceOfDeath && !risk.secret));
  const about = [...new Set([...bleeders(context), ...rolledFor])];
  if (enteredDice.length === 0 || about.length === 0) return [];
  const notice = 'Real dice were given, and the odds leave them out';
  return [secretMessage(about, `${notice}: ${list(enteredDice.map(String))}.`, `${notice}.`)];
}

/** A GM's question for each of the risks of letting time pass until then. */
export function questionsAboutRisks(context: RuleContext, until: number, risks: Risk[]): Question[] {
  if (risks.length === 0 || diceCoverRisks(context, until, risks)) return [];
  // A button's warning is made from the public risks, so a secret one must not change it or be answered by it.
  const publicRisks = risks.filter((risk) => !isSecretRisk(risk));
  const { text, complete } = warningOf(context, publicRisks);
  const warning = complete && publicRisks.length > 0 ? { warning: text } : {};
  return [
    ...risksWorthSaying(context, risks).map((risk) => ({
      message: describeRisk(context, risk).full,
      ...(isSecretRisk(risk) ? { secret: true } : warning),
    })),
    ...(publicRisks.length > 0 ? enteredDiceNotice(context, risks) : []).map((message) => ({ message, ...warning })),
  ];
}
