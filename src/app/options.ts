/** The kinds of option that a command can declare, each with the schema that reads its text. */

import * as z from 'zod';
import type { Amount } from '../core/amount.ts';
import { amountSchema } from '../core/amount.ts';
import { LIMITS } from '../core/model/limits.ts';
import { userId } from '../core/model/schema-parts.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { list } from '../core/text/english.ts';
import { fold } from '../core/text/tidy.ts';
import { parseAmount } from '../parse/amount.ts';
import { parseTotals } from '../parse/dice.ts';
import { splitSign } from '../parse/numbers.ts';
import type { Gm } from '../store/gms.ts';
import type { RequestContext } from './context.ts';
import type { Wording } from './wording.ts';

export interface Choice {
  name: string;
  value: string;
}

/** What has been typed so far for a command's other options. Any of it may be missing or wrong. */
export interface OtherOptions {
  /** The name of the character whom the command is about. */
  subject: string;
  args: Partial<Record<string, string>>;
}

/** Returns the choices for what has been typed so far, best first. */
export type Completer = (context: RequestContext, typed: string, others: OtherOptions) => Choice[];

interface Traits {
  complete?: Completer;
  /** Only a GM may give the option. `trusted` also admits players under the house rule trust-players. */
  access?: 'gm' | 'trusted';
  /** The option is refused in a campaign under any other rule set. */
  rules?: Ruleset;
  /**
   * What the value names. The first option that names a character gives the subject of its command. An injury or an
   * ailment is the subject's, and a remedy belongs to the character in the last such option.
   */
  refersTo?: 'character' | 'injury' | 'ailment' | 'remedy';
  /** A value of true says yes in advance to the questions that the caller may answer. */
  confirms?: boolean;
  /** The value is stats or a list, which may be long and may hold colons of its own. */
  prose?: boolean;
  /** For a file: turns a long one into the value of its command's `checked` option. */
  check?(text: string): string;
  /** The option is given only by buttons, and cannot be typed. */
  internal?: boolean;
}

export interface Option<Type = unknown> extends Traits {
  type: 'text' | 'integer' | 'flag' | 'user' | 'mentionable' | 'file';
  description: Wording;
  required: boolean;
  /** The value would give away something of a hidden character whom the command is about. */
  revealing?: boolean;
  schema: z.ZodType<Type>;
  /** What the schema accepts, in words that end “… takes …”. */
  takes: string;
  choices?: Choice[];
  range?: [min: number, max: number];
}

export type OptionSet = Record<string, Option>;
export type Args<Options extends OptionSet> = { [Name in keyof Options]: z.output<Options[Name]['schema']> };

/**
 * Starts the hint in a choice's name. Discord sends the name in place of the value if the user edits it after choosing.
 */
export const HINT = '\u2003(';

export const withoutHint = (typed: string): string =>
  typed.includes(HINT) ? typed.slice(0, typed.indexOf(HINT)) : typed;

const option = <Type>(
  type: Option['type'],
  description: Wording,
  takes: string,
  schema: z.ZodType<Type>,
  more: Partial<Omit<Option, 'schema'>> = {},
): Option<Type> => ({ type, description, takes, schema, required: true, ...more });

export const optional = <Type>(given: Option<Type>): Option<Type | undefined> => ({
  ...given,
  required: false,
  schema: given.schema.optional(),
});

export const revealing = <Type>(given: Option<Type>): Option<Type> => ({ ...given, revealing: true });

export function text(description: Wording, traits: Traits = {}): Option<string> {
  const most = traits.prose ? 50_000 : 1000;
  const schema = z
    .string()
    .max(most)
    .transform((typed) => (traits.complete ? withoutHint(typed) : typed));
  return option('text', description, `${most} characters at most`, schema, traits);
}

/** A name or a label. The rules check its length, once they have tidied it. */
export const label = (description: string): Option<string> => ({
  ...text(description),
  takes: `1 to ${LIMITS.nameLength} characters`,
});

export function integer(description: Wording, min: number, max: number, traits?: Traits): Option<number> {
  // Adding 0 turns “-0” into 0.
  const figures = z.string().transform((typed) => Number(fold(typed).match(/^([+-]?\d+) ?%?$/)?.[1]) + 0);
  const schema = figures.pipe(z.int().min(min).max(max));
  return option('integer', description, `a whole number from ${min} to ${max}`, schema, {
    ...traits,
    range: [min, max],
  });
}

/** A d100. It is text to Discord, which would turn the "00" that the dice show for 100 into 0. */
export function percentile(description: string, traits?: Traits): Option<number> {
  const { schema, takes } = integer(description, 1, 100);
  const withHundred = z.preprocess((typed) => String(typed).replace(/^000?(?= ?%?$)/, '100'), schema);
  return option('text', description, takes, withHundred, traits);
}

/** A whole number, and whether it had a sign. It is text to Discord, which would drop the plus of an integer. */
export function signedInteger(description: string, limit: number): Option<{ value: number; hasSign: boolean }> {
  const { schema: valueSchema, takes } = integer(description, -limit, limit);
  const schema = z.preprocess(
    (rawText) => {
      const { sign, unsignedText } = splitSign(String(rawText));
      const hasSign = sign !== 0;
      return { value: hasSign ? `${sign < 0 ? '-' : '+'}${unsignedText}` : unsignedText, hasSign };
    },
    z.object({ value: valueSchema, hasSign: z.boolean() }),
  );
  return option('text', description, takes, schema);
}

export function totals(description: string, traits?: Traits): Option<number[]> {
  const schema = z.string().max(1000).transform(parseTotals).pipe(z.array(z.int()));
  return option('text', description, 'whole numbers, as in “21, 3”', schema, traits);
}

export function amount(description: Wording, traits?: Traits): Option<Amount> {
  const schema = z.string().max(100).transform(parseAmount).pipe(amountSchema);
  return option('text', description, `a number up to ${LIMITS.health}, or dice such as “1d6+1”`, schema, traits);
}

const FLAG = z.stringbool();

/** Whether a flag is on, for code that must know before a command's options are read. */
export const isOn = (text = ''): boolean => FLAG.safeParse(text.trim()).data === true;

export const flag = (description: string, traits?: Traits): Option<boolean> =>
  option('flag', description, 'true or false', FLAG, traits);

const compact = (words: string): string => fold(words).replace(/[^\p{L}\p{N}]/gu, '');

/** A value may be typed as its label, or as the start of either. */
export function choice<const Name extends string>(
  description: string,
  values: readonly Name[],
  { labelOf = String, ...traits }: Traits & { labelOf?: (value: Name) => string } = {},
): Option<Name> {
  const meant = (typed: string): Name | undefined => {
    const start = compact(typed);
    const found = values.filter((value) => [value, labelOf(value)].some((name) => compact(name).startsWith(start)));
    return found.length === 1 ? found[0] : undefined;
  };
  const choices = values.map((value) => ({ name: labelOf(value), value }));
  return option(
    'text',
    description,
    list(values, 'or'),
    z.preprocess((typed) => meant(String(typed)), z.enum(values)),
    { ...traits, choices },
  );
}

const mentioned = z
  .string()
  .transform((typed) => fold(typed).replace(/^<?@?[!&]?|>$/g, ''))
  .pipe(userId);

const isRole = (typed: string): boolean => /^<?@&/.test(typed);

export const user = (description: string, traits?: Traits): Option<string> =>
  option(
    'user',
    description,
    'a user, such as @ann',
    z
      .string()
      .refine((typed) => !isRole(typed))
      .pipe(mentioned),
    traits,
  );

export function mentionable(description: string): Option<Gm> {
  const schema = z
    .string()
    .refine((typed) => mentioned.safeParse(typed).success)
    .transform((typed): Gm => ({ kind: isRole(typed) ? 'role' : 'user', id: mentioned.parse(typed) }));
  return option('mentionable', description, 'a user or a role', schema);
}

/** The value is the file's text, which the adapter has fetched. */
export const file = (description: string, traits?: Traits): Option<string> =>
  option('file', description, 'a file', z.string(), traits);
