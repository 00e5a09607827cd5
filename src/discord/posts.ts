/** Messages that the bot posts in a channel by itself, and what to tell a GM when it cannot. */
import {
  type APIInteraction,
  type APIMessage,
  ChannelType,
  RESTJSONErrorCodes as Code,
  type REST,
  Routes,
} from 'discord.js';
import { hasCode, isDenied, isThreadClosed } from './errors.ts';
import { inVoiceChat, needsText, postingPermissions } from './permissions.ts';
import type { DiscordMessage } from './render.ts';
import { withBackoff } from './retries.ts';

/** Discord remembers a nonce for a few minutes. A try after that could post the message twice. */
export const KEEP_TRYING_MS = 120_000;

/** Returns the message's id. However often it is tried, one `nonce` makes one message. */
export async function post(
  rest: REST,
  channel: string,
  message: DiscordMessage | undefined,
  nonce: string,
): Promise<string> {
  const body = { ...message, nonce, enforce_nonce: true };
  const posted = await withBackoff(() => rest.post(Routes.channelMessages(channel), { body }), KEEP_TRYING_MS);
  return (posted as APIMessage).id;
}

/** Why the bot could not write in this interaction's channel. Undefined if Discord gave no cause that a GM can mend. */
export function whyCannotPost(error: unknown, interaction: APIInteraction): string | undefined {
  if (isThreadClosed(error)) return 'The thread is locked.';
  if (!isDenied(error)) return undefined;
  if (interaction.channel?.type === ChannelType.PrivateThread && hasCode(error, Code.MissingAccess))
    return 'Sawbones is not in the private thread. Mention it in a message there to add it.';
  return `${needsText([...postingPermissions(interaction), ...(inVoiceChat(interaction) ? ['Connect'] : [])])} in the channel.`;
}
