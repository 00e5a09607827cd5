/** Reading the values of a command's options. Each arrives as text, from Discord, a button or the terminal. */
import { Refusal } from '../core/interruptions.ts';
import { quote } from '../core/text/english.ts';
import type { Args, Option, OptionSet } from './options.ts';
import { withoutHint } from './options.ts';

export type RawArgs = Record<string, string>;

interface Signature<Options extends OptionSet = OptionSet> {
  name: string;
  options: Options;
}

export const publicOptions = (options: OptionSet): [string, Option][] =>
  Object.entries(options).filter(([, { internal }]) => !internal);

/** "/wound who:… damage:… [injury]" */
export const usage = ({ name, options }: Signature): string =>
  [`/${name}`, ...publicOptions(options).map(([key, { required }]) => (required ? `${key}:…` : `[${key}]`))].join(' ');

/** The text of each option that has a trait, in the order declared. One that was left out gives an empty string. */
export function valuesWhere({ options }: Signature, args: RawArgs, hasTrait: (option: Option) => unknown): string[] {
  const values: string[] = [];
  for (const name in options) if (options[name] && hasTrait(options[name])) values.push(args[name] ?? '');
  return values;
}

export const characterNames = (command: Signature, args: RawArgs): string[] =>
  valuesWhere(command, args, ({ refersTo }) => refersTo === 'character');

/** The name of the character whom a command is about, which is its first option that refers to one. */
export const subjectOf = (command: Signature, args: RawArgs): string =>
  withoutHint(characterNames(command, args)[0] ?? '').trim();

export function readArgs<Options extends OptionSet>(command: Signature<Options>, raw: RawArgs): Args<Options> {
  const unknown = Object.keys(raw).find((name) => !Object.hasOwn(command.options, name));
  if (unknown !== undefined) throw new Refusal(`${quote(unknown)} is not an option here. It goes: ${usage(command)}`);
  const args: Record<string, unknown> = {};
  for (const [name, { required, schema, takes, type, confirms }] of Object.entries(command.options)) {
    const given = type === 'file' ? raw[name] : raw[name]?.trim();
    if (given === undefined && !required) continue;
    if (given === undefined || (!given && type !== 'file'))
      throw new Refusal(`This needs a value for “${name}”. It goes: ${usage(command)}`);
    const { data, success } = schema.safeParse(given);
    if (!success) throw new Refusal(`“${name}” takes ${takes}, not ${quote(given)}.`);
    // A yes in advance is read by `ask`. It is kept from the rules, which would copy it onto a retry's button.
    if (!confirms) args[name] = data;
  }
  return args as Args<Options>;
}
