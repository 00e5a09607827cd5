/**
 * Turns a command's reply into what an adapter sends: buttons with their ids, and the rolls that the reader may see.
 */
import { publicVisibility, seesNumbersOf } from '../core/text/message.ts';
import type { Reply } from '../views/reply.ts';
import { lineText } from '../views/reply.ts';
import type { RawArgs } from './arguments.ts';
import { buttonId, buttonsOf, rawArgs } from './buttons.ts';
import type { CampaignContext, RequestContext, User } from './context.ts';
import { hasCampaign, isGm } from './context.ts';
import type { FinishedReply, Request } from './request.ts';

/** After a press of Yes, `context` is that of the user who asked, while `request` and the reply are the presser's. */
export function finishReply(
  context: RequestContext,
  request: Pick<Request, 'user' | 'page' | 'args'>,
  outcome: FinishedReply['outcome'],
  reply: Reply,
): FinishedReply {
  const { suggestions = [], pages, overflow, ...content } = reply;
  const gm = hasCampaign(context) && isGmReading(context, request.user);
  // Turning the page of a public message would turn it for everyone, so its other pages open in private.
  const isPrivate = reply.private || request.page !== undefined;
  const audience = isPrivate && !reply.postCard ? (gm ? 'gm' : 'player') : 'everyone';
  return {
    ...content,
    ...(hasCampaign(context) ? campaignDetails(context, gm, reply) : { rolls: [] }),
    outcome,
    private: isPrivate,
    verbatim: reply.verbatim || mayQuoteACommand(context, request.args, reply),
    buttons: buttonsOf(context, suggestions, audience),
    overflow: overflow && {
      id: buttonId({ command: overflow.command, args: rawArgs(overflow.args) }),
      label: overflow.label,
    },
    pages: pages && { current: request.page ?? 0, call: { command: pages.command, args: rawArgs(pages.args) } },
  };
}

const isGmReading = (context: CampaignContext, user: User): boolean =>
  user === context.user ? context.caller.gm : isGm({ db: context.db, user }, context.campaign.id);

/** Whether the reply seems to name a command, while some name, label or option has a word that begins with a slash. */
function mayQuoteACommand(context: RequestContext, args: RawArgs, { lead = [], lines }: Reply): boolean {
  const slashWord = /(?:^|[ ("]|\\n)\/[a-z]/;
  if (![...lead, ...lines].some((line) => slashWord.test(lineText(line)))) return false;
  return slashWord.test(JSON.stringify([args, hasCampaign(context) && context.ward]));
}

function campaignDetails(
  context: CampaignContext,
  gm: boolean,
  reply: Reply,
): Pick<FinishedReply, 'rolls' | 'campaign'> {
  const { campaign, ward } = context;
  const visibility = gm ? 'all' : publicVisibility(ward);
  const rolls = context.rolls.filter(({ about }) => about.every((id) => seesNumbersOf(visibility, { id })));
  return {
    rolls: rolls.map(({ about: _about, ...roll }) => roll),
    campaign: campaign.hasBoardOrNotice || reply.pin ? { id: campaign.id, gm } : undefined,
  };
}
