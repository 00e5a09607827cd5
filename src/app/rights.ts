/** Who may run a command, and with which options. Discord's own permissions can be overridden, so this is the check. */
import { Refusal } from '../core/interruptions.ts';
import { isTrusted } from '../core/model/house-rules.ts';
import type { RawArgs } from './arguments.ts';
import type { Access, Command } from './command.ts';
import type { CampaignContext, RequestContext } from './context.ts';
import { hasCampaign } from './context.ts';
import { StaleButton } from './refusals.ts';
import type { Call } from './request.ts';
import { stampOf } from './stamps.ts';

export const ACCESS_TEXT: Record<Access, string> = {
  anyone: 'anyone',
  own: 'a GM, or the character’s player',
  healer: 'a GM, or the healer’s player',
  trusted: 'a GM (or anyone, with the house rule trust-players)',
  gm: 'a GM',
  manager: 'a GM, or someone with Manage Channels',
};

function allows({ caller, ward, user }: CampaignContext, access: Access): boolean {
  if (caller.gm) return true;
  if (access === 'manager') return user.manager;
  return access === 'trusted' ? isTrusted({ caller, ward }) : access !== 'gm';
}

function refuseOtherRules({ rules }: CampaignContext, command: Command, args: RawArgs): void {
  if (command.rules && command.rules !== rules)
    throw new Refusal(
      `/${command.name} is part of ${command.rules.title}. This campaign runs ${rules.title}: use /${rules.command}.`,
    );
  for (const [name, option] of Object.entries(command.options))
    if (option.rules && option.rules !== rules && args[name] !== undefined)
      throw new Refusal(`“${name}” is part of ${option.rules.title}. This campaign runs ${rules.title}: leave it out.`);
}

/** Refuses a call from the wrong rule set, from a user without the right, or from a button that has gone stale. */
export function authorise(context: RequestContext, command: Command, { args, stamp }: Omit<Call, 'command'>): void {
  if (!hasCampaign(context)) return;
  refuseOtherRules(context, command, args);
  if (!allows(context, command.access))
    throw new Refusal(`Only ${ACCESS_TEXT[command.access]} can use /${command.name}.`);
  for (const [name, { access }] of Object.entries(command.options))
    if (access && args[name] !== undefined && !allows(context, access))
      throw new Refusal(`Only ${ACCESS_TEXT[access]} can give “${name}”. Leave it out, and try again.`);
  if (stamp !== undefined && stamp !== stampOf(context, command, args)) throw new StaleButton();
}
