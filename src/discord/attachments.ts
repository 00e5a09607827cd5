/** Downloads a file that a user attached, up to the size limit, from Discord's own hosts or the configured origin. */
import type { APIAttachment } from 'discord.js';
import { MOST_IMPORT_BYTES, TOO_LARGE } from '../app/index.ts';

const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIME_LIMIT_MS = 30_000;

export type Download = { bytes: Buffer } | { fault: string };

export function isTrusted(url: string, api: string | undefined): boolean {
  const origins = api ? [...DISCORD_ORIGINS, new URL(api).origin] : DISCORD_ORIGINS;
  return origins.includes(URL.parse(url)?.origin ?? '');
}

async function read(url: string): Promise<Download> {
  const { ok, body, status } = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIME_LIMIT_MS) });
  if (!ok || !body) return { fault: `Discord would not hand over that file (${status}). Attach it again.` };
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MOST_IMPORT_BYTES) return { fault: TOO_LARGE };
    chunks.push(chunk);
  }
  return { bytes: Buffer.concat(chunks) };
}

export async function download({ url, size }: APIAttachment, api: string | undefined): Promise<Download> {
  if (!isTrusted(url, api))
    return { fault: 'That file is not on Discord’s own hosts. Attach it to the command itself.' };
  if (size > MOST_IMPORT_BYTES) return { fault: TOO_LARGE };
  return read(url).catch(() => ({ fault: 'That file could not be downloaded. Attach it again.' }));
}
