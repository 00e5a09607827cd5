/** Consistent copies of the database, which may be in use meanwhile. */
import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { StorageFault } from './faults.ts';

function requireVacant(target: string): void {
  if (existsSync(target)) throw new StorageFault(`${target} exists already, and a backup overwrites nothing.`);
}

/** The copy gets its name only once it is whole and on disk, because a partial one can open as an empty database. */
export function copyDatabase(connection: Database.Database, target: string): void {
  requireVacant(target);
  const partial = `${target}.${randomBytes(4).toString('hex')}.partial`;
  writeFileSync(partial, '', { flag: 'wx', mode: 0o600 });
  try {
    connection.prepare('VACUUM INTO ?').run(partial);
    const file = openSync(partial, 'r+');
    fsyncSync(file);
    closeSync(file);
    requireVacant(target);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

export function backUp(path: string, target: string): void {
  if (!existsSync(path)) throw new StorageFault('There is no database here to back up.');
  const connection = new Database(path, { readonly: true });
  try {
    copyDatabase(connection, target);
  } finally {
    connection.close();
  }
}
