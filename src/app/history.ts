/** Undo and redo, which move the campaign between the wards that were stored after each action. */
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../core/interruptions.ts';
import { LIMITS } from '../core/model/limits.ts';
import { type Character, healthText } from '../core/model/ward.ts';
import { type Note, publicMessage, type Visibility } from '../core/text/message.ts';
import { byUrgency } from '../core/time/danger.ts';
import { addEntry, findEntry, markUndone } from '../store/log.ts';
import type { Position } from '../store/snapshots.ts';
import { moveTo, positionAt } from '../store/snapshots.ts';
import { nowText } from '../views/moments.ts';
import { patientBlock } from '../views/patient.ts';
import type { Line, Reply } from '../views/reply.ts';
import { paragraphs } from '../views/reply.ts';
import { visibleNotes } from '../views/story.ts';
import { REDO, UNDO, wardSuggestions } from '../views/suggestions.ts';
import type { Viewpoint } from '../views/viewpoint.ts';
import { viewpointOf } from '../views/viewpoint.ts';
import type { CampaignContext } from './context.ts';
import { attachCampaign } from './context.ts';

export const nextPosition = ({ db, campaign }: CampaignContext): Position | undefined =>
  positionAt(db, campaign.id, campaign.step + 1);

/** Undoing a long advance or a whole triage would otherwise tell all of it again. */
const MOST_NOTES = 6;

/** More blocks than fit on a page, which a full ward would take long to make. */
const MOST_BLOCKS = 40;

/** The character's block in /ward, if it is different afterwards. */
function changedBlock(before: Viewpoint, after: Viewpoint, character: Character): Line[] {
  const earlier = before.context.ward.characters.find(({ id }) => id === character.id);
  if (JSON.stringify(character) === JSON.stringify(earlier)) return [];
  const was = earlier && !earlier.hidden ? healthText(earlier) : undefined;
  const block = patientBlock(after, character, { was });
  return earlier && isDeepStrictEqual(block, patientBlock(before, earlier)) ? [] : [block];
}

function changedBlocks(before: Viewpoint, after: Viewpoint): Line[] {
  const blocks = byUrgency(after.context)
    .values()
    .flatMap((character) => changedBlock(before, after, character))
    .take(MOST_BLOCKS + 1)
    .toArray();
  return blocks.length > MOST_BLOCKS ? blocks.with(-1, 'And more, whom /ward shows.') : blocks;
}

/** What the action's card said, or what only its log entry did if the card had no more than its title. */
function recount(notes: Note[], visibility: Visibility): Line[] {
  const visible = visibleNotes(notes, visibility);
  const told = visible.filter(({ weight }) => weight !== 'minor');
  const texts = (visible.length > MOST_NOTES && told.length > 0 ? told : visible).map(({ text }) => text);
  const more = texts.length > MOST_NOTES ? [`And ${texts.length - MOST_NOTES} more, which the log has.`] : [];
  return [...texts.slice(0, MOST_NOTES), ...more].map((text) => ({ small: [text] }));
}

/** `entry` is the log entry of the action that is undone or redone. */
function moveInHistory(context: CampaignContext, to: Position, entry: number, undone: boolean): Reply {
  const { db, campaign, user } = context;
  const { title: action, notes = [], secret } = findEntry(db, campaign.id, entry) ?? {};
  const title = `${undone ? 'Undone' : 'Redone'}: ${action}`;
  const before = viewpointOf({ ...context }, secret ? 'all' : undefined);
  const { ward } = attachCampaign(context, { ...campaign, ...to });
  markUndone(db, entry, undone);
  moveTo(db, to);
  addEntry(db, to, { at: ward.now, by: user.id, title, notes: [], undone: false, secret });
  db.doneWriting();

  const after = viewpointOf(context, secret ? 'all' : undefined);
  // Someone who is hidden on either side of the action must not have their numbers read out.
  const hidden = [before, after].flatMap(({ visibility }) => (visibility === 'all' ? [] : [...visibility]));
  const time = ward.now === before.context.ward.now ? [] : [`It is ${nowText(context)}${undone ? ' again' : ''}.`];
  const story = recount(notes, secret ? 'all' : new Set(hidden));
  if (undone && story.length > 0) story.unshift({ small: ['None of this has happened:'] });
  return {
    title,
    lines: paragraphs(story, time, changedBlocks(before, after)),
    suggestions: [...wardSuggestions(after), undone ? REDO : UNDO],
    overflow: { label: 'The whole ward', command: 'ward', args: {} },
    verbatim: true,
    private: secret ?? false,
  };
}

export function undo(context: CampaignContext): Reply {
  const { db, campaign } = context;
  const earlier = positionAt(db, campaign.id, campaign.step - 1);
  const limit = campaign.step > 1 ? ` Undo goes back ${LIMITS.undoSteps} steps at most.` : '';
  if (!earlier) throw new Refusal(`There is nothing left to undo.${limit}`);
  const entry = findEntry(db, campaign.id, campaign.entry);
  if (entry && entry.by !== context.user.id) {
    const message = publicMessage([], `The last action was someone else’s: ${entry.title}.`);
    context.ask('Undo that action', [{ message }]);
  }
  return moveInHistory(context, earlier, campaign.entry, true);
}

export function redo(context: CampaignContext): Reply {
  const later = nextPosition(context);
  if (!later) throw new Refusal('There is nothing to redo. An undone action can be redone only until the next change.');
  return moveInHistory(context, later, later.entry, false);
}
