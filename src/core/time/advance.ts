/** The GM moves time on: working out how far, and asking first if that is dangerous. */
import type { ActionResult } from '../action.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { Refusal } from '../interruptions.ts';
import { isFit } from '../model/condition.ts';
import { withoutSecrets, withoutUnbegunAilments } from '../model/secrets.ts';
import { isAlive } from '../model/ward.ts';
import { nameList } from '../text/english.ts';
import { gmMessage, publicMessage, publicVisibility, textFor } from '../text/message.ts';
import { bleeders, bleedingText } from './danger.ts';
import type { Destination, Duration, NamedMoment } from './duration.ts';
import { rollDuration, validateDuration } from './duration.ts';
import type { Forecast } from './forecast.ts';
import { fitMoment, forecastOf, isFitForGood, outlookOf } from './forecast.ts';
import { isSecretRisk, questionsAboutRisks, risksUntil } from './risks.ts';
import { nextEvent, passTime } from './scheduler.ts';
import { lastSafeMoment, restSuggestions, saferSuggestions, whenAllAreFit } from './suggestions.ts';
import { HOUR, lengthText, MINUTE, nextMorning, roughDurationText } from './units.ts';
import { waitFor } from './waiting.ts';

function whyNotSafe(context: RuleContext): string {
  const bleeding = bleeders(context);
  if (bleeding.length > 0) return `No time is safe while ${bleedingText(bleeding)}.`;
  const close = lastSafeMoment(context) <= context.ward.now;
  return close ? 'The first deadline is a round away at most.' : 'There is no danger ahead to stop short of.';
}

function whyNobodyMends({ ward, rules }: RuleContext, forecast: Forecast): string {
  const unfit = ward.characters.filter((character) => isAlive(character) && !isFit(rules, character));
  if (unfit.length === 0) return 'Nobody is waiting to be fit.';
  if (unfit.some((character) => outlookOf(forecast, character).kind === 'unknown'))
    return 'They are too far from fit to forecast. Give a time, such as “30 days”.';
  return `Time alone will not make ${nameList(unfit)} fit. /ward shows what is needed.`;
}

const allAreFitNow = ({ ward, rules }: RuleContext): boolean =>
  ward.characters.every((character) => !isAlive(character) || isFit(rules, character));

/**
 * Waiting until all are fit leaves out ailments that have not begun, as the public forecast does. Otherwise a scratch
 * would run on through a secret disease. Only when there is nothing else to wait for are they waited out.
 */
const forecastToWaitFor = (context: RuleContext): Forecast =>
  forecastOf(allAreFitNow(context) ? context : withoutUnbegunAilments(context));

function requireFuture(context: RuleContext, moment: number, otherwise: string): number {
  const { now } = context.ward;
  if (moment <= now || moment > Number.MAX_SAFE_INTEGER / 2)
    throw new Refusal(otherwise, { suggestions: restSuggestions(context) });
  return now + validateDuration(context, moment - now);
}

function resolveNamedMoment(context: RuleContext, name: Exclude<NamedMoment, 'fit'>): number {
  const { now, characters } = context.ward;
  switch (name) {
    case 'morning':
      return nextMorning(now);
    case 'next':
      return requireFuture(
        context,
        nextEvent(context, characters),
        'No clock is running, so there is no next event. Give a time, such as “1 day”.',
      );
    case 'safe':
      return requireFuture(context, lastSafeMoment(context), `${whyNotSafe(context)} Give a time, such as “1 round”.`);
  }
}

/** A duration of an hour or more starts only when nobody is busy any more. */
function endOfDuration(context: RuleContext, duration: Duration): number {
  const { ward } = context;
  const seconds = rollDuration(context, duration, { about: [], purpose: 'advance' });
  const { until, busy } = waitFor(ward, seconds >= HOUR ? ward.characters : []);
  if (busy.length > 0) {
    const text = `By our ruling, the work in hand is finished first. That takes ${roughDurationText(until - ward.now)}.`;
    say(context, publicMessage([], text), until - ward.now < MINUTE ? 'minor' : undefined);
  }
  return until + seconds;
}

function momentOf(context: RuleContext, target: Exclude<Destination, 'fit'>): number {
  if (typeof target === 'string') return resolveNamedMoment(context, target);
  return 'until' in target ? target.until : endOfDuration(context, target);
}

function askAboutRisks(context: RuleContext, until: number): void {
  const questions = questionsAboutRisks(context, until, risksUntil(context, until));
  if (questions.length > 0)
    context.ask(`Let ${lengthText(until - context.ward.now)} pass`, questions, saferSuggestions(context, until));
}

/** Real dice may fall short of the forecast again and again, so it is made afresh this many times at most. */
const MOST_FORECASTS = 20;

/**
 * A forecast that rests on average dice can be early or late. So time stops as soon as all who were mending are fit,
 * and goes on past the forecast while they are not, unless that would run a risk that nobody was asked about.
 */
function passTimeUntilFit(context: RuleContext): { isCutShortBySecret: boolean } {
  const { ward, rules } = context;
  const forecast = forecastToWaitFor(context);
  const fitAt = requireFuture(
    context,
    whenAllAreFit(context, forecast, ward.characters),
    whyNobodyMends(context, forecast),
  );
  askAboutRisks(context, fitAt);
  const hasMended = allAreFitNow(context) ? isFitForGood : isFit;
  const mending = ward.characters.filter((character) => fitMoment(forecast, character) !== null);
  const allAreFit = (): boolean => mending.every((one) => !isAlive(one) || hasMended(rules, one));
  passTime(context, fitAt, allAreFit);
  for (let forecasts = 1; forecasts < MOST_FORECASTS && !allAreFit(); forecasts++) {
    const until = whenAllAreFit(context, forecastToWaitFor(context), mending);
    if (until <= ward.now) break;
    const risks = risksUntil(context, until);
    if (risks.length > 0) return { isCutShortBySecret: risks.every(isSecretRisk) };
    passTime(context, until, allAreFit);
  }
  return { isCutShortBySecret: false };
}

/** Whether `timestamp` differs from the one that `target` gives for the ward without its secrets. */
function dependsOnSecret(context: RuleContext, target: Destination, timestamp: number): boolean {
  if (target !== 'next' && target !== 'safe') return false;
  const known = withoutSecrets(context);
  return timestamp !== (target === 'safe' ? lastSafeMoment(known) : nextEvent(known, known.ward.characters));
}

/** Lets time pass up to `target`, and returns whether a secret decided where it stopped. */
function passTimeUntil(context: RuleContext, target: Destination): boolean {
  if (target === 'fit') return passTimeUntilFit(context).isCutShortBySecret;
  const until = momentOf(context, target);
  const isDecidedBySecret = dependsOnSecret(context, target, until);
  askAboutRisks(context, until);
  passTime(context, until);
  return isDecidedBySecret;
}

/** The timestamp of the last event that players are told of, such as an ailment that shows. */
function findLastPublicEvent({ ward, notes }: RuleContext): number | undefined {
  const visibility = publicVisibility(ward);
  return notes.findLast((note) => note.weight !== 'minor' && textFor(note, visibility))?.at;
}

/**
 * Where a secret that has not shown decided the length, the action is secret. If it has events that players must be
 * told of, only its typed options are, so that its card reads like that of any other length.
 */
export function advance(context: RuleContext, target: Destination): ActionResult {
  const from = context.ward.now;
  const isDecidedBySecret = passTimeUntil(context, target);
  const lastEventAt = findLastPublicEvent(context);
  const secret = isDecidedBySecret && lastEventAt === undefined;
  const hasSecretOptions = isDecidedBySecret && lastEventAt !== context.ward.now;
  if (secret) say(context, gmMessage([], 'A secret decided where time stops, so the players get no card.'));
  const duration = lengthText(context.ward.now - from);
  return {
    title: `${duration} ${/^1 \w+$/.test(duration) ? 'passes' : 'pass'}`,
    digest: true,
    secret,
    hasSecretOptions,
  };
}
