/** The slash commands as Discord wants them declared, and their registration. */
import {
  type APIApplicationCommand,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  Routes,
} from 'discord.js';
import { type Command, type Option, publicOptions, wordsOf } from '../app/index.ts';
import { withBackoff } from './retries.ts';
import type { BotServices } from './services.ts';

const OPTION_TYPES: Record<Option['type'], OptionType> = {
  text: OptionType.String,
  integer: OptionType.Integer,
  flag: OptionType.Boolean,
  user: OptionType.User,
  mentionable: OptionType.Mentionable,
  file: OptionType.Attachment,
};

const optionsOf = ({ options }: Command): object[] =>
  publicOptions(options).map(([name, { type, description, required, choices, range, complete }]) => ({
    type: OPTION_TYPES[type],
    name,
    description: wordsOf(description),
    required,
    choices,
    autocomplete: complete && true,
    min_value: range?.[0],
    max_value: range?.[1],
  }));

const subcommand = (command: Command): object => ({
  type: OptionType.Subcommand,
  name: command.name.split(' ')[1],
  description: command.description,
  options: optionsOf(command),
});

function manifestOf(commands: Command[]): object[] {
  const slashCommands = new Map(commands.map((command) => [(command.group ?? command).name, command]));
  return [...slashCommands].map(([name, command]) => ({
    name,
    description: (command.group ?? command).description,
    options: command.group ? commands.filter(({ group }) => group?.name === name).map(subcommand) : optionsOf(command),
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  }));
}

/**
 * Registers the commands at every start, since anyone with the token can wipe them. It retries for ever, because the
 * bot is of no use without them.
 */
export async function registerCommands({ app, rest, log, commandIds }: BotServices, bot: string): Promise<void> {
  const body = manifestOf(app.commands);
  const mayPass = (err: unknown): boolean => {
    if (err instanceof DiscordAPIError && (err.status === 400 || err.status === 401)) return false;
    log.warn({ err }, 'The commands are not registered yet. Trying again');
    return true;
  };
  const registered = await withBackoff(() => rest.put(Routes.applicationCommands(bot), { body }), Infinity, mayPass);
  // A subcommand is tapped by its full name and the id of its group.
  for (const { id, name: group } of registered as APIApplicationCommand[])
    for (const { name } of app.commands) if (name.split(' ')[0] === group) commandIds.set(name, id);
  log.info('Registered the commands');
}
