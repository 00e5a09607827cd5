/** The built program, as its own process. */
import { spawnSync } from 'node:child_process';
import { environment, MAIN } from '../stand-in/process.js';
import { scratch } from './database.ts';

export { environment, MAIN };

/** Runs it to its end. `node` is options for Node itself. */
export function sawbones(args, { input = '', cwd = scratch(), env = {}, node = [] } = {}) {
  const options = { input, cwd, env: environment(cwd, env), encoding: 'utf8', timeout: 50_000, maxBuffer: 2 ** 28 };
  return spawnSync(process.execPath, [...node, MAIN, ...args], options);
}

/** One parsed answer for each line. */
export function playJson(lines, { db = ':memory:', ...options } = {}) {
  const args = ['play', '--json', '--seed', 'test', '--db', db];
  const { stdout, stderr, status } = sawbones(args, { ...options, input: lines.join('\n') });
  if (status !== 0) throw new Error(stderr);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
