/** A whole campaign as one JSON file. It holds no dice secret, no GM and no channel. */
import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../core/interruptions.ts';
import { LIMITS } from '../core/model/limits.ts';
import { count } from '../core/text/english.ts';
import { readLogBatches } from '../store/chores.ts';
import type { Db } from '../store/database.ts';
import { countEntries, sliceBefore } from '../store/log.ts';
import { hasLog } from '../store/snapshots.ts';
import { FORMAT } from '../store/upgrades.ts';
import type { Attachment, ExportOutline } from '../views/reply.ts';
import type { CampaignContext } from './context.ts';
import type { MadeFile } from './request.ts';

export const MOST_IMPORT_BYTES = LIMITS.importMiB * 2 ** 20;

/** Room left under the limit, so that the file still fits if an editor adds a byte order mark. */
const SPARE_BYTES = 1024;

const roomForLog = (head: string): number => MOST_IMPORT_BYTES - SPARE_BYTES - Buffer.byteLength(head);

interface LogFile {
  /** Oldest first. */
  slices: Buffer[];
  dropped: number;
}

/** Lets other work run between one slice and the next. It stops at the first entry for which there is no room. */
async function readLog(db: Db, { head, log, before }: ExportOutline): Promise<LogFile> {
  const room = roomForLog(head);
  const slices: Buffer[] = [];
  let roomLeft = room;
  for (const batch of readLogBatches(db, log, before)) {
    let text = '';
    for (const { id, ...entry } of batch) {
      const line = JSON.stringify(entry) + (roomLeft === room ? '' : ',\n');
      // An editor may turn each line's end into two bytes.
      roomLeft -= Buffer.byteLength(line) + 1;
      if (roomLeft < 0) return { slices: [Buffer.from(text), ...slices], dropped: countEntries(db, log, id + 1) };
      text = line + text;
    }
    slices.unshift(Buffer.from(text));
    await setImmediate();
  }
  return { slices, dropped: 0 };
}

export function exportOf({ db, campaign, ward }: CampaignContext): Attachment {
  const head = `{"app":"sawbones","format":${FORMAT},\n"ward":${JSON.stringify(ward)},\n"log":[\n`;
  if (roomForLog(head) < 0)
    throw new Refusal(
      `Even without its log, the ward is over ${LIMITS.importMiB} MiB. Heal or remove some characters first.`,
    );
  const log = { id: campaign.id, logNumber: campaign.logNumber };
  const outline = { head, log, before: sliceBefore(db, log)?.before ?? 0 };
  return { name: 'sawbones-campaign.json', description: 'The campaign', source: { outline } };
}

/** The oldest log entries are dropped, if that is what it takes for the file to be importable. */
export async function makeExport(db: Db, outline: ExportOutline): Promise<MadeFile> {
  const { slices, dropped } = await readLog(db, outline);
  if (!hasLog(db, outline.log)) throw new Error('The campaign was erased or replaced while it was being exported');
  const data = Buffer.concat([Buffer.from(outline.head), ...slices, Buffer.from(`\n],\n"dropped":${dropped}}\n`)]);
  const oldest = count(dropped, 'log entry', 'log entries');
  return {
    data,
    remarks: dropped > 0 ? [`To fit in ${LIMITS.importMiB} MiB, it leaves out the oldest ${oldest}.`] : [],
  };
}
