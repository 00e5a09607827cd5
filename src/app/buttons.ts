/** A button is a command with its arguments, so it outlives a restart and is checked like a command that is typed. */
import { type RuleContext, remembered } from '../core/context.ts';
import { withoutSecrets } from '../core/model/secrets.ts';
import type { ButtonArgs, Suggestion } from '../core/suggestion.ts';
import { dangersAhead } from '../core/time/danger.ts';
import { risksUntil, warningOf } from '../core/time/risks.ts';
import type { RawArgs } from './arguments.ts';
import { YES } from './consent.ts';
import type { RequestContext } from './context.ts';
import { hasCampaign } from './context.ts';
import { labelOf } from './labels.ts';
import type { Button, Call } from './request.ts';
import { checksum, stampOf } from './stamps.ts';

/** Discord's limit on a custom_id. */
const LONGEST_ID = 100;

/** `command|stamp|name=value|…`. Suggestions name characters and injuries by number, so no value holds a bar. */
export const buttonId = ({ command, args, stamp = '' }: Call): string =>
  Object.keys(args).reduce((id, name) => `${id}|${name}=${args[name]}`, `${command}|${stamp}`);

export function readButton(id: string): Call {
  const [command = '', stamp = '', ...pairs] = id.split('|');
  const { page, warned, ...args }: RawArgs = Object.fromEntries(pairs.map((pair) => pair.split('=', 2)));
  return {
    command,
    stamp,
    args,
    ...(warned && { warned }),
    ...(page && { page: Math.max(0, Math.trunc(Number(page)) || 0) }),
  };
}

export function rawArgs(args: ButtonArgs): RawArgs {
  const raw: RawArgs = {};
  for (const name in args) if (args[name] !== undefined) raw[name] = String(args[name]);
  return raw;
}

/** Throws if `ButtonCommands`, which the compiler holds suggestions to, no longer matches the declared commands. */
function callOf(context: RequestContext, suggestion: Suggestion): Call {
  const args = rawArgs(suggestion.args);
  if (suggestion.command === YES) return { command: YES, args };
  const command = context.commands.get(suggestion.command);
  if (!command || Object.keys(args).some((name) => !Object.hasOwn(command.options, name)))
    throw new Error(`A button for /${suggestion.command} does not match that command`);
  return { command: command.name, args, stamp: stampOf(context, command, args) };
}

/** A warning is made from `known`, the ward without its secrets. A press that runs a secret risk then asks a GM. */
function buttonOf(context: RequestContext, suggestion: Suggestion, known: RuleContext | undefined): Button {
  const { tone, until, beside, prominent, opensForm } = suggestion;
  const call = callOf(context, suggestion);
  if (!known) return { id: buttonId(call), label: suggestion.label, tone };
  const risks = until === undefined ? [] : risksUntil(known, until, remembered(known, dangersAhead));
  const warning = risks.length > 0 ? warningOf(known, risks) : undefined;
  const agreesTo = warning?.complete ? warning.text : suggestion.agreesTo;
  const id = buttonId(agreesTo ? { ...call, args: { ...call.args, warned: checksum(agreesTo) } } : call);
  const risk = warning?.text ?? suggestion.risk;
  const { label, detail } = labelOf(known.ward, suggestion, risk);
  return { id, label, detail, tone: risk ? 'urgent' : tone, beside, prominent, opensForm };
}

const isForGms = ({ commands }: RequestContext, { command, gmOnly }: Suggestion): boolean =>
  gmOnly || commands.get(command)?.access === 'gm';

/** Who will read a reply: everyone in the channel, or one GM or player in private. */
export type Audience = 'everyone' | 'gm' | 'player';

/** Drops a button that repeats an earlier one or whose id is too long, since Discord rejects a message with either. */
export function buttonsOf(context: RequestContext, suggestions: Suggestion[], audience: Audience): Button[] {
  const known = hasCampaign(context) && suggestions.length > 0 ? withoutSecrets(context) : undefined;
  const buttons = new Map<string, Button>();
  for (const suggestion of suggestions) {
    const forGms = isForGms(context, suggestion);
    if (forGms && audience === 'player') continue;
    const button = buttonOf(context, suggestion, known);
    button.inGmMenu = forGms && audience === 'everyone' && !suggestion.prominent;
    if (button.id.length <= LONGEST_ID && !buttons.has(button.id)) buttons.set(button.id, button);
  }
  return [...buttons.values()];
}
