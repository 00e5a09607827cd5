/** The settings, from the environment or a .env file in the working folder. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod';
import { findAppDirectories } from './folders.ts';

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(/^(?:Bot )?[\w.-]+$/, 'is not a token: copy it again, whole')
    .optional(),
  DATABASE_PATH: z.string().optional(),
  // The Dockerfile and the systemd unit set this. A blank DATABASE_PATH in the host's settings would override theirs.
  SAWBONES_DATA_DIR: z.string().optional(),
  DISCORD_API_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LEVELS, `must be one of ${LEVELS.join(', ')}`))
    .default('info'),
});

/** A line such as `DISCORD_TOKEN=` means that it is not set. */
const withoutBlanks = (settings: NodeJS.Dict<string>): NodeJS.Dict<string> =>
  Object.fromEntries(
    Object.entries(settings).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])),
  );

export type Config = z.infer<typeof schema>;

export function readConfig(): Config {
  const saved = existsSync('.env') ? parseEnv(legacyHookDecode(readFileSync('.env'))) : {};
  const { data, error } = schema.safeParse({ ...withoutBlanks(saved), ...withoutBlanks(process.env) });
  if (error) throw new Error(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
  return data;
}

/** The database's path by `config`, or else in the user's data directory. */
export async function getDatabasePath({ DATABASE_PATH, SAWBONES_DATA_DIR }: Config): Promise<string> {
  if (DATABASE_PATH) return DATABASE_PATH;
  const dataDirectory = SAWBONES_DATA_DIR ?? (await findAppDirectories())?.data;
  if (!dataDirectory) throw new Error('This user has no home directory. Set SAWBONES_DATA_DIR or DATABASE_PATH.');
  return join(dataDirectory, 'sawbones.db');
}
