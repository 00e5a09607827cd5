import { expect, test } from 'vitest';
import { newId } from '../stand-in/payloads.js';
import { host } from '../support/hosting.ts';

const inChannel = (member, traits) => member.with({ channel: { id: newId(), type: 0, name: 'elsewhere', ...traits } });
const inThread = (member, parent_id, traits?) => inChannel(member, { type: 11, parent_id, ...traits });
const wardOf = async (member) => (await member.type('/ward')).text;

test.each([10, 11, 12])('a thread of type %i uses its channel’s campaign, until it starts its own', async (type) => {
  const { gm } = await host('wfrp1e', 'Mara W6 T3');
  const thread = inThread(gm, gm.channel.id, { type });
  expect(await wardOf(thread)).toContain('Mara');
  await thread.play('/campaign start rules:adnd', '/character add name:Aldric stats:hp30 Str10');
  expect(await wardOf(thread)).toMatch(/^(?!.*Mara).*Aldric/s);
  expect(await wardOf(gm)).toMatch(/^(?!.*Aldric).*Mara/s);
});

test('a channel never takes a campaign from its category', async () => {
  const { gm } = await host('wfrp1e', 'Mara W6 T3');
  expect(await wardOf(inChannel(gm, { parent_id: gm.channel.id }))).toContain('no campaign here');
});

test('starting in a thread of a text channel binds that thread alone', async () => {
  const { gm, discord } = await host();
  discord.channels.set(gm.channel.id, gm.channel);
  await inThread(gm, gm.channel.id).type('/campaign start rules:wfrp1e');
  expect(await wardOf(gm)).toContain('no campaign here');
});

test.each([
  ['by its tags', { applied_tags: [] }],
  ['by its parent', {}],
])('starting in a forum post, known %s, binds the forum, and a later post may start its own', async (_, traits) => {
  const { gm, discord } = await host();
  const forum = { id: newId(), type: 15 };
  if (!traits.applied_tags) discord.channels.set(forum.id, forum);
  const [first, second, third] = [1, 2, 3].map(() => inThread(gm, forum.id, traits));
  await first.play('/campaign start rules:wfrp1e', '/character add name:Mara stats:W6 T3');
  await third.type('/campaign start rules:adnd');
  expect(await wardOf(second)).toContain('Mara');
  expect(await wardOf(third)).toContain('Nobody is here');
});

test('a campaign whose channel is gone is linked to a new one by its GM, and by nobody else', async () => {
  const { gm } = await host('wfrp1e', 'Mara W6 T3');
  const moved = inChannel(gm);
  const [choice] = await moved.suggest('/campaign link campaign:');
  const link = `/campaign link campaign:${choice.value}`;
  expect(choice.name).toBe('the-table');
  for (const stranger of [moved.neighbour({ manager: true }), moved.with({ guild: newId() })]) {
    expect(await stranger.suggest('/campaign link campaign:')).toEqual([]);
    expect((await stranger.type(link)).private).toBe(true);
  }
  await moved.type(link);
  expect(await wardOf(moved)).toContain('Mara');
  await moved.type('/campaign unlink');
  expect(await wardOf(moved)).toContain('no campaign here');
});

test('outside a server, a command is refused', async () => {
  const { gm } = await host();
  const exchange = gm.command('/status');
  const { member } = exchange.interaction;
  Object.assign(exchange.interaction, { guild_id: undefined, guild: undefined, member: undefined, user: member.user });
  expect((await gm.send(exchange)).text).toContain('only in a server');
});
