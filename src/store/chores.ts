/**
 * Work on a whole log, which can be too long for one turn. A command does the first slice, which for most logs is all
 * of it, and stores the rest as a chore in the same transaction. A server's chores are finished before its next
 * command, even across a crash. If the disk prevents that, `hasPendingLogWrites` tells which campaigns are affected.
 */
import { guildOf } from './campaigns.ts';
import { type Db, WRITE_AHEAD_LOG_BYTES } from './database.ts';
import { StorageFault } from './faults.ts';
import {
  addEntry,
  deleteEntries,
  entriesOf,
  hideEntries,
  hideNotes,
  type LogAddress,
  nextEntryId,
  type StoredLogEntry,
  sliceBefore,
} from './log.ts';
import { type LogPart, unpackEntries } from './packed-log.ts';
import { isForgotten } from './people.ts';

type Chore = LogAddress &
  (
    | { kind: 'unpack'; entry: number; entries: string }
    | { kind: 'hide'; entry?: number; character: number }
    | { kind: 'delete-log' | 'erase' }
  );

function storeChore(db: Db, chore: Chore): void {
  const row = { entry: null, character: null, entries: null, ...chore };
  db.run(
    'INSERT INTO chores (campaign_id, kind, log_number, entry_id, character_id, entries) VALUES (?, ?, ?, ?, ?, ?)',
    ...[row.id, row.kind, row.logNumber, row.entry, row.character, row.entries],
  );
}

/** Leaves out the users who have used /forget-me, since the file may be older than that. */
function readPackedEntries(db: Db, log: LogAddress, firstId: number, entries: string): StoredLogEntry[] {
  const guild = guildOf(db, log.id);
  return unpackEntries(entries).map((entry, index) => ({
    ...entry,
    id: firstId + index,
    by: entry.by !== null && isForgotten(db, guild, entry.by) ? null : entry.by,
  }));
}

/** Returns whether any of the log is left. */
function deleteSlice(db: Db, log: LogAddress): boolean {
  const slice = sliceBefore(db, log);
  if (slice) deleteEntries(db, log, slice);
  return sliceBefore(db, log) !== undefined;
}

/** A full ward's undo history is megabytes, so it too is deleted a part at a time. */
const SNAPSHOTS_IN_A_SLICE = 50;

/** Returns whether any of the campaign is left. */
function eraseSlice(db: Db, id: number): boolean {
  db.run('DELETE FROM chores WHERE campaign_id = ?', id);
  const log = db.get<LogAddress>(
    'SELECT campaign_id AS id, log_number AS logNumber FROM journal WHERE campaign_id = ?',
    id,
  );
  if (log) deleteSlice(db, log);
  db.run(
    'DELETE FROM snapshots WHERE rowid IN (SELECT rowid FROM snapshots WHERE campaign_id = ? LIMIT ?)',
    ...[id, SNAPSHOTS_IN_A_SLICE],
  );
  db.run('DELETE FROM questions WHERE id IN (SELECT id FROM questions WHERE campaign_id = ? LIMIT 5)', id);
  const holds = (table: string): boolean => db.get(`SELECT 1 FROM ${table} WHERE campaign_id = ?`, id) !== undefined;
  if (['journal', 'snapshots', 'questions'].some(holds)) return true;
  db.run('DELETE FROM campaigns WHERE id = ?', id);
  db.wipeDeleted();
  return false;
}

/** Does one slice of a chore, and stores whatever is left of it. */
function doSlice(db: Db, chore: Chore): void {
  switch (chore.kind) {
    case 'unpack':
      for (const entry of readPackedEntries(db, chore, chore.entry, chore.entries))
        addEntry(db, chore, entry, entry.id);
      break;
    case 'hide': {
      const slice = sliceBefore(db, chore, chore.entry);
      if (slice) hideEntries(db, chore, slice, chore.character);
      if (slice && sliceBefore(db, chore, slice.from)) storeChore(db, { ...chore, entry: slice.from });
      break;
    }
    case 'delete-log':
      if (deleteSlice(db, chore)) storeChore(db, chore);
      break;
    case 'erase':
      if (eraseSlice(db, chore.id)) storeChore(db, chore);
  }
}

/**
 * The newest part is stored at once. That keeps the ids of the others free, since a new entry takes one above them all.
 */
export function storeImportedLog(db: Db, { id, logNumber }: LogAddress, parts: LogPart[]): void {
  db.writeWhenLocked(() => {
    let entry = nextEntryId(db);
    for (const part of parts) {
      const chore: Chore = { id, logNumber, kind: 'unpack', entry, entries: part.entries };
      if (part === parts.at(-1)) doSlice(db, chore);
      else storeChore(db, chore);
      entry += part.count;
    }
  });
}

export const hideInLog = (db: Db, { id, logNumber }: LogAddress, character: number): void =>
  db.writeWhenLocked(() => doSlice(db, { id, logNumber, kind: 'hide', character }));

export const deleteLogLater = (db: Db, { id, logNumber }: LogAddress): void =>
  storeChore(db, { id, logNumber, kind: 'delete-log' });

export function eraseCampaignLater(db: Db, id: number): void {
  db.run('DELETE FROM channels WHERE campaign_id = ?', id);
  db.run('DELETE FROM boards WHERE campaign_id = ?', id);
  storeChore(db, { id, logNumber: 0, kind: 'erase' });
}

/**
 * Pending log writes mean a full disk, where the first slice might not fit, so then all of the work is left as a chore.
 */
export function eraseCampaign(db: Db, id: number): void {
  if (hasPendingLogWrites(db, id) || eraseSlice(db, id)) eraseCampaignLater(db, id);
}

/** The table is nearly always empty, and CROSS JOIN makes SQLite look there first. */
const OF_A_SERVER = 'FROM chores CROSS JOIN campaigns ON campaigns.id = campaign_id WHERE guild_id = ?';

export const hasChores = (db: Db, guild: string): boolean => db.get(`SELECT 1 ${OF_A_SERVER}`, guild) !== undefined;

/** Whether part of the campaign's log is still packed, or still shows the numbers of a removed hidden character. */
export const hasPendingLogWrites = (db: Db, campaign: number): boolean =>
  db.get("SELECT 1 FROM chores WHERE campaign_id = ? AND kind IN ('unpack', 'hide')", campaign) !== undefined;

/**
 * Yields the entries of `log` with an id below `beforeId` in batches, newest first, as they will be once its chores are
 * done. It only reads, so it works on a full disk.
 */
export function* readLogBatches(db: Db, log: LogAddress, beforeId: number): Generator<StoredLogEntry[]> {
  const ofLog = 'FROM chores WHERE campaign_id = ? AND log_number = ?';
  const hidden = db.all<{ id: number }>(`SELECT character_id AS id ${ofLog} AND kind = 'hide'`, log.id, log.logNumber);
  const packedSql = `SELECT entry_id AS firstId, entries ${ofLog} AND kind = 'unpack' AND entry_id < ? ORDER BY entry_id DESC LIMIT 1`;
  for (let cursor = beforeId; ;) {
    const packed = db.get<{ firstId: number; entries: string }>(packedSql, log.id, log.logNumber, cursor);
    const slice = sliceBefore(db, log, cursor);
    const floorId = packed?.firstId ?? 0;
    let batch: StoredLogEntry[] = [];
    if (slice && slice.before > floorId)
      batch = [...entriesOf(db, log, { ...slice, from: Math.max(slice.from, floorId) })];
    else if (packed) batch = readPackedEntries(db, log, packed.firstId, packed.entries).reverse();
    const oldest = batch.at(-1);
    if (!oldest) return;
    cursor = oldest.id;
    yield batch.map((entry) => ({
      ...entry,
      notes: hidden.reduce((notes, { id }) => hideNotes(notes, id), entry.notes),
    }));
  }
}

/**
 * Does one slice of a server's oldest chore, or of an erasure, which frees space. Returns false if it has none. Unpacking
 * leaves `WRITE_AHEAD_LOG_BYTES` of the disk free, so that an erasure can still be committed.
 */
export function doChore(db: Db, guild: string): boolean {
  if (!hasChores(db, guild)) return false;
  const sql = `DELETE FROM chores WHERE id = (SELECT chores.id ${OF_A_SERVER} ORDER BY kind != 'erase', chores.id LIMIT 1)
    RETURNING campaign_id AS id, kind, log_number AS logNumber, entry_id AS entry, character_id AS character, entries`;
  db.write(() => {
    const chore = db.get<Chore>(sql, guild);
    if (chore?.kind === 'unpack' && db.getFreeBytes() < WRITE_AHEAD_LOG_BYTES)
      throw new StorageFault(`Fewer than ${WRITE_AHEAD_LOG_BYTES} bytes are free, so an imported log stays packed`);
    if (chore) doSlice(db, chore);
  });
  return true;
}

export const serversWithChores = (db: Db): string[] =>
  db
    .all<{ guild: string }>(
      'SELECT DISTINCT guild_id AS guild FROM chores JOIN campaigns ON campaigns.id = campaign_id',
    )
    .map(({ guild }) => guild);
