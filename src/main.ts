#!/usr/bin/env node
/** The program's entry point. */
import { enableCompileCache } from 'node:module';
import { findAppDirectories } from './folders.ts';
import { loadInLittleMemory } from './loading.ts';

// Compiling is much of the bot's start, so Node keeps the result for the next. Where it cannot write, it does without.
const [job = 'bot'] = process.argv.slice(2);
const directories = job === 'bot' ? await findAppDirectories() : undefined;
if (directories) enableCompileCache(directories.cache);

try {
  const { runCommandLine } = await loadInLittleMemory(() => import('./cli.ts'));
  await runCommandLine();
} catch (error) {
  console.error(`sawbones: ${(error as Error).message}`);
  process.exitCode = 1;
}
