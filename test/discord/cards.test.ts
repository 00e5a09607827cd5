import { expect, test } from 'vitest';
import { ofType, TYPE, V2 } from '../stand-in/components.js';
import { buttonsOf, textOf } from '../stand-in/exchange.js';
import { markdownOf } from '../stand-in/limits.js';
import { newId } from '../stand-in/payloads.js';
import { eventually, host } from '../support/hosting.ts';

const PARTY = 'Gunther W9 T4; Jürgen W7 T3; Otto W8 T3; Mara W6 T3; Pip W5 T2; Elsa W6 T3 Int55 Surgery';
const FIGHT = '/fight hurt:Gunther 8, Jürgen 4 bleeding, Otto 3 severed right hand, Mara 6 broken left leg, Pip 2';

const inRows = (message) =>
  ofType(TYPE.row, message).flatMap(({ components }) => components.flatMap(({ label }) => label ?? []));

test('each patient is a block with their most urgent action beside it, and the GM’s controls are in a menu', async () => {
  const { gm } = await host('wfrp1e', PARTY);
  const [card] = (await gm.type(FIGHT)).messages;
  const sections = ofType(TYPE.section, card).map((one) => [textOf(one).match(/^\S+/)[0], one.accessory.label]);
  expect(sections).toEqual([
    ['Jürgen', '55% Stop Jürgen’s bleeding · Elsa'],
    ['Otto', '55% Stop Otto’s bleeding · Elsa'],
    ['Mara', '65% Set Mara’s left leg · Elsa'],
    ['Gunther', '55% Treat Gunther’s wounds · Elsa'],
    ['Pip', '55% Treat Pip’s light wounds · Elsa'],
    ['Treatment', 'GM: we are in the field (−20)'],
  ]);
  expect(inRows(card)).toEqual(['Triage: plan it all', '55% Attend everyone daily · Elsa']);
  const forGm = buttonsOf(card).filter(({ menu }) => menu === 'For the GM…');
  expect(forGm.map(({ label }) => label)).toEqual(expect.arrayContaining(['+1 round', 'Undo']));
  expect((await gm.press(card, 'Undo')).text).toContain('Undone: The fight leaves 5 characters hurt');
});

test('the busiest card has four other buttons at most, and keeps the scene, triage and undo', async () => {
  const men = Array.from({ length: 20 }, (_, index) => `Man${index}x`);
  const { gm } = await host('wfrp1e', `${PARTY}; ${men.map((name) => `${name}: W2 T1 Fate1`).join('; ')}`);
  const fight = await gm.type(
    `${FIGHT}, ${men.map((name, index) => `${name} ${index % 2 ? '5' : '1 severed hand'}`).join(', ')}`,
  );
  expect(inRows(fight.messages[0]).length).toBeLessThanOrEqual(4);
  expect(fight.labels).toEqual(
    expect.arrayContaining(['GM: we are in the field (−20)', 'Triage: plan it all', 'Undo']),
  );
});

test('success, failure, danger and death each have their own colour and word', async () => {
  const { gm } = await host('wfrp1e', PARTY);
  const cards = [
    await gm.type('/wound who:Mara damage:1 injury:bleeding'),
    await gm.type('/surgery stop-bleeding patient:Mara roll:100'),
    await gm.type('/surgery stop-bleeding patient:Mara roll:1'),
    await gm.type('/surgery severe-wounds patient:Mara roll:100'),
    await gm.type('/wound who:Pip damage:1'),
  ];
  expect(cards.map(({ text }) => text.match(/^\S+ (\w+) · /)?.[1])).toEqual([
    'Danger',
    'Failure',
    'Success',
    'Death',
    undefined,
  ]);
  expect(new Set(cards.map(({ messages }) => ofType(TYPE.container, messages[0])[0].accent_color)).size).toBe(5);
});

test('a ping leads its message, and says why', async () => {
  const { gm } = await host('wfrp1e', PARTY);
  const bob = gm.neighbour();
  await bob.type('/character claim who:Elsa');
  const hit = await gm.type('/wound who:Mara damage:1 injury:bleeding');
  expect(hit.pings).toEqual([bob.id]);
  expect(hit.text.split('\n')[0]).toBe(`<@${bob.id}> Mara is bleeding, and Elsa can help.`);
});

test('a command that a reply names can be tapped, and one in somebody’s name cannot', async () => {
  const { gm, discord } = await host('wfrp1e', PARTY);
  const idOf = (name) => discord.commands.find((command) => command.name === name).id;
  const help = markdownOf((await gm.type('/help')).messages[0]);
  expect(help).toContain(`</character roster:${idOf('character')}> list:`);
  expect(help).toContain(`</status:${idOf('status')}>`);

  const lines = [
    '/character add name:Sir /undo stats:W6 T3',
    '/wound who:Sir damage:8',
    '/character remove who:Sir',
    '/undo',
    '/redo',
    '/log',
  ];
  for (const line of lines) expect(markdownOf((await gm.type(line)).messages[0])).not.toContain('</undo');
});

test('a fight is entered in a form that has a line for each of the party, and a menu for the scene', async () => {
  const { gm } = await host('wfrp1e', `${PARTY}; Ogre W17 T5 NPC`);
  const form = await gm.press(await gm.type('/ward'), 'Record a fight');
  const fill = (lines) => {
    expect(lines).toBe('Gunther: \nJürgen: \nOtto: \nMara: \nPip: \nElsa: ');
    return `${lines.replace('Mara: ', 'Mara: 6 broken left leg').replace('Pip: ', 'Pip: 2')}\nOgre 9`;
  };
  const card = await gm.submit(form, fill, { Where: 'In the field' });
  expect(card.text).toMatch(/The fight leaves Mara, Pip and Ogre hurt.*in the field/s);
  expect(card.labels).toContain('45% Set Mara’s left leg · Elsa');
  expect((await gm.submit(await gm.type('/fight'), 'Mara: lots')).text).toMatch(/to copy:\nMara: lots/);
});

test('a treatment, its patient, its healer and its holders are picked from menus, with the rights of typing them', async () => {
  const chirurgeons = ['Odo', 'Ysolde'].map((name) => `${name} hp14 Healing60 Chirurgery60 basic kit bandages10`);
  const { gm } = await host('adnd', `Aldric hp30 Str10; Berra hp20 Str16; Corin hp20 Str15; ${chirurgeons.join('; ')}`);
  const ann = gm.neighbour();
  await ann.type('/character claim who:Ysolde');
  const form = await ann.press(await gm.type('/fight hurt:Aldric 16'), 'Choose patient and healer');
  const picks = { Treatment: 'Operate', Patient: 'Aldric', Healer: 'Ysolde', Holders: ['Berra', 'Corin'] };
  expect((await gm.neighbour().submit(form, '', picks)).text).toContain('Ysolde is not your character');
  expect((await ann.submit(form, '', picks)).text).toMatch(
    /Ysolde (?:operates|fails).*Berra and Corin hold Aldric down/s,
  );
});

test('a board and a question that were posted with embeds, before Components V2, are still edited in place', async () => {
  const hosting = await host('wfrp1e', PARTY);
  const { gm, discord } = hosting;
  const asEmbed = (message) => ({
    flags: message.flags & ~V2,
    content: '',
    embeds: [{ description: 'An older message' }],
    components: [{ type: TYPE.row, components: ofType(TYPE.button, message).slice(0, 5) }],
  });
  await gm.play('/wound who:Mara damage:1 injury:broken leg', '/ward pin:true');
  await eventually(() => expect(discord.messages.size).toBe(1));
  const [board] = discord.messages.values();
  Object.assign(board, asEmbed(board));
  await gm.press(board, 'Set Mara’s leg');
  await eventually(() => expect(board).toMatchObject({ flags: V2, embeds: [] }));

  const [question] = (await gm.type('/campaign erase')).messages;
  expect((await gm.press({ id: newId(), ...asEmbed(question) }, 'No')).response.type).toBe(7);
});
