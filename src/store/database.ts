/** The SQLite connection: private to its owner, durable on every commit, and up to date. */
import { appendFileSync, chmodSync, existsSync, mkdirSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { migrate, validateDatabase } from './migrate.ts';

/** The write-ahead log grows to about this size before SQLite copies it into the database. */
export const WRITE_AHEAD_LOG_BYTES = 4 * 2 ** 20;

export type Statement = Database.Statement<Parameter[]>;
type Parameter = string | number | Buffer | null;

/**
 * How long to wait for a lock. It is short because the whole process waits, and Discord wants a reply within 3 seconds.
 */
export const LOCK_WAIT_MS = 500;

const SETTINGS = [
  'journal_mode = WAL',
  'synchronous = FULL',
  // On macOS, a plain fsync leaves the commit in the drive's cache.
  'fullfsync = ON',
  'secure_delete = ON',
  'cache_size = -2000',
];

export class Db {
  /** Something has been deleted that is still to be wiped from the write-ahead log. */
  wipePending = false;
  protected readonly connection: Database.Database;
  readonly #statements = new Map<string, Statement>();
  readonly #transaction: Database.Transaction<(work: () => unknown) => unknown>;

  constructor(path: string, migrations?: string) {
    // A file that exists is left to SQLite, because closing it would drop the locks of this process's other
    // connections.
    if (path !== ':memory:' && !existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      appendFileSync(path, '', { mode: 0o600 });
    }
    const connection = new Database(path, { timeout: LOCK_WAIT_MS });
    try {
      validateDatabase(connection, migrations);
      // SQLite gives its side files the permissions of the main one.
      if (!connection.memory) chmodSync(path, 0o600);
      for (const setting of SETTINGS) connection.pragma(setting);
      migrate(connection, migrations);
    } catch (error) {
      connection.close();
      throw error;
    }
    this.connection = connection;
    this.#transaction = connection.transaction((work) => work());
  }

  protected prepare(sql: string): Statement {
    return this.#statements.getOrInsertComputed(sql, () => this.connection.prepare(sql));
  }

  /** Runs a statement, and returns the id of the row that it inserted, if it inserted one. */
  run(sql: string, ...parameters: Parameter[]): number {
    return Number(this.prepare(sql).run(...parameters).lastInsertRowid);
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.prepare(sql).get(...parameters) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.prepare(sql).all(...parameters) as Row[];
  }

  each<Row>(sql: string, ...parameters: Parameter[]): Iterable<Row> {
    return this.prepare(sql).iterate(...parameters) as Iterable<Row>;
  }

  /** Runs `work` in a transaction that sees one state of the database throughout, and waits for no writer. */
  read<Result>(work: () => Result): Result {
    return this.#transaction.deferred(work) as Result;
  }

  /** Runs `work` in a transaction that is all or nothing, and is on disk when the outermost such call returns. */
  write<Result>(work: () => Result): Result {
    const result = this.#transaction.immediate(work) as Result;
    this.wipe();
    return result;
  }

  /** Inside a transaction: if `work` throws, only what it wrote is rolled back. */
  savepoint<Result>(work: () => Result): Result {
    return this.#transaction(work) as Result;
  }

  /**
   * This connection does the writes at once. A `BriefLockDb` puts them off until its next other write, so nothing that
   * is read before that may depend on them.
   */
  writeWhenLocked(writes: () => void): void {
    writes();
  }

  /** Says that the transaction will write no more. This connection goes on to its end, and a `BriefLockDb` commits. */
  doneWriting(): void {}

  /** Once this transaction commits, also wipes what it deleted from the write-ahead log. */
  wipeDeleted(): void {
    this.wipePending = true;
  }

  /**
   * Truncates the write-ahead log, if a wipe is pending. If a reader or the disk prevents that, the next write tries
   * again. It never waits for a reader, because every write would then be slow for as long as that reader stayed.
   */
  wipe(): void {
    if (!this.wipePending || this.connection.inTransaction) return;
    try {
      this.wipePending =
        this.waitingAtMost(0, () => this.connection.pragma('wal_checkpoint(TRUNCATE)', { simple: true })) !== 0;
    } catch (error) {
      if (!(error instanceof Database.SqliteError)) throw error;
    }
  }

  /** Runs `work` with this limit on a wait for a lock, in place of the usual one. */
  protected waitingAtMost<Result>(milliseconds: number, work: () => Result): Result {
    this.connection.pragma(`busy_timeout = ${milliseconds}`);
    try {
      return work();
    } finally {
      this.connection.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    }
  }

  /** The bytes that are free on the database's file system. Infinity for a database in memory. */
  getFreeBytes(): number {
    if (this.connection.memory) return Infinity;
    const { bavail, bsize } = statfsSync(this.connection.name);
    return bavail * bsize;
  }

  close(): void {
    this.connection.close();
  }
}
