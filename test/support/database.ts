/** Looking into a database from outside, and somewhere to keep one. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Every row of every table. */
export function dump(db) {
  const tables = db.all("SELECT name FROM sqlite_schema WHERE type = 'table'").map(({ name }) => name);
  const legible = (_, value) => (value?.type === 'Buffer' ? Buffer.from(value.data).toString('base64') : value);
  return Object.fromEntries(tables.map((name) => [name, JSON.stringify(db.all(`SELECT * FROM ${name}`), legible)]));
}

/** A folder that goes when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'sawbones-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
