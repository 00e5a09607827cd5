/** Storing the ward that a command has changed, with its log entry, and making the card that tells of it. */
import type { ActionResult } from '../core/action.ts';
import { STEPS_IN_A_COMMAND } from '../core/budget.ts';
import type { RuleContext } from '../core/context.ts';
import { settleAll } from '../core/model/change.ts';
import { validateWard } from '../core/model/validation.ts';
import { type Character, wardSchema } from '../core/model/ward.ts';
import { foldRepeats } from '../core/text/repeats.ts';
import { addEntry } from '../store/log.ts';
import { isStoredAt, saveSnapshot, snapshotOf } from '../store/snapshots.ts';
import { card } from '../views/card.ts';
import type { Line, Reply } from '../views/reply.ts';
import { UNDO } from '../views/suggestions.ts';
import type { CampaignContext } from './context.ts';
import { addAlertButtons, collectAlerts, createPings } from './pings.ts';
import { requireRoomForWard } from './room.ts';

/** What a command returns once it has changed the ward. */
export interface Change {
  change: CardDetails;
  /** Makes what is sent in place of the usual card, once the ward has been stored. */
  reply?(): Reply;
  /** The ward has only just been found valid and settled, so that is not done again. */
  isValidated?: boolean;
}

export interface CardDetails extends ActionResult {
  /** Lines for the card that stay out of the log, because the log's text must hold nobody's Discord id. */
  remarks?: Line[];
  /** The characters whom a free-text option names. Those in options that refer to a character need not be listed. */
  named?: Character[];
  private?: boolean;
}

/**
 * Returns the id of the log entry. A change that leaves the ward as it was is not stored, so it uses up no step of
 * undo.
 */
function store(context: CampaignContext, { title, secret }: CardDetails): number | undefined {
  const { db, campaign, ward, user, notes } = context;
  const snapshot = snapshotOf(db, campaign.id, ward);
  // Skipping a change to hidden numbers would tell players what those were.
  if (!notes.some(({ hidden }) => hidden) && isStoredAt(db, campaign, snapshot)) return undefined;
  requireRoomForWard(context, snapshot.size);
  const entry = addEntry(db, campaign, { at: ward.now, by: user.id, title, notes, undone: false, secret });
  context.campaign = { ...campaign, step: campaign.step + 1, entry };
  saveSnapshot(db, context.campaign, snapshot);
  return entry;
}

export function saveChange(context: CampaignContext, { change, reply, isValidated }: Change): Reply {
  const { secret } = change;
  if (!isValidated) {
    settleAll(context);
    assertFitToSave(context);
  }
  context.notes = foldRepeats(context.notes);
  const entry = store(context, change);
  context.db.doneWriting();
  // The change may have used up the budget, and it is too late to refuse it for want of steps to make its card.
  context.budget.stepsLeft = STEPS_IN_A_COMMAND;
  if (reply) return reply();

  const { lines, suggestions = [], ...content } = card(context, change, context.before);
  const isPrivate = Boolean(change.private || secret);
  if (entry === undefined)
    return {
      ...content,
      lines,
      suggestions,
      footer: 'That was so already, and nothing has changed.',
      private: isPrivate,
    };
  const alerts = collectAlerts(context);
  return {
    ...content,
    lines: [...lines, ...(change.remarks ?? [])],
    suggestions: [...addAlertButtons(suggestions, alerts), UNDO],
    overflow: { label: 'Read all', command: 'log', args: { entry } },
    pings: createPings(context, alerts),
    private: isPrivate,
  };
}

/** A ward that fails here was broken by the rules and not by the caller, so the error is logged as a fault. */
function assertFitToSave(context: RuleContext): void {
  try {
    wardSchema.parse(context.ward);
    validateWard(context);
  } catch (cause) {
    throw new Error('A command left the ward invalid, so it was not saved', { cause });
  }
}
