/** Tracks the servers that the bot has left, and erases their campaigns after 30 days. */
import { eraseCampaignLater } from './chores.ts';
import type { Db } from './database.ts';
import { expireHandled } from './handled.ts';
import { expireQuestions } from './questions.ts';

const DAY_MS = 86_400_000;
const DAYS_KEPT = 30;
/** Discord must say that the bot is gone on this many days, so that one day's outage cannot erase a campaign. */
const DAYS_SEEN_GONE = 3;

const dayOf = (moment: number): number => Math.floor(moment / DAY_MS);

/** Every `now` is by Discord's clock, in Unix ms, because the host's may be weeks out. */
export class HostingStore {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /**
   * `guilds` must be a complete list of the servers that this bot is in. The bot takes over any campaigns in those.
   * Returns the other servers that hold its campaigns, leaving out any that were already found to be gone today.
   */
  reconcile(bot: string, guilds: ReadonlySet<string>, now: number): string[] {
    const db = this.#db;
    const sql = `SELECT DISTINCT guild_id AS guild, bot_id AS owner, last_seen AS lastSeen
      FROM campaigns LEFT JOIN absences USING (guild_id, bot_id) WHERE bot_id NOT NULL`;
    return db.write(() => {
      const unlisted: string[] = [];
      for (const { guild, owner, lastSeen } of db.all<{ guild: string; owner: string; lastSeen: number | null }>(sql)) {
        if (guilds.has(guild)) {
          if (owner !== bot) db.run('UPDATE campaigns SET bot_id = ? WHERE guild_id = ?', bot, guild);
          if (lastSeen !== null) this.keepServer(guild);
        } else if (owner === bot && (lastSeen === null || dayOf(lastSeen) < dayOf(now))) {
          unlisted.push(guild);
        }
      }
      return unlisted;
    });
  }

  /**
   * Notes that Discord says today that the bot is gone from a server. Returns whether that left a chore to erase its
   * campaigns.
   */
  recordGone(bot: string, guild: string, now: number): boolean {
    const db = this.#db;
    const sql = `INSERT INTO absences VALUES (?, ?, ?, ?, 1)
      ON CONFLICT DO UPDATE SET last_seen = excluded.last_seen, days_seen = days_seen + 1
      RETURNING first_seen <= ? AND days_seen >= ? AS due`;
    return db.write(() => {
      const absence = db.get<{ due: number }>(sql, guild, bot, now, now, now - DAYS_KEPT * DAY_MS, DAYS_SEEN_GONE);
      if (!absence?.due) return false;
      const campaigns = db.all<{ id: number }>(
        'SELECT id FROM campaigns WHERE guild_id = ? AND bot_id = ?',
        guild,
        bot,
      );
      for (const { id } of campaigns) eraseCampaignLater(db, id);
      db.run('DELETE FROM absences WHERE guild_id = ? AND bot_id = ?', guild, bot);
      return true;
    });
  }

  /**
   * Ends the count towards erasing a server's campaigns. It reads before it deletes, to avoid taking the write lock.
   */
  keepServer(guild: string): void {
    if (this.#db.get('SELECT 1 FROM absences WHERE guild_id = ?', guild))
      this.#db.run('DELETE FROM absences WHERE guild_id = ?', guild);
  }

  expire(now: number): void {
    this.#db.write(() => {
      expireHandled(this.#db, now - DAY_MS);
      expireQuestions(this.#db, now - DAYS_KEPT * DAY_MS);
    });
  }
}
