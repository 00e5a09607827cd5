/** A character's clocks: starting them, stopping them and changing their pace. */

import type { Character, Clock } from '../model/ward.ts';
import { isAlive } from '../model/ward.ts';
import { getDueTime, multiplyBySpeed } from './speed.ts';

/** The two routine clocks, which belong to a character and not to an affliction. routine.ts runs them. */
export const REST = 'rest';
export const BLOOD_LOSS = 'blood-loss';

/** A deadline of this kind kills. One of any other kind costs a limb. */
export const DEATH = 'death';

export const isRest = (clock: Clock): boolean => clock.kind === REST;

export const isRoutine = (clock: Clock): boolean => clock.kind === REST || clock.kind === BLOOD_LOSS;

/** A dead character's clocks are kept, but do not run. */
export const runningClocks = (character: Character): Clock[] => (isAlive(character) ? character.clocks : []);

/** The moment at which the character's first clock falls due, or Infinity if none is running. */
export function nextDueOf(character: Character): number {
  let earliest = Infinity;
  for (const clock of runningClocks(character)) earliest = Math.min(earliest, clock.due);
  return earliest;
}

export function startClock(owner: Character, kind: string, due: number): Clock {
  const clock = { id: owner.nextId++, kind, due };
  owner.clocks.push(clock);
  return clock;
}

export function stopClocks(owner: Character, which: (clock: Clock) => boolean): void {
  if (owner.clocks.some(which)) owner.clocks = owner.clocks.filter((clock) => !which(clock));
}

/** Has a paced clock run at `speed` from `now` on, or from its start if that is still to come. */
export function setSpeed(clock: Clock, speed: number, now: number): void {
  const { progress } = clock;
  if (!progress || progress.speed === speed) return;
  const from = Math.max(now, progress.from);
  const work = Math.max(0, progress.work - Math.floor(multiplyBySpeed(from - progress.from, progress.speed)));
  clock.progress = { from, work, speed };
  clock.due = getDueTime(clock.progress);
}

/** For a paced clock, `seconds` is the time left at its present speed. */
export function setTimeLeft(clock: Clock, seconds: number, now: number): void {
  clock.due = now + seconds;
  if (!clock.progress) return;
  const { speed } = clock.progress;
  clock.progress = { from: now, work: Math.floor(multiplyBySpeed(seconds, speed)), speed };
}

export function postpone(clock: Clock, seconds: number): void {
  clock.due += seconds;
  if (clock.progress) clock.progress.from += seconds;
}
