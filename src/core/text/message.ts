/** Messages that record whose numbers they hold, so that a hidden character's never reach a player. */
import * as z from 'zod';
import { LIMITS } from '../model/limits.ts';
import { id, listOf, moment } from '../model/schema-parts.ts';
import type { Character, Ward } from '../model/ward.ts';

const sentence = z.string().max(4000);

const messageSchema = z.object({
  text: sentence,
  /** The ids of the characters whom the message concerns. */
  about: listOf(id, LIMITS.characters + 2),
  /** Present when `text` holds numbers: what a reader who may not see them gets instead. If empty, they get nothing. */
  redacted: sentence.optional(),
  /** The message is always redacted for players: it tells of a secret, or of someone who was hidden at the time. */
  hidden: z.literal(true).optional(),
});

/** A message with the moment at which it was said, as the card shows it and the log keeps it. */
export const noteSchema = messageSchema.extend({
  at: moment,
  /** A `grave` note leads a digest and is never cut from it. A `minor` one goes only to the log. */
  weight: z.enum(['grave', 'minor']).optional(),
});

export type Message = z.infer<typeof messageSchema>;
export type Note = z.infer<typeof noteSchema>;

/** The ids of the characters whose numbers a reader may not see, or `all` for a GM who reads in private. */
export type Visibility = 'all' | ReadonlySet<number>;

/** A message that anyone may read. */
export const publicMessage = (about: readonly Character[], text: string): Message => ({
  text,
  about: about.map((character) => character.id),
});

/** A message that gives away health, a stat, a chance or a roll, and so is redacted if any of `about` is hidden. */
export function secretMessage(about: readonly Character[], text: string, redacted = ''): Message {
  const message: Message = { ...publicMessage(about, text), redacted };
  return about.some((character) => character.hidden) ? { ...message, hidden: true } : message;
}

/** A message that only a GM may read, whoever it is about. */
export const gmMessage = (about: readonly Character[], text: string, redacted = ''): Message => ({
  ...publicMessage(about, text),
  redacted,
  hidden: true,
});

export const publicVisibility = (ward: Ward): Visibility =>
  new Set(ward.characters.filter((character) => character.hidden).map((character) => character.id));

export const seesNumbersOf = (visibility: Visibility, character: Pick<Character, 'id'>): boolean =>
  visibility === 'all' || !visibility.has(character.id);

/** The text of a message as this reader may see it. */
export function textFor(message: Message | string, visibility: Visibility): string {
  if (typeof message === 'string') return message;
  if (visibility === 'all' || message.redacted === undefined) return message.text;
  const isHidden = message.hidden || message.about.some((character) => visibility.has(character));
  return isHidden ? message.redacted : message.text;
}
