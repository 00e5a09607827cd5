/** Requests that wait for a yes. A button carries only the id, so it outlives a restart whatever the request's size. */
import type { Db } from './database.ts';

const MOST_WAITING = 100;

/** Returns the question's id. With `replacesEarlier`, earlier questions from the same command are deleted. */
export function saveQuestion(
  db: Db,
  campaign: number,
  { command, at }: { command: string; at: number },
  body: unknown,
  replacesEarlier: boolean,
): number {
  if (replacesEarlier) db.run('DELETE FROM questions WHERE campaign_id = ? AND command = ?', campaign, command);
  db.run(
    'DELETE FROM questions WHERE id IN (SELECT id FROM questions WHERE campaign_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)',
    ...[campaign, MOST_WAITING - 1],
  );
  const sql = 'INSERT INTO questions (campaign_id, command, asked_at, body) VALUES (?, ?, ?, ?)';
  return db.run(sql, campaign, command, at, JSON.stringify(body));
}

/** Newest first. Large questions, which carry a file, are left out, because they would make every /status slow. */
export const questionsOf = <Body>(db: Db, campaign: number): { id: number; body: Body }[] =>
  db
    .all<{ id: number; body: string }>(
      'SELECT id, body FROM questions WHERE campaign_id = ? AND octet_length(body) < 50000 ORDER BY id DESC',
      campaign,
    )
    .map(({ id, body }) => ({ id, body: JSON.parse(body) }));

/** Returns a question and deletes it, so that it can be answered only once. */
export function takeQuestion<Body>(db: Db, campaign: number, id: number): Body | undefined {
  const row = db.get<{ body: string }>('SELECT body FROM questions WHERE campaign_id = ? AND id = ?', campaign, id);
  if (row) db.writeWhenLocked(() => db.run('DELETE FROM questions WHERE campaign_id = ? AND id = ?', campaign, id));
  return row && JSON.parse(row.body);
}

export function expireQuestions(db: Db, askedBefore: number): void {
  db.run('DELETE FROM questions WHERE asked_at < ?', askedBefore);
}
