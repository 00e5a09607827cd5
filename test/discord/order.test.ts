/** A server's requests take effect in the order that they arrived, whatever each of them waits for. */
import { InteractionResponseType } from 'discord.js';
import { expect, test } from 'vitest';
import { newId } from '../stand-in/payloads.js';
import { eventually, host } from '../support/hosting.ts';
import { exportWithLog } from '../support/long-log.ts';

/** The age of a command that the bot defers, and that Discord still accepts a response to. */
const LATE = { delayMs: 2100 };

test('a deferred /fight takes effect before the /advance that follows it, and its card comes first', async () => {
  const { gm, discord } = await host('wfrp1e', 'Mara W30 T3');
  const [fight, advance] = [gm.with(LATE).command('/fight hurt:Mara 20'), gm.command('/advance time:3 days')];
  await Promise.all([gm.send(fight), gm.send(advance)]);
  expect(fight.response.type).toBe(InteractionResponseType.DeferredChannelMessageWithSource);
  expect((await gm.type('/status')).text).toContain('19/30');
  const findLastCall = ({ interaction }) => discord.requests.findLastIndex((name) => name.includes(interaction.token));
  expect(findLastCall(fight)).toBeLessThan(findLastCall(advance));
});

test('/undo takes back a deferred /wound that was sent before it', async () => {
  const { gm } = await host('wfrp1e', 'Mara W30 T3');
  await gm.type('/wound who:Mara damage:1');
  await Promise.all([gm.with(LATE).type('/wound who:Mara damage:7'), gm.type('/undo')]);
  expect((await gm.type('/status')).text).toContain('29/30');
});

test('commands behind a slow download keep their order and are still answered, and another server does not wait', async () => {
  const { gm } = await host('wfrp1e', 'Mara W30 T3');
  const downloadRequest = Promise.withResolvers();
  const upload = gm.upload((response) => downloadRequest.resolve(response), { size: 10 });
  const exchanges = [
    gm.command('/character import file:x', upload),
    gm.command('/wound who:Otto damage:2'),
    gm.command('/timeline'),
  ];
  for (const exchange of exchanges) gm.send(exchange);
  expect((await gm.with({ guild: newId() }).type('/help')).text).toContain('Start a campaign');
  await eventually(() => expect(exchanges.filter(({ response }) => !response)).toEqual([]));

  (await downloadRequest.promise).end('Otto W8 T3');
  await eventually(() => expect(exchanges[2].messages.flatMap(({ files }) => files)).toHaveLength(1));
  expect(exchanges[1].text).toContain('6/8');
});

test('/campaign erase waits for the whole file of an export that was sent before it', async () => {
  const { gm } = await host();
  await gm.type('/campaign import file:x', gm.upload(await exportWithLog(6000)));
  const [exported, erased] = await Promise.all([gm.type('/campaign export'), gm.type('/campaign erase confirm:true')]);
  expect(JSON.parse(exported.file?.data ?? '{}').log).toHaveLength(6001);
  await eventually(() => expect(erased.text).toContain('erased'));
});

test('the upload of a picture holds up no command', async () => {
  const { gm, discord } = await host('wfrp1e', 'Mara W9/30 T3');
  const timeline = gm.command('/timeline');
  const uploadPattern = new RegExp(timeline.interaction.token);
  discord.disrupt(uploadPattern, { held: new Promise(() => {}) });
  gm.send(timeline);
  await eventually(() => expect(discord.count(uploadPattern)).toBe(1));
  const wound = gm.command('/wound who:Mara damage:1');
  await gm.send(wound);
  expect(wound.response.type).toBe(InteractionResponseType.ChannelMessageWithSource);
});
