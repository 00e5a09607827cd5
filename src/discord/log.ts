/** The bot's log. It never holds a token, nor what anyone typed. */
import { type DestinationStream, type Logger, pino } from 'pino';

export type Log = Logger;

/** Keeps only these fields, because discord.js's errors also carry the request's body and a URL with a token in it. */
function describe(error: unknown): object {
  const { name, message, code, status, stack, cause } = Object(error);
  return { name, message, code, status, stack, ...(cause instanceof Error && { cause: cause.message }) };
}

/** How much of the log may be buffered for a reader that has stalled, before lines are dropped. */
const MOST_WAITING_BYTES = 2 ** 20;

/**
 * Writes to standard output, and drops what cannot be written. pino's own stream would retry for ever on a full disk.
 */
function lossyOutput(): DestinationStream {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) stream.on('error', () => {});
  return {
    write(line) {
      if (stdout.writableLength < MOST_WAITING_BYTES) stdout.write(line);
    },
  };
}

export const createLog = (level: string, token: string): Log =>
  pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: describe },
      hooks: { streamWrite: (line) => line.replaceAll(token, '[token]') },
    },
    lossyOutput(),
  );
