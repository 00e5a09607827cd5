/**
 * Turns the source into JavaScript, with one file for each job. The libraries stay in node_modules, so that updating
 * one changes what runs.
 */
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/main.ts', 'src/worker.ts'],
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node26',
  logLevel: 'warning',
});
