import { cpSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Db } from '../../src/store/database.ts';
import { upgrade } from '../../src/store/upgrades.ts';
import { dump, scratch } from '../support/database.ts';
import { sit } from '../support/sitting.ts';

/** A database in use, and the migrations of a later release. */
function beforeUpgrade(...scripts) {
  const path = join(scratch(), 'sawbones.db');
  const { db } = sit('wfrp1e', 'Mara W3/6 T3', { path });
  const later = scratch();
  cpSync('migrations', later, { recursive: true });
  for (const [index, sql] of scripts.entries()) writeFileSync(join(later, `90${index}-later.sql`), sql);
  return { path, later, rows: dump(db) };
}

const backupsOf = (path) =>
  readdirSync(dirname(path)).flatMap((name) => (name.endsWith('.backup') ? join(dirname(path), name) : []));

function rowsIn(path, migrations?) {
  const db = new Db(path, migrations);
  const rows = dump(db);
  db.close();
  return rows;
}

test('an upgrade makes a private backup first, which the older release still opens', () => {
  const { path, later, rows } = beforeUpgrade('CREATE TABLE later (x)');
  expect(rowsIn(path, later)).toEqual({ ...rows, later: '[]' });
  const [backup] = backupsOf(path);
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  expect(rowsIn(backup)).toEqual(rows);
  expect(() => new Db(path)).toThrow('newer Sawbones');
});

test('if one migration fails, none is applied', () => {
  const { path, later, rows } = beforeUpgrade('DELETE FROM journal; CREATE TABLE later (x)', 'NONSENSE');
  expect(() => new Db(path, later)).toThrow('syntax error');
  expect(rowsIn(path)).toEqual(rows);
});

test('a database that is new, or up to date, is not backed up', () => {
  const { path } = beforeUpgrade();
  rowsIn(path);
  expect(backupsOf(path)).toEqual([]);
});

test('a ward goes through each upgrade that is later than its format, and a newer one is refused', () => {
  const steps = ['to 2', 'to 3'].map((name) => ({ ward: (ward) => [...ward, name] }));
  expect([1, 2, 3].map((format) => upgrade('ward', [], format, steps))).toEqual([['to 2', 'to 3'], ['to 3'], []]);
  expect(() => upgrade('ward', [], 4, steps)).toThrow('newer Sawbones');
});
