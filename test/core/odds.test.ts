import { describe, expect, test } from 'vitest';
import { chances, INTO, party, stump } from '../rules/wfrp/party.ts';

const treat = (options = '') => `/surgery light-wounds patient:Mara ${options}`;
const hurt = (...lines) => party(...INTO.light('Mara', 5), ...lines);

describe('a test', () => {
  test.each([
    [1, 0, 'success'],
    [55, 0, 'success'],
    [56, 0, 'failure'],
    [100, 0, 'failure'],
    [100, 45, 'success'],
    [1, -54, 'success'],
    [2, -54, 'failure'],
  ])('a roll of %i against 55 and a modifier of %i is a %s', (roll, modifier, result) => {
    expect(hurt(treat(`roll:${roll} modifier:${modifier}`)).last.text).toContain(`Rolled ${roll} (entered): ${result}`);
  });

  test('the chance is skill, bonus, modifier and scene, and the reply shows the sum', () => {
    const table = party(...INTO.severe('Mara'), '/scene place:field', '/surgery set-limb patient:Mara modifier:7');
    expect(table.last.text).toContain('Int 55 + 10 limb + 7 modifier − 20 field = 52%');
    expect(chances(table.last)).toEqual([52]);
  });

  test('the chance is 100 at most', () => {
    expect(chances(hurt(treat('modifier:46')).last)).toEqual([100]);
  });

  test.each([
    [-55, '= 0%'],
    [-60, '= −5, held to 0%'],
  ])('with a modifier of %i there is no chance, and it is refused', (modifier, sum) => {
    expect(hurt().refuses(treat(`modifier:${modifier} roll:1`)).text).toContain(sum);
  });

  test.each([0, 101])('a d100 cannot show %i', (roll) => {
    expect(hurt().refuses(treat(`roll:${roll}`)).text).toContain('100');
  });
});

describe('the scene', () => {
  test.each([
    [[], 55],
    [['place:surgery'], 55],
    [['place:shelter'], 45],
    [['place:field'], 35],
    [['place:desperate'], 10],
    [['modifier:15'], 70],
    [['place:field modifier:-5'], 50],
    [['place:field', 'modifier:-5'], 50],
    [['place:desperate', 'modifier:-5'], 50],
    [['modifier:-5', 'place:shelter'], 45],
  ])('after %j, Int 55 has %i', (scenes, chance) => {
    expect(chances(hurt(...scenes.map((scene) => `/scene ${scene}`), treat()).last)).toEqual([chance]);
  });

  test.each([
    [50, 10],
    [-45, 10],
    [-46, 9],
  ])('desperate holds the final chance: with a modifier of %i it is %i', (modifier, chance) => {
    expect(chances(hurt('/scene place:desperate', treat(`modifier:${modifier}`)).last)).toEqual([chance]);
  });

  test('it stays until the GM changes it', () => {
    expect(chances(party('/scene place:field', '/advance time:1 year', ...INTO.light('Mara'), treat()).last)).toEqual([
      35,
    ]);
  });

  test.each([
    ['heavy-wounds', INTO.heavy, 35],
    ['severe-wounds', INTO.dying, 35],
    ['amputation', stump, 35],
    ['set-limb', INTO.severe, 45],
    ['care', INTO.light, 35],
  ])('it counts for %s', (treatment, needing, chance) => {
    const table = party('/scene place:field', ...needing('Mara'), `/surgery ${treatment} patient:Mara roll:1`);
    expect(chances(table.last)).toEqual([chance]);
  });

  test.each(['place:field', 'place:desperate', 'modifier:30'])('%s never touches stopping the bleeding', (scene) => {
    const table = party(`/scene ${scene}`, ...INTO.bleeding('Mara'), '/surgery stop-bleeding patient:Mara modifier:5');
    expect(chances(table.last)).toEqual([60]);
  });

  test('with no options, /scene only says what it is', () => {
    const { text, private: hushed } = party('/scene place:shelter', '/scene').last;
    expect(text).toContain('in a shelter (−10 to tests)');
    expect(hushed).toBe(true);
  });
});
