/**
 * A plan for a race that is too large to search. Those with least time go first, each to the helper who will be free
 * soonest, and a helper stays with one bleeder until they are staunched or dead.
 */
import type { Bleeder, Helper, Pairing, Race } from './race.ts';
import { aliveAfter, chanceOfAttempt, survivesRound } from './race.ts';

interface Queue {
  helper: Helper;
  /** The chance that the helper comes to the next in their queue in each round. */
  arrives: number[];
  /** The round in which they do so on average. */
  meanArrival: number;
}

const queueOf = (helper: Helper): Queue => ({ helper, arrives: [1], meanArrival: Number(helper.busy) });

/** Adds a bleeder to the end of a queue, and returns their chance of being staunched there. */
function join(race: Race, queue: Queue, bleeder: Bleeder, index: number): number {
  const leaves: number[] = [];
  let [staunched, underTreatment, justStaunched] = [0, 0, 0];
  for (let round = 0; round < queue.arrives.length || underTreatment > 1e-9 || justStaunched > 1e-9; round++) {
    const arrives = queue.arrives[round] ?? 0;
    const stays = round === 0 ? 0 : underTreatment * survivesRound(bleeder, round - 1);
    const findsAlive = arrives * aliveAfter(bleeder, round);
    leaves.push(justStaunched + (underTreatment - stays) + (arrives - findsAlive));
    justStaunched = (stays + findsAlive) * chanceOfAttempt(race, queue.helper, index, round);
    underTreatment = stays + findsAlive - justStaunched;
    staunched += justStaunched;
  }
  queue.arrives = leaves;
  queue.meanArrival = leaves.reduce((sum, share, round) => sum + share * round, 0);
  return staunched;
}

/** Lower goes first. Someone who is less likely to live anyway counts as having more time. */
const timeToSpare = ({ alive: { certain, later }, worth }: Bleeder): number =>
  later.reduce((sum, share) => sum + share, certain) / worth;

const inOrder = ({ bleeders }: Race): { bleeder: Bleeder; index: number }[] =>
  bleeders.map((bleeder, index) => ({ bleeder, index, time: timeToSpare(bleeder) })).sort((a, b) => a.time - b.time);

/** The attempt to make now. Undefined if none can be made before the next round. */
export function firstInQueues(race: Race): Pairing | undefined {
  const waiting = inOrder(race);
  for (const [turn, helper] of race.helpers.entries()) {
    const first = waiting.find(({ index }) => chanceOfAttempt(race, helper, index, 0) > 0);
    if (first) return { helper: turn, bleeder: first.index };
  }
  return undefined;
}

/** Each bleeder's chance of being staunched in time. */
export function chancesInQueues(race: Race): number[] {
  const { bleeders, helpers } = race;
  const queues = helpers.filter(({ self }) => !self).map(queueOf);
  const staunched = bleeders.map(() => 0);
  const selfHelpers = new Map(helpers.map((helper) => [helper.self?.index, helper]));
  for (const { bleeder, index } of inOrder(race)) {
    const soonest = Math.min(...queues.map(({ meanArrival }) => meanArrival));
    const queue = queues.find(({ meanArrival }) => meanArrival === soonest);
    const themself = selfHelpers.get(index);
    const byOthers = queue ? join(race, queue, bleeder, index) : 0;
    const byThemself = themself ? join(race, queueOf(themself), bleeder, index) : 0;
    staunched[index] = 1 - (1 - byOthers) * (1 - byThemself);
  }
  return staunched;
}
