/** Where each campaign's pinned board is, and any private notice that a GM has yet to be shown. */
import type { Db } from './database.ts';

export interface Board {
  channel: string;
  message: string;
  paused: boolean;
}

export class BoardStore {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  find(campaign: number): Board | undefined {
    const sql = 'SELECT channel_id AS channel, message_id AS message, paused FROM boards WHERE campaign_id = ?';
    const row = this.#db.get<Omit<Board, 'paused'> & { paused: number }>(sql, campaign);
    return row && { ...row, paused: row.paused === 1 };
  }

  /** Does nothing if the campaign has been erased meanwhile. */
  save(campaign: number, { channel, message, paused }: Board): void {
    this.#db.run(
      'INSERT OR REPLACE INTO boards (campaign_id, channel_id, message_id, paused) SELECT id, ?, ?, ? FROM campaigns WHERE id = ?',
      ...[channel, message, Number(paused), campaign],
    );
  }

  forget(campaign: number): void {
    this.#db.run('DELETE FROM boards WHERE campaign_id = ?', campaign);
  }

  leaveNotice(campaign: number, notice: string): void {
    this.#db.run('UPDATE campaigns SET notice = ? WHERE id = ?', notice, campaign);
  }

  /** Clears the campaign's notice if it is still `notice`. */
  withdrawNotice(campaign: number, notice: string): void {
    this.#db.run('UPDATE campaigns SET notice = NULL WHERE id = ? AND notice = ?', campaign, notice);
  }

  /** Returns the campaign's notice and clears it, so that it is shown once. */
  takeNotice(campaign: number): string | undefined {
    const notice = this.#db.get<{ notice: string | null }>(
      'SELECT notice FROM campaigns WHERE id = ?',
      campaign,
    )?.notice;
    if (notice) this.#db.run('UPDATE campaigns SET notice = NULL WHERE id = ?', campaign);
    return notice ?? undefined;
  }
}
