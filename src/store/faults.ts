/** What can go wrong with storage, in words for whoever has to put it right. */
import Database from 'better-sqlite3';

/** A storage error whose message can be shown to a user as it is. */
export class StorageFault extends Error {}

/** An error that came too late to roll anything back. */
export class FaultAfterCommit extends Error {
  constructor(cause: unknown) {
    super('A change was stored, and then its reply failed', { cause });
  }
}

const DAMAGED = 'The database is damaged, or is not a database. Whoever hosts Sawbones should restore a backup.';

const CAUSES: Record<string, string> = {
  SQLITE_FULL: 'The disk is full. Whoever hosts Sawbones needs to free some space.',
  SQLITE_IOERR: 'The disk is full or failing. Whoever hosts Sawbones needs to check it.',
  SQLITE_BUSY: 'Another program has the database locked. Try again in a moment.',
  SQLITE_READONLY: 'The database is read-only. Whoever hosts Sawbones needs to check its owner and permissions.',
  SQLITE_CANTOPEN: 'The database cannot be opened. Check its path and permissions.',
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: DAMAGED,
};

export const damaged = (cause: unknown): StorageFault => new StorageFault(DAMAGED, { cause });

/** The cause of an error in plain words, or undefined if storage is not to blame. */
export function storageFault(error: unknown): string | undefined {
  if (error instanceof StorageFault) return error.message;
  return error instanceof Database.SqliteError ? CAUSES[error.code.split('_', 2).join('_')] : undefined;
}
