/** Tab completion: commands, then option names, then the same choices that Discord would show. */
import type { CompleterResult } from 'node:readline';
import { type App, type Command, publicOptions } from '../app/index.ts';
import { InputError, splitCommand, splitOptions, splitSpeaker } from './line.ts';
import { originOf } from './session.ts';

function optionNames(command: Command, given: string[], typed: string): string[] {
  const unused = publicOptions(command.options).filter(([name]) => !given.includes(name) && name.startsWith(typed));
  return unused.map(([name]) => `${name}:`);
}

function completeOptions(app: App, speaker: string | undefined, command: Command, text: string): CompleterResult {
  const pairs = text.includes(':') ? splitOptions(command, text) : [];
  const given = pairs.map(([name]) => name);
  const [option = '', value = ''] = pairs.at(-1) ?? [];
  const word = text.slice(text.lastIndexOf(' ') + 1);

  const typed = value.trimStart();
  const request = {
    ...originOf(speaker),
    command: command.name,
    args: { ...Object.fromEntries(pairs), [option]: typed },
  };
  const flags =
    command.options[option]?.type === 'flag' ? ['true', 'false'].filter((one) => one.startsWith(typed)) : [];
  const values = [...flags, ...app.complete(request, option).map((choice) => choice.value)].filter(
    (one) => one.toLowerCase() !== typed.trim().toLowerCase(),
  );
  return values.length > 0 && !text.endsWith(' ') ? [values, typed] : [optionNames(command, given, word), word];
}

export function completeLine(app: App, line: string): CompleterResult {
  const { speaker, rest: text } = splitSpeaker(line.trimStart());
  const { command, rest } = splitCommand(app.commands, text);
  if (!command || !rest) {
    const names = app.commands.map(({ name }) => `${text && !text.startsWith('/') ? '' : '/'}${name} `);
    return [names.filter((name) => name.startsWith(text.toLowerCase())), text];
  }
  try {
    return completeOptions(app, speaker, command, rest);
  } catch (error) {
    if (error instanceof InputError) return [[], line];
    throw error;
  }
}
