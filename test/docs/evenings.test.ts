import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { sawbones } from '../support/program.ts';

test.each(['wfrp', 'adnd'])('the sample %s evening is never refused, and ends with everyone fit', (name) => {
  const { stdout } = sawbones(['play', resolve(`docs/evenings/${name}.txt`), '--db', ':memory:', '--json']);
  const answers = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { now, characters } = answers.at(-1);
  expect(answers.filter(({ outcome }) => outcome !== 'done')).toEqual([]);
  expect(answers.flatMap(({ rolls }) => rolls).filter(({ entered }) => !entered)).toEqual([]);
  expect(new Set(characters.map(({ fit }) => fit))).toEqual(new Set([now]));
});
