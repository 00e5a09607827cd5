/** What a command works with: the services, who is asking and where, and the campaign of that channel. */
import type { Caller, RuleContext } from '../core/context.ts';
import { cannotAsk, newRuleContext } from '../core/context.ts';
import { keyedDice } from '../core/dice.ts';
import { Refusal } from '../core/interruptions.ts';
import type { Suggestion } from '../core/suggestion.ts';
import type { Visibility } from '../core/text/message.ts';
import { publicVisibility } from '../core/text/message.ts';
import { RULESETS, rulesNamed } from '../rules/index.ts';
import type { Campaign, ChannelAddress } from '../store/campaigns.ts';
import { campaignAt } from '../store/campaigns.ts';
import type { Db } from '../store/database.ts';
import { gmsOf, includesUser } from '../store/gms.ts';
import { wardAt } from '../store/snapshots.ts';
import type { Before } from '../views/card.ts';
import { standingOf } from '../views/card.ts';
import type { Command } from './command.ts';
import type { Allowance } from './main-thread.ts';

export interface User {
  id: string;
  roles: readonly string[];
  /** The user has the Manage Channels permission in this channel. */
  manager: boolean;
  /** The user is a GM of every campaign, as the typist at a terminal is. */
  gm?: boolean;
}

export interface Origin {
  address: ChannelAddress;
  user: User;
}

/** What every request shares. */
export interface Services {
  db: Db;
  commands: ReadonlyMap<string, Command>;
  /** Makes the secret that keys a new campaign's dice. */
  newSecret(): string;
  /** Present on the bot's main thread. Each request spends from a copy of its own. */
  allowance?: Allowance | undefined;
}

export interface RequestContext extends Services, Origin {
  ask: RuleContext['ask'];
}

/** The context of a request from a channel that has a campaign. Rules and views take it as their `RuleContext`. */
export interface CampaignContext extends RequestContext, RuleContext {
  campaign: Campaign;
  /** How everyone stood before the command ran, for the card's "(was 6/9)" and for its pings. */
  before: Before;
}

export const hasCampaign = (context: RequestContext): context is CampaignContext => 'campaign' in context;

export const isGm = ({ db, user }: Pick<RequestContext, 'db' | 'user'>, campaign: number): boolean =>
  user.gm || includesUser(gmsOf(db, campaign), user);

export const callerIn = (context: Pick<RequestContext, 'db' | 'user'>, campaign: number): Caller => ({
  id: context.user.id,
  gm: isGm(context, campaign),
});

/** Changes `context` in place, so that the rest of the request works on this campaign and this ward. */
export function attachCampaign(
  context: RequestContext,
  campaign: Campaign,
  ward = wardAt(context.db, campaign, context.allowance?.wardBytes),
): CampaignContext {
  const ruleContext = newRuleContext(ward, rulesNamed(ward.rules), keyedDice(campaign.secret, ward));
  ruleContext.budget.mainThread = context.allowance;
  return Object.assign(context, ruleContext, {
    ask: context.ask,
    caller: callerIn(context, campaign.id),
    campaign,
    before: standingOf(ruleContext),
  });
}

/** A context that has no campaign attached yet. */
export const newContext = (
  { db, commands, newSecret, allowance }: Services,
  { address, user }: Origin,
): RequestContext => ({
  db,
  commands,
  newSecret,
  allowance: allowance && { ...allowance },
  address,
  user,
  ask: cannotAsk,
});

export function openContext(services: Services, origin: Origin): RequestContext {
  const context = newContext(services, origin);
  const campaign = campaignAt(context.db, context.address);
  return campaign ? attachCampaign(context, campaign) : context;
}

/** A copy of the context with the stored ward, for replying after a command has left its draft half changed. */
export const withStoredWard = (context: RequestContext): RequestContext =>
  hasCampaign(context) ? attachCampaign({ ...context }, context.campaign) : context;

export const START_SUGGESTIONS: Suggestion[] = RULESETS.map(({ name, title }) => ({
  label: `Start: ${title}`,
  command: 'campaign start',
  args: { rules: name },
}));

export function requireCampaign(context: RequestContext): CampaignContext {
  if (hasCampaign(context)) return context;
  const text = 'There is no campaign here yet. Begin one with /campaign start, and you will be its GM.';
  throw new Refusal(`${text} To share one from another channel, use /campaign link.`, {
    suggestions: START_SUGGESTIONS,
  });
}

/** What the caller may see in a reply that only they will read. */
export const callerVisibility = ({ caller, ward }: RuleContext): Visibility =>
  caller.gm ? 'all' : publicVisibility(ward);
