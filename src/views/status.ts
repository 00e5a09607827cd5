/**
 * A character in full, in private: whether they can fight, when they will be fit, who could help, and then the rest.
 */
import { clockOutcome, isDeadline } from '../core/afflictions/timing.ts';
import type { RuleContext } from '../core/context.ts';
import { hindrancesOf, isAble, isFit, isHindrance } from '../core/model/condition.ts';
import { alteredStats, effective, effectsOn } from '../core/model/effects.ts';
import { controls } from '../core/model/ownership.ts';
import { statsText } from '../core/model/stats.ts';
import type { Character, Clock, RestMode } from '../core/model/ward.ts';
import { isAlive } from '../core/model/ward.ts';
import { remedyText } from '../core/remedies/stock.ts';
import type { Suggestion } from '../core/suggestion.ts';
import { effectsText } from '../core/text/effects.ts';
import { capitalise } from '../core/text/english.ts';
import { seesNumbersOf } from '../core/text/message.ts';
import { ref } from '../core/text/references.ts';
import { shortName } from '../core/text/short-names.ts';
import { isRest, runningClocks } from '../core/time/clocks.ts';
import { byUrgency } from '../core/time/danger.ts';
import type { Forecast } from '../core/time/forecast.ts';
import { fitMoment, forecastOfAbility } from '../core/time/forecast.ts';
import { REST_TEXT } from '../core/time/rest.ts';
import { dailyGain } from '../core/time/routine.ts';
import { timeSuggestions } from '../core/time/suggestions.ts';
import { dueText, fightingText, fitText } from './fighting.ts';
import { missingHelpLines } from './missing-help.ts';
import { nowText, whenText } from './moments.ts';
import { ailmentsText, bloodLossText, criticalsText, deadlineToShow, injuriesText, standingText } from './patient.ts';
import type { Line, Reply } from './reply.ts';
import { paragraphs } from './reply.ts';
import { chooserAfter, claimSuggestions, helpFor, ownSuggestions } from './suggestions.ts';
import type { Viewpoint } from './viewpoint.ts';

/** Finding who could help takes a search of the ward, so a GM's list of everyone has it for the most urgent only. */
const MOST_WITH_HELPERS = 4;

/** With more characters than these, buttons for the rest and skills of each would bury the treatments. */
const MOST_WITH_OWN_BUTTONS = 3;

/** "For good: Fel −10. As things stand: M 2, Fel 35." */
function effectiveLine({ rules }: RuleContext, character: Character): string {
  const figures = alteredStats(rules, character).map((stat) => `${stat.label} ${effective(rules, character, stat)}`);
  const lasting = effectsOn(rules, character).filter((active) => !isHindrance(rules, active));
  const forGood = effectsText(
    rules,
    lasting.map(({ effects }) => effects),
  );
  const parts = [forGood && `For good: ${forGood}.`, figures.length > 0 && `As things stand: ${figures.join(', ')}.`];
  return parts.filter(Boolean).join(' ');
}

/** The heading gives these for someone who can fight. */
function hindrancesWhileOut({ rules }: RuleContext, character: Character): string {
  const effects = isAble(rules, character) ? '' : effectsText(rules, hindrancesOf(rules, character));
  return effects && `Effects: ${effects}.`;
}

function clockLine(context: RuleContext, character: Character, clock: Clock): string {
  const { rules } = context;
  const gain = Math.min(dailyGain(context, character), character.max - character.health);
  const detail = isRest(clock) ? ` (+${gain} ${rules.health.label})` : '';
  const outcome = `${clockOutcome(rules, character, clock)}${detail}`;
  return `${dueText(context, clock.due, character)}: ${isDeadline(rules, character, clock) ? 'untreated, ' : ''}${outcome}.`;
}

/** The deadline that the line on being fit has given already is left out. */
function clockLines({ context, forecast }: Viewpoint, character: Character): string[] {
  const said = fitMoment(forecast, character) === null ? deadlineToShow(context, character) : undefined;
  return runningClocks(character)
    .filter((clock) => clock !== said)
    .sort((a, b) => a.due - b.due)
    .map((clock) => clockLine(context, character, clock));
}

/** "Elsa (@bob) could set Mara’s left leg: 65%." */
function helperLines(context: RuleContext, patient: Character): Line[] {
  return helpFor(context, patient).flatMap(({ help, odds, detail }): Line[] => {
    if (!help) return [];
    const { name, player } = help.by;
    const whose = player && player !== context.caller.id ? [' (', { user: player }, ')'] : [];
    const terms = [odds && `${odds.chance}%`, detail].filter(Boolean).join(', ');
    return [[name, ...whose, ` could ${help.how}${terms && `: ${terms}`}.`]];
  });
}

/** What a player seldom needs, and so is set small. */
function smallPrint(viewpoint: Viewpoint, character: Character): Line[] {
  const { context } = viewpoint;
  const { ward, rules } = context;
  const { busyUntil, hidden, away, rest, player } = character;
  const alive = isAlive(character);
  const lines = [
    ...clockLines(viewpoint, character),
    alive && busyUntil > ward.now + rules.round && `Busy until ${whenText(context, busyUntil)}.`,
    ...(alive ? rules.remarks(context, character) : []),
    ...character.remedies.map((remedy) => `${remedyText(remedy)}.`),
    alive && effectiveLine(context, character),
  ];
  const sheet = `${statsText(rules, character)}${hidden ? ', hidden' : ''}${away ? ', away' : ''}${alive ? `; ${REST_TEXT[rest]}` : ''}.`;
  const playedBy = player && player !== context.caller.id ? [' Played by ', { user: player }, '.'] : [];
  return [...lines.flatMap((line) => (line ? { small: [line] } : [])), { small: [sheet, ...playedBy] }];
}

function sheet(viewpoint: Viewpoint, character: Character, ability: Forecast, withHelpers: boolean): Line[] {
  const { context, visibility } = viewpoint;
  const seesNumbers = seesNumbersOf(visibility, character);
  const alive = isAlive(character);
  const fighting = fightingText(context, character, seesNumbers ? ability.get(character.id) : undefined);
  // A critical that has yet to be rolled may overturn all the rest, so it comes first.
  const verdict = [alive && criticalsText(viewpoint, character), `${fighting}.`].filter(Boolean).join(' ');
  const condition = [
    `${capitalise(standingText(viewpoint, character))}.`,
    bloodLossText(viewpoint, character),
    injuriesText(context, character),
    ailmentsText(context, character),
    hindrancesWhileOut(context, character),
  ];
  return [
    {
      subject: ref(character),
      heading: [{ strong: `${character.name}: ${verdict}` }],
      details: seesNumbers && alive ? [fitText(viewpoint, character)] : [],
    },
    ...(withHelpers && alive && !character.hidden ? helperLines(context, character) : []),
    ...missingHelpLines(viewpoint, [character]),
    ...(alive ? [condition.filter(Boolean).join(' ')] : []),
    ...(seesNumbers ? smallPrint(viewpoint, character) : []),
  ];
}

function restSuggestion({ ward }: RuleContext, character: Character): Suggestion {
  const [label, mode]: [string, RestMode] =
    character.rest === 'active' ? ['Rest', 'resting'] : ['Get up and about', 'active'];
  return { label: `${label} · ${shortName(ward, character)}`, command: 'rest', args: { who: ref(character), mode } };
}

function statusSuggestions({ context, forecast }: Viewpoint, shown: Character[], named: boolean): Suggestion[] {
  const { rules, caller } = context;
  const own = shown.filter((one) => controls(caller, one) && isAlive(one));
  const resting = own.filter(
    (one) => one.health < one.max && !one.hidden && (one.rest === 'active' || isAble(rules, one)),
  );
  const help = ownSuggestions(context, named ? shown : byUrgency(context), 8);
  return [
    ...help,
    ...chooserAfter(context, help),
    ...(resting.length <= MOST_WITH_OWN_BUTTONS ? resting.map((one) => restSuggestion(context, one)) : []),
    ...(own.length <= MOST_WITH_OWN_BUTTONS ? own.flatMap((one) => rules.skillSuggestions?.(context, one) ?? []) : []),
    ...(caller.gm ? timeSuggestions(context, forecast) : claimSuggestions(shown, 1)),
  ];
}

/** `named` is the character whom the caller asked for, if they did. */
export function statusView(viewpoint: Viewpoint, characters: Character[], named?: Character): Reply {
  const { context } = viewpoint;
  const ability = forecastOfAbility(context, characters);
  const needHelp = characters.filter((one) => isAlive(one) && !isFit(context.rules, one)).slice(0, MOST_WITH_HELPERS);
  return {
    title: '',
    lines: paragraphs(...characters.map((one) => sheet(viewpoint, one, ability, needHelp.includes(one)))),
    footer: `It is ${nowText(context)}.`,
    suggestions: statusSuggestions(viewpoint, characters, named !== undefined),
    pages: { command: 'status', args: { who: named && ref(named) } },
    private: true,
  };
}
