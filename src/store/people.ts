/**
 * The users of a campaign. Snapshots and the log refer to them by row, so deleting one row forgets a user everywhere.
 */
import { hash } from 'node:crypto';
import { guildOf } from './campaigns.ts';
import type { Db } from './database.ts';

/** The users behind those of these rows that still exist. */
export function usersOf(db: Db, people: number[]): Map<number, string> {
  const sql = 'SELECT id, user_id AS user FROM people WHERE id IN (SELECT value FROM json_each(?))';
  const rows = people.length > 0 ? db.all<{ id: number; user: string }>(sql, JSON.stringify(people)) : [];
  return new Map(rows.map(({ id, user }) => [id, user]));
}

/** A hash of the server and the user, by which an import recognises a forgotten user without either id being kept. */
const digestOf = (guild: string, user: string): Buffer => hash('sha256', `${guild}/${user}`, 'buffer');

export const isForgotten = (db: Db, guild: string, user: string): boolean =>
  db.get('SELECT 1 FROM forgotten WHERE digest = ?', digestOf(guild, user)) !== undefined;

/**
 * The user's row, which is made if need be. That also ends any /forget-me of theirs, so that imports keep them again.
 */
export function personId(db: Db, campaign: number, user: string): number {
  const sql = 'SELECT id FROM people WHERE campaign_id = ? AND user_id = ?';
  const find = (): number | undefined => db.get<{ id: number }>(sql, campaign, user)?.id;
  const known = find();
  if (known !== undefined) return known;
  db.run('DELETE FROM forgotten WHERE digest = ?', digestOf(guildOf(db, campaign), user));
  // On a worker, that write lets the postponed ones through, and an imported log among them may have added this user.
  return find() ?? db.run('INSERT INTO people (campaign_id, user_id) VALUES (?, ?)', campaign, user);
}

export function setFounder(db: Db, campaign: number, guild: string, user: string): void {
  db.run('UPDATE campaigns SET founder_digest = ? WHERE id = ?', digestOf(guild, user), campaign);
}

/** The ids of the campaigns in `guild` that `user` started. */
export const listFoundedCampaigns = (db: Db, guild: string, user: string): number[] =>
  db
    .all<{ id: number }>(
      'SELECT id FROM campaigns WHERE guild_id = ? AND founder_digest = ?',
      guild,
      digestOf(guild, user),
    )
    .map(({ id }) => id);

/**
 * Matches a question that the user asked or may answer, or whose file to import has their id as a whole JSON string.
 */
const QUESTION_NAMES_USER = `(body ->> '$.user.id' = ?
  OR ? IN (SELECT value ->> 'player' FROM json_each(body, '$.questions'))
  OR instr(concat(body ->> '$.args.file', body ->> '$.args.checked'), json_quote(?)))`;

export function forgetUser(db: Db, guild: string, user: string): void {
  const inGuild = 'campaign_id IN (SELECT id FROM campaigns WHERE guild_id = ?)';
  db.run(`DELETE FROM people WHERE ${inGuild} AND user_id = ?`, guild, user);
  db.run(
    `UPDATE campaigns SET founder_digest = ? WHERE guild_id = ? AND founder_digest IS NULL
      AND EXISTS (SELECT 1 FROM gms WHERE campaign_id = campaigns.id AND kind = 'user' AND gms.id = ?)`,
    ...[digestOf(guild, user), guild, user],
  );
  db.run(`DELETE FROM gms WHERE ${inGuild} AND kind = 'user' AND id = ?`, guild, user);
  db.run(
    `DELETE FROM questions WHERE ${inGuild} AND instr(body, ?) AND ${QUESTION_NAMES_USER}`,
    guild,
    user,
    user,
    user,
    user,
  );
  db.run('INSERT OR IGNORE INTO forgotten VALUES (?)', digestOf(guild, user));
  db.wipeDeleted();
}
