/**
 * A page's exchanges are the product's own output. Its ```console blocks are played in order, in one campaign, and
 * `<!-- > /command -->` is a step that is played but not shown. `npx vitest run test/docs -u` writes the replies in.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { parseCall, splitSpeaker } from '../../src/terminal/line.ts';
import { asText, noColour } from '../../src/terminal/render.ts';
import { sit } from '../support/sitting.ts';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);
const STEPS = /<!-- > (.+) -->|```console\n([^`]*)```/g;

function replay(page) {
  const table = sit(undefined, undefined, { seed: 'sawbones' });
  const take = (line) => {
    const { speaker, rest } = splitSpeaker(line);
    return /^\d+$/.test(rest) ? table.press(table.last.labels[rest - 1], { as: speaker }) : table.send(line);
  };
  const exchange = ([, line]) => `> ${line}\n${asText({ reply: take(line) }, noColour, 100)}`;
  return page.replace(STEPS, (whole, unseen, block) => {
    if (block) return `\`\`\`console\n${[...block.matchAll(/^> (.+)/gm)].map(exchange).join('\n')}\`\`\``;
    table.play(unseen);
    return whole;
  });
}

const read = (path) => readFileSync(path, 'utf8');

test.each(PAGES.filter((path) => read(path).includes('```console')))(
  'the exchanges in %s are what the product answers',
  async (path) => {
    await expect(replay(read(path))).toMatchFileSnapshot(resolve(path));
  },
);

const quotedIn = (path) => [...read(path).matchAll(/`(\/[a-z]+(?: [a-z-]+)? [a-z]+:[^`]+)`/g)].map(([, line]) => line);

test.each(PAGES.filter((path) => quotedIn(path).length > 0))(
  'each command that %s quotes exists, with those options',
  (path) => {
    expect(() => quotedIn(path).map((line) => parseCall(COMMANDS, line))).not.toThrow();
  },
);
