/** The limits on what may be stored: those of one Discord server, and the disk's. */
import { Refusal } from '../core/interruptions.ts';
import { SERVER_LIMITS } from '../core/model/limits.ts';
import { bytesStoredBy, campaignsIn } from '../store/campaigns.ts';
import { hasPendingLogWrites } from '../store/chores.ts';
import { WRITE_AHEAD_LOG_BYTES } from '../store/database.ts';
import { StorageFault } from '../store/faults.ts';
import { SLICE } from '../store/log.ts';
import type { LogPart } from '../store/packed-log.ts';
import { listFoundedCampaigns } from '../store/people.ts';
import { wardAt } from '../store/snapshots.ts';
import { type CampaignContext, hasCampaign, isGm, type RequestContext } from './context.ts';

export const MOST_WARD_SIZE = SERVER_LIMITS.wardKiB * 1024;

const isInAServer = ({ address }: RequestContext): boolean => address.bot !== undefined;

export function requireRoomInServer(context: RequestContext): void {
  const { storedMiB } = SERVER_LIMITS;
  if (isInAServer(context) && bytesStoredBy(context.db, context.address.guild) > storedMiB * 2 ** 20)
    throw new Refusal(
      `This server’s campaigns have reached their limit of ${storedMiB} MiB. To make room, /campaign export one and then /campaign erase it.`,
    );
}

export function requireRoomForCampaign(context: RequestContext): void {
  if (!isInAServer(context)) return;
  const { campaigns, campaignsOfAGm } = SERVER_LIMITS;
  const all = campaignsIn(context.db, context.address.guild);
  const advice = 'Use /campaign erase on one that is over.';
  if (all.length >= campaigns) throw new Refusal(`A server can have ${campaigns} campaigns at most. ${advice}`);
  const founded = new Set(listFoundedCampaigns(context.db, context.address.guild, context.user.id));
  if (all.filter(({ id }) => founded.has(id) || isGm(context, id)).length >= campaignsOfAGm)
    throw new Refusal(`You can start or be the GM of ${campaignsOfAGm} campaigns in one server at most. ${advice}`);
}

/** A ward that was stored before there was a limit, and is over it, can still be played. */
export function requireRoomForWard(context: CampaignContext, size: number): void {
  if (size <= MOST_WARD_SIZE || !isInAServer(context)) return;
  if (JSON.stringify(wardAt(context.db, context.campaign)).length > MOST_WARD_SIZE) return;
  throw new Refusal(
    `That would take the ward past its limit of ${SERVER_LIMITS.wardKiB} KiB. Heal or remove some characters first.`,
  );
}

/**
 * Refuses an import unless the disk can hold all `parts` of its log, since only the last is stored before the reply. The
 * factor of 2 covers the rows' index and partly filled pages.
 */
export function requireRoomForLog({ db }: RequestContext, parts: LogPart[]): void {
  const requiredBytes = 2 * parts.length * SLICE.bytes + WRITE_AHEAD_LOG_BYTES;
  if (parts.length > 1 && db.getFreeBytes() < requiredBytes)
    throw new StorageFault(
      `The disk is too full for this import. Whoever hosts Sawbones needs to free ${Math.ceil(requiredBytes / 2 ** 20)} MiB.`,
    );
}

export const STALLED_LOG =
  'Part of this campaign’s log could not be stored, most likely because the disk is full. Nothing is lost, and it is ' +
  'finished once whoever hosts Sawbones has freed some space. Until then you can look, export and erase, but not change it or read /log.';

/** Refuses while the chores of the campaign's log have failed, since a change or /log would miss part of that log. */
export function requireCompleteLog(context: RequestContext): void {
  if (hasCampaign(context) && hasPendingLogWrites(context.db, context.campaign.id)) throw new Refusal(STALLED_LOG);
}
