import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('a misspelt stage, stat, option or command, or another game’s treatment, does not compile', () => {
  const { stdout, status } = spawnSync('npx', ['tsc', '--project', 'test/types'], { encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('only a rule set’s own folder and commands use that game’s words', () => {
  const GAME_WORDS = /WFRP|AD&D|surgeon|toughness|chirurg|thac0|holders|monsters|melee|\bfate\b|sudden.death/i;
  const OWN_FILES =
    /^src\/rules\/|^commands\/(?:surgery|chirurgery|critical|expose|skill|index)\b|^src\/store\/format-\d/;
  const withoutComments = (path) => readFileSync(path, 'utf8').replace(/\/\*.*?\*\/|^ *\/\/.*?$/gms, '');
  const shared = ['src', 'commands']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith('.ts') && !OWN_FILES.test(path));
  expect(shared.length).toBeGreaterThan(100);
  expect(
    shared.flatMap(
      (path) =>
        withoutComments(path)
          .match(GAME_WORDS)
          ?.map((word) => [path, word]) ?? [],
    ),
  ).toEqual([]);
});
