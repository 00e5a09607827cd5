/** The ward after each action, whole. The current one is the campaign; the others are its undo history. */
import { deflateSync, inflateSync } from 'node:zlib';
import { TooHeavy } from '../core/budget.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { Ward } from '../core/model/ward.ts';
import { deleteLogLater } from './chores.ts';
import type { Db } from './database.ts';
import { damaged } from './faults.ts';
import { personId, usersOf } from './people.ts';
import { FORMAT, upgrade } from './upgrades.ts';

/** Light settings for deflate. Wards are small and repetitive, so heavier ones would save little. */
const QUICKLY = { level: 2, memLevel: 4, windowBits: 12 };

/** Where a campaign stands in its history. */
export interface Position {
  id: number;
  step: number;
  /** Which of the campaign's logs goes with this step. An import starts a new log. */
  logNumber: number;
  /** The id of the log entry of the action that led to this step. */
  entry: number;
}

export function positionAt(db: Db, campaign: number, step: number): Position | undefined {
  const sql =
    'SELECT campaign_id AS id, step, log_number AS logNumber, entry_id AS entry FROM snapshots WHERE campaign_id = ? AND step = ?';
  return db.get<Position>(sql, campaign, step);
}

function inflate(stored: Buffer, mostBytes: number | undefined): unknown {
  try {
    return JSON.parse(inflateSync(stored, { maxOutputLength: mostBytes }).toString());
  } catch (error) {
    throw Object(error).code === 'ERR_BUFFER_TOO_LARGE' ? new TooHeavy() : damaged(error);
  }
}

/** Throws `TooHeavy` if the ward's JSON is over `mostBytes`. */
export function wardAt(db: Db, { id, step }: Position, mostBytes?: number): Ward {
  const sql = 'SELECT format, ward FROM snapshots WHERE campaign_id = ? AND step = ?';
  const row = db.get<{ format: number; ward: Buffer }>(sql, id, step);
  if (!row) throw damaged(`Campaign ${id} has no snapshot ${step}`);
  // The ward needs no validation here: it was validated when it was saved, and inflating it has checked its checksum.
  const ward = upgrade('ward', inflate(row.ward, mostBytes), row.format) as Ward;
  const users = usersOf(
    db,
    ward.characters.flatMap(({ player }) => (player ? Number(player) : [])),
  );
  for (const character of ward.characters) character.player &&= users.get(Number(character.player)) ?? null;
  return ward;
}

/** Whether the campaign is still in a channel, and has a step that goes with this log. */
export function hasLog(db: Db, { id, logNumber }: Pick<Position, 'id' | 'logNumber'>): boolean {
  const sql = 'SELECT 1 FROM channels JOIN snapshots USING (campaign_id) WHERE campaign_id = ? AND log_number = ?';
  return db.get(sql, id, logNumber) !== undefined;
}

export function moveTo(db: Db, { id, step }: Position): void {
  db.run('UPDATE campaigns SET step = ? WHERE id = ?', step, id);
}

/** A ward as it is stored. `size` is the length of its JSON. */
export interface Snapshot {
  size: number;
  deflated: Buffer;
}

export function snapshotOf(db: Db, campaign: number, ward: Ward): Snapshot {
  const characters = ward.characters.map((character) =>
    character.player ? { ...character, player: String(personId(db, campaign, character.player)) } : character,
  );
  const json = JSON.stringify({ ...ward, characters });
  return { size: json.length, deflated: deflateSync(json, QUICKLY) };
}

/** Whether this is the very ward that is stored at that position, with the same log. */
export function isStoredAt(db: Db, { id, step, logNumber }: Position, { deflated }: Snapshot): boolean {
  const sql = 'SELECT 1 FROM snapshots WHERE campaign_id = ? AND step = ? AND log_number = ? AND ward = ?';
  return db.get(sql, id, step, logNumber, deflated) !== undefined;
}

/**
 * Stores the ward as the campaign's current one. Deletes the steps that could have been redone, those past the limits
 * of undo, and any log that only they led to.
 */
export function saveSnapshot(db: Db, position: Position, { deflated }: Snapshot): void {
  const { id, step, logNumber, entry } = position;
  const stepsKept = Math.min(LIMITS.undoSteps, Math.ceil((LIMITS.undoMiB * 2 ** 20) / deflated.length));
  const deleteSteps = (from: number, before: number): { log: number }[] =>
    db.all(
      'DELETE FROM snapshots WHERE campaign_id = ? AND step >= ? AND step < ? RETURNING log_number AS log',
      ...[id, from, before],
    );
  const deleted = [...deleteSteps(step, Number.MAX_SAFE_INTEGER), ...deleteSteps(0, step - stepsKept)];
  db.run(
    'INSERT INTO snapshots (campaign_id, step, log_number, entry_id, format, ward) VALUES (?, ?, ?, ?, ?, ?)',
    ...[id, step, logNumber, entry, FORMAT, deflated],
  );
  moveTo(db, position);
  for (const log of new Set(deleted.map(({ log }) => log)))
    if (log !== logNumber && !hasLog(db, { id, logNumber: log })) deleteLogLater(db, { id, logNumber: log });
}
