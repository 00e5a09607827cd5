/** Finds the package's own files, from the sources and from the build alike. */
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const packagePath = (...parts: string[]): string =>
  join(dirname(createRequire(import.meta.url).resolve('sawbones/package.json')), ...parts);
