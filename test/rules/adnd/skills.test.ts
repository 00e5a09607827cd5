import { describe, expect, test } from 'vitest';
import { chances, sit } from './party.ts';

const pip = (stats) => sit('adnd', `Pip hp6 Level3 ${stats}`);

describe('read-enemy', () => {
  const READ = '/skill read-enemy who:Pip';

  test.each([
    [60, true],
    [61, false],
  ])('against 60, a roll of %i gives +1 to Armor Class: %s', (roll, passed) => {
    expect(pip('Enemy Reading 60').play(`${READ} roll:${roll}`).text.includes('+1 to Armor Class')).toBe(passed);
  });

  test.each([1, 100])('after a roll of %i, a second check within a turn is a GM’s question', (roll) => {
    const table = pip('Enemy Reading 60');
    table.play('@ann /character claim who:Pip', `${READ} roll:${roll}`, '/advance time:9 min');
    table.refuses(`@ann ${READ} confirm:true`);
    const question = table.asks(`@ann ${READ}`);
    expect(table.press('Yes', { as: 'ann' }).outcome).toBe('refused');
    expect(chances(table.press('Yes', { on: question }))).toEqual([60]);
  });

  test('a turn later it is another combat', () => {
    expect(chances(pip('Enemy Reading 60').play(READ, '/advance time:1 turn', READ))).toEqual([60]);
  });
});

describe('sleep', () => {
  test.each([
    ['feign-sleep', 'Feign Sleep 45', 45],
    ['feign-sleep', 'Feign Sleep 45 Kobold', 60],
    ['feign-sleep', 'Acting 70', 50],
    ['feign-sleep', 'Acting 70 Kobold', 50],
    ['feign-sleep', 'Acting 70 Feign Sleep 45', 50],
    ['feign-sleep', 'Acting 70 Feign Sleep 45 Kobold', 60],
    ['feign-sleep', 'Feign Sleep 95 Kobold', 100],
    ['detect-sleep', 'Feign Sleep 45', 45],
    ['detect-sleep', 'Feign Sleep 45 Kobold', 60],
    ['detect-sleep', 'Feign Sleep 45 Acting 99', 45],
  ])('%s with %s has %i%%', (skill, stats, chance) => {
    expect(chances(pip(stats).play(`/skill ${skill} who:Pip`))).toEqual([chance]);
  });

  test.each([
    ['feign-sleep', 45, 'Pip looks truly asleep'],
    ['feign-sleep', 46, 'Pip fools nobody'],
    ['detect-sleep', 45, 'Pip can tell real sleep from false'],
    ['detect-sleep', 46, 'Pip cannot tell real sleep from false'],
  ])('%s against 45, on a roll of %i: %s', (skill, roll, title) => {
    expect(pip('Feign Sleep 45').play(`/skill ${skill} who:Pip roll:${roll}`).title).toBe(title);
  });

  test('Acting 20 leaves no chance to feign, and no Acting helps to detect', () => {
    expect(pip('Acting 20').refuses('/skill feign-sleep who:Pip').text).toContain('no chance');
    expect(pip('Acting 99').refuses('/skill detect-sleep who:Pip').text).toContain('does not have Feign Sleep');
  });
});

describe.each([
  ['read-enemy who:Pip', 'Enemy Reading'],
  ['feign-sleep who:Pip', 'Feign Sleep'],
  ['detect-sleep who:Pip', 'Feign Sleep'],
  ['forage who:Pip present:true', 'Foraging'],
])('/skill %s', (line, skill) => {
  test('takes the GM’s modifier, and never the scene', () => {
    const table = pip(`${skill} 50`);
    table.play('/scene place:desperate modifier:-30 monsters:50');
    expect(chances(table.play(`/skill ${line} modifier:5`))).toEqual([55]);
  });

  test('is refused without the skill, even to a kobold', () => {
    expect(pip('Kobold').refuses(`/skill ${line}`).text).toContain(`does not have ${skill}`);
  });

  test.each([
    [6, 'bleeding'],
    [16, 'dead'],
  ])('is refused after %i damage, to the %s', (damage, state) => {
    const table = pip(`${skill} 50`);
    table.play(`/wound who:Pip damage:${damage}`);
    expect(table.refuses(`/skill ${line}`).text).toContain(`Pip is ${state}`);
  });
});
