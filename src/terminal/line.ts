/** Reads a line as Discord shows a command: `@ann /wound who:Jürgen von Halle damage:7`. */
import {
  type Call,
  type Command,
  didYouMean,
  fold,
  nearMiss,
  type Option,
  publicOptions,
  quote,
  type RawArgs,
  usage,
} from '../app/index.ts';

/** A line that cannot be read. The error's message says why, and is shown as a refusal. */
export class InputError extends Error {}

const OPTION = /(?<=^|\s)([a-z]{2,20}) ?[:=]/gi;
const QUOTED = /^(?:"([^"]*)"|“([^“”]*)”|'([^']*)')$/;

/** Splits "@ann /status" into the speaker and the rest. With no @name, the speaker is undefined. */
export function splitSpeaker(line: string): { speaker: string | undefined; rest: string } {
  const [whole = '', speaker] = line.match(/^@([\p{L}\p{N}\p{M}_.-]+):?(?:\s+|$)/u) ?? [];
  return { speaker: speaker && fold(speaker), rest: line.slice(whole.length) };
}

/** The command that the text opens with, and the text after it. The slash may be left out. */
export function splitCommand(commands: Command[], text: string): { command: Command | undefined; rest: string } {
  const [opening = '', first = ''] = text.match(/^\/?\s*(\S+)/) ?? [];
  const [next = '', second = ''] = text.slice(opening.length).match(/^\s+(\S+)/) ?? [];
  const named = (name: string): Command | undefined => commands.find((command) => command.name === name.toLowerCase());
  const subcommand = named(`${first} ${second}`);
  return { command: subcommand ?? named(first), rest: text.slice(opening.length + (subcommand ? next.length : 0)) };
}

function unknownCommand(commands: Command[], text: string): InputError {
  const [first = ''] = text
    .replace(/^\/\s*/, '')
    .toLowerCase()
    .split(/\s/, 1);
  const subcommands = commands.filter(({ group }) => group?.name === first).map(({ name }) => `/${name}`);
  if (subcommands.length > 0)
    return new InputError(`${quote(text)} should begin with one of: ${subcommands.join(', ')}.`);
  const hint = didYouMean(
    first,
    commands.map(({ group, name }) => group?.name ?? name),
  );
  return new InputError(`There is no command ${quote(`/${first}`)}.${hint} /help shows how to start.`);
}

/** Whether a word before a colon belongs to the value, as in “Trots Stage: 2”, and is not a misspelt option. */
function isPartOfValue(option: Option | undefined, word: string, unused: string[]): boolean {
  const lower = word.toLowerCase();
  return (word !== lower || Boolean(option?.prose)) && !nearMiss(lower, unused);
}

/** The options in order. A value runs to the next option name, and text before the first name is the first option's. */
export function splitOptions(command: Command, text: string): [name: string, value: string][] {
  const names = publicOptions(command.options).map(([name]) => name);
  const pairs: [string, string][] = [];
  let unused = names;
  let [current, from] = [names[0] ?? '', 0];
  for (const { 0: whole, 1: word = '', index } of text.matchAll(OPTION)) {
    if (names.includes(word.toLowerCase())) {
      if (from > 0 || text.slice(0, index).trim()) pairs.push([current, text.slice(from, index)]);
      [current, from] = [word.toLowerCase(), index + whole.length];
      unused = unused.filter((name) => name !== current);
    } else if (!isPartOfValue(command.options[current], word, unused)) {
      const hint = didYouMean(word.toLowerCase(), names);
      throw new InputError(`${quote(word)} is not an option here.${hint} It goes: ${usage(command)}`);
    }
  }
  return from > 0 || text.trim() ? [...pairs, [current, text.slice(from)]] : pairs;
}

export function parseCall(commands: Command[], text: string): Call {
  const { command, rest } = splitCommand(commands, text);
  if (!command) throw unknownCommand(commands, text);
  const args: RawArgs = {};
  for (const [name, value] of splitOptions(command, rest)) {
    if (!name) throw new InputError(`/${command.name} takes nothing after it, so ${quote(value)} is not understood.`);
    if (name in args) throw new InputError(`“${name}” is given twice. It goes: ${usage(command)}`);
    args[name] = value.trim().replace(/ ?,$/, '').replace(QUOTED, '$1$2$3');
  }
  return { command: command.name, args };
}
