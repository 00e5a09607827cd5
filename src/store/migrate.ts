/** Brings a database up to date from the numbered files in migrations/. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { packagePath } from '../package.ts';
import { copyDatabase } from './backup.ts';
import { StorageFault } from './faults.ts';

/** "Sawb", in SQLite's header. */
const APPLICATION_ID = 0x53617762;

const scriptsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => join(folder, name));

const versionOf = (connection: Database): number => Number(connection.pragma('user_version', { simple: true }));

/** Refuses another program's database, or a newer one, before anything is written to it. */
export function validateDatabase(connection: Database, folder = packagePath('migrations')): void {
  const isEmpty = connection.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isEmpty && connection.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    throw new StorageFault('This database belongs to another program. Choose a different file.');
  if (versionOf(connection) > scriptsIn(folder).length)
    throw new StorageFault(
      'This database was written by a newer Sawbones. Upgrade Sawbones, or restore an older backup.',
    );
}

/** A database that holds anything is copied first. Then every migration is applied, or none is. */
export function migrate(connection: Database, folder = packagePath('migrations')): void {
  const scripts = scriptsIn(folder);
  const version = versionOf(connection);
  if (version === scripts.length) return;
  if (version > 0) copyDatabase(connection, `${connection.name}.v${version}.${Date.now()}.backup`);

  connection
    .transaction(() => {
      // Read again under the lock, as another process may have got here first.
      for (const script of scripts.slice(versionOf(connection))) connection.exec(readFileSync(script, 'utf8'));
      connection.pragma(`application_id = ${APPLICATION_ID}`);
      connection.pragma(`user_version = ${scripts.length}`);
    })
    .immediate();
}
