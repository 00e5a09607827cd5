import { expect, test } from 'vitest';
import { DAY, HOUR, OPERATE, party } from './party.ts';

test.each([
  ['resting', 22, 10 * DAY],
  ['bed', 26, 4 * DAY],
  ['active', 20, null],
])('two days %s take 20 hp to %i', (mode, health, fit) => {
  const table = party();
  table.play('/wound who:Hrolf damage:10', `/rest who:Hrolf mode:${mode}`, '/advance time:2 days');
  expect(table.who('Hrolf')).toMatchObject({ health, fit });
});

test('rest pays on the last second of the day, and never above full', () => {
  const table = party();
  table.play('/wound who:Hrolf damage:2', '/rest who:Hrolf mode:bed', '/advance time:1439 min');
  expect(table.who('Hrolf').health).toBe(28);
  table.play('/advance time:1 min');
  expect(table.who('Hrolf')).toMatchObject({ health: 30, state: 'well', clocks: [] });
});

test('the bleeding do not rest', () => {
  const table = party();
  table.play('/wound who:Hrolf damage:30');
  expect(table.due('Hrolf', 'rest')).toEqual([]);
});

test('the unconscious rest, stay bound on 0 hp, and wake on 1', () => {
  const table = party();
  table.play('/wound who:Hrolf damage:31', '/chirurgery bind patient:Hrolf', '/advance time:1 day');
  expect(table.who('Hrolf')).toMatchObject({ health: 0, state: 'unconscious' });
  expect(table.play('/advance time:1 day').text).toContain('Hrolf wakes');
  expect(table.who('Hrolf')).toMatchObject({ health: 1, state: 'wounded' });
});

test.each([
  ['/wound who:Hrolf damage:1', DAY + 5 * HOUR],
  ['/rest who:Hrolf mode:bed', DAY + 5 * HOUR],
  [`${OPERATE} roll:1`, DAY],
  ['/heal who:Hrolf amount:1', DAY],
])('only a wound or a change of mode starts the day afresh: %s', (line, due) => {
  const table = party();
  table.play('/wound who:Hrolf damage:10', '/advance time:5 hours', line);
  expect(table.due('Hrolf', 'rest')).toEqual([due]);
});

test('bed rest is offered as a button', () => {
  const table = party();
  table.play('/wound who:Hrolf damage:9');
  table.press('Bed rest for Hrolf');
  expect(table.who('Hrolf').fit).toBe(3 * DAY);
});
