/** A command's notes as its card tells them: in the order that they happened, and with nothing said twice. */
import { momentText } from '../calendars/index.ts';
import type { Ward } from '../core/model/ward.ts';
import { capitalise } from '../core/text/english.ts';
import type { Note, Visibility } from '../core/text/message.ts';
import { textFor } from '../core/text/message.ts';
import { toTheMinute } from '../core/time/units.ts';
import type { TextPart } from './reply.ts';

/** Past this many notes, the grave ones move to the top, where nothing is cut. */
const SHORT_STORY = 16;

const HOUSE_RULE = / \(house rule [^)]+\)/g;
const OUR_RULING = /^By our ruling,? (.)|,? (?:and )?by our ruling(?=\.)| \(our ruling\)/g;

export const visibleNotes = (notes: Note[], visibility: Visibility): Note[] =>
  notes.map((note) => ({ ...note, text: textFor(note, visibility) })).filter(({ text }) => text);

export const noteText = ({ text, weight }: Note): TextPart => (weight === 'grave' ? { strong: text } : text);

export const withoutHouseRules = (text: string): string => text.replace(HOUSE_RULE, '');

/** Names each house rule once, and says "by our ruling" once. The log keeps every mention. */
function withRulingsOnce(notes: Note[]): Note[] {
  const named = new Set<string>();
  const isRepeat = (name: string): boolean => named.has(name) || !named.add(name);
  return notes.map((note) => ({
    ...note,
    text: note.text
      .replace(HOUSE_RULE, (citation) => (isRepeat(citation) ? '' : citation))
      .replace(OUR_RULING, (words, nextLetter = '') => (isRepeat('ours') ? capitalise(nextLetter) : words)),
  }));
}

/**
 * The grave notes, each after the note that led to it: the one just before, if that is of the same person and moment.
 */
function graveWithCauses(notes: Note[]): Set<Note> {
  const isCauseOf = (note: Note, next: Note | undefined): boolean =>
    next?.weight === 'grave' && next.at === note.at && next.about[0] === note.about[0];
  const grave = notes.filter(({ weight }) => weight === 'grave');
  // With very many deaths, their causes would double the number of messages that it takes to list them.
  if (grave.length > SHORT_STORY) return new Set(grave);
  return new Set(notes.filter((note, index) => note.weight === 'grave' || isCauseOf(note, notes[index + 1])));
}

export interface StoryLine {
  parts: TextPart[];
  /** The id of the character whom it is mostly about. */
  about: number | undefined;
}

/** How to date the notes: not at all, to the minute, or to the second. A date is given only where it changes. */
export type Dating = 'none' | 'minutes' | 'seconds';

function linesOf(ward: Ward, notes: Note[], dating: Dating): StoryLine[] {
  const dates = notes.map(
    ({ at }) => dating !== 'none' && momentText(ward, dating === 'seconds' ? at : toTheMinute(at)),
  );
  return notes.map((note, index) => ({
    parts:
      dates[index] && dates[index] !== dates[index - 1] ? [`${dates[index]} · `, noteText(note)] : [noteText(note)],
    about: note.about[0],
  }));
}

export function storyOf(ward: Ward, visible: Note[], dating: Dating): { lead: StoryLine[]; rest: StoryLine[] } {
  const told = visible.filter(({ weight }) => weight !== 'minor');
  const leading = told.length > SHORT_STORY ? graveWithCauses(told) : new Set<Note>();
  const notes = withRulingsOnce([...leading, ...told.filter((note) => !leading.has(note))]);
  return {
    lead: linesOf(ward, notes.slice(0, leading.size), dating),
    rest: linesOf(ward, notes.slice(leading.size), dating),
  };
}
