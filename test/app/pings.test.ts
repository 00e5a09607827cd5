import { expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

function party(rules, roster, players) {
  const table = sit(rules, roster);
  for (const [name, player] of Object.entries(players)) table.play(`/character edit who:${name} player:@${player}`);
  return table;
}

const wfrp = () =>
  party('wfrp1e', 'Mara W6 T3; Kurt W9 T3; Elsa W6 T3 Int55 Surgery; Pip W5 T2 Int30 Heal Wounds', {
    Mara: 'ann',
    Elsa: 'bob',
    Pip: 'cat',
  });

const BLEED = '/wound who:Mara damage:1 injury:bleeding';

test('when someone starts bleeding, the healers’ players are pinged with why, and nobody else is', () => {
  expect(wfrp().play(BLEED).pings).toEqual([
    { user: 'bob', why: 'Mara is bleeding, and Elsa can help.' },
    { user: 'cat', why: 'Mara is bleeding, and Pip can help.' },
  ]);
});

test.each(['/advance time:1 round', '/wound who:Mara damage:1', '/undo', '/ward'])(
  'they are not pinged again by %s',
  (line) => expect(wfrp().play(BLEED, line).pinged ?? []).toEqual([]),
);

test.each([
  ['away', '/character edit who:Elsa away:true'],
  ['hidden', '/character edit who:Elsa hidden:true'],
  ['helpless', '/clock add who:Elsa label:Drunk time:1 effect:helpless'],
  ['played by whoever gave the command', '/character edit who:Elsa player:@gm'],
])('a healer who is %s is not called', (_, line) => {
  expect(wfrp().play(line, BLEED).pinged).toEqual(['cat']);
});

test('nobody is called for a bleeder who is hidden', () => {
  expect(wfrp().play('/character edit who:Mara hidden:true', BLEED).pinged).toEqual([]);
});

test('in AD&D the healers are called, or anyone who can bind if there are none', () => {
  const table = party('adnd', 'Pip hp8; Hrolf hp30; Odo hp18 Healing60', { Hrolf: 'ann', Odo: 'bob' });
  expect(table.play('/wound who:Pip damage:9').pinged).toEqual(['bob']);
  expect(table.play('/undo', '/fight hurt:Pip 9, Odo 19').pinged).toEqual(['ann']);
});

test('a critical that waits pings its player, unless they recorded it', () => {
  const hit = '/wound who:Mara damage:8';
  expect(wfrp().play(hit).pings).toEqual([{ user: 'ann', why: 'A critical on Mara waits for your roll.' }]);
  expect(wfrp().play(`@ann ${hit}`).pings).toEqual([]);
});

test('a player’s search pings the GM whose answer it waits for', () => {
  const table = party('adnd', 'Berra hp9 Foraging50', { Berra: 'ann' });
  expect(table.play('@ann /skill forage who:Berra').pings).toEqual([
    { user: 'gm', why: 'Berra’s search waits for your answer.' },
  ]);
  expect(table.play('/undo confirm:true', '/skill forage who:Berra').pings).toEqual([]);
});

test('the ping for a death by a hidden ailment does not name it', () => {
  const table = wfrp();
  table.play('/clock add who:Mara label:Nightshade time:1 hour ends:dead hidden:true', '/advance time:1 confirm:true');
  expect(table.last.pings).toEqual([{ user: 'ann', why: 'Mara dies.' }]);
});

test('each player who is pinged to stop the bleeding has a button that they may press', () => {
  const roster = 'Johann W7 T3; Elsa W6 T3 Int55 Surgery; Otto W6 T3 Int40 Heal Wounds; Ida W6 T3 Int30 Heal Wounds';
  const session = party('wfrp1e', roster, { Elsa: 'ann', Otto: 'bob', Ida: 'cat' });
  const card = session.play('/wound who:Johann damage:1 injury:bleeding');
  expect(card.pinged).toEqual(['ann', 'bob', 'cat']);
  for (const [healer, player] of Object.entries({ Elsa: 'ann', Otto: 'bob', Ida: 'cat' })) {
    expect(session.press(`bleeding · ${healer}`, { as: player, on: card }).outcome).toBe('done');
    session.play('/undo confirm:true');
  }
});

test('each player who is pinged to roll a critical has its button', () => {
  const names = ['Aa', 'Bb', 'Cc', 'Dd', 'Ee', 'Ff', 'Gg', 'Hh'];
  const players = Object.fromEntries(names.map((name) => [name, name.toLowerCase()]));
  const session = party('wfrp1e', names.map((name) => `${name} W1 T3`).join('; '), players);
  const card = session.play(`/fight hurt:${names.map((name) => `${name} 2`).join(', ')}`);
  expect(card.pinged).toEqual(Object.values(players));
  for (const name of names)
    expect(session.press(`${name} dies · Roll`, { as: players[name], on: card }).outcome).toBe('done');
});
