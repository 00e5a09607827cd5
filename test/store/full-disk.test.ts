/** An import whose log does not fit on the disk. */
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { exported, importing } from '../app/evenings.ts';
import { member } from '../app/server.ts';
import { MAIN } from '../stand-in/process.js';
import { dump, scratch } from '../support/database.ts';
import { eventually, prepare } from '../support/hosting.ts';
import { exportWithLog } from '../support/long-log.ts';
import { sit } from '../support/sitting.ts';

const ENTRY_COUNT = 3000;

/** A session whose disk fills up once the first `storedPartCount` packed parts of an import have been stored. */
async function createStalledSession(storedPartCount = 0) {
  const session = sit(undefined, undefined, { report() {} });
  importing(session, await exportWithLog(ENTRY_COUNT));
  for (let index = 0; index < storedPartCount; index++) session.app.doChore('terminal');
  session.db.run(
    "CREATE TRIGGER full_disk BEFORE INSERT ON journal WHEN new.title LIKE 'Entry%' BEGIN SELECT raise(ABORT, 'full'); END",
  );
  return session;
}

test('it is refused with the space that it needs, and changes nothing', async () => {
  const session = sit(undefined, undefined, { path: join(scratch(), 'sawbones.db'), report() {} });
  const expectedRows = dump(session.db);
  expect(session.db.getFreeBytes()).toBeGreaterThan(0);
  vi.spyOn(session.db, 'getFreeBytes').mockReturnValue(2 ** 20);
  expect(importing(session, await exportWithLog(ENTRY_COUNT)).text).toMatch(
    /too full.*free 7 MiB\. Nothing was changed/,
  );
  expect(dump(session.db)).toEqual(expectedRows);
});

test.each([0, 2])('if the disk fills after %i parts, the export is whole and in order', async (storedPartCount) => {
  const session = await createStalledSession(storedPartCount);
  const stalledExport = await exported(session);
  session.db.run('DROP TRIGGER full_disk');
  expect(JSON.parse(stalledExport).log).toHaveLength(ENTRY_COUNT + 1);
  expect(stalledExport).toBe(await exported(session));
});

test('that campaign can be read and erased, and the server’s other campaigns are played', async () => {
  const session = await createStalledSession();
  session.play('/help', '/ward', '/status');
  for (const command of ['/wound who:Mara damage:1', '/log'])
    expect(session.refuses(command).text).toContain('disk is full');
  member(session, 'ann', { guild: 'terminal', channel: 'other' }).play('/campaign start rules:adnd', '/log');
  expect(session.play('/campaign erase confirm:true').title).toBe('The campaign is erased');
});

test('unpacking stops while the disk still has room for an erasure', async () => {
  const session = sit(undefined, undefined, { report() {} });
  importing(session, await exportWithLog(ENTRY_COUNT));
  vi.spyOn(session.db, 'getFreeBytes').mockReturnValue(2 ** 20);
  expect(session.refuses('/log').text).toContain('disk is full');
  session.play('/campaign erase confirm:true', '/help');
  expect(session.db.all('SELECT id FROM campaigns UNION ALL SELECT id FROM chores')).toEqual([]);
});

test('an export hides a removed character’s numbers even in entries that could not be rewritten yet', async () => {
  const session = sit(undefined, undefined, { report() {} });
  importing(session, await exportWithLog(ENTRY_COUNT));
  session.play('/character remove who:Ogre');
  session.db.run("CREATE TRIGGER full_disk BEFORE UPDATE OF notes ON journal BEGIN SELECT raise(ABORT, 'full'); END");
  expect(JSON.parse(await exported(session)).log[0].notes).toMatchObject([{ text: 'Ogre has 17 W.', hidden: true }]);
  expect(session.send('@ann /log').outcome).toBe('refused');
});

test('on Discord, under a limit on file size, the GM is told, and /help and a whole export still work', async () => {
  const hosting = await prepare();
  const { gm } = hosting;
  await hosting.start({ command: ['sh', '-c', 'ulimit -f 2000 && exec "$@"', 'sh', process.execPath, MAIN, 'bot'] });
  const imported = await gm.type('/campaign import file:x', gm.upload(await exportWithLog(20_000)));
  await eventually(() => expect(imported.text).toContain('log could not be stored'));
  expect((await gm.type('/help')).text).toContain('Start a campaign');
  const exchange = await gm.type('/campaign export');
  await eventually(() => expect(JSON.parse(exchange.file.data).log).toHaveLength(20_001));
});
