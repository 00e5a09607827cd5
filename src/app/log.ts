/** Reading the log, a page at a time and newest first. */
import { spendOnMainThread } from '../core/budget.ts';
import { Refusal } from '../core/interruptions.ts';
import type { Character } from '../core/model/ward.ts';
import type { Suggestion } from '../core/suggestion.ts';
import { publicVisibility, seesNumbersOf, textFor, type Visibility } from '../core/text/message.ts';
import { ref } from '../core/text/references.ts';
import { entriesOf, findEntry, type StoredLogEntry, sliceBefore } from '../store/log.ts';
import { entryLines, notesOn } from '../views/log.ts';
import type { Reply } from '../views/reply.ts';
import { visibleNotes } from '../views/story.ts';
import type { CampaignContext } from './context.ts';

/** A page ends with the entry that takes it past this many lines. */
const PAGE_LINES = 30;

/** A page also ends after looking through this many slices of the log, which is up to 5,000 entries. */
const PAGE_SLICES = 10;

/** What it takes to read an entry, or one of its notes. */
const STEPS_IN_A_LINE = 4;

const spendOnReading = (context: CampaignContext, { notes }: StoredLogEntry): void =>
  spendOnMainThread(context, (1 + notes.length) * STEPS_IN_A_LINE);

/** Which part of the log, and whether a GM has asked for the numbers of the hidden. */
interface LogQuery {
  who?: string | undefined;
  before?: number | undefined;
  entry?: number | undefined;
  reveal?: boolean | undefined;
}

const visibilityOf = (context: CampaignContext, { reveal }: LogQuery): Visibility =>
  reveal ? 'all' : publicVisibility(context.ward);

/**
 * A secret entry is listed only for a GM, who reads it whole unless it is undone or concerns someone hidden or gone.
 */
function getEntryVisibility(context: CampaignContext, entry: StoredLogEntry, query: LogQuery): Visibility {
  const isVisible = (id: number): boolean => context.ward.characters.some((one) => one.id === id && !one.hidden);
  const isWhole = entry.secret && !entry.undone && entry.notes.every(({ about }) => about.every(isVisible));
  return isWhole ? 'all' : visibilityOf(context, query);
}

function logReply(
  context: CampaignContext,
  entries: StoredLogEntry[],
  query: LogQuery,
  about?: number,
): Omit<Reply, 'title'> {
  const lines = entries
    .flatMap((entry) => ['', ...entryLines(context.ward, entry, getEntryVisibility(context, entry, query), about)])
    .slice(1);
  const aboutHidden = about !== undefined && !seesNumbersOf(visibilityOf(context, query), { id: about });
  const isRedacted = (entry: StoredLogEntry): boolean => {
    const visibility = getEntryVisibility(context, entry, query);
    return entry.notes.some((note) => textFor(note, visibility) !== note.text);
  };
  const withheld = context.caller.gm && (aboutHidden || entries.some(isRedacted));
  return {
    lines: lines.length > 0 ? lines : ['There is nothing here.'],
    suggestions: withheld ? [{ label: 'Show hidden numbers', command: 'log', args: { ...query, reveal: true } }] : [],
    pages: { command: 'log', args: { ...query } },
    verbatim: true,
    private: true,
  };
}

interface Page {
  entries: StoredLogEntry[];
  /** The `before` of the next page, if there is one. */
  next?: number;
}

function readPage(context: CampaignContext, about: number | undefined, { before, reveal }: LogQuery): Page {
  const { db, campaign } = context;
  const page: Page = { entries: [] };
  let [lines, slices] = [0, 0];
  for (let slice = sliceBefore(db, campaign, before); slice; slice = sliceBefore(db, campaign, slice.from)) {
    if (++slices > PAGE_SLICES) return { ...page, next: slice.before };
    for (const entry of entriesOf(db, campaign, slice, about)) {
      spendOnReading(context, entry);
      if (entry.secret && !context.caller.gm) continue;
      // Only visible notes decide which entries are listed and where a page ends, so that neither reveals a hidden
      // roll.
      const notes = visibleNotes(notesOn(entry.notes, about), getEntryVisibility(context, entry, { reveal }));
      if (about && !notes.some((note) => note.about.includes(about))) continue;
      if (lines > PAGE_LINES) return { ...page, next: entry.id + 1 };
      page.entries.push(entry);
      lines += 2 + notes.length;
    }
  }
  return page;
}

export function logPage(context: CampaignContext, character: Character | undefined, query: LogQuery): Reply {
  const { before, reveal } = query;
  const about = character?.id;
  const same = { who: character && ref(character), reveal };
  const { entries, next } = readPage(context, about, query);
  const pageButtons: Suggestion[] = [];
  if (before !== undefined) pageButtons.push({ label: 'Newest entries', command: 'log', args: same });
  if (next !== undefined) pageButtons.push({ label: 'Older entries', command: 'log', args: { ...same, before: next } });
  const { suggestions = [], ...page } = logReply(context, entries, { ...same, before }, about);
  const title = character ? `The log of ${character.name}, newest first` : 'The log, newest first';
  return { ...page, title, suggestions: [...pageButtons, ...suggestions] };
}

export function logEntry(context: CampaignContext, id: number, { reveal }: LogQuery): Reply {
  const entry = findEntry(context.db, context.campaign.id, id);
  if (!entry || (entry.secret && !context.caller.gm)) throw new Refusal('That entry is not in this campaign’s log.');
  spendOnReading(context, entry);
  return { ...logReply(context, [entry], { entry: id, reveal }), title: 'From the log' };
}
