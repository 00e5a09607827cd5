import { expect, test } from 'vitest';
import { passTime } from '../../../src/core/time/scheduler.ts';
import { wfrp } from '../../../src/rules/wfrp/index.ts';
import { contextOf } from '../../support/context.ts';
import { party, ROUND } from './party.ts';

const PLAYS = 1000;

test.each([
  ['sudden-death', '7 bleeding d4', 3],
  ['sudden-death', '2 bleeding d6, severed hand', 2],
  ['1', '5 bleeding d6', 2],
  ['3', '6 bleeding d4, bleeding', 4],
])('under bleed-out %s, the odds for “%s” over %i rounds are how often it kills', (rule, hit, rounds) => {
  const start = party(`/campaign rule name:bleed-out value:${rule}`, `/fight hurt:Mara ${hit}`).ward();
  let deaths = 0;
  for (let play = 0; play < PLAYS; play++) {
    const ward = structuredClone(start);
    passTime(contextOf(ward, { secret: `play ${play}` }), rounds * ROUND);
    deaths += Number(ward.characters[0].diedAt !== null);
  }
  const chance = wfrp.chanceOfBleedingOut(start, start.characters[0], rounds);
  expect(Math.min(chance, 1 - chance)).toBeGreaterThan(0.1);
  // Within 0.05, which is over three standard errors.
  expect(deaths / PLAYS).toBeCloseTo(chance, 1);
});

test.each([
  [60, 'bleeding d6, bleeding d4', 8, /is \d+%/],
  [60, 'bleeding d6', 61, /will die/],
  [999, 'bleeding d4', 400, /may die/],
])('on %i W with %s, %i rounds are asked about with %s', (wounds, injury, rounds, odds) => {
  const table = party(`/character add name:Dragon stats:W${wounds} T7`, `/wound who:Dragon damage:0 injury:${injury}`);
  expect(table.asks(`/advance time:${rounds} rounds`).text).toMatch(odds);
});
