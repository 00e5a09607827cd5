/**
 * Stopping the bleeding as a race, in numbers alone: each round every helper makes one attempt, and then blood is lost.
 */
import type { ChanceByRound } from '../treatment/declaration.ts';

export interface Bleeder {
  alive: ChanceByRound;
  /** What stopping their bleeding is worth, which is their chance of living from then on. */
  worth: number;
  /** Somebody has made an attempt on them in this round, so the next must wait for the next round. */
  busy: boolean;
}

export interface Helper {
  /** The chance of each attempt, from 0 to 1. */
  chance: number;
  /** They have made their attempt in this round. */
  busy: boolean;
  /** For a bleeder who can help only themself: their index, and the chance that they can still act after each round. */
  self?: { index: number; able: ChanceByRound };
}

export interface Race {
  /** Of two who are equally worth helping, the earlier is helped first. */
  bleeders: Bleeder[];
  /** Best first. */
  helpers: Helper[];
}

/** An attempt, by indexes into the race. */
export interface Pairing {
  helper: number;
  bleeder: number;
}

export interface RacePlan {
  /** The attempt to make now. Undefined if none can be made before the next round. */
  next: Pairing | undefined;
  /** Each bleeder's chance of being staunched in time. */
  staunched: number[];
}

const chanceAfter = ({ certain, later }: ChanceByRound, rounds: number): number =>
  rounds < certain ? 1 : (later[rounds - certain] ?? 0);

export const aliveAfter = ({ alive }: Bleeder, rounds: number): number => chanceAfter(alive, rounds);

/** The chance that a bleeder who is alive in this round lives through its blood loss. */
export const survivesRound = (bleeder: Bleeder, round: number): number =>
  aliveAfter(bleeder, round + 1) / (aliveAfter(bleeder, round) || 1);

/** The chance that this helper staunches this bleeder in this round, given that the bleeder is alive in it. */
export function chanceOfAttempt({ bleeders }: Race, helper: Helper, index: number, round: number): number {
  const bleeder = bleeders[index];
  if (!bleeder || (round === 0 && (helper.busy || bleeder.busy))) return 0;
  if (!helper.self) return helper.chance;
  if (helper.self.index !== index) return 0;
  return (helper.chance * chanceAfter(helper.self.able, round)) / (aliveAfter(bleeder, round) || 1);
}

/** Whether anyone could be staunched in the next round. If not, nobody can be in any later one. */
export const lastsAnotherRound = (race: Race): boolean =>
  race.bleeders.some(
    (bleeder, index) =>
      aliveAfter(bleeder, 1) > 0 && race.helpers.some((helper) => chanceOfAttempt(race, helper, index, 1) > 0),
  );
