import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/database.ts';
import { host } from '../support/hosting.ts';
import { MAIN, playJson, sawbones } from '../support/program.ts';

test('a backup made while the bot runs restores the ward, its undo history and its dice', async () => {
  const hosting = await host('wfrp1e', 'Mara W9 T3; Elsa W6 T3 Int55 Surgery');
  const { gm, path } = hosting;
  const copy = join(scratch(), 'copy.db');
  await gm.type('/wound who:Mara damage:5');
  expect(sawbones(['backup', copy, '--db', path]).status).toBe(0);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  const treatment = await gm.type('/surgery light-wounds patient:Mara');
  await gm.type('/campaign erase confirm:true');

  await hosting.bot.stop();
  copyFileSync(copy, path);
  await hosting.start();
  expect((await gm.type('/surgery light-wounds patient:Mara')).text).toBe(treatment.text);
  expect((await gm.play('/undo', '/undo')).text).toContain('9/9');
});

test('a backup overwrites nothing', () => {
  const cwd = scratch();
  playJson(['/campaign start rules:adnd'], { cwd, db: 'sawbones.db' });
  writeFileSync(join(cwd, 'notes.txt'), 'mine');
  const { status, stderr } = sawbones(['backup', 'notes.txt', '--db', 'sawbones.db'], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringContaining('notes.txt exists already')]);
  expect(readFileSync(join(cwd, 'notes.txt'), 'utf8')).toBe('mine');
});

test('a backup of a database that is not there fails, and makes no empty copy', () => {
  const cwd = scratch();
  const { status, stderr } = sawbones(['backup', 'copy.db', '--db', 'typo.db'], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringContaining('no database here')]);
  expect(['copy.db', 'typo.db'].filter((name) => existsSync(join(cwd, name)))).toEqual([]);
});

test('a backup that is killed halfway leaves nothing under its name, and can be made again', () => {
  const cwd = scratch();
  playJson(['/campaign start rules:adnd'], { cwd, db: 'sawbones.db' });
  const killedAtVacuum = `
    import { createRequire } from 'node:module';
    const { prototype } = createRequire(${JSON.stringify(MAIN)})('better-sqlite3');
    const { prepare } = prototype;
    prototype.prepare = function (sql) {
      return sql.startsWith('VACUUM') ? process.kill(process.pid, 'SIGKILL') : prepare.call(this, sql);
    };`;
  const backUp = (node = []) => sawbones(['backup', 'copy.db', '--db', 'sawbones.db'], { cwd, node });
  expect(backUp(['--import', `data:text/javascript,${encodeURIComponent(killedAtVacuum)}`]).signal).toBe('SIGKILL');
  expect(existsSync(join(cwd, 'copy.db'))).toBe(false);
  expect(backUp().status).toBe(0);
  expect(playJson(['/ward'], { cwd, db: 'copy.db' })[0].outcome).toBe('done');
});
