import { describe, expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

const party = () => sit('wfrp1e', 'Jürgen von Halle W7 T3; Mara W6 T3; Elsa W6 T3 Int55 Surgery');
const BLEED = '/wound who:Mara damage:1 injury:bleeding';
const STAUNCH = '/surgery stop-bleeding patient:Mara roll:1';

test.each([
  ['success', [BLEED, STAUNCH]],
  ['failure', [BLEED, '/surgery stop-bleeding patient:Mara roll:100']],
  ['danger', [BLEED]],
  ['danger', ['/wound who:Mara damage:8']],
  ['danger', ['/wound who:Mara damage:1 injury:broken leg', '/advance time:8 confirm:true']],
  ['death', [BLEED, STAUNCH, '/surgery severe-wounds patient:Mara roll:100']],
  [undefined, ['/wound who:Mara damage:1']],
  [undefined, ['/wound who:Mara damage:1 injury:dead', '/advance time:1']],
])('a card’s mood is %s after %j', (mood, lines) => {
  expect(party().play(...lines).mood).toBe(mood);
});

test('a fight’s card gives each patient once, and the log keeps the rest', () => {
  const table = party();
  const { text } = table.play('/fight hurt:Jürgen 4 bleeding, Mara 6 broken left leg');
  expect(text.split('\n').slice(1)).toEqual([
    'Jürgen von Halle ▰▰▰▱▱▱ 3/7 (was 7/7), bleeding. Terminal bleeding: 1 W a round.',
    'Mara ▱▱▱▱▱▱ 0/6 (was 6/6), severely wounded. Broken left leg (not set). Needs a limb set by Day 8, 08:00, or loses the use of the left leg. Hampered: lame, M and I halved.',
    '',
    'Treatment happens in a surgery (no modifier).',
  ]);
  expect(table.play('/log').text).toContain('Mara takes 6 damage.');
});

test('a card names a house rule once, and says “by our ruling” once', () => {
  const table = party();
  table.play('/fight hurt:Jürgen 2, Mara 2', '/advance time:3 hours');
  expect(table.play('/rest who:everyone mode:bed').text.match(/our ruling/g)).toHaveLength(1);
  expect(table.play('/surgery care patient:everyone roll:1').text.match(/house rule care-pass/g)).toHaveLength(1);
  expect(table.play('/log').text.match(/house rule care-pass/g)).toHaveLength(2);
});

test('seconds are given only while someone bleeds', () => {
  const table = party();
  expect(table.play(BLEED, '/advance time:1 round').text).toContain('It is now Day 1, 08:00:10');
  expect(table.play('/ward').text).toContain('08:00:10');
  table.play(STAUNCH);
  for (const line of ['/ward', '/status', '/surgery severe-wounds patient:Mara roll:1', '/advance time:fit'])
    expect(table.play(line).text).not.toMatch(/\d\d:\d\d:\d\d|second/);
});

test('going on a journey says how much rest it throws away', () => {
  const table = party();
  table.play('/wound who:Mara damage:4', '/advance time:20 hours');
  expect(table.play('/rest who:Mara mode:active').text).toContain('Mara loses the 20 hours rested so far');
});

describe('a label', () => {
  test.each([
    ['Jürgen von Halle', [], 'Jürgen'],
    ['Jürgen von Halle', ['Jürgen Schmidt'], 'Halle'],
    ['Sir Leopold of Grunburg', [], 'Grunburg'],
    ['Guard 2', ['Guard 1'], 'Guard 2'],
    ['Mercenary Crossbowman 12', ['Mercenary Crossbowman 11'], 'Mercenary…12'],
  ])('calls %s, beside %j, %s', (name, others, short) => {
    const roster = [name, ...others].map((one) => `${one}: W6 T3`).join('; ');
    const table = sit('wfrp1e', `${roster}; Elsa W6 T3 Int55 Surgery`);
    expect(table.play(`/wound who:${name} damage:1 injury:broken leg`).labels[0]).toBe(`65% Set ${short}’s leg · Elsa`);
  });

  test('keeps a fee that does not fit as its detail', () => {
    const table = sit('wfrp1e', 'Mara W6 T3');
    table.play(
      '/physician hire name:Doktor Schulz fee:2 gold crowns',
      '/wound who:Mara damage:1 injury:broken left leg',
    );
    expect(table.last.buttons[0]).toMatchObject({ label: '70% Set Mara’s left leg · Schulz', detail: '2 gold crowns' });
  });
});

test('a player’s own /ward and claim are private, and hold nothing that is a GM’s', () => {
  const table = party();
  table.play('/wound who:Mara damage:3');
  for (const line of ['@ann /character claim who:Mara', '@ann /ward']) {
    expect(table.play(line).private).toBe(true);
    expect(table.last.buttons.map(({ label }) => label).join()).not.toMatch(/Undo|day|Until|fight/);
  }
});
