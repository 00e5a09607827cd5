/** When each character will be fit if nobody does anything more, found by running the clocks of a fork. */
import { needOf, stageOf } from '../afflictions/lookup.ts';
import { OverBudget } from '../budget.ts';
import type { RuleContext } from '../context.ts';
import { isAble, isBleeding, isFit, needsOf } from '../model/condition.ts';
import type { Character } from '../model/ward.ts';
import { isAlive } from '../model/ward.ts';
import { hasDailyRemedies } from '../remedies/dawn.ts';
import type { Ruleset } from '../ruleset.ts';
import { fork } from './fork.ts';
import { runClocks, type Step } from './scheduler.ts';
import { skipRest } from './skip-rest.ts';

export type Outlook =
  /** They will be fit at the moment `fit`. It is `about` if that rests on average dice. */
  | { kind: 'exact' | 'about'; fit: number }
  /** They will not be fit without these treatments. */
  | { kind: 'blocked'; needs: string[] }
  /** They will die first. `likely` means that this rests on average dice. */
  | { kind: 'dies'; likely: boolean }
  /** Time alone will not make them fit, or they are dead. */
  | { kind: 'never' }
  /** The forecast ran out of steps before it could tell. */
  | { kind: 'unknown' };

/** Each character's outlook, by id. */
export type Forecast = ReadonlyMap<number, Outlook>;

/** Enough for 200 patients who each need six months of rest, or for 35 who each need over two years. */
const STEPS_IN_A_FORECAST = 25_000;

export const outlookOf = (forecast: Forecast, { id }: Character): Outlook => forecast.get(id) ?? { kind: 'unknown' };

/** The moment at which the character will be fit, or null if there is none. */
export function fitMoment(forecast: Forecast, character: Character): number | null {
  const outlook = outlookOf(forecast, character);
  return 'fit' in outlook ? outlook.fit : null;
}

/** Fit, and with no ailment still to begin. A forecast for players is made from a ward that has none of those. */
export const isFitForGood = (rules: Ruleset, character: Character): boolean =>
  isFit(rules, character) && !character.afflictions.some((affliction) => stageOf(rules, affliction).secret);

function blockedOrNever(rules: Ruleset, character: Character): Outlook {
  const needs = needsOf(rules, character);
  return needs.length > 0 ? { kind: 'blocked', needs } : { kind: 'never' };
}

/** The outlook of someone whose clocks need not be run to tell. */
function evidentOutlook({ ward, rules }: RuleContext, character: Character, hasDawns: boolean): Outlook | undefined {
  if (isFitForGood(rules, character)) return { kind: 'exact', fit: ward.now };
  if (!isAlive(character)) return { kind: 'never' };
  const outlook = blockedOrNever(rules, character);
  if (outlook.kind === 'never') return undefined;
  // A need that comes only of low health may be met by somebody's daily remedy.
  const mayBeMet =
    hasDawns && !isBleeding(rules, character) && !character.afflictions.some((one) => needOf(rules, one));
  return mayBeMet ? undefined : outlook;
}

/** A fork with average dice and a budget of its own, for `runForecastClocks`. */
export function forkForForecast(context: RuleContext): RuleContext {
  const future = fork(context, 'average');
  // Some rules depend on who gives the command, and it is a GM who will let this time pass.
  future.caller.gm = true;
  // Bleeders are left out. They can help nobody, and their rounds of blood loss would use up the steps.
  future.ward.characters = future.ward.characters.filter((character) => !isBleeding(context.rules, character));
  future.budget = { ...context.budget, stepsLeft: STEPS_IN_A_FORECAST };
  return future;
}

/** Runs the clocks of `future` until `shouldStop` or until none is left. Returns false if its budget ran out first. */
export function runForecastClocks(future: RuleContext, shouldStop: (step: Step) => boolean): boolean {
  try {
    runClocks(future, Number.MAX_SAFE_INTEGER, shouldStop);
    return true;
  } catch (error) {
    if (error instanceof OverBudget) return false;
    throw error;
  }
}

/** Runs a fork until all of `waiting` have `recovered` or died, nothing is left to happen, or the steps are used up. */
function simulate(
  context: RuleContext,
  waiting: Set<number>,
  outlooks: Map<number, Outlook>,
  recovered: (rules: Ruleset, character: Character) => boolean,
): void {
  const { rules } = context;
  const future = forkForForecast(context);
  const rolledFor = new Set<number | undefined>();

  const noteOutlooks = ({ touched, rivalsForRemedies }: Step): boolean => {
    const rolls = future.rolls.splice(0);
    for (const { about } of rolls) rolledFor.add(about[0]);
    if (rolls.length > 0) for (const { id } of rivalsForRemedies) rolledFor.add(id);
    for (const character of touched) {
      const { id } = character;
      if (!waiting.has(id) || (isAlive(character) && !recovered(rules, character))) continue;
      const rolled = rolledFor.has(id);
      const fit = future.ward.now;
      outlooks.set(
        id,
        isAlive(character) ? { kind: rolled ? 'about' : 'exact', fit } : { kind: 'dies', likely: rolled },
      );
      waiting.delete(id);
    }
    return waiting.size === 0;
  };
  skipRest(
    future,
    future.ward.characters.filter(({ id }) => waiting.has(id)),
  );
  if (!runForecastClocks(future, noteOutlooks)) return;
  for (const character of future.ward.characters)
    if (waiting.has(character.id)) outlooks.set(character.id, blockedOrNever(rules, character));
}

/** Covers the whole ward, since one character's clock can change another's recovery. A reply works it out once. */
export function forecastOf(context: RuleContext): Forecast {
  const outlooks = new Map<number, Outlook>();
  const waiting = new Set<number>();
  const hasDawns = hasDailyRemedies(context.ward);
  for (const character of context.ward.characters) {
    const outlook = evidentOutlook(context, character, hasDawns);
    outlooks.set(character.id, outlook ?? { kind: 'unknown' });
    if (!outlook) waiting.add(character.id);
  }
  if (waiting.size > 0) simulate(context, waiting, outlooks, isFitForGood);
  return outlooks;
}

/** For those of these characters who cannot act now, an outlook whose `fit` is the moment at which they can again. */
export function forecastOfAbility(context: RuleContext, characters: Character[]): Forecast {
  const { rules } = context;
  const unable = characters.filter((one) => isAlive(one) && !isAble(rules, one) && !isBleeding(rules, one));
  const outlooks = new Map<number, Outlook>();
  if (unable.length > 0) simulate(context, new Set(unable.map(({ id }) => id)), outlooks, isAble);
  return outlooks;
}
