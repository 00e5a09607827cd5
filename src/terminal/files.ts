/** The files that a terminal reads and saves in place of Discord's attachments. */
import { createReadStream, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { parse } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MOST_IMPORT_BYTES, quote, TOO_LARGE } from '../app/index.ts';
import { InputError } from './line.ts';

/** "no such file or directory" */
const causeOf = (error: unknown): string =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? (error as Error).message;

export function readScript(path: string): string[] {
  try {
    return legacyHookDecode(readFileSync(path)).split(/\r\n?|\n/);
  } catch (error) {
    throw new Error(`“${path}” cannot be read: ${causeOf(error)}. Give a text file with a command on each line.`);
  }
}

export async function readImport(typed: string): Promise<string> {
  const path = typed.replace(/^~(?=\/)/, homedir);
  const bytes = await buffer(createReadStream(path, { end: MOST_IMPORT_BYTES })).catch((error) => {
    throw new InputError(`${quote(typed)} cannot be read: ${causeOf(error)}. Give the path of a file.`);
  });
  if (bytes.length > MOST_IMPORT_BYTES) throw new InputError(TOO_LARGE);
  return legacyHookDecode(bytes);
}

/** Saves an attachment in the working folder, under a name that overwrites nothing, and returns its path. */
export function saveAttachment(name: string, bytes: Buffer): string {
  const { name: stem, ext } = parse(name);
  let path = name;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}${ext}`;
  try {
    writeFileSync(path, bytes, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    throw new InputError(`${path} cannot be saved in this folder: ${causeOf(error)}.`);
  }
  return path;
}
