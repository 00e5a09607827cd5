import { expect, test } from 'vitest';
import { OPERATE, party } from './party.ts';

const hit = (damage) => `/wound who:Hrolf damage:${damage}`;

/** What each successful operation restores, until there is nothing left to gain. */
function gains(...lines) {
  const table = party();
  table.play(...lines);
  const restored = [];
  for (let { health } = table.who('Hrolf'); ; health += restored.at(-1)) {
    if (table.send(`${OPERATE} roll:1 anaesthetic:true confirm:true`).outcome === 'refused') return restored;
    restored.push(table.who('Hrolf').health - health);
  }
}

test.each([
  ['blades, burns and spells add up in one melee', [hit(5), `${hit(5)} injury:burn`, `${hit(5)} injury:spell`], [5]],
  ['a wound exactly a turn later joins the melee', [hit(5), '/advance time:1 turn', hit(7)], [4]],
  ['a later wound opens another, and the newest goes first', [hit(5), '/advance time:11 min', hit(7)], [2, 1]],
  ['the turn counts from the last hit', [hit(4), '/advance time:9 min', hit(4), '/advance time:9 min', hit(4)], [4]],
  ['/fight always opens a new melee', [hit(5), '/fight hurt:Hrolf 7'], [2, 1]],
  ['two hits in one /fight are one melee', ['/fight hurt:Hrolf 5, Berra 1, Hrolf 7'], [4]],
  ['a /fight is new though it begins with an injury', [hit(5), '/fight hurt:Hrolf 0 broken arm, Hrolf 7'], [2, 1]],
  ['a wound joins the melee of a /fight', ['/fight hurt:Hrolf 5', hit(7)], [4]],
  ['even a failed operation closes a melee to new wounds', [hit(5), `${OPERATE} roll:100`, hit(7)], [2, 1]],
  ['a newer melee with nothing to gain is passed over', [hit(9), '/fight hurt:Hrolf 2'], [3]],
  ['rest does not shrink the third', [hit(12), '/advance time:3 days'], [4]],
  ['no more comes back than is still open', [hit(12), '/heal who:Hrolf amount:10'], [2]],
  ['/heal closes the oldest damage first', [hit(9), '/fight hurt:Hrolf 6', '/heal who:Hrolf amount:8'], [2, 1]],
  ['rest closes the oldest damage first', [hit(9), '/fight hurt:Hrolf 6', '/advance time:9 days'], [2]],
  ['a closed melee is forgotten', [hit(9), '/heal who:Hrolf amount:9', hit(6)], [2]],
  [
    'lost blood adds nothing to the third',
    [hit(30), '/advance time:6 rounds confirm:true', '/chirurgery bind patient:Hrolf'],
    [10],
  ],
  [
    'lost blood stays open in the last melee',
    [hit(15), '/fight hurt:Hrolf 15', '/advance time:3 rounds confirm:true', '/heal who:Hrolf amount:29'],
    [4],
  ],
])('%s', (_, lines, expected) => {
  expect(gains(...lines)).toEqual(expected);
});

test('a character who joins hurt has one melee', () => {
  const table = party();
  table.play('/character add name:Pip stats:hp14/20', '/chirurgery operate patient:Pip roll:1');
  expect(table.who('Pip').health).toBe(16);
});

test('each melee is repaired once, even with a better kit', () => {
  const table = party();
  table.play(hit(12), `${OPERATE} roll:1`, '/chirurgery buy who:Odo item:advanced-kit');
  expect(table.refuses(OPERATE).text).toContain('By our ruling each melee is repaired once');
});

test('/status lists the melees', () => {
  const table = party();
  table.play(hit(9), `${OPERATE} roll:1`, hit(4));
  expect(table.play('/status who:Hrolf').text).toContain('9 (repaired, 6 still open) and 4 (4 still open)');
});
