/** A ward of 200 is too large for the main thread, so these run on the workers. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InteractionResponseType } from 'discord.js';
import { expect, test } from 'vitest';
import { eventually, host } from '../support/hosting.ts';

const largeWard = () => host('wfrp1e', Array.from({ length: 200 }, (_, index) => `Man${index}x W99 T3`).join(';'));

const filesOf = ({ path }) => readdirSync(dirname(path)).filter((name) => name.startsWith('sawbones.db'));

test('a burst keeps its order, and every change that was answered is on disk when the bot is killed', async () => {
  const hosting = await largeWard();
  const answers = await Promise.all(
    [1, 2, 3, 4, 5].map((damage) => hosting.gm.type(`/wound who:Man7x damage:${damage}`)),
  );
  const healths = () => answers.map(({ text }) => text.match(/(\d+)\/99/)?.[1]);
  await eventually(() => expect(healths()).toEqual(['98', '96', '93', '89', '84']));
  await hosting.bot.stop('SIGKILL');
  await hosting.start();
  expect((await hosting.gm.type('/status who:Man7x')).text).toContain('84/99');
});

test('an interaction that is delivered again after a restart is carried out once', async () => {
  const hosting = await largeWard();
  const exchange = await hosting.gm.type('/wound who:Man7x damage:1');
  await hosting.restart();
  hosting.gm.send(exchange);
  expect((await hosting.gm.type('/status who:Man7x')).text).toContain('98/99');
});

test('a change that might be late once its worker has started is deferred first', async () => {
  const { gm } = await largeWard();
  const answer = await gm.with({ delayMs: 1550 }).type('/wound who:Man7x damage:1');
  expect(answer.response.type).toBe(InteractionResponseType.DeferredChannelMessageWithSource);
  expect((await gm.type('/status who:Man7x')).text).toContain('98/99');
});

test('a question is answered once', async () => {
  const { gm } = await largeWard();
  await gm.type('/wound who:Man7x damage:1 injury:broken leg');
  const question = await gm.type('/advance time:30 days');
  const answers = await Promise.all([gm.press(question, 'Yes'), gm.press(question, 'Yes')]);
  expect(answers.map(({ text }) => text.includes('answered already'))).toEqual([false, true]);
});

test('/forget-me leaves the id nowhere on disk', async () => {
  const hosting = await largeWard();
  const id = '424242424242424242';
  const ann = hosting.gm.neighbour({ id });
  const isOnDisk = () => filesOf(hosting).some((name) => readFileSync(join(dirname(hosting.path), name)).includes(id));
  await ann.type('/character claim who:Man7x');
  expect(isOnDisk()).toBe(true);
  await ann.type('/forget-me');
  expect(isOnDisk()).toBe(false);
});

test('a fault is logged and changes nothing, and the server is served again after it', async () => {
  const hosting = await largeWard();
  hosting.sql("CREATE TRIGGER fault BEFORE INSERT ON snapshots BEGIN SELECT raise(ABORT, 'on purpose'); END");
  expect((await hosting.gm.type('/wound who:Man7x damage:1')).text).toContain('Nothing was changed');
  await eventually(() => expect(hosting.bot.output).toContain('on purpose'));
  hosting.sql('DROP TRIGGER fault');
  expect((await hosting.gm.type('/wound who:Man7x damage:1')).text).toContain('98/99');
});

test('a worker that cannot start is reported, and the next command starts another', async () => {
  const hosting = await largeWard();
  await hosting.restart();
  const [{ user_version: version }] = hosting.sql('PRAGMA user_version');
  hosting.sql('PRAGMA user_version = 999');
  for (let tries = 0; tries < 4; tries++)
    expect((await hosting.gm.type('/wound who:Man7x damage:1')).text).toContain('See /log before you repeat it');
  hosting.sql(`PRAGMA user_version = ${version}`);
  expect((await hosting.gm.type('/wound who:Man7x damage:1')).text).toContain('98/99');
});

test('a stop closes every connection, so that the database is left as one file', async () => {
  const hosting = await largeWard();
  await hosting.gm.type('/wound who:Man7x damage:1');
  expect(await hosting.bot.stop()).toBe(0);
  expect(filesOf(hosting)).toEqual(['sawbones.db']);
});
