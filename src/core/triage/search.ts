/**
 * The best plan for a small race, found by trying every choice of every helper in every round. A set of bleeders is a
 * number with one bit for each of them.
 */
import type { Race, RacePlan } from './race.ts';
import { chanceOfAttempt, survivesRound } from './race.ts';

/** The most positions to look at, which keeps a search to a few milliseconds. It allows five or six bleeders. */
const MOST_POSITIONS = 20_000;

/** One choice replaces another only if it is better by more than a rounding error, so that ties go to the earlier. */
export const NOTICEABLE = 1e-9;

const has = (set: number, index: number): boolean => (set & (1 << index)) !== 0;
const withMember = (set: number, index: number): number => set | (1 << index);
const without = (set: number, index: number): number => set & ~(1 << index);

/** The rounds after which everyone is dead, or even the worst helper has all but surely staunched them all. */
function roundsToSearch({ bleeders, helpers }: Race): number {
  const longestLife = Math.max(...bleeders.map(({ alive }) => alive.certain + alive.later.length));
  const worstChance = Math.min(1, ...helpers.map(({ chance }) => chance));
  return Math.min(longestLife, Math.ceil((2 * bleeders.length + 10) / worstChance));
}

/** In a position, each bleeder is out of the race, waiting, or has had their attempt for the round. */
export const positionsIn = (race: Race): number =>
  3 ** race.bleeders.length * (race.helpers.length + 1) * roundsToSearch(race);

export const isSmallEnoughToSearch = (race: Race): boolean => positionsIn(race) <= MOST_POSITIONS;

export function searchRace(race: Race): RacePlan {
  const { bleeders, helpers } = race;
  const lastRound = roundsToSearch(race);
  const nobody: RacePlan = { next: undefined, staunched: bleeders.map(() => 0) };
  const known = new Map<number, RacePlan>();

  const livesSaved = (staunched: number[]): number =>
    bleeders.reduce((sum, { worth }, index) => sum + worth * (staunched[index] ?? 0), 0);

  const blend = (chance: number, ifSo: number[], ifNot: number[]): number[] =>
    ifSo.map((share, index) => chance * share + (1 - chance) * (ifNot[index] ?? 0));

  /** The end of a round, in which each bleeder from `index` on lives or dies. */
  function loseBlood(round: number, bleeding: number, index: number): number[] {
    const bleeder = bleeders[index];
    if (!bleeder) return bestFrom(round + 1, 0, bleeding, 0).staunched;
    const survives = has(bleeding, index) ? survivesRound(bleeder, round) : 1;
    const ifAlive = survives > 0 ? loseBlood(round, bleeding, index + 1) : nobody.staunched;
    return survives === 1 ? ifAlive : blend(survives, ifAlive, loseBlood(round, without(bleeding, index), index + 1));
  }

  /** The best attempt of the helper whose turn it is. `tried` are those who have had an attempt in this round. */
  function choose(round: number, turn: number, bleeding: number, tried: number): RacePlan {
    const helper = helpers[turn];
    if (!helper) return { next: undefined, staunched: loseBlood(round, bleeding, 0) };
    let best: RacePlan | undefined;
    for (const index of bleeders.keys()) {
      const chance = has(bleeding, index) && !has(tried, index) ? chanceOfAttempt(race, helper, index, round) : 0;
      if (chance === 0) continue;
      const ifPassed = bestFrom(round, turn + 1, without(bleeding, index), tried).staunched.with(index, 1);
      const ifFailed = bestFrom(round, turn + 1, bleeding, withMember(tried, index)).staunched;
      const staunched = blend(chance, ifPassed, ifFailed);
      if (!best || livesSaved(staunched) > livesSaved(best.staunched) + NOTICEABLE)
        best = { next: { helper: turn, bleeder: index }, staunched };
    }
    return best ?? bestFrom(round, turn + 1, bleeding, tried);
  }

  function bestFrom(round: number, turn: number, bleeding: number, tried: number): RacePlan {
    if (bleeding === 0 || round > lastRound) return nobody;
    const sets = 2 ** bleeders.length;
    const triedThatMatter = turn < helpers.length ? tried : 0;
    const position = ((round * (helpers.length + 1) + turn) * sets + bleeding) * sets + triedThatMatter;
    return known.getOrInsertComputed(position, () => choose(round, turn, bleeding, tried));
  }

  return bestFrom(0, 0, 2 ** bleeders.length - 1, 0);
}
