/** The interactions that have changed something. Discord may deliver one again, even across a restart. */
import type { Db } from './database.ts';

export const wasHandled = (db: Db, id: string): boolean =>
  db.get('SELECT 1 FROM handled WHERE id = ?', id) !== undefined;

export const markHandled = (db: Db, id: string, at: number): void =>
  db.writeWhenLocked(() => db.run('INSERT INTO handled (id, at) VALUES (?, ?)', id, at));

export function expireHandled(db: Db, before: number): void {
  db.run('DELETE FROM handled WHERE at < ?', before);
}
