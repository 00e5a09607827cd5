import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { eventually, host } from '../support/hosting.ts';

const hoursPassed = ({ text }) => {
  const [, day, hour] = text.match(/Day (\d+), (\d+):00/);
  return (day - 1) * 24 + (hour - 8);
};

test('killed 20 times under load, it keeps every answered command, and half applies none', {
  timeout: 180_000,
}, async () => {
  const hosting = await host('wfrp1e', 'Mara W6 T3');
  const { gm } = hosting;
  const random = seedrandom('crashes');
  const sent = [];

  for (let life = 0; life < 20; life++) {
    const { exited } = hosting.bot;
    const alive = (work) => Promise.race([work.then(() => true), exited.then(() => false)]);
    const load = async () => {
      do sent.push(gm.command('/advance time:1 hour'));
      while (await alive(gm.send(sent.at(-1))));
    };
    const loads = Array.from({ length: 8 }, load);
    await sent.at(-1).answered;
    await sleep(random() * 60);
    await hosting.bot.stop('SIGKILL');
    await Promise.all(loads);
    await hosting.start();

    const stored = new Set(hosting.sql('SELECT id FROM handled').map(({ id }) => id));
    const applied = sent.filter(({ interaction }) => stored.has(interaction.id));
    expect(sent.filter((one) => one.response && !applied.includes(one))).toEqual([]);
    expect(hoursPassed(await gm.type('/status'))).toBe(applied.length);
    expect(hosting.sql("SELECT * FROM journal WHERE title = '1 hour passes'")).toHaveLength(applied.length);
    expect(hosting.sql('SELECT step FROM campaigns')).toEqual([{ step: applied.length + 2 }]);
  }
  expect(hosting.sql('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});

test.each(['SIGTERM', 'SIGINT'])('%s lets an import that is under way finish and be answered', async (signal) => {
  const hosting = await host('wfrp1e', 'Mara W6 T3');
  const { gm, bot } = hosting;
  const { file } = await gm.type('/campaign export');
  await gm.type('/character remove who:Mara');

  let download;
  const importing = gm.type(
    '/campaign import file: confirm:true',
    gm.upload((response) => (download = response)),
  );
  await eventually(() => expect(download).toBeDefined());
  bot.stop(signal);
  await bot.says('Stopping');
  download.end(file.data);
  expect(await bot.exited).toBe(0);
  expect((await importing).text).toContain('The campaign is imported');
  await hosting.start();
  expect((await gm.type('/ward')).text).toContain('Mara');
});
