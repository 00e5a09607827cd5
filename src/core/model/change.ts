/** Changing a character, and settling everything that follows from a change: their care and their clocks. */
import { afflictionsTimedBy } from '../afflictions/timing.ts';
import { settleAfflictions } from '../afflictions/transitions.ts';
import { spend } from '../budget.ts';
import type { RuleContext } from '../context.ts';
import { alert } from '../context.ts';
import { publicMessage } from '../text/message.ts';
import { isRoutine, setSpeed, stopClocks } from '../time/clocks.ts';
import { keepRoutineClocks } from '../time/routine.ts';
import { reviewCare } from './care.ts';
import { isAble, isAsleep, isFit } from './condition.ts';
import type { Character } from './ward.ts';
import { isAlive } from './ward.ts';

/**
 * Brings a character's care and clocks into line with their condition. A second call changes nothing. If a day of rest
 * begins here, it counts from `restFrom`.
 */
export function settle(context: RuleContext, character: Character, restFrom = context.ward.now): void {
  const { ward, rules } = context;
  spend(context, 1 + character.afflictions.length);
  // What `remembered` found may no longer hold.
  if (context.findings.size > 0) context.findings.clear();
  rules.settle(character);
  if (isAlive(character)) settleAfflictions(context, character);
  stopClocks(character, (clock) => !isRoutine(clock) && afflictionsTimedBy(rules, character, clock).length === 0);
  reviewCare(context, character);
  const speed = rules.attendance.speed?.(ward, character) ?? 1;
  for (const clock of character.clocks) setSpeed(clock, speed, ward.now);
  if (isAlive(character)) keepRoutineClocks(context, character, restFrom);
}

export function settleAll(context: RuleContext): void {
  for (const character of context.ward.characters) settle(context, character);
}

/** Every change to a character goes through here, so that their clocks follow it and good news is told once. */
export function change(context: RuleContext, character: Character, alter: () => void, restFrom?: number): void {
  const { rules, changed } = context;
  const wasFit = isFit(rules, character);
  const wasAsleep = isAsleep(rules, character);
  if (!changed.has(character)) changed.set(character, isAble(rules, character));
  alter();
  if (wasAsleep && isAlive(character) && !isAsleep(rules, character))
    alert(context, character, publicMessage([character], `${character.name} wakes.`));
  settle(context, character, restFrom);
  if (!wasFit && isFit(rules, character))
    alert(context, character, publicMessage([character], `${character.name} is fit.`));
}
