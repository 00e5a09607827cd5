import { expect, test } from 'vitest';
import { shorten } from '../../src/core/text/english.ts';
import { sit } from '../support/sitting.ts';

const add = (table, name) => table.call({ command: 'character add', args: { name, stats: 'W6 T3' } });

function party(...names) {
  const table = sit('wfrp1e');
  for (const name of names) expect(add(table, name).outcome, name).toBe('done');
  return table;
}

function whoIsHit(table, who) {
  table.call({ command: 'wound', args: { who, damage: '1' } });
  return table.ward().characters.flatMap(({ name, health }) => (health < 6 ? name : []));
}

test.each([
  ['dan', 'Dan'],
  ['dani', 'Daniel'],
  ['von h', 'Dan von Halle'],
])('an exact name wins, then the only one with the text at the start of a word: %j', (typed, name) => {
  expect(whoIsHit(party('Daniel', 'Dan', 'Dan von Halle', 'Jordan'), typed)).toEqual([name]);
});

test.each([
  ['Jürgen von Halle', 'JURGEN   VON halle'],
  ['Jürgen', 'Ju\u0308rgen'],
  ['Zoe', 'Zoë'],
  ['Weiß', 'weiss'],
  ['Søren Łęcki', 'soren lecki'],
  ['İlker', 'ilker'],
  ['Οδυσσεύς', 'ΟΔΥΣΣΕΥΣ'],
  ['Пётр', 'петр'],
  ['דָּוִד', 'דוד'],
  ['مُحَمَّد', 'محمد'],
  ['李明', '李'],
  ['Wolf ❤️', '❤'],
  ['👩‍🔧', '👩‍🔧'],
  ["O'Hara", 'o’hara'],
  ['D’Arcy', 'darcy'],
  ['Anna-Lena', 'anna lena'],
  ['Guard 2', 'guard2'],
  ['Mara', '@Mara'],
  ['Mara', '\u200bMara\u00a0'],
  ['@everyone', '@everyone'],
  ['*stars*', '*stars*'],
  ['007', '007'],
  ['__proto__', '__proto__'],
])('%j is kept as it is written, and found as %j', (name, typed) => {
  expect(whoIsHit(party('Bystander', name), typed)).toEqual([name]);
});

test.each([
  ['stars', '*stars*'],
  ['कमल', 'कमला'],
  ['ハル', 'バル'],
  ['🐺', '🐻'],
])('%j and %j are two people', (one, other) => {
  expect(whoIsHit(party(one, other), one)).toEqual([one]);
  expect(whoIsHit(party(one, other), other)).toEqual([other]);
});

test.each([
  ['da', '“da” could be Daniel or Dan'],
  ['niel', 'no character called “niel”. Choose from Daniel or Dan'],
  ['...', 'no character called “...”'],
])('a name that fits several or none gets the candidates: %j', (typed, cause) => {
  expect(party('Daniel', 'Dan').refuses(`/wound who:${typed} damage:1`).text).toContain(cause);
});

test.each([
  ['Ju\u0308rgen', 'Jürgen'],
  ['  Mara \t von\nHalle ', 'Mara von Halle'],
  ['\u001b[31mRed\u001b[0m', 'Red'],
  ['Bell\u0007\u0008', 'Bell'],
  ['\u202eMara', 'Mara'],
])('a name is kept as one printable line: %j', (typed, name) => {
  expect(party(typed).ward().characters[0].name).toBe(name);
});

test.each([
  ['JURGEN', 'already a character called Jürgen'],
  ['Ju\u0308rgen', 'already a character called Jürgen'],
  ['Jür\u200dgen', 'already a character called Jürgen'],
  ['Everyone', 'means the whole ward'],
  ['#3', 'just # and a number'],
  ['\u200b', 'visible characters'],
  ['\u3164', 'visible characters'],
  ['x'.repeat(51), '1 to 50'],
])('a name that could not be told from another is refused: %j', (name, cause) => {
  expect(party('Jürgen').refuses(`/character add name:${name} stats:W6 T3`).text).toContain(cause);
});

test('the limit on a name counts characters, so 50 emoji fit', () => {
  expect(add(sit('wfrp1e'), '🐺'.repeat(50)).outcome).toBe('done');
});

test('shortening never cuts an emoji in half', () => {
  expect(shorten('🐺🐺🐺', 4)).toBe('🐺…');
});
