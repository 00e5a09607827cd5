import { expect, test } from 'vitest';
import { textOf } from '../stand-in/exchange.js';
import { newId } from '../stand-in/payloads.js';
import { eventually, host } from '../support/hosting.ts';

const EDIT = /PATCH \/channels/;
const HIT = '/wound who:Mara damage:1';

const party = () => host('wfrp1e', 'Mara W60 T3; Elsa W6 T3 Int55 Surgery');

async function pinned() {
  const hosting = await party();
  await hosting.gm.type('/ward pin:true');
  await eventually(() => expect([...hosting.discord.messages.values()]).toMatchObject([{ pinned: true }]));
  const [board] = hosting.discord.messages.values();
  return Object.assign(hosting, { board, shows: (text) => eventually(() => expect(textOf(board)).toContain(text)) });
}

/** Everything that was said after a reply. A shutdown waits for all of it. */
async function notices({ bot, discord }) {
  await bot.stop();
  return [...discord.exchanges.values()].flatMap(({ messages }) => messages.slice(1)).map(textOf);
}

test('the board follows every change, across a restart, and its buttons work', async () => {
  const hosting = await pinned();
  const { gm, board, shows } = hosting;
  await gm.type(HIT);
  await shows('59/60');
  await hosting.restart();
  expect((await gm.press(board, '+1 day')).text).toContain('1 day passes');
  await shows('Day 2');
  await gm.type('/undo');
  await shows('Day 1');
  expect(await notices(hosting)).toEqual([]);
});

test('a slow edit delays no reply, and is followed by one more, of the newest state', async () => {
  const { gm, discord, shows } = await pinned();
  let release;
  discord.disrupt(EDIT, { held: new Promise((resolve) => (release = resolve)) });
  await gm.type(HIT);
  await eventually(() => expect(discord.count(EDIT)).toBe(1));
  await gm.play(...Array(9).fill(HIT), '/status', '/status');
  expect(discord.count(EDIT)).toBe(1);
  release();
  await shows('50/60');
  expect(discord.count(EDIT)).toBe(2);
});

test('looking, or being refused, edits nothing', async () => {
  const hosting = await pinned();
  await hosting.gm.play('/status', '/ward', '/log', '/wound who:Nobody damage:1');
  await hosting.bot.stop();
  expect(hosting.discord.count(EDIT)).toBe(0);
});

test.each([
  [10008, 404, 'The board was deleted'],
  [10003, 404, 'The board was deleted'],
  [50001, 403, 'View Channel'],
  [50013, 403, 'Embed Links'],
])('after error %i, commands go on working, and the GM alone is told, once', async (code, status, notice) => {
  const hosting = await pinned();
  const { gm, discord } = hosting;
  const ann = gm.neighbour();
  discord.disrupt(EDIT, { status, code, times: Infinity });
  const own = await ann.type('/character add name:Pip stats:W5 T2');
  await eventually(() => expect(hosting.sql('SELECT notice FROM campaigns')[0].notice).not.toBeNull());
  expect((await gm.play(HIT, HIT, HIT)).text).toContain('57/60');
  expect(await notices(hosting)).toEqual([expect.stringContaining(notice)]);
  expect(own.messages).toHaveLength(1);
});

test('a missing permission is named without a request, and the board catches up when it is back', async () => {
  const hosting = await pinned();
  const { gm, discord, shows } = hosting;
  await gm.with({ botLacks: ['embedLinks'] }).play(HIT, HIT, '/status');
  expect(discord.count(EDIT)).toBe(0);
  await gm.type(HIT);
  await shows('57/60');
  expect(await notices(hosting)).toEqual([expect.stringContaining('the permission Embed Links')]);
});

test.each([50083, 160005])('error %i pauses the board until its thread is used again', async (code) => {
  const hosting = await pinned();
  const { gm, discord, shows } = hosting;
  const elsewhere = gm.with({ channel: { id: newId(), type: 0, name: 'other' } });
  discord.disrupt(EDIT, { status: 400, code });
  await elsewhere.play('/campaign link campaign:the-table', HIT);
  await eventually(() => expect(hosting.sql('SELECT paused FROM boards')).toEqual([{ paused: 1 }]));
  await elsewhere.play(HIT, HIT, '/status');
  expect(discord.count(EDIT)).toBe(1);
  await gm.type(HIT);
  await shows('56/60');
});

test('a rate limit on old messages is waited out, and one that never ends is given up', async () => {
  const { gm, discord, shows, bot } = await pinned();
  discord.disrupt(EDIT, { status: 429, code: 30046 });
  await gm.type(HIT);
  await shows('59/60');

  discord.disrupt(EDIT, { status: 429, code: 30046, times: Infinity });
  await gm.type(HIT);
  await bot.says('RateLimitError');
  expect(discord.count(EDIT)).toBe(2 + 3);
});

test.each([
  ['the pins are full', { status: 400, code: 30003 }, [], 'pins are full'],
  ['Discord denies the pin', { status: 403, code: 50013 }, [], 'Pin Messages'],
  ['it may not pin', {}, ['pinMessages'], 'the permission Pin Messages'],
  ['it may not read the history', {}, ['readHistory'], 'the permission Read Message History'],
  ['the pin fails for a cause unknown', { status: 400, code: 50019 }, [], 'did not take the pin'],
])('where %s, the board is kept unpinned, and the GM hears why', async (_, fault, botLacks, why) => {
  const hosting = await party();
  const { gm, discord } = hosting;
  discord.disrupt(/pins/, fault);
  const reply = await gm.with({ botLacks }).type('/ward pin:true');
  await eventually(() => expect(reply.text).toContain(why));
  await gm.type(HIT);
  await hosting.bot.stop();
  expect([...discord.messages.values()].map((board) => [board.pinned, textOf(board)])).toEqual([
    [false, expect.stringContaining('59/60')],
  ]);
});

test('where the bot cannot post, pinning is refused by the permission’s name, and commands still work', async () => {
  const { gm, discord } = await party();
  const muted = gm.with({ botLacks: ['sendMessages'] });
  expect((await muted.type('/ward pin:true')).text).toContain('the permission Send Messages');
  expect((await muted.type(HIT)).text).toContain('59/60');
  expect(discord.count(/channels/)).toBe(0);
});

test('a post that is repeated after a 5xx makes one board', async () => {
  const { gm, discord } = await party();
  discord.disrupt(/POST \/channels/, { status: 502, carriedOut: true });
  await gm.type('/ward pin:true');
  await eventually(() => expect([...discord.messages.values()]).toMatchObject([{ pinned: true }]));
  expect(discord.count(/POST \/channels/)).toBe(2);
});

test('the board is posted, pinned and edited through a run of 503s', async () => {
  const { gm, discord } = await party();
  for (const route of [/POST \/channels/, /pins/, EDIT]) discord.disrupt(route, { status: 503, times: 4 });
  await gm.type('/ward pin:true');
  await eventually(() => expect([...discord.messages.values()]).toMatchObject([{ pinned: true }]));
  await gm.type(HIT);
  await eventually(() =>
    expect([...discord.messages.values()].map(textOf)).toEqual([expect.stringContaining('59/60')]),
  );
});

test('a board that missed a change catches up at the next look, after a restart too', async () => {
  const hosting = await pinned();
  const { gm, discord, shows } = hosting;
  discord.disrupt(EDIT, { status: 403, html: '<h1>Blocked</h1>' });
  await gm.type(HIT);
  await hosting.bot.says('A board could not be updated');
  await gm.type('/status');
  await shows('59/60');

  discord.disrupt(EDIT, { held: new Promise(() => {}) });
  await gm.type(HIT);
  await eventually(() => expect(discord.count(EDIT)).toBe(3));
  await hosting.bot.stop('SIGKILL');
  await hosting.start();
  await gm.type('/status');
  await shows('58/60');
});

test('if the board that was promised cannot be posted, the GM hears of it', async () => {
  const { gm, discord } = await party();
  discord.disrupt(/POST \/channels/, { status: 403, code: 40333 });
  const reply = await gm.type('/ward pin:true');
  await eventually(() => expect(reply.text).toContain('The board could not be posted. Discord did not take it.'));
});

test.each([
  ['a voice channel’s chat', { type: 2 }, 'not pinned: a voice channel’s chat has no pins', 1],
  ['a voice channel that is closed to the bot', { type: 2, closed: true }, 'Embed Links, Connect', 0],
  ['a private thread', { type: 12, closed: true }, 'not in the private thread. Mention it', 0],
])('in %s, the GM is told what stands in the board’s way', async (_, traits, why, boards) => {
  const { gm, discord } = await party();
  const channel = { ...gm.channel, ...traits };
  discord.channels.set(channel.id, channel);
  const reply = await gm.with({ channel }).type('/ward pin:true');
  await eventually(() => expect(reply.text).toContain(why));
  expect(discord.messages.size).toBe(boards);
});

test('pinning again replaces the board, and erasing the campaign takes it down', async () => {
  const { gm, discord, board } = await pinned();
  await gm.type('/ward pin:true');
  await eventually(() => expect(discord.messages.has(board.id)).toBe(false));
  expect(discord.messages.size).toBe(1);
  await gm.type('/campaign erase confirm:true');
  await eventually(() => expect(discord.messages.size).toBe(0));
});

test('200 boards that change at once all catch up, at the pace that Discord allows', async () => {
  const hosting = await host();
  const { discord, gm } = hosting;
  const gms = Array.from({ length: 200 }, () => gm.with({ channel: { id: newId(), type: 0 } }));
  for (const one of gms) await one.type('/campaign start rules:adnd');
  for (const { campaign_id, channel_id } of hosting.sql('SELECT * FROM channels')) {
    discord.messages.set(channel_id, { id: channel_id });
    hosting.sql('INSERT INTO boards VALUES (?, ?, ?, 0)', campaign_id, channel_id, channel_id);
  }
  await Promise.all(gms.map((one) => one.type('/advance time:1')));
  await eventually(() =>
    expect([...discord.messages.values()].filter((board) => !textOf(board).includes('Day 2'))).toEqual([]),
  );
});
