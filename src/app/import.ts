/** Puts an export that has been checked in place, as a new campaign or over the channel's own. */
import { dateText } from '../calendars/index.ts';
import { Refusal } from '../core/interruptions.ts';
import type { Ward } from '../core/model/ward.ts';
import { count, nameList } from '../core/text/english.ts';
import { publicMessage } from '../core/text/message.ts';
import { rulesNamed } from '../rules/index.ts';
import { storeImportedLog } from '../store/chores.ts';
import { nextLogNumber } from '../store/log.ts';
import { isForgotten } from '../store/people.ts';
import { startCampaign } from './campaigns.ts';
import type { CheckedExport } from './check-export.ts';
import { attachCampaign, type CampaignContext, hasCampaign, type RequestContext } from './context.ts';
import { requireRoomForLog } from './room.ts';

/** "2 characters (WFRP 1e Surgery, Day 4: Mara and Elsa)" */
function summary(ward: Ward): string {
  const names = nameList(ward.characters, 3) || 'nobody';
  return `${count(ward.characters.length, 'character')} (${rulesNamed(ward.rules).title}, ${dateText(ward, ward.now)}: ${names})`;
}

/** The file's log gets a new number, so that an undo brings back the old log with the old ward. */
function replace(context: CampaignContext, ward: Ward): CampaignContext {
  const { db, campaign } = context;
  const text = `This replaces ${summary(context.ward)} with the file’s ${summary(ward)}, and the log too. /undo brings them back.`;
  // A waiting question stores the whole file, which may name users who have been forgotten, so it is wiped from disk.
  db.wipeDeleted();
  context.ask('Import over this campaign', [{ message: publicMessage([], text) }]);
  return attachCampaign(context, { ...campaign, logNumber: nextLogNumber(db, campaign.id) }, ward);
}

export function importCampaign(context: RequestContext, checked: CheckedExport): CampaignContext {
  if ('refusal' in checked) throw new Refusal(checked.refusal);
  const { db, address } = context;
  const { ward, log } = checked;
  requireRoomForLog(context, log);
  // The file may be older than a player's /forget-me.
  for (const character of ward.characters)
    if (character.player !== null && isForgotten(db, address.guild, character.player)) character.player = null;
  const imported = hasCampaign(context) ? replace(context, ward) : startCampaign(context, ward);
  storeImportedLog(db, imported.campaign, log);
  return imported;
}
