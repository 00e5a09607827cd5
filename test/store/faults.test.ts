import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { MAIN } from '../stand-in/process.js';
import { scratch } from '../support/database.ts';
import { eventually, host, prepare } from '../support/hosting.ts';
import { playJson, sawbones } from '../support/program.ts';
import { sit } from '../support/sitting.ts';

const HIT = '/wound who:Mara damage:1';

test('on a full disk a change is refused with the cause, looking still works, and nothing stored is lost', async () => {
  const hosting = await host('wfrp1e', 'Mara W900 T3');
  const { gm } = hosting;
  // A cap on the size of files fails a write as a full disk does.
  await hosting.restart({ command: ['sh', '-c', 'ulimit -f 400 && exec "$@"', 'sh', process.execPath, MAIN, 'bot'] });
  let health = 900;
  let reply = await gm.type(HIT);
  for (; !reply.private; reply = await gm.type(HIT)) health--;
  expect(health).toBeLessThan(900);
  expect(reply.text).toMatch(/The disk is full.*Nothing was changed/);
  expect((await gm.type('/status')).text).toContain(`${health}/900`);

  await hosting.bot.stop('SIGKILL');
  await hosting.start();
  expect((await gm.type(HIT)).text).toContain(`${health - 1}/900`);
});

test.each([
  ['is on a full disk', 'exec "$@" >/dev/full 2>&1'],
  ['goes to a pipe that nobody reads', 'mkfifo log && exec "$@" 1<>log'],
  ['goes to a pipe that was closed', 'mkfifo log && exec 3<>log 4>log 3<&- && exec "$@" >&4 2>&1'],
])('a bot whose log %s goes on answering, and stops when told', async (_, redirect) => {
  const hosting = await prepare();
  const { gm, discord } = hosting;
  const bot = hosting.launch({ command: ['sh', '-c', redirect, 'sh', process.execPath, MAIN, 'bot'] });
  await eventually(() => expect(discord.commands).not.toEqual([]));
  // Each lost reply is logged with its stack, and these are more than a pipe holds.
  discord.disrupt(/callback/, { status: 404, code: 10062, times: 200 });
  for (let lost = 0; lost < 200; lost++) gm.type('/help');
  await eventually(() => expect(discord.count(/callback/)).toBe(200));
  expect((await gm.type('/help')).text).toContain('Start a campaign');
  expect(await bot.stop()).toBe(0);
});

test('a commit is synced in full, on macOS too', () => {
  const { db } = sit(undefined, undefined, { path: join(scratch(), 'sawbones.db') });
  expect([db.get('PRAGMA synchronous'), db.get('PRAGMA fullfsync')]).toEqual([{ synchronous: 2 }, { fullfsync: 1 }]);
});

test('while another program holds the lock a change is refused with the cause, and afterwards it works', async () => {
  const { gm, path } = await host('wfrp1e', 'Mara W6 T3');
  const other = new Database(path).exec('BEGIN IMMEDIATE');
  expect((await gm.type(HIT)).text).toMatch(/has the database locked.*Nothing was changed/);
  expect((await gm.type('/status')).text).toContain('6/6');
  other.close();
  expect((await gm.type(HIT)).text).toContain('5/6');
});

test('a damaged ward is reported, and never guessed at or written over', async () => {
  const hosting = await host('wfrp1e', 'Mara W6 T3');
  const [{ ward }] = hosting.sql('SELECT ward FROM snapshots WHERE step = 2');
  ward[ward.length >> 1] ^= 1;
  hosting.sql('UPDATE snapshots SET ward = ? WHERE step = 2', ward);
  const before = hosting.sql('SELECT * FROM snapshots');
  for (const line of [HIT, '/status']) expect((await hosting.gm.type(line)).text).toContain('restore a backup');
  expect(hosting.sql('SELECT * FROM snapshots')).toEqual(before);
});

const change = (sql) => (path) => new Database(path).exec(sql).close();

test.each([
  ['is not a database', (path) => writeFileSync(path, 'Dear diary, '.repeat(500)), 'damaged'],
  ['is cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, statSync(path).size / 2)), 'damaged'],
  ['is from a newer release', change('PRAGMA user_version = 999'), 'newer Sawbones'],
  ['is another program’s', change('PRAGMA application_id = 7'), 'another program'],
])('a file that %s is refused in one line, and left as it is', (_, spoil, cause) => {
  const db = join(scratch(), 'sawbones.db');
  playJson(['/campaign start rules:wfrp1e'], { db });
  spoil(db);
  const before = readFileSync(db);
  const { status, stderr } = sawbones(['play', '--db', db], { input: '/ward' });
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^sawbones: ${db}: .*${cause}.*\n$`));
  expect(readFileSync(db).equals(before)).toBe(true);
});
