/**
 * A command is declared once. Discord's manifest, the types of its arguments, help and completion all follow from it.
 */
import type { RuleContext } from '../core/context.ts';
import { withEnteredDice } from '../core/dice.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Reply } from '../views/reply.ts';
import type { RawArgs } from './arguments.ts';
import type { CampaignContext, RequestContext } from './context.ts';
import { requireCampaign } from './context.ts';
import type { Args, OptionSet } from './options.ts';
import { optional, revealing, totals } from './options.ts';
import type { CardDetails, Change } from './save.ts';
import type { Wording } from './wording.ts';

/**
 * Who may run a command. `own` and `healer` admit anyone at first, because the rules check the character or the healer
 * once they have found them. `trusted` is a GM, or anyone under the house rule trust-players.
 */
export type Access = 'anyone' | 'own' | 'healer' | 'trusted' | 'gm' | 'manager';

interface Declaration<Options extends OptionSet> {
  name: string;
  description: string;
  /** The rule behind the command, or whatever else /help should add. */
  help?: Wording;
  access: Access;
  options: Options;
  /** The command is refused in a campaign under any other rule set. */
  rules?: Ruleset;
  /**
   * The command changes nothing, or nothing with these options, so it waits for no lock, and its buttons never go
   * stale.
   */
  readOnly?: boolean | ((args: RawArgs) => boolean);
  /** The command only deletes, so it works in a server that has no room left. */
  onlyDeletes?: boolean;
  /** The command is run only by buttons, and cannot be typed. */
  internal?: boolean;
  /**
   * Returns whatever running the command on `subject` would change. A button stores a checksum of this, and is stale
   * once that differs, so that two presses do not do the work twice.
   */
  version?(context: CampaignContext, subject: string): unknown;
}

export interface Command<Options extends OptionSet = OptionSet> extends Declaration<Options> {
  /** The slash command that this is a subcommand of. */
  group?: { name: string; description: string };
  run(context: RequestContext, args: Args<Options>): Reply | Change;
}

export const onlyReads = (command: Command | undefined, args: RawArgs): boolean =>
  typeof command?.readOnly === 'function' ? command.readOnly(args) : Boolean(command?.readOnly);

/** Declares a command that also works in a channel with no campaign. */
export const commandAnywhere = <Options extends OptionSet>(declared: Command<Options>): Command => declared;

/** Declares a command that needs the channel's campaign. */
export const command = <Options extends OptionSet>(
  declared: Declaration<Options> & { run(context: CampaignContext, args: Args<Options>): Reply | Change },
): Command => commandAnywhere({ ...declared, run: (context, args) => declared.run(requireCampaign(context), args) });

interface Action<Options extends OptionSet, RuleState> extends Declaration<Options> {
  rules?: Ruleset<RuleState>;
  version?(context: CampaignContext & RuleContext<RuleState>, subject: string): unknown;
  run(context: RuleContext<RuleState>, args: Args<Options>): CardDetails;
}

/** Declares a command that always changes the ward. It is logged, can be undone, and is answered with a card. */
export const action = <Options extends OptionSet, RuleState = unknown>(declared: Action<Options, RuleState>): Command =>
  command({
    ...declared,
    // The cast holds because `authorise` refuses a command that names a rule set in any other rule set's campaign.
    run: (context, args) => ({ change: declared.run(context as RuleContext as RuleContext<RuleState>, args) }),
  });

export const DICE = revealing(
  optional(totals('Any other real dice, in the order rolled, such as “21, 3”', { access: 'trusted' })),
);

/** Declares an action that can roll. It also takes `dice`, so that real dice can stand for every roll that it makes. */
export const rollingAction = <Options extends OptionSet, RuleState = unknown>(
  declared: Action<Options, RuleState>,
): Command =>
  action<OptionSet, RuleState>({
    ...declared,
    options: { ...declared.options, dice: DICE },
    run: (context, { dice = [], ...args }) =>
      withEnteredDice(context, dice as number[], () => declared.run(context, args as Args<Options>)),
  });

export const group = (name: string, description: string, subcommands: Command[]): Command[] =>
  subcommands.map((sub) => ({ ...sub, name: `${name} ${sub.name}`, group: { name, description } }));

/** Throws on a repeated name, because the second command would otherwise replace the first in silence. */
export function indexByName(commands: Command[]): Map<string, Command> {
  const index = new Map<string, Command>();
  for (const command of commands) {
    if (index.has(command.name)) throw new Error(`Two commands are called /${command.name}`);
    index.set(command.name, command);
  }
  return index;
}
