import { expect, test } from 'vitest';
import { host } from '../support/hosting.ts';

test('wounds, an operation, a restart and three days later, a player’s /status gives the day they will be fit', async () => {
  const hosting = await host();
  const { gm, discord } = hosting;
  const [ann, bob] = [gm.neighbour(), gm.neighbour()];
  await gm.type('/campaign start rules:wfrp1e');
  await ann.type('/character add name:Elsa stats:W6 T3 Int90 Surgery');
  await bob.type('/character add name:Mara stats:W12 T2');
  await gm.type('/wound who:Mara damage:12 injury:broken left leg');

  const operation = await ann.type('/surgery set-limb patient:Mara');
  const weeks = Number(operation.text.match(/d4 rolled (\d)/)[1]) + 1;
  expect(operation.private).toBe(false);
  expect(operation.text).toMatch(/Int 90 \+ 10 limb = 100%\. Rolled \d+: success/);

  await hosting.restart();
  expect((await gm.type('/advance time:3 days')).text).toContain('It is now Day 4, 10:00');
  const status = await bob.type('/status');
  expect(status.private).toBe(true);
  expect(status.text).toContain('7/12, lightly wounded');
  expect(status.text).toContain(`Fit on Day ${1 + 7 * weeks}, 10:00`);
  expect(discord.count(/^(?!GET \/gateway|PUT \/applications)/)).toBe(7);
});

const FIVE = 'Gunther W9 T4; Jürgen W7 T3 Fate3; Otto W8 T3 Fate3; Mara W6 T3; Pip W5 T2; Elsa W6 T3 Int100 Surgery';
const FIGHT = 'Gunther 8, Jürgen 4 bleeding, Otto 3 severed right hand, Mara 6 broken left leg, Pip 2';

test('five patients go from a roadside fight to fit in one typed command and four presses', async () => {
  const hosting = await host();
  const { gm, discord } = hosting;
  const [ann, bob] = [gm.neighbour(), gm.neighbour()];
  const roster = await hosting.found('wfrp1e', FIVE);
  await ann.press(roster, 'This is me: Mara');
  await bob.press(roster, 'This is me: Jürgen');
  const setUp = discord.exchanges.size;

  let card = await gm.type(`/fight hurt:${FIGHT}`);
  for (const label of ['GM: we are in the field', 'Triage', 'GM: carry out this plan', 'Until all are fit'])
    card = await gm.press(card, label);
  const types = [...discord.exchanges.values()].slice(setUp).map(({ interaction }) => interaction.type);
  expect(types).toEqual([2, 3, 3, 3, 3]);
  expect(card.pings.sort()).toEqual([ann.id, bob.id]);

  const everyone = await gm.type('/status');
  expect(everyone.text.match(/Can fight\.\nFully fit/g)).toHaveLength(5);
  expect(everyone.text).toMatch(/Otto: Can fight, hampered.*\nAs fit as they will be/);
});

test('a chirurgery evening: the form, binding, holders by button, an operation and bed rest', async () => {
  const { gm } = await host();
  const ann = gm.neighbour();
  const form = await gm.press(await gm.type('/campaign start rules:adnd'), 'Add the party');
  const party = ['Aldric hp30 Str10', 'Berra hp20 Str16', 'Corin hp20 Str15', 'Pip hp8 Str9'];
  const chirurgeon = 'Ysolde hp14 Str9 Healing60 Chirurgery72 advanced kit bandages10';
  await ann.press(await gm.submit(form, [...party, chirurgeon].join('\n')), 'This is me: Ysolde');

  const fight = await gm.type('/fight hurt:Aldric 16, Pip 9');
  expect((await gm.press(fight, 'Bind Pip')).text).toContain('unconscious');
  const refusal = await ann.type('/chirurgery operate patient:Aldric');
  expect(refusal.private).toBe(true);
  expect(refusal.text).toContain('30');
  expect(refusal.labels).toContainEqual(expect.stringMatching(/52% .*Aldric, held · Ysolde/));

  const operation = await gm.type('/chirurgery operate patient:Aldric holders:Berra, Corin roll:52');
  expect(operation.text).toContain('22/30 (was 14/30)');
  await gm.type('/rest who:everyone mode:bed');
  expect((await gm.type('/advance time:2 days')).text).toContain('28/30');
  expect((await ann.type('/surgery care patient:Aldric')).text).toContain('use /chirurgery');
});

test('a question is answered by its button after a restart, once, and only by whoever may', async () => {
  const hosting = await host('wfrp1e', 'Jürgen W7 T3; Elsa W6 T3 Int100 Surgery');
  const { gm } = hosting;
  const [ann, bob] = [gm.neighbour(), gm.neighbour()];
  await ann.type('/character claim who:Elsa');
  await bob.type('/character claim who:Jürgen');
  await gm.play('/wound who:Jürgen damage:2 injury:bleeding', '/surgery stop-bleeding patient:Jürgen');
  const question = await ann.type('/surgery severe-wounds patient:Jürgen');
  expect(question).toMatchObject({ private: false, pings: [bob.id], text: expect.stringContaining(`<@${bob.id}>`) });

  await hosting.restart();
  expect((await ann.press(question, 'Yes')).text).toContain('not yours to answer');
  const clicks = await Promise.all([bob.press(question, 'Yes'), gm.press(question, 'Yes')]);
  expect(clicks[0]).toMatchObject({ private: false, text: expect.stringContaining('sleeps for 24 hours') });
  expect(clicks[1]).toMatchObject({ private: true, text: expect.stringContaining('answered already') });
});

test('a roster that the form refuses comes back, so that it need not be typed again', async () => {
  const { gm } = await host();
  const form = await gm.play('/campaign start rules:wfrp1e', '/character roster');
  const refusal = await gm.submit(form, 'Mara W6 T3\nElsa W6 T3 Surgry');
  expect(refusal.private).toBe(true);
  expect(refusal.text).toMatch(/Did you mean Surgery.*Mara W6 T3\nElsa W6 T3 Surgry/s);
  expect((await gm.type('/ward')).text).toContain('Nobody is here yet');
});

test('a GM role works through Discord’s role picker, and Manage Channels may appoint one', async () => {
  const { gm } = await host('wfrp1e', 'Mara W6 T3');
  const deputy = gm.neighbour({ roles: ['4242'] });
  expect((await deputy.type('/advance time:1')).text).toContain('Only a GM');
  expect(await gm.neighbour({ manager: true }).type('/campaign gm who:&4242')).toMatchObject({ pings: [] });
  expect((await deputy.type('/advance time:1')).text).toContain('1 day passes');
});

test('a hidden roster stays hidden through its form, and is answered in private', async () => {
  const { gm } = await host();
  const form = await gm.play('/campaign start rules:wfrp1e', '/character roster hidden:true');
  expect((await gm.submit(form, 'Ogre W17 T5\nTroll W18 T4')).private).toBe(true);
  expect((await gm.type('/ward')).text).toContain('Ogre is well.\nTroll is well.');
});

test('a critical waits for its player’s press, a draught and a physician mend it, and a secret stays with the GM', async () => {
  const { gm, discord } = await host('wfrp1e', 'Mara W6 WS35 BS30 T3; Pip W5 T2');
  const ann = gm.neighbour();
  await ann.type('/character claim who:Mara');
  await gm.type('/remedy give who:Mara what:Draught heals:1d4+1');
  const hit = await gm.type('/wound who:Mara damage:7 injury:critical +1 body');
  expect(hit.labels[0]).toBe('⚠ 20% Mara dies · Roll +1 critical');
  expect((await gm.neighbour().press(hit, 'Roll +1')).private).toBe(true);
  expect((await ann.press(hit, 'Roll +1')).text).toMatch(/The \+1 column: d100 rolled \d+, result \d+/);

  const ribs = await gm.play('/undo confirm:true', '/critical who:Mara result:6');
  expect(ribs.text).toMatch(/WS −10.*Look for/s);
  await gm.press(ribs, 'Hire a physician');
  await gm.type('/surgery aid patient:Mara roll:1');
  expect((await ann.suggest('/remedy use patient:Mara what:')).map(({ value }) => value)).toEqual(['Draught']);
  expect((await ann.type('/remedy use patient:Mara what:Draught')).text).toContain('Draught gives Mara');

  expect((await gm.type('/expose who:Mara to:red-pox roll:100')).private).toBe(true);
  expect((await gm.type('/clock add who:Pip label:Tomb Rot time:9 effect:T-1 hidden:true')).private).toBe(true);
  for (const line of ['/ward', '/status', '/log']) expect((await ann.type(line)).text).not.toMatch(/Pox|Tomb/);
  expect((await gm.type('/advance time:2 days')).text).toContain('Mara comes down with Red Pox');
  expect(discord.violations).toEqual([]);
});
