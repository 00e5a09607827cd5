/** Who runs a campaign: users, and roles. */
import type { Db } from './database.ts';

export interface Gm {
  kind: 'user' | 'role';
  id: string;
}

export const gmsOf = (db: Db, campaign: number): Gm[] =>
  db.all<Gm>('SELECT kind, id FROM gms WHERE campaign_id = ?', campaign);

export const includesUser = (gms: Gm[], user: { id: string; roles: readonly string[] }): boolean =>
  gms.some(({ kind, id }) => (kind === 'user' ? id === user.id : user.roles.includes(id)));

export function addGm(db: Db, campaign: number, { kind, id }: Gm): void {
  db.run('INSERT OR IGNORE INTO gms (campaign_id, kind, id) VALUES (?, ?, ?)', campaign, kind, id);
}

export function removeGm(db: Db, campaign: number, { kind, id }: Gm): void {
  db.run('DELETE FROM gms WHERE campaign_id = ? AND kind = ? AND id = ?', campaign, kind, id);
}
