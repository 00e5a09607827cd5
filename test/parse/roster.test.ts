import { expect, test } from 'vitest';
import { parseRoster } from '../../src/parse/roster.ts';
import { adnd } from '../../src/rules/adnd/index.ts';
import { wfrp } from '../../src/rules/wfrp/index.ts';
import { sit } from '../support/sitting.ts';

const read = (rules, text) =>
  parseRoster(rules, text).map(({ name, profile: { passedOver: _, ...profile } }) => ({ name, ...profile }));

test.each([
  'Gunther W9 T4; Mara W6 T3',
  'Gunther W9 T4\r\n\r\nMara W6 T3\r\n',
  'Gunther W9 T4\rMara W6 T3',
  'Gunther W9 T4\u2028Mara W6 T3',
  '\ufeffGunther\tW9\tT4\nMara\tW6\tT3',
  '- Gunther: W9, T4.\n- Mara: W6, T3.',
  '1. Gunther (W9 T4)\n2) Mara [W6 T3]',
  'Gunther - W9 T4\n---\nMara—W6 T3',
  'Gunther = W: 9 T: 4; Mara : W6 T3;',
  '| Gunther | W9 | T4 |\n|---|---|---|\n| Mara | W6 | T3 |',
  '"Gunther","W9","T4"\n,,\nMara,W6,T3,,',
  'Gunther：W9，T4；Mara：W6，T3',
  'Gunther 9W 4T; Mara, 6 W, 3 T',
  'Gunther **W9** T4; Mara *W6* T3',
  '\u001b[1;32mGunther\u001b[0m W9 T4; Mara W6 T3',
  'Gunther\nW9\nT4\nMara\nW6\nT3',
  'Gunther\nT W\n4 9\nSkills\nCook\nPossessions\nSword\n\nMara\nT W\n3 6',
  'Gunther\nHuman Soldier\nW9 T4\nMara\nDwarf Miner\nW6 T3',
  'Gunther\n\nA soldier from Nuln\n\nW9 T4\nHe has a dog (W 3, T 2).\n\nMara\n\nW6 T3',
  'Name: Gunther Race: Human\nW: 9\nT: 4\nName: Mara\nW: 6\nT: 3',
  '# The party\n## Gunther\n### Profile\nW9 T4\n### Background\nBorn in Nuln.\n## **Mara**\nW6 T3',
  '```\nName,W,T\nGunther,9,4\nMara,6,3\n```',
  'Our heroes\nName;W;T;Skills\nGunther;9;4;"Cook; Ride"\n\nMara;6;3;\nTotal;15;7;',
  'Hero;W;T\nGunther;9;4\nMara;6;3',
  'Player\tCharacter\tWounds\tToughness\nAnn\tGunther\t9\t4\nBob\tMara\t6\t3',
  'Name,Gunther,Mara\nW,9,6\nT,4,3',
  '| Name | W | T |\n|---|---|---|\n| Gunther | 9 | 4 |\n| Mara | 6 | 3 |',
])('a party is the same however the list is laid out: %j', (text) => {
  expect(read(wfrp, text)).toEqual([
    { name: 'Gunther', max: 9, stats: { t: 4 } },
    { name: 'Mara', max: 6, stats: { t: 3 } },
  ]);
});

test.each([
  'Guard 2',
  'Guard #2',
  '#2',
  'Orc A',
  'Mr T',
  'Karl Franz I',
  'Max',
  '3 Goblins',
  'Gunther, the Bold',
  'Gunther the NPC',
  '"Mad" Hans',
  "D'Arcy",
  '*stars*',
  '@everyone',
  '李明',
  'Wolf 🐺',
])('all that comes before the stats is the name: %j', (name) => {
  expect(read(wfrp, `${name} W6 T3`)).toEqual([{ name, max: 6, stats: { t: 3 } }]);
});

test.each(['Guard A1', 'Doctor Surgery', 'R2 D2', 'T1000', 'Gold'])(
  'a colon ends a name that looks like a stat: %j',
  (name) => {
    expect(read(wfrp, `${name}: W6 T3`)).toEqual([{ name, max: 6, stats: { t: 3 } }]);
  },
);

test.each([
  'Elsa Surgery W6 T3 Int55',
  'Elsa Skills: Surgery W6 T3 Int55',
  'Elsa W6 T3 Int55 Skills: Surgery',
  'Elsa Wounds: 6 T: 3 Int: 55 Surgery',
  'Elsa 55 Int W6 T3 Surgery',
  'Elsa T3 W6 Surgery: Int55',
])('no stat is taken for a part of the name: %j', (text) => {
  expect(read(wfrp, text)).toEqual([{ name: 'Elsa', max: 6, stats: { t: 3, int: 55, surgery: true } }]);
});

test.each([
  ['Skrit the Kobold hp5', { name: 'Skrit the Kobold', max: 5, stats: {} }],
  ['Kobold 2 hp5 kobold', { name: 'Kobold 2', max: 5, stats: { kobold: true } }],
  ['Guard 2 hp 10 Survival', { name: 'Guard 2', max: 10, stats: { survival: true } }],
  ['Hrolf 30 hp Str 10', { name: 'Hrolf', max: 30, stats: { str: 10 } }],
  ['Brom S 16 D 12 hp 22', { name: 'Brom', max: 22, stats: { str: 16, dex: 12 } }],
  ['Brom F3 AC5 hp22', { name: 'Brom', max: 22, stats: {} }],
  ['Brom, 3rd-level fighter (22 hp)', { name: 'Brom', max: 22, stats: { level: 3 } }],
  ['Brom\nHP 12\nMax HP 22', { name: 'Brom', max: 22, health: 12, stats: {} }],
  ['Brom\nHit Points: max 22, current 12', { name: 'Brom', max: 22, health: 12, stats: {} }],
  ['Guard F: hp9', { name: 'Guard F', max: 9, stats: {} }],
  ['Al: AC 5; hp 9', { name: 'Al', max: 9, stats: {} }],
  ['Odo 10 bandages hp 18', { name: 'Odo', max: 18, stats: { bandages: 10 } }],
])('an AD&D name ends where its stats begin: %j', (text, character) => {
  expect(read(adnd, text)).toEqual([character]);
});

test.each([
  'Cade: AC 5; MV 12; hp 13; THAC0 19; Dunn: AC 9; hp 4 each',
  'Cade AC 5; hp 13; Int Average; Save F2; long sword; Dunn AC 9; hp 4',
  'Cade: AC 5; hp 13; SA backstab; Spells: bless; aid; Dunn: hp 4',
  'Cade\n(2): AC 5; hp 13\n\nAbility scores and saves\nTHAC0 19\n\nDunn\nhp 4',
])('a semicolon or a line begins a character only where a name follows it: %j', (text) => {
  expect(read(adnd, text)).toEqual([
    { name: 'Cade', max: 13, stats: {} },
    { name: 'Dunn', max: 4, stats: {} },
  ]);
});

test('a number that ends a name is not the first figure of a bare row', () => {
  const party = read(wfrp, 'Thug 1 4 33 25 3 4 8 30 1 29 28 31 27 26 24 Surgery');
  expect(party).toMatchObject([{ name: 'Thug 1', max: 8, stats: { m: 4, t: 4, int: 31, surgery: true } }]);
});

test('skills that spill over a spreadsheet’s last column are kept', () => {
  expect(read(wfrp, 'Name,W,T,Skills\nElsa,6,3,Cook,Surgery')).toEqual([
    { name: 'Elsa', max: 6, stats: { t: 3, surgery: true } },
  ]);
});

test('the stats of a character with no health do not go to the one before', () => {
  expect(read(wfrp, 'Gunther\nW9 T4\n\nOdo\nT3\n\nMara\nW6 T3')).toEqual([
    { name: 'Gunther', max: 9, stats: { t: 4 } },
    { name: 'Odo', stats: { t: 3 } },
    { name: 'Mara', max: 6, stats: { t: 3 } },
  ]);
});

test('a line that is only a skill belongs to the character above it', () => {
  expect(read(wfrp, 'Elsa\nW6 T3\nSurgery\nMara\nW7 T3')).toEqual([
    { name: 'Elsa', max: 6, stats: { t: 3, surgery: true } },
    { name: 'Mara', max: 7, stats: { t: 3 } },
  ]);
});

test.each([
  ['Hans\nPhysician\nW7 T3\nSkills\nRide\nGreta\nW8 T4', '“Ride” or “Greta” could be the next name'],
  ['Hero\tW\tT\nHans\t7\t3\nGreta\t8\t4', 'could be several characters or one'],
  ['Hans (W7 T3), Greta (W8 T4)', 'looks like several characters'],
  ['W7 T3\nHans W8 T4', 'has no name before it'],
  ['Name,W,T\n,7,3', 'has no name'],
  ['Name,W,T\nHans,7,3,5', 'has 4 cells, and the header has 3'],
  ['Name,W,T\n"Hans,7,3', 'quotation mark'],
  ['Name,T,Ag,W\nHans,35,30,12', 'another edition'],
  ['PK\u0003\u0004\0', 'not text'],
])('a layout that could be read in two ways is refused with its cause: %j', (text, cause) => {
  expect(() => parseRoster(wfrp, text)).toThrow(cause);
});

test.each([
  ['Gunther W9 T4; Mara', '“Mara”: There are no stats after the name'],
  ['Gunther W9 T4, Mara W6 T3', 'Put a semicolon between them'],
  ['Gunther W9 T4; Mara W6', '“Mara”: The stats need T'],
  ['Gunther W9 T4; GÜNTHER W6 T3', '“GÜNTHER” is there twice'],
  ['Gunther W9 T4; J\ufffdrgen W6 T3', 'UTF-8'],
  [';;', 'There is nobody in that'],
])('one bad line is named, and nobody is added: %j', (list, cause) => {
  expect(sit('wfrp1e').refuses(`/character roster list:${list}`).text).toContain(cause);
});

test.each(['Surgry', 'Itn55'])('a slip in the first stat, %s, is named, and with a colon it is a surname', (word) => {
  const table = sit('wfrp1e');
  expect(table.refuses(`/character roster list:Elsa ${word} W6 T3`).text).toContain(`“${word}” is not a stat`);
  table.play(`/character roster list:Elsa ${word}: W6 T3; Otto the Surgeon W6 T3`);
  expect(table.ward().characters.map(({ name }) => name)).toEqual([`Elsa ${word}`, 'Otto the Surgeon']);
});

test('a name that is also a word of a sentence begins a character', () => {
  const party = parseRoster(adnd, 'Bob hp9; Per hp8; Ann Chance hp7');
  expect(party.map(({ name, profile }) => [name, profile.max])).toEqual([
    ['Bob', 9],
    ['Per', 8],
    ['Ann Chance', 7],
  ]);
});
