/** The log as it is read: who did what and when, with every roll. */
import { momentText } from '../calendars/index.ts';
import type { Ward } from '../core/model/ward.ts';
import type { Note, Visibility } from '../core/text/message.ts';
import type { Line } from './reply.ts';
import { noteText, visibleNotes } from './story.ts';

interface Logged {
  at: number;
  by: string | null;
  title: string;
  notes: Note[];
  undone: boolean;
  secret?: boolean | undefined;
}

/** The notes that concern the character `about` or nobody in particular. Without `about`, all of them. */
export const notesOn = (notes: Note[], about: number | undefined): Note[] =>
  notes.filter((note) => about === undefined || note.about.length === 0 || note.about.includes(about));

export function entryLines(ward: Ward, entry: Logged, visibility: Visibility, about?: number): Line[] {
  const notes = visibleNotes(notesOn(entry.notes, about), visibility);
  const heading = { strong: `${entry.undone ? '(Undone) ' : ''}${entry.secret ? '(Secret) ' : ''}${entry.title}` };
  return [
    [heading, ` · ${momentText(ward, entry.at)}`, ...(entry.by ? [' · ', { user: entry.by }] : [])],
    ...notes.map((note) => [note.at === entry.at ? '' : `${momentText(ward, note.at)} · `, noteText(note)]),
  ];
}
