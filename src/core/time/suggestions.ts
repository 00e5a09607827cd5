/** The buttons that move time on, and the moments that they lead to. */
import type { RuleContext } from '../context.ts';
import { isAble, needsOf } from '../model/condition.ts';
import type { Character } from '../model/ward.ts';
import { isAlive } from '../model/ward.ts';
import type { Suggestion } from '../suggestion.ts';
import { treatmentSuggestions } from '../treatment/suggestions.ts';
import { runningClocks } from './clocks.ts';
import { bleeders, byUrgency, dangersAhead, firstDanger } from './danger.ts';
import type { Forecast } from './forecast.ts';
import { fitMoment, outlookOf } from './forecast.ts';
import { isWithinARound } from './risks.ts';
import { nextEvent } from './scheduler.ts';
import { DAY } from './units.ts';
import { waitFor } from './waiting.ts';

const advanceButton = (label: string, time: string, until: number): Suggestion => ({
  label,
  command: 'advance',
  args: { time },
  until,
});

const oneRound = ({ ward, rules }: RuleContext): Suggestion =>
  advanceButton('+1 round', '1 round', ward.now + rules.round);

/** When the last of those characters who are mending will be fit, or now if none of them is. */
export const whenAllAreFit = ({ ward }: RuleContext, forecast: Forecast, characters: Character[]): number =>
  Math.max(ward.now, ...characters.map((character) => fitMoment(forecast, character) ?? 0));

/**
 * A round before the first danger, or the onset of an ailment that could kill if that is sooner. Now if anyone bleeds.
 */
export function lastSafeMoment(context: RuleContext): number {
  if (bleeders(context).length > 0) return context.ward.now;
  const onsets = dangersAhead(context).flatMap(({ onset }) => onset ?? []);
  return Math.min(firstDanger(context) - context.rules.round, ...onsets);
}

/** What a GM might do in place of letting a dangerous time pass. */
export function saferSuggestions(context: RuleContext, until: number): Suggestion[] {
  const safe = lastSafeMoment(context);
  const scope = { patients: byUrgency(context), healers: context.ward.characters, gmOnly: true };
  return [
    ...(safe > context.ward.now ? [advanceButton('Stop short of the danger', 'safe', safe)] : []),
    ...(bleeders(context).length > 0 && !isWithinARound(context, until) ? [oneRound(context)] : []),
    ...treatmentSuggestions(context, scope, 3),
  ];
}

/** Offers rest while someone hurt is up and about. It is left out if anyone is in bed, as it would get them up. */
export function restSuggestions({ ward: { characters } }: RuleContext): Suggestion[] {
  const needsRest = (one: Character): boolean =>
    isAlive(one) && !one.hidden && one.rest === 'active' && one.health < one.max;
  if (!characters.some(needsRest) || characters.some(({ rest }) => rest === 'bed')) return [];
  return [{ label: 'Everyone rests', command: 'rest', args: { who: 'everyone', mode: 'resting' }, gmOnly: true }];
}

export function timeSuggestions(context: RuleContext, forecast: Forecast): Suggestion[] {
  const { ward, rules } = context;
  if (bleeders(context).length > 0) return [oneRound(context)];
  const isWaiting = (one: Character): boolean =>
    runningClocks(one).length > 0 || (fitMoment(forecast, one) ?? 0) > ward.now;
  const waiting = ward.characters.filter(isWaiting);
  if (waiting.length === 0) return restSuggestions(context);

  // The moment behind a button decides its warning, so it must not depend on when a hidden character mends. If the real
  // span then turns out riskier than the label said, the GM is asked.
  const visible = waiting.filter((character) => !character.hidden);
  const nextMoment = Math.min(nextEvent(context, visible), firstDanger(context));
  const suggestions = [
    ...restSuggestions(context),
    advanceButton('+1 day', '1 day', waitFor(ward, ward.characters).until + DAY),
    { brief: 'Next event', ...advanceButton('Until the next event', 'next', nextMoment) },
  ];
  // A hidden character's forecast rests on their numbers, so only the treatment that they need now counts.
  const untreated = waiting.filter((one) =>
    one.hidden ? needsOf(rules, one).length > 0 : outlookOf(forecast, one).kind === 'blocked',
  );
  const mends = (one: Character): boolean =>
    one.hidden ? !untreated.includes(one) : fitMoment(forecast, one) !== null;
  const canWait = waiting.some(mends) && untreated.every((character) => isAble(rules, character));
  if (!canWait) return suggestions;
  const label = untreated.length > 0 ? 'Until the treated are fit' : 'Until all are fit';
  const untilFit = advanceButton(label, 'fit', whenAllAreFit(context, forecast, visible));
  return [...suggestions, { brief: 'Until fit', ...untilFit }];
}
