/** The exact chance that blood loss kills, worked out without rolling. blood-loss.ts has the rule that it follows. */
import type { Ward } from '../../core/model/ward.ts';
import { DEATH } from '../../core/time/clocks.ts';
import type { BleedingOutlook, ChanceByRound } from '../../core/treatment/declaration.ts';
import { drainingWounds, openWounds } from './afflictions/index.ts';
import { leastLoss, ROUND, suddenDeathPercent } from './blood-loss.ts';
import { bleedOut, MOST_ROUNDS_PAST_ZERO } from './house-rules.ts';
import type { Patient } from './state.ts';

/**
 * Enough steps for one round with any wounds, and for any span on 60 W. More would make a full ward's reply late.
 */
const MOST_STEPS = 10_000;

/** For triage, W above this many are taken to drain at the average rate, since their luck hardly matters yet. */
const EXACT_FROM = 30;

/** A chance of being alive that is too small to plan for. */
const NEGLIGIBLE = 1e-5;

/** Each amount of W that one round can cost, with its chance. */
function lossChances(patient: Patient): { loss: number; chance: number }[] {
  let chances = [1];
  for (const { data } of drainingWounds(patient)) {
    const sides = data.bleeds;
    const withDie = new Array<number>(chances.length + sides).fill(0);
    chances.forEach((chance, loss) => {
      for (let face = 1; face <= sides; face++) withDie[loss + face] = (withDie[loss + face] ?? 0) + chance / sides;
    });
    chances = withDie;
  }
  return chances.map((chance, loss) => ({ loss, chance })).filter(({ chance }) => chance > 0);
}

interface AfterRound {
  dead: number;
  aboveZero: number;
  /** The work done so far. */
  steps: number;
}

/** Yields, for ever, how things may stand after each round of bleeding that begins on `health` W. */
function* roundByRound(ward: Ward, patient: Patient, health: number): Generator<AfterRound, never> {
  const losses = lossChances(patient);
  const lastRound = bleedOut.of(ward);
  const kills = (excess: number): number => (lastRound === 'sudden-death' ? suddenDeathPercent(excess) / 100 : 0);
  const killsOnZero = losses.reduce((sum, { loss, chance }) => sum + chance * kills(loss), 0);
  const roundsToLive = lastRound === 'sudden-death' ? Infinity : lastRound - patient.ruleState.roundsPastZero;

  // The chance of being on each number of W, for as long as no round has gone past 0.
  let chanceByHealth = new Map([[health, 1]]);
  // The chance of having first gone past 0 in each round so far, and lived.
  const wentPast: number[] = [];
  let [dead, alivePastZero, steps] = [0, 0, 0];
  for (;;) {
    steps += chanceByHealth.size * losses.length;
    const next = new Map<number, number>();
    let [goesPast, aboveZero] = [0, 0];
    for (const [left, share] of chanceByHealth)
      for (const { loss, chance } of losses) {
        if (loss < left) aboveZero += share * chance;
        if (loss <= left) next.set(left - loss, (next.get(left - loss) ?? 0) + share * chance);
        else {
          dead += share * chance * kills(loss - left);
          goesPast += share * chance * (1 - kills(loss - left));
        }
      }
    chanceByHealth = next;
    wentPast.push(goesPast);
    const diesOnZero = alivePastZero * killsOnZero + (wentPast[wentPast.length - Math.max(1, roundsToLive)] ?? 0);
    dead += diesOnZero;
    alivePastZero += goesPast - diesOnZero;
    yield { dead, aboveZero, steps };
  }
}

/** From 0 to 1, or undefined past the limit on steps. */
export function chanceOfBleedingOut(ward: Ward, patient: Patient, rounds: number): number | undefined {
  if (leastLoss(patient) === 0 || rounds === 0) return 0;
  const mostLoss = drainingWounds(patient).reduce((sum, { data }) => sum + data.bleeds, 0);
  if (rounds * mostLoss <= patient.health) return 0;
  if (rounds >= patient.health / leastLoss(patient) + MOST_ROUNDS_PAST_ZERO) return 1;
  const course = roundByRound(ward, patient, patient.health);
  for (let round = 1; ; round++) {
    const { dead, steps } = course.next().value;
    if (steps > MOST_STEPS) return undefined;
    if (round === rounds) return dead;
  }
}

/** The rounds after which a wound that drains nothing kills, or Infinity if the patient has none. */
function roundsToDeadline({ now }: Ward, patient: Patient): number {
  const open = openWounds(patient).map(({ id }) => id);
  const deadlines = patient.clocks.filter(({ kind, affliction = 0 }) => kind === DEATH && open.includes(affliction));
  return Math.min(...deadlines.map(({ due }) => Math.ceil((due - now) / ROUND)));
}

type Course = Record<keyof BleedingOutlook, number[]>;

/** How each round may go for someone who begins on `health` W, until they are all but surely dead. */
function courseFrom(ward: Ward, patient: Patient, health: number): Course {
  const [alive, able] = [[1], [Number(health > 0)]];
  const rounds = roundByRound(ward, patient, health);
  while (alive.length <= health + MOST_ROUNDS_PAST_ZERO && (alive.at(-1) ?? 0) > NEGLIGIBLE) {
    const { dead, aboveZero } = rounds.next().value;
    alive.push(Math.max(0, 1 - dead));
    able.push(aboveZero);
  }
  return { alive, able };
}

/** Triage asks for every bleeder's outlook again after each attempt, and most are what they were, so some are kept. */
const knownCourses = new Map<string, Course>();
const MOST_COURSES_KEPT = 500;

export function bleedingOutlook(ward: Ward, patient: Patient): BleedingOutlook {
  const rates = drainingWounds(patient).map(({ data }) => data.bleeds);
  const meanLoss = rates.reduce((sum, sides) => sum + (sides + 1) / 2, 0);
  const safeRounds = meanLoss === 0 ? 0 : Math.max(0, Math.floor((patient.health - EXACT_FROM) / meanLoss));
  const health = Math.round(patient.health - safeRounds * meanLoss);

  if (knownCourses.size >= MOST_COURSES_KEPT) knownCourses.clear();
  const allThatMatters = [health, rates, bleedOut.of(ward), patient.ruleState.roundsPastZero].join('/');
  const { alive, able } = knownCourses.getOrInsertComputed(allThatMatters, () => courseFrom(ward, patient, health));

  const deadline = roundsToDeadline(ward, patient);
  const certain = Math.min(safeRounds, deadline);
  const untilDeadline = (later: number[]): ChanceByRound => ({ certain, later: later.slice(0, deadline - certain) });
  return { alive: untilDeadline(alive), able: untilDeadline(able) };
}

/** "Terminal bleeding: d4 + 1 W a round.", or nothing for wounds that drain none. */
export function bloodLossText(patient: Patient): string {
  const rates = drainingWounds(patient).map(({ data }) => data.bleeds);
  const steady = rates.filter((sides) => sides === 1).length;
  const parts = [...rates.filter((sides) => sides > 1).map((sides) => `d${sides}`), ...(steady > 0 ? [steady] : [])];
  return parts.length > 0 ? `Terminal bleeding: ${parts.join(' + ')} W a round.` : '';
}
