/** A copy of the whole ward, for trying out what would happen without changing or foretelling anything. */
import type { RuleContext } from '../context.ts';
import { newRuleContext } from '../context.ts';
import type { Dice } from '../dice.ts';
import { allHealers, type Character, type Ward } from '../model/ward.ts';

/** The dice of a fork go by name, so that there is no way to hand it the campaign's. */
export type ForkDice = 'average' | 'lowest';

/** Stepping round a circle by this share of a turn spreads the points as evenly as any step can. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/**
 * Dice with no luck in them. An amount keeps its running total at the mean, so a d6 gives 4, 3, 4, 3. A test's d100
 * spreads evenly over its faces, because a constant 50 would pass or fail every time.
 */
function averageDice(): Dice['total'] {
  const rollsSoFar = new Map<string, number>();
  return (_owner, { about, purpose, die, chance }) => {
    const key = `${about[0]?.id ?? 0}/${purpose}`;
    const earlier = rollsSoFar.get(key) ?? 0;
    rollsSoFar.set(key, earlier + 1);
    if (chance !== undefined) return 1 + Math.floor(((0.5 + earlier * GOLDEN_RATIO) % 1) * die.sides);
    const mean = (die.count * (die.sides + 1)) / 2;
    return Math.round((earlier + 1) * mean) - Math.round(earlier * mean);
  };
}

/**
 * Copies JSON data. Nearly every reply makes a fork, and this takes a fifth of the time of structuredClone. The spread
 * also keeps each object's layout in V8, without which the rules run on a copy at a fraction of their speed.
 */
function deepCopy<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(deepCopy) as Data;
  const copy = { ...data };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = deepCopy(copy[key]);
  return copy;
}

/** A fork's dice cost nothing, but the rule that rolls them still works out its odds and words its note. */
const STEPS_IN_A_ROLL_ON_A_FORK = 8;

const lowestDice: Dice['total'] = (_owner, { die }) => die.count;

/**
 * The fork shares nothing with `context` but the rule set and the budget. It has said and rolled nothing, and cannot
 * ask.
 */
export function fork<RuleState>(
  { ward, rules, budget }: RuleContext<RuleState>,
  dice: ForkDice,
): RuleContext<RuleState> {
  const total = dice === 'average' ? averageDice() : lowestDice;
  return newRuleContext(deepCopy(ward), rules, { total, steps: STEPS_IN_A_ROLL_ON_A_FORK }, budget);
}

/** The character or physician in `ward` who has the id of `character`, which belongs to a copy of that ward. */
export const findCounterpart = (ward: Ward, character: Character): Character =>
  allHealers(ward).find(({ id }) => id === character.id) ?? character;
