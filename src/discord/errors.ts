/** Discord's own error codes, by what they mean here. A 403 or 404 from Cloudflare or a proxy has none of them. */
import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';

export const hasCode = (error: unknown, ...codes: Code[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

export const isDeleted = (error: unknown): boolean => hasCode(error, Code.UnknownMessage, Code.UnknownChannel);

export const isDenied = (error: unknown): boolean => hasCode(error, Code.MissingAccess, Code.MissingPermissions);

export const isThreadClosed = (error: unknown): boolean =>
  hasCode(error, Code.InvalidActionOnArchivedThread, Code.ThreadLocked);

export const isServerGone = (error: unknown): boolean => hasCode(error, Code.MissingAccess, Code.UnknownGuild);
