/** A campaign and its channels: starting it, sharing it between channels, and erasing it. */
import { Refusal } from '../core/interruptions.ts';
import type { Ward } from '../core/model/ward.ts';
import { shorten } from '../core/text/english.ts';
import { pick } from '../core/text/names.ts';
import { tidy } from '../core/text/tidy.ts';
import { BoardStore } from '../store/boards.ts';
import { bind, campaignsIn, channelsOf, createCampaign, findBinding, unbind } from '../store/campaigns.ts';
import { eraseCampaign } from '../store/chores.ts';
import { addGm } from '../store/gms.ts';
import { setFounder } from '../store/people.ts';
import type { Reply } from '../views/reply.ts';
import { attachCampaign, type CampaignContext, isGm, type RequestContext } from './context.ts';
import { requireRoomForCampaign } from './room.ts';

/** Only the channel's own campaign counts, since a thread may start one although its parent has another. */
function requireVacant({ db, address }: RequestContext): void {
  if (findBinding(db, address)?.channel === address.channel)
    throw new Refusal(
      'There is a campaign here already. /ward shows it. To make room, use /campaign erase, or /campaign unlink if it has another channel.',
    );
}

/** The caller becomes its GM. The ward is stored when the command's change is saved. */
export function startCampaign(context: RequestContext, ward: Ward): CampaignContext {
  const { db, address, user } = context;
  requireVacant(context);
  requireRoomForCampaign(context);
  const wholeForum = address.forum && !findBinding(db, address);
  const name = shorten(tidy(address.name), 60) || 'campaign';
  const secret = context.newSecret();
  const id = createCampaign(db, { ...address, name }, secret);
  bind(db, address.guild, (wholeForum && address.parent) || address.channel, id);
  addGm(db, id, { kind: 'user', id: user.id });
  setFounder(db, id, address.guild, user.id);
  return attachCampaign(context, { id, name, secret, hasBoardOrNotice: 0, step: 0, logNumber: 1, entry: 0 }, ward);
}

/** The campaigns in this server that the caller is a GM of. Those with the same name are numbered. */
export function ownCampaigns(context: RequestContext): { id: number; name: string }[] {
  return campaignsIn(context.db, context.address.guild)
    .filter(({ id }) => isGm(context, id))
    .map(({ id, name }, index, all) => {
      const earlier = all.slice(0, index).filter((other) => other.name === name).length;
      return { id, name: earlier > 0 ? `${name} (${earlier + 1})` : name };
    });
}

/** `text` is a campaign's name, or a channel that leads to it. */
export function link(context: RequestContext, text: string): string {
  const { db, address } = context;
  const own = ownCampaigns(context);
  if (own.length === 0)
    throw new Refusal('Only a campaign’s GM can link it, and you are the GM of none in this server.');
  requireVacant(context);
  const mentioned = findBinding(db, { ...address, channel: text.replace(/^<#|>$/g, ''), parent: undefined });
  const campaign =
    own.find(({ id }) => id === mentioned?.id) ??
    pick(own, text.replace(/^#(?!\d+$)/, ''), ({ name }) => name, 'campaign of yours');
  bind(db, address.guild, address.channel, campaign.id);
  return campaign.name;
}

export function unlink({ db, address, campaign }: CampaignContext): Reply['oldBoard'] {
  const channel = findBinding(db, address)?.channel ?? address.channel;
  if (channel !== address.channel && !address.forum)
    throw new Refusal('This thread only follows its channel. Use /campaign unlink in the channel itself.');
  if (channelsOf(db, campaign.id).length === 1)
    throw new Refusal('This is the campaign’s only channel. Link it to another first, or use /campaign erase.');
  unbind(db, address.guild, channel);
  const boards = new BoardStore(db);
  const board = boards.find(campaign.id);
  if (board?.channel !== address.channel) return undefined;
  boards.forget(campaign.id);
  return board;
}

export function erase({ db, campaign }: CampaignContext): Reply['oldBoard'] {
  const board = new BoardStore(db).find(campaign.id);
  eraseCampaign(db, campaign.id);
  return board;
}
