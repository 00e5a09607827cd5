/** The log: finished sentences, kept as a record and never replayed. */
import type { Note } from '../core/text/message.ts';
import type { Db } from './database.ts';
import { personId } from './people.ts';
import type { Position } from './snapshots.ts';

export interface LogEntry {
  at: number;
  /** The user who gave the command, or null once they have used /forget-me. */
  by: string | null;
  title: string;
  notes: Note[];
  undone: boolean;
  /** Only GMs may know that it happened. */
  secret?: boolean | undefined;
}

export interface StoredLogEntry extends LogEntry {
  id: number;
}

export type LogAddress = Pick<Position, 'id' | 'logNumber'>;
type Row = Omit<StoredLogEntry, 'notes' | 'undone' | 'secret'> & { notes: string; undone: number; secret: number };

const SELECT = `SELECT journal.id, at, user_id AS by, title, notes, undone, secret
  FROM journal LEFT JOIN people ON people.id = person_id WHERE journal.campaign_id = ?`;

const entryOf = ({ secret, ...row }: Row): StoredLogEntry => ({
  ...row,
  notes: JSON.parse(row.notes),
  undone: row.undone === 1,
  ...(secret === 1 && { secret: true }),
});

/** Returns the entry's id, which is the next that is free unless `entryId` is given. */
export function addEntry(
  db: Db,
  { id, logNumber }: LogAddress,
  { at, by, title, notes, undone, secret }: LogEntry,
  entryId: number | null = null,
): number {
  const about = ` ${[...new Set(notes.flatMap((note) => note.about))].join(' ')} `;
  return db.run(
    'INSERT INTO journal (id, campaign_id, log_number, at, person_id, undone, secret, about, title, notes) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[
      entryId,
      id,
      logNumber,
      at,
      by === null ? null : personId(db, id, by),
      Number(undone),
      Number(secret ?? false),
      about,
      title,
      JSON.stringify(notes),
    ],
  );
}

export function markUndone(db: Db, entry: number, undone: boolean): void {
  db.run('UPDATE journal SET undone = ? WHERE id = ?', Number(undone), entry);
}

/** The ids from `from` up to but not including `before`. */
export interface Slice {
  from: number;
  before: number;
}

/** A slice ends at this many entries or bytes, which take a few milliseconds to read, write or delete. */
export const SLICE = { entries: 500, bytes: 2 ** 18 };

const NEWEST = Number.MAX_SAFE_INTEGER;

/** The newest slice of the entries that come before `before`, if there are any. */
export function sliceBefore(db: Db, { id, logNumber }: LogAddress, before = NEWEST): Slice | undefined {
  const sql = `SELECT id, octet_length(title) + octet_length(notes) AS size FROM journal
    WHERE campaign_id = ? AND log_number = ? AND id < ? ORDER BY id DESC LIMIT ${SLICE.entries}`;
  let slice: Slice | undefined;
  let bytes = 0;
  for (const row of db.each<{ id: number; size: number }>(sql, id, logNumber, before)) {
    slice = { from: row.id, before: slice?.before ?? row.id + 1 };
    bytes += row.size;
    if (bytes >= SLICE.bytes) break;
  }
  return slice;
}

export function deleteEntries(db: Db, { id, logNumber }: LogAddress, { from }: Slice): void {
  db.run('DELETE FROM journal WHERE campaign_id = ? AND log_number = ? AND id >= ?', id, logNumber, from);
}

export const hideNotes = (notes: Note[], character: number): Note[] =>
  notes.map((note) => (note.about.includes(character) ? { ...note, hidden: true } : note));

/** Marks every note about a character as hidden, so that their numbers stay redacted after they are removed. */
export function hideEntries(db: Db, log: LogAddress, slice: Slice, character: number): void {
  for (const { id, notes } of [...entriesOf(db, log, slice, character)])
    db.run('UPDATE journal SET notes = ? WHERE id = ?', JSON.stringify(hideNotes(notes, character)), id);
}

export function findEntry(db: Db, campaign: number, entry: number): StoredLogEntry | undefined {
  const row = db.get<Row>(`${SELECT} AND journal.id = ?`, campaign, entry);
  return row && entryOf(row);
}

/**
 * Yields a slice's entries, or those of them that are `about` a character, newest first, reading each from the database
 * only when it is asked for.
 */
export function* entriesOf(
  db: Db,
  { id, logNumber }: LogAddress,
  { from, before }: Slice,
  about?: number,
): Generator<StoredLogEntry> {
  const sql = `${SELECT} AND log_number = ? AND journal.id >= ? AND journal.id < ? AND instr(about, ?)
    ORDER BY journal.id DESC`;
  for (const row of db.each<Row>(sql, id, logNumber, from, before, about ? ` ${about} ` : ' ')) yield entryOf(row);
}

export const nextEntryId = (db: Db): number =>
  (db.get<{ last: number | null }>('SELECT max(id) AS last FROM journal')?.last ?? 0) + 1;

export function nextLogNumber(db: Db, campaign: number): number {
  const sql = 'SELECT max(log_number) AS last FROM journal WHERE campaign_id = ?';
  return (db.get<{ last: number | null }>(sql, campaign)?.last ?? 0) + 1;
}

export function countEntries(db: Db, { id, logNumber }: LogAddress, before: number): number {
  const sql = 'SELECT count(*) AS entries FROM journal WHERE campaign_id = ? AND log_number = ? AND id < ?';
  return db.get<{ entries: number }>(sql, id, logNumber, before)?.entries ?? 0;
}
