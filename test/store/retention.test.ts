import { readFileSync } from 'node:fs';
import { REST } from 'discord.js';
import { expect, test } from 'vitest';
import { listGuilds } from '../../src/discord/upkeep.ts';
import { newId } from '../stand-in/payloads.js';
import { MAIN } from '../stand-in/process.js';
import { host, prepare } from '../support/hosting.ts';

const DAY_MS = 86_400_000;

const CHECK = /GET .*guilds.*commands/;

const isKept = (hosting) => hosting.sql('SELECT id FROM campaigns').length === 1;

/** A campaign in a server that the bot is no longer in. */
async function left() {
  const hosting = await host('wfrp1e', 'Marapurna W6 T3');
  hosting.discord.guilds = [];
  await hosting.bot.stop();
  return hosting;
}

/** A whole run of the bot, with its check of the servers, on a host whose clock is so far ahead of this machine's. */
async function runOnce(hosting, aheadMs) {
  const clock = `data:text/javascript,const { now } = Date; Date.now = () => now() + ${aheadMs};`;
  await hosting.start({ command: [process.execPath, '--import', clock, MAIN, 'bot'] });
  await hosting.gm.with({ guild: newId() }).type('/help');
  await hosting.bot.stop();
}

/** A run soon after noon on each of these days, by Discord's clock and the host's alike. */
async function runOn(hosting, ...days) {
  for (const day of days) {
    hosting.discord.aheadMs = Date.UTC(2030, 0, 1 + day, 12, day) - Date.now();
    await runOnce(hosting, hosting.discord.aheadMs);
  }
}

test.each([
  [403, 50001],
  [404, 10004],
])(
  'after a %i with code %i on three days, a server’s data goes on the 30th, down to the bytes',
  async (status, code) => {
    const hosting = await left();
    hosting.discord.disrupt(CHECK, { status, code, times: Infinity });
    await runOn(hosting, 0, 1, 29);
    expect(isKept(hosting)).toBe(true);
    await runOn(hosting, 30);
    expect(isKept(hosting)).toBe(false);
    const bytes = readFileSync(hosting.path, 'latin1');
    for (const trace of ['Marapurna', hosting.gm.id, hosting.gm.guild]) expect(bytes).not.toContain(trace);
  },
);

test('two days are not enough, however far apart and however often Discord is asked on them', async () => {
  const hosting = await left();
  await runOn(hosting, 0, 0, 300, 300);
  expect(isKept(hosting)).toBe(true);
});

test.each([
  ['an HTML 403', { status: 403, html: '<h1>Blocked</h1>' }],
  ['Cloudflare’s 40333', { status: 403, code: 40333 }],
  ['a bare 404', { status: 404, code: 0 }],
  ['a 503', { status: 503 }],
])('%s erases nothing', async (_, fault) => {
  const hosting = await left();
  await runOn(hosting, 0, 1);
  hosting.discord.disrupt(CHECK, { ...fault, times: Infinity });
  await runOn(hosting, 40, 41);
  expect(isKept(hosting)).toBe(true);
});

test('days that pass only on the host’s clock do not count', async () => {
  const hosting = await left();
  for (const days of [-40, -20, 0, 40]) await runOnce(hosting, days * DAY_MS);
  expect(isKept(hosting)).toBe(true);
});

test.each([
  ['is listed again, though only as unavailable', ({ discord, gm }) => discord.guilds.push(gm.guild)],
  ['has the commands without the bot as a member', ({ discord, gm }) => discord.commandsOnly.push(gm.guild)],
])('the count starts afresh once a server %s', async (_, comeBack) => {
  const hosting = await left();
  await runOn(hosting, 0, 1);
  comeBack(hosting);
  await runOn(hosting, 30);
  Object.assign(hosting.discord, { guilds: [], commandsOnly: [] });
  await runOn(hosting, 31);
  expect(isKept(hosting)).toBe(true);
});

test.each(['/advance time:1', '/status'])('the count starts afresh at any use, such as %s', async (line) => {
  const hosting = await left();
  await runOn(hosting, 0, 1);
  await hosting.start();
  await hosting.gm.type(line);
  await hosting.bot.stop();
  await runOn(hosting, 30);
  expect(isKept(hosting)).toBe(true);
});

test('another bot’s token on this database erases nothing, and starts no count', async () => {
  const hosting = await left();
  hosting.discord.application = newId();
  await runOn(hosting, 0, 1, 40);
  expect([isKept(hosting), hosting.discord.count(CHECK)]).toEqual([true, 0]);
});

test('the daily listing reads every page, and fails whole if one page does', async () => {
  const { discord } = await prepare({ guilds: Array.from({ length: 450 }, newId) });
  const rest = new REST({ api: `${discord.origin}/api`, retries: 0 }).setToken(discord.token);
  expect([...(await listGuilds(rest))]).toEqual(discord.guilds);
  discord.disrupt(/guilds/, {});
  discord.disrupt(/guilds/, { status: 500 });
  await expect(listGuilds(rest)).rejects.toThrow();
});
