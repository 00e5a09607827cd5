import { expect, test } from 'vitest';
import { chances, HOUR, sit } from './party.ts';

const FORAGE = '/skill forage who:Pip';

function camp() {
  const table = sit('adnd', 'Pip hp6 Foraging55 Survival Herbalism; Berra hp27 Foraging50');
  table.play('@ann /character claim who:Pip');
  return table;
}

const hoursBusy = (table) => table.ward().characters[0].busyUntil / HOUR;

test.each([2, 8])('a 2d4 of %i keeps the forager busy that many hours, and moves no time', (die) => {
  const table = camp();
  table.play(`${FORAGE} die:${die}`);
  expect([table.now, hoursBusy(table)]).toEqual([0, die]);
});

test.each([1, 9])('2d4 cannot show %i', (die) => {
  expect(camp().refuses(`${FORAGE} die:${die}`).text).toMatch(/2 to 8/);
});

test.each([
  ['material', 55, 'a handful of the material'],
  ['food', 55, 'food and water for two'],
  ['herb', 55, '+10 to the Herbalism search'],
  ['herb', 56, 'nothing'],
])('a search for %s against 55, on a roll of %i, finds %s', (quarry, roll, find) => {
  expect(camp().play(`${FORAGE} for:${quarry} present:true roll:${roll}`).title).toContain(find);
});

test('without Herbalism, a search for a herb finds a handful and gives no bonus', () => {
  const reply = camp().play('/skill forage who:Berra for:herb present:true roll:1');
  expect(reply.title).toBe('Berra finds a handful of the herb');
  expect(reply.text).not.toContain('+10');
});

test.each([
  [0, 1, 2500],
  [40, 1, 2540],
  [40, 100, 40],
  [99_000, 1, 99_999],
])('a search for silk with %i feet in stock and a roll of %i leaves %i feet', (initialFeet, roll, expectedFeet) => {
  const session = camp();
  session.play(`/character edit who:Pip stats:silk${initialFeet}`, `${FORAGE} for:silk present:true roll:${roll}`);
  expect(session.who('Pip').stats.silk).toBe(expectedFeet);
});

test('what is not there takes the hours, and has no test', () => {
  const table = camp();
  expect(chances(table.play(`${FORAGE} present:false die:5 roll:1`))).toEqual([]);
  expect(hoursBusy(table)).toBe(5);
});

test('food needs Survival, and the GM is asked about the terrain', () => {
  const table = camp();
  expect(table.refuses('/skill forage who:Berra for:food').text).toContain('Survival');
  expect(table.play(`${FORAGE} for:food`).text).toContain('Survival cover this terrain');
});

test.each([
  ['it is there', [55]],
  ['it is not there', []],
])('the hours come first, and then a GM’s button says that %s, once', (button, expected) => {
  const table = camp();
  const search = table.play(`@ann ${FORAGE}`);
  const hours = hoursBusy(table);
  expect(search.rolls).toEqual([{ die: '2d4', value: hours }]);
  expect(table.press(button, { as: 'ann' }).outcome).toBe('refused');

  const verdict = table.press(button, { on: search });
  expect([verdict.outcome, chances(verdict), hoursBusy(table)]).toEqual(['done', expected, hours]);
  for (const again of ['it is there', 'it is not there'])
    expect(table.press(again, { on: search }).outcome).toBe('refused');
});

test('a search keeps its quarry, modifier and roll for the GM’s answer', () => {
  const table = camp();
  table.play(`${FORAGE} for:herb modifier:10 roll:65`, '/advance time:2 days', '/ward');
  expect(table.press('it is there')).toMatchObject({ rolls: [{ value: 65, chance: 65 }] });
  expect(table.last.title).toContain('Herbalism');
});

test('present is a GM’s, even where players are trusted', () => {
  const table = camp();
  table.play('/campaign rule name:trust-players value:on');
  expect(table.refuses(`@ann ${FORAGE} present:true`).text).toContain('Only a GM');
});

test('another try is another 2d4 hours, after the first', () => {
  const table = camp();
  table.play(`${FORAGE} for:herb present:false die:3`);
  expect(table.press('Try another area', { as: 'ann' }).outcome).toBe('confirm');
  const { title, rolls } = table.press('Yes');
  expect(title).toBe('Pip forages for a herb');
  expect([table.now, hoursBusy(table)]).toEqual([3 * HOUR, 3 + rolls[0].value]);
});

test('a new search gives up one that was never answered', () => {
  const table = camp();
  const first = table.play(FORAGE);
  expect(table.play(`${FORAGE} for:herb`).text).toContain('search for material is given up');
  expect(table.press('it is there', { on: first }).outcome).toBe('refused');
});

test('a wait to forage again is a GM’s question while someone bleeds', () => {
  const table = camp();
  table.play(`${FORAGE} present:false`, '/wound who:Berra damage:27');
  expect(table.asks(`@ann ${FORAGE}`).text).toContain('Berra is bleeding');
});

test('the dead finish no search', () => {
  const table = camp();
  const search = table.play(FORAGE);
  table.play('/wound who:Pip damage:99');
  expect(table.press('it is not there', { on: search }).text).toContain('Pip is dead');
});
