/**
 * The connection of a worker thread. SQLite has one lock for all writers, so holding it through a long command would
 * hold up every server. This connection takes the lock at a transaction's first write, and commits at `doneWriting`.
 * What it read before it had the lock may be out of date, so the caller checks that in `writeWhenLocked`.
 */
import { Db, LOCK_WAIT_MS, type Statement } from './database.ts';
import { FaultAfterCommit } from './faults.ts';

export class BriefLockDb extends Db {
  #postponed: (() => void)[] = [];
  /** How far the call of `write` has got, if one is under way. */
  #stage: 'open' | 'committed' | undefined;

  /** It wipes nothing, because it might not be asked to try again. Its owner hands `wipePending` to the main thread. */
  override write<Result>(work: () => Result): Result {
    this.#stage = 'open';
    try {
      return this.savepoint(() => {
        const result = work();
        this.doneWriting();
        return result;
      });
    } finally {
      this.#stage = undefined;
    }
  }

  /** Before the lock is taken nothing has been written, so to roll back to here is to roll back everything. */
  override savepoint<Result>(work: () => Result): Result {
    if (this.connection.inTransaction) return super.savepoint(work);
    const postponed = [...this.#postponed];
    try {
      return work();
    } catch (error) {
      if (this.#stage === 'committed') throw error instanceof FaultAfterCommit ? error : new FaultAfterCommit(error);
      if (this.connection.inTransaction) this.connection.exec('ROLLBACK');
      this.#postponed = postponed;
      throw error;
    }
  }

  override writeWhenLocked(writes: () => void): void {
    if (this.connection.inTransaction) writes();
    else this.#postponed.push(writes);
  }

  override doneWriting(): void {
    if (this.#postponed.length > 0) this.#lock();
    if (!this.connection.inTransaction) return;
    this.connection.exec('COMMIT');
    this.#stage = 'committed';
  }

  protected override prepare(sql: string): Statement {
    const statement = super.prepare(sql);
    if (this.#stage && !statement.readonly && !this.connection.inTransaction) this.#lock();
    return statement;
  }

  #lock(): void {
    const postponed = this.#postponed.splice(0);
    if (this.#stage === 'committed') throw new Error('A transaction wrote after it had said that it was done');
    this.waitingAtMost(1, () => this.#begin());
    for (const writes of postponed) writes();
  }

  /**
   * Tries every millisecond. SQLite's own pauses grow so long that they miss the gaps between a busy server's commits.
   */
  #begin(): void {
    const until = performance.now() + LOCK_WAIT_MS;
    while (!this.connection.inTransaction) {
      try {
        this.connection.exec('BEGIN IMMEDIATE');
      } catch (error) {
        if (Object(error).code !== 'SQLITE_BUSY' || performance.now() > until) throw error;
      }
    }
  }
}
