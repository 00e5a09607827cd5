/**
 * Holds triage to the exact best plan, which is found here by a search of its own that knows each bleeder's W and lets
 * the healers go in any order. Both are worked out over every way that the dice can fall.
 */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { planBleeding } from '../../src/core/triage/bleeding.ts';
import { chancesOf } from '../../src/core/triage/chances.ts';
import { SEARCH } from '../properties/evenings.ts';
import { contextOf } from '../support/context.ts';
import { sit } from '../support/sitting.ts';

const SUDDEN_DEATH = [0, 0.5, 0.6, 0.7, 0.8, 0.91, 1];
const ROUNDS = 22;
const OUT = -1;

/** Each W that a bleeder may be on after a round, or OUT if it kills them, with its chance. */
function afterRound(health, sides) {
  const chances = new Map();
  const add = (value, chance) => chance > 0 && chances.set(value, (chances.get(value) ?? 0) + chance / sides);
  for (let loss = 1; loss <= sides; loss++) {
    const dies = SUDDEN_DEATH[Math.max(0, loss - health)];
    add(OUT, dies);
    add(Math.max(0, health - loss), 1 - dies);
  }
  return [...chances];
}

/** The lives saved on average. `choose` is given a position and each attempt that is possible, and returns some. */
function livesSaved({ bleeders, healers }, worth, choose) {
  const known = new Map();
  const bleed = (round, healths, index) => {
    if (index === healths.length) return from(round + 1, healths, [], []);
    if (healths[index] === OUT) return bleed(round, healths, index + 1);
    return afterRound(healths[index], bleeders[index].sides).reduce(
      (sum, [health, chance]) => sum + chance * bleed(round, healths.with(index, health), index + 1),
      0,
    );
  };
  function from(round, healths, busy, tried) {
    if (round === ROUNDS || healths.every((health) => health === OUT)) return 0;
    const key = `${round}/${healths}/${busy.toSorted()}/${tried.toSorted()}`;
    if (known.has(key)) return known.get(key);
    const canTry = (healer, patient) =>
      !busy.includes(healer) &&
      !tried.includes(patient) &&
      (healers[healer].bleeds ? patient === 0 && healths[0] > 0 : healths[patient] !== OUT);
    const possible = healers.flatMap((_, healer) =>
      healths.flatMap((_, patient) => (canTry(healer, patient) ? { healer, patient } : [])),
    );
    const values = choose({ healths, busy, tried }, possible).map((attempt) => {
      if (!attempt) return bleed(round, healths, 0);
      const { healer, patient } = attempt;
      const chance = healers[healer].int / 100;
      const passed = worth[patient] + from(round, healths.with(patient, OUT), [...busy, healer], tried);
      return chance * passed + (1 - chance) * from(round, healths, [...busy, healer], [...tried, patient]);
    });
    known.set(key, Math.max(...values));
    return known.get(key);
  }
  return from(
    0,
    bleeders.map(({ health }) => health),
    [],
    [],
  );
}

/** The first healer is a surgeon. The second has Heal Wounds, and may be the first bleeder. */
function wardOf({ bleeders, healers }) {
  const [surgeon, second] = healers;
  const skill = second ? ` Int${second.int} Heal Wounds` : '';
  const roster = [
    ...bleeders.map((_, index) => `Patient${'abc'[index]}: W20 T3${index === 0 && second?.bleeds ? skill : ''}`),
    `Elsa: W6 T3 Int${surgeon.int} Surgery`,
    ...(second && !second.bleeds ? [`Pip: W6 T3${skill}`] : []),
  ];
  const hits = bleeders.map(
    ({ health, sides }, index) => `Patient${'abc'[index]} ${20 - health} bleeding ${sides === 1 ? 1 : `d${sides}`}`,
  );
  const table = sit('wfrp1e', roster.join('; '));
  table.play(`/fight hurt:${hits.join(', ')}`);
  // An earlier wound that is already staunched takes a second operation, and so makes them less worth saving.
  for (const [index, { twice }] of bleeders.entries()) {
    if (!twice) continue;
    const who = `Patient${'abc'[index]}`;
    table.play(`/wound who:${who} damage:0 injury:severed hand`, `/heal who:${who} cure:severed hand to:staunched`);
  }
  return table.ward();
}

/** What triage does in each position, asked of the real planner on a ward that is put into that position. */
function triagePolicy(ward, { bleeders, healers }) {
  const { worth } = chancesOf(contextOf(ward));
  const healerAt = healers.map(({ bleeds }, index) => (bleeds ? 0 : bleeders.length + index));
  const known = new Map();
  const plan = ({ healths, busy, tried }) => {
    const characters = ward.characters.map((character, index) => ({
      ...character,
      health: Math.max(0, healths[index] ?? character.health),
      away: healths[index] === OUT,
      emergencyUntil: tried.includes(index) || busy.some((healer) => healerAt[healer] === index) ? 10 : 0,
    }));
    const attempt = planBleeding(contextOf({ ...ward, characters }), worth).next?.attempt;
    return (
      attempt && {
        healer: healerAt.indexOf(characters.indexOf(attempt.healer)),
        patient: characters.indexOf(attempt.patient),
      }
    );
  };
  return (position, possible) => {
    if (possible.length === 0) return [undefined];
    const key = JSON.stringify(position);
    if (!known.has(key)) known.set(key, plan(position));
    expect([undefined, ...possible]).toContainEqual(known.get(key));
    return [known.get(key)];
  };
}

const int = fc.integer({ min: 20, max: 95 });
const WARDS = fc.record({
  bleeders: fc.array(
    fc.record({ health: fc.nat(5), sides: fc.constantFrom(1, 1, 4, 6), twice: fc.constantFrom(false, false, true) }),
    { minLength: 2, maxLength: 3 },
  ),
  healers: fc
    .tuple(fc.record({ int }), fc.option(fc.record({ int, bleeds: fc.constantFrom(false, false, true) }), { freq: 3 }))
    .map((healers) => healers.filter(Boolean)),
});

test('with up to three bleeders and two healers, triage saves within 0.03 lives of the best plan, and promises no more', async () => {
  const property = fc.property(fc.noBias(WARDS), (party) => {
    const ward = wardOf(party);
    const worth = party.bleeders.map(({ twice }) => (party.healers[0].int / 100) ** (twice ? 2 : 1));
    const best = livesSaved(party, worth, (_, possible) => [...possible, undefined]);
    const followed = livesSaved(party, worth, triagePolicy(ward, party));
    const shown = chancesOf(contextOf(ward)).prospects.reduce((sum, { lives }) => sum + lives, 0);
    expect(best - followed).toBeGreaterThan(-1e-9);
    expect(best - followed).toBeLessThan(0.03);
    // The chances shown leave out what is gained by planning afresh once a die of blood loss has been seen.
    const bleedsByDice = party.bleeders.some(({ sides }) => sides > 1);
    expect(followed - shown).toBeLessThan(bleedsByDice ? 0.08 : 0.01);
    expect(followed - shown).toBeGreaterThan(-0.01);
  });
  await fc.assert(property, { ...SEARCH, numRuns: SEARCH.numRuns * 0.4 });
});
