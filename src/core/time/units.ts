/** Campaign time: whole seconds from Day 1, 08:00. */
import { LIMITS } from '../model/limits.ts';
import { count } from '../text/english.ts';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const END_OF_TIME = LIMITS.campaignYears * 365 * DAY;

const MORNING = 8 * HOUR;

/** How many midnights have passed. */
export const dayOf = (moment: number): number => Math.floor((moment + MORNING) / DAY);

export const startOfDay = (day: number): number => day * DAY - MORNING;

export const nextMorning = (now: number): number => (Math.floor(now / DAY) + 1) * DAY;

function split(seconds: number): Record<'day' | 'hour' | 'minute' | 'second', number> {
  return {
    day: Math.floor(seconds / DAY),
    hour: Math.floor((seconds % DAY) / HOUR),
    minute: Math.floor((seconds % HOUR) / MINUTE),
    second: seconds % MINUTE,
  };
}

/** "1 day 12 hours" */
export function durationText(seconds: number): string {
  const parts = Object.entries(split(seconds)).filter(([, amount]) => amount > 0);
  return parts.map(([unit, amount]) => count(amount, unit)).join(' ') || 'no time';
}

/** Rounds down, so that a deadline is never later than it reads. */
export const toTheMinute = (seconds: number): number => seconds - (seconds % MINUTE);

/** With no seconds from an hour up, where those that some treatment left over are only clutter. */
export const lengthText = (seconds: number): string => durationText(seconds < HOUR ? seconds : toTheMinute(seconds));

/** The same, to its two largest units, and so never longer than it is. */
export const roughDurationText = (seconds: number): string => lengthText(seconds).split(' ', 4).join(' ');

/** "08:00", with seconds only where there are some. */
export function timeOfDay(moment: number): string {
  const { hour, minute, second } = split(moment + MORNING);
  return (second ? [hour, minute, second] : [hour, minute]).map((part) => String(part).padStart(2, '0')).join(':');
}
