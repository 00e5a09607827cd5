/** From a running clock to the afflictions that it times and the declaration that started it. */
import type { Affliction, Character, Clock } from '../model/ward.ts';
import type { Ruleset } from '../ruleset.ts';
import { isRest, isRoutine } from '../time/clocks.ts';
import type { ClockDeclaration } from './declaration.ts';
import { isAilment, stageOf, titleOf } from './lookup.ts';

function declaredClock(rules: Ruleset, affliction: Affliction, { kind }: Clock): ClockDeclaration | undefined {
  const { clocks } = stageOf(rules, affliction);
  return clocks && Object.hasOwn(clocks, kind) ? clocks[kind] : undefined;
}

function isTimedBy(rules: Ruleset, affliction: Affliction, clock: Clock): boolean {
  if (clock.affliction !== undefined && clock.affliction !== affliction.id) return false;
  const declared = declaredClock(rules, affliction, clock);
  return declared !== undefined && Boolean(declared.shared) === (clock.affliction === undefined);
}

/** One affliction as a rule, several for a shared clock, and none for a routine clock. */
export const afflictionsTimedBy = (rules: Ruleset, owner: Character, clock: Clock): Affliction[] =>
  owner.afflictions.filter((affliction) => isTimedBy(rules, affliction, clock));

/** The declaration of an affliction's clock, with the first affliction that it times. Undefined for a routine clock. */
export function originOfClock(
  rules: Ruleset,
  owner: Character,
  clock: Clock,
): { declared: ClockDeclaration; affliction: Affliction } | undefined {
  const affliction = isRoutine(clock) ? undefined : owner.afflictions.find((one) => isTimedBy(rules, one, clock));
  const declared = affliction && declaredClock(rules, affliction, clock);
  return declared && { declared, affliction };
}

export const isDeadline = (rules: Ruleset, owner: Character, clock: Clock): boolean =>
  Boolean(originOfClock(rules, owner, clock)?.declared.deadline);

/** What will happen to the clock's owner, in words that follow their name: "loses the use of the left leg". */
export function clockOutcome(rules: Ruleset, owner: Character, clock: Clock): string {
  const origin = originOfClock(rules, owner, clock);
  if (origin) return origin.declared.outcome(origin.affliction);
  return isRest(clock) ? 'completes a day of rest' : 'loses more blood';
}

/** The ailment that the clock times, if it times one. */
export function ailmentTimedBy(rules: Ruleset, owner: Character, clock: Clock): Affliction | undefined {
  return owner.afflictions.find((affliction) => affliction.id === clock.affliction && isAilment(rules, affliction));
}

/** "Galloping Trots", "sleep", "strapped (broken left leg)" */
export function clockName(rules: Ruleset, owner: Character, clock: Clock): string {
  const affliction = owner.afflictions.find(({ id }) => id === clock.affliction);
  if (!affliction) return clock.kind;
  const title = titleOf(rules, affliction);
  if (!isAilment(rules, affliction)) return `${clock.kind} (${title})`;
  const secondary = declaredClock(rules, affliction, clock)?.secondaryName;
  return secondary ? `${secondary} (${title})` : title;
}
