/** Who mends when: the rows of the picture, and the same in words. */
import { dateText } from '../calendars/index.ts';
import { clockName, originOfClock } from '../core/afflictions/timing.ts';
import type { RuleContext } from '../core/context.ts';
import { isFit, stateOf } from '../core/model/condition.ts';
import { type Character, isAlive, type Ward } from '../core/model/ward.ts';
import { capitalise } from '../core/text/english.ts';
import { seesNumbersOf } from '../core/text/message.ts';
import { runningClocks } from '../core/time/clocks.ts';
import { byUrgency, deadlinesOf } from '../core/time/danger.ts';
import { fitMoment, outlookOf } from '../core/time/forecast.ts';
import { DAY, dayOf, startOfDay } from '../core/time/units.ts';
import { conditionText, deadlineToShow, obstacleText } from './patient.ts';
import type { Reply } from './reply.ts';
import type { Viewpoint } from './viewpoint.ts';
import { viewpointOf } from './viewpoint.ts';

/** Discord shrinks a picture that is much taller than it is wide, until it cannot be read. */
const MOST_ROWS = 10;
/** The scripts that the picture's own font has. */
const LEGIBLE = /^[\P{L}\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Armn}\p{sc=Geor}\p{sc=Hebr}\p{sc=Arab}]*$/u;
const TICK_STEPS = [1, 2, 5, 7, 14, 30, 60, 180, 365, 1825, 3650, 18_250, 36_500];

export interface Row {
  name: string;
  condition: string;
  /** "Fit on Day 22", or what stands in the way. */
  outlook: string;
  fit: number | null;
  /** The recoveries that are running, shortest first. */
  stages: { label: string; until: number }[];
  deadlines: number[];
}

export interface Timeline {
  title: string;
  from: number;
  until: number;
  ticks: { at: number; label: string }[];
  rows: Row[];
}

/** A date without its year, which the title gives, unless the date is half a year away or more. */
const shortDate = (ward: Ward, at: number): string =>
  at - ward.now < 180 * DAY ? dateText(ward, at).replace(/(?<!^Day) \d+$/, '') : dateText(ward, at);

function outlookLabel({ context, forecast }: Viewpoint, character: Character): string {
  const { ward, rules } = context;
  const outlook = outlookOf(forecast, character);
  if ('fit' in outlook) return `Fit ${outlook.kind === 'about' ? 'about' : 'on'} ${shortDate(ward, outlook.fit)}`;
  const deadline = deadlineToShow(context, character);
  return deadline ? `Needs treating by ${shortDate(ward, deadline.due)}` : obstacleText(rules, outlook, character);
}

function rowOf(viewpoint: Viewpoint, character: Character): Row {
  const { context, visibility, forecast } = viewpoint;
  const { rules } = context;
  const row = { name: character.name, condition: conditionText(rules, character, visibility) };
  if (!seesNumbersOf(visibility, character)) return { ...row, outlook: '', fit: null, stages: [], deadlines: [] };
  const stages = runningClocks(character)
    .filter((clock) => {
      const declared = originOfClock(rules, character, clock)?.declared;
      return declared && !declared.deadline && !declared.secondaryName;
    })
    .map((clock) => ({ label: capitalise(clockName(rules, character, clock)), until: clock.due }))
    .sort((a, b) => a.until - b.until);
  const deadlines = deadlinesOf(rules, character).map(({ due }) => due);
  return {
    ...row,
    outlook: outlookLabel(viewpoint, character),
    fit: fitMoment(forecast, character),
    stages,
    deadlines,
  };
}

/** Midnights, few enough that their dates can be read on a phone. */
function ticksOf(ward: Ward, until: number): Timeline['ticks'] {
  const [today, last] = [dayOf(ward.now), dayOf(until)];
  const most = ward.calendar.name === 'plain' && last < 1000 ? 6 : 3;
  const step = TICK_STEPS.find((days) => (last - today) / days <= most) ?? last - today;
  return Array.from({ length: Math.floor((last - today) / step) }, (_, index) => {
    const at = startOfDay(today + (index + 1) * step);
    return { at, label: shortDate(ward, at) };
  });
}

/** Those who need help first, most urgent first; then the mending, soonest first; then the hidden. */
export function timelineRows(context: RuleContext): Row[] {
  const { rules } = context;
  const viewpoint = viewpointOf(context);
  const living = byUrgency(viewpoint.context).filter(isAlive);
  const visible = living.filter((one) => !one.hidden && !isFit(rules, one)).map((one) => rowOf(viewpoint, one));
  const hidden = living.filter((one) => one.hidden && !stateOf(rules, one).unhurt).map((one) => rowOf(viewpoint, one));
  return [...visible.sort((a, b) => (a.fit ?? 0) - (b.fit ?? 0)), ...hidden];
}

export function timelineOf(ward: Ward, rows: Row[]): Timeline {
  const ends = rows.flatMap(({ fit, stages, deadlines }) => [
    fit ?? 0,
    ...stages.map(({ until }) => until),
    ...deadlines,
  ]);
  const until = Math.max(ward.now + 2 * DAY, ...ends);
  const title = `Who mends when, from ${dateText(ward, ward.now)}`;
  return { title, from: ward.now, until, ticks: ticksOf(ward, until), rows };
}

/** A name that the picture may be unable to draw gets a number there, and a line in the message that gives it. */
function withNameKey(rows: Row[]): { rows: Row[]; key: string[] } {
  const doubtful = rows.filter(({ name }) => !LEGIBLE.test(name) || !/[\p{L}\p{N}]/u.test(name));
  const numbered = (row: Row): string => `[${doubtful.indexOf(row) + 1}] ${row.name}`;
  return {
    rows: rows.map((row) => (doubtful.includes(row) ? { ...row, name: numbered(row) } : row)),
    key: doubtful.map(numbered),
  };
}

const rowText = ({ name, condition, outlook }: Row): string => `${name}: ${condition}.${outlook && ` ${outlook}.`}`;

/**
 * `skip` is how many patients earlier pictures have shown. Like other later pages, those after the first are private.
 */
export function timelineView(context: RuleContext, skip = 0): Reply {
  const all = timelineRows(context);
  if (all.length === 0)
    return { title: 'Nobody is mending', lines: ['There is nothing to draw until someone is hurt.'] };

  const first = skip < all.length ? skip : 0;
  const shown = all.slice(first, first + MOST_ROWS);
  const next = first + shown.length;
  const { rows, key } = withNameKey(shown);
  const timeline = timelineOf(context.ward, rows);
  return {
    title: timeline.title,
    lines: all.length > MOST_ROWS ? [`Patients ${first + 1} to ${next} of ${all.length}.`, ...key] : key,
    suggestions: next < all.length ? [{ label: 'The next patients', command: 'timeline', args: { skip: next } }] : [],
    file: {
      name: 'timeline.png',
      description: shown.map(rowText).join(' '),
      source: { timeline },
    },
    private: skip > 0,
  };
}
