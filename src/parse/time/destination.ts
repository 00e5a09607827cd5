/** Reads where /advance is to go: on by a length of time, or to "fit", "noon", "tomorrow at 9 pm" or a date. */
import { calendars, momentText, todayIn } from '../../calendars/index.ts';
import { Refusal } from '../../core/interruptions.ts';
import { quote } from '../../core/text/english.ts';
import {
  type Destination,
  type NamedMoment,
  validateDuration,
  type WardAndRules,
  yearLength,
} from '../../core/time/duration.ts';
import { DAY, dayOf, nextMorning, startOfDay } from '../../core/time/units.ts';
import { Phrases, phraseList } from '../phrases.ts';
import { isIn, setOf, type Token, tokenise, trim, typedText } from '../tokens.ts';
import { notADate, readDay } from './date.ts';
import { dateWordsIn, monthMeant } from './date-words.ts';
import { parseDuration, timeTokens } from './duration.ts';
import { MORNING, timeOfDayAt } from './time-of-day.ts';

const UNTIL = setOf('until untill till til to at');
const JOINING_WORDS = setOf(`, . ' the this on of ${[...UNTIL].join(' ')}`);

const TOMORROW = phraseList('tomorrow, next, next day, following, following day, morrow');
const IS_TOMORROW = new Phrases<true>().add(TOMORROW, true);

const NAMED_MOMENTS = new Phrases<NamedMoment>()
  .add([...TOMORROW, ...phraseList('morning, next morning, tomorrow morning, overnight, over night')], 'morning')
  .add(phraseList("a night's, night's, a good night's, a full night's, one night's"), 'morning')
  .add(phraseList('next, next event, next clock'), 'next')
  .add(phraseList('fit, all fit, all are fit, everyone fit, everyone is fit'), 'fit')
  .add(['safe'], 'safe');

/** These end in a word that is a unit of time, or is passed over, anywhere else. */
const THROUGH_THE_NIGHT = new Phrases<NamedMoment>().add(
  phraseList(
    'night, a night, one night, the night, through the night, a night of rest, a night of sleep, sleep, rest for the night',
  ),
  'morning',
);

/** Takes the time of day out of the tokens, and leaves whatever says which day. */
function splitTimeOfDay(tokens: Token[]): { time: number | undefined; day: Token[] } {
  for (const at of tokens.keys()) {
    const time = timeOfDayAt(tokens, at);
    if (time) return { time: time.value, day: trim(JOINING_WORDS, tokens.toSpliced(at, time.end - at)) };
  }
  return { time: undefined, day: tokens };
}

/** Whether a word of the tokens is a month of the campaign's calendar, or a misspelling of one. */
function namesMonth({ ward }: WardAndRules, tokens: Token[]): boolean {
  const calendar = calendars[ward.calendar.name];
  return dateWordsIn(tokens, calendar).months.length > 0 || monthMeant(tokens, calendar) !== undefined;
}

/** The campaign day that a date names. With no year, one that is long past is taken to be next year's. */
function campaignDay(context: WardAndRules, tokens: Token[]): number {
  const { name, firstDay } = context.ward.calendar;
  const today = todayIn(context.ward, name);
  const halfYear = Math.floor(yearLength(context) / DAY / 2);
  const day = readDay(tokens, calendars[name], today);
  if (!day) throw notADate(tokens, [name]);
  const isLongPast = day.yearAssumed && day.number < today - halfYear;
  const nextYears = isLongPast ? readDay(tokens, calendars[name], today + halfYear) : undefined;
  return (nextYears ?? day).number - firstDay;
}

/** A time with no day is the coming one, and "tomorrow" is the day of the coming morning. */
function momentAt(context: WardAndRules, day: Token[], time: number): number {
  const { now } = context.ward;
  if (IS_TOMORROW.whole(day)) return startOfDay(dayOf(nextMorning(now))) + time;
  if (day.length > 0 && typedText(day).toLowerCase() !== 'today') return startOfDay(campaignDay(context, day)) + time;
  const today = startOfDay(dayOf(now)) + time;
  return today > now || day.length > 0 ? today : today + DAY;
}

function readMoment(context: WardAndRules, day: Token[], time = MORNING): Destination {
  const { ward } = context;
  const until = momentAt(context, day, time);
  if (until <= ward.now)
    throw new Refusal(
      `It is ${momentText(ward, ward.now)} already, and time only moves forward. To take time back, use /undo.`,
    );
  validateDuration(context, until - ward.now);
  return { until };
}

/** "1:30" could be an hour and a half, and "until 9" could be an hour or a day. */
function refuseUnclearFigures(tokens: Token[], saysUntil: boolean): void {
  const [hours, next, minutes, more] = tokens;
  const typed = quote(typedText(tokens));
  if (hours?.kind !== 'number' || more) return;
  if (!saysUntil && hours.text.length === 1 && next?.text === ':' && minutes)
    throw new Refusal(`${typed} could be “until ${hours.text}:${minutes.text}” or “${hours.text}h ${minutes.text}m”.`);
  if (next ? next.text === "o'clock" && !minutes : saysUntil)
    throw new Refusal(
      `${typed} could be more than one time. Write it as in “9 am”, “9 pm” or “21:00”, or give a date.`,
    );
}

export function parseAdvance(context: WardAndRules, typed: string): Destination {
  const whole = timeTokens(typed);
  const tokens = trim(JOINING_WORDS, whole);
  const night = THROUGH_THE_NIGHT.whole(whole) ?? THROUGH_THE_NIGHT.whole(tokenise(typed));
  const named = night ?? NAMED_MOMENTS.whole(tokens);
  if (named) return named;

  const saysUntil = isIn(UNTIL, whole[0]);
  refuseUnclearFigures(tokens, saysUntil);
  const { time, day } = splitTimeOfDay(tokens);
  const isNumberedDay = tokens[0]?.text === 'day' && tokens[1]?.kind === 'number';
  if (time !== undefined || isNumberedDay || (saysUntil && day.length > 0)) return readMoment(context, day, time);
  try {
    // A length is tried before a date, because a unit can be the start of a month's name, as "night" is of Nightal.
    return parseDuration(context, typed);
  } catch (error) {
    const isFigures = tokens.filter(({ kind }) => kind === 'number').length === 3 && tokens.length === 5;
    if (error instanceof Refusal && (isFigures || namesMonth(context, tokens))) return readMoment(context, day);
    throw error;
  }
}
