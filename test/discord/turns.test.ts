import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { App, TooHeavy } from '../../src/app/index.ts';
import { Turns } from '../../src/discord/turns.ts';
import { parseCall } from '../../src/terminal/line.ts';
import { originOf } from '../../src/terminal/session.ts';
import { newId } from '../stand-in/payloads.js';
import { eventually, host } from '../support/hosting.ts';
import { exportWithLog } from '../support/long-log.ts';
import { sit } from '../support/sitting.ts';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

describe('turns', () => {
  test('a server waits for one job of another’s flood, and each server’s jobs keep their order', async () => {
    const turns = new Turns(sit().app);
    const order = [];
    const jobs = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'];
    await Promise.all(jobs.map((job) => turns.take(job[0], { here: () => order.push(job) })));
    expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3', 'a4']);
  });

  test('a job that is too heavy holds up its own server’s next, and no other server’s', async () => {
    const turns = new Turns(sit().app);
    const order = [];
    const worker = Promise.withResolvers();
    const light = (job) => turns.take(job[0], { here: () => order.push(job), writes: true });
    const here = () => {
      throw new TooHeavy();
    };
    const onAWorker = () => worker.promise.then(() => order.push('a2'));
    const own = [light('a1'), turns.take('a', { here, onAWorker, writes: true }), light('a3')];
    await Promise.all(['b1', 'b2', 'b3'].map(light));
    worker.resolve();
    await Promise.all(own);
    expect(order).toEqual(['a1', 'b1', 'b2', 'b3', 'a2', 'a3']);
  });

  test('where changes share a commit, one that meets a fault is refused, and the others happen once', async () => {
    const table = sit('wfrp1e', 'Mara W30 T3');
    table.db.run(
      "CREATE TRIGGER fault BEFORE INSERT ON journal WHEN new.title LIKE '%healed' BEGIN SELECT raise(ROLLBACK, 'no'); END",
    );
    const faults = [];
    const app = new App({ db: table.db, commands: COMMANDS, report: (error) => faults.push(error) });
    const turns = new Turns(app);
    const lines = ['/wound who:Mara damage:1', '/heal who:Mara amount:1', '/wound who:Mara damage:4'];
    const send = (line) =>
      turns.take('terminal', {
        here: () => app.execute({ ...originOf(), ...parseCall(COMMANDS, line), id: line }),
        writes: true,
      });
    const replies = await Promise.all(lines.map(send));
    expect(replies.map(({ outcome }) => outcome)).toEqual(['done', 'refused', 'done']);
    expect([table.who('Mara').health, faults.length]).toEqual([25, 1]);
  });
});

describe('one server on Discord', () => {
  test('every change of a burst that was answered is on disk when the bot is killed', async () => {
    const hosting = await host('wfrp1e', 'Mara W99 T3');
    await Promise.all(times(40, () => hosting.gm.type('/wound who:Mara damage:1')));
    await hosting.bot.stop('SIGKILL');
    await hosting.start();
    expect((await hosting.gm.type('/status')).text).toContain('59/99');
  });

  test('a flood is either carried out or told that it was not', async () => {
    const { gm } = await host('adnd', 'Hrolf hp999');
    const answers = await Promise.all(times(400, () => gm.type('/wound who:Hrolf damage:1')));
    const refusals = answers.filter(({ text }) => text.includes('too many commands waiting')).length;
    expect((await gm.type('/status')).text).toContain(`${999 - 400 + refusals}/999`);
  });

  test('a long import is finished with no further command', async () => {
    const hosting = await host();
    const { gm } = hosting;
    await gm.type('/campaign import file:x', gm.upload(await exportWithLog(1700)));
    await eventually(() => expect(hosting.sql('SELECT count(*) AS rows FROM journal')).toEqual([{ rows: 1701 }]));
  });

  test('an export that is too large to share a bot is refused by its limit, and the terminal takes it', async () => {
    const { gm } = await host();
    const table = sit('adnd', times(8, (index) => `Giant${index}x hp1/999`).join(';'));
    table.play('/rest who:everyone mode:active');
    const melees = JSON.parse(await table.file('/campaign export'));
    const noise = structuredClone(melees);
    for (const { ruleState } of melees.ward.characters)
      ruleState.melees = Array(998).fill({ ...ruleState.melees[0], damage: 1, open: 1 });
    noise.log = times(1000, () => ({ ...noise.log[0], title: randomBytes(2700).toString('base64') }));

    for (const [file, limit] of [
      [JSON.stringify(melees), '600 KiB'],
      [JSON.stringify(noise), '2 MiB once compressed'],
    ]) {
      expect((await gm.type('/campaign import file:x', gm.upload(file))).text).toContain(limit);
      expect(sit().call({ command: 'campaign import', args: { file } }).outcome).toBe('done');
    }
  });

  test('with its storage full, it can read, export and erase, and nothing else', async () => {
    const hosting = await host('wfrp1e', 'Mara W6 T3');
    const { gm } = hosting;
    hosting.sql('UPDATE campaigns SET bytes = ?', 257 * 2 ** 20);
    expect((await gm.type('/wound who:Mara damage:1')).text).toContain('limit of 256 MiB');
    expect((await gm.with({ guild: newId() }).type('/campaign start rules:adnd')).private).toBe(false);
    expect((await gm.type('/campaign export')).file).toBeDefined();
    expect((await gm.press(await gm.type('/campaign erase'), 'Yes')).text).toContain('erased');
    expect((await gm.type('/campaign start rules:adnd')).private).toBe(false);
  });
});

describe('the limits of a server', () => {
  const start = (table, user, channel) =>
    table.call({
      command: 'campaign start',
      args: { rules: 'adnd' },
      address: { guild: '1', channel, name: 'table', bot: '2' },
      user: { id: user, roles: [], manager: false },
    });

  test('one GM starts 100 campaigns, and a server 500', () => {
    const table = sit();
    const startMany = (user) => times(100, (index) => start(table, user, `${user}${index}`).outcome);
    expect(new Set(startMany('a'))).toEqual(new Set(['done']));
    expect(start(table, 'a', 'more').text).toContain('GM of 100 campaigns');
    expect(new Set(['b', 'c', 'd', 'e'].flatMap(startMany))).toEqual(new Set(['done']));
    expect(start(table, 'f', 'more').text).toContain('500 campaigns');
  });

  test.each([
    ['started since the founder is recorded', 'SELECT 1'],
    ['started under 0.2.0', 'UPDATE campaigns SET founder_digest = NULL'],
  ])('/forget-me does not reset a GM’s limit, for campaigns %s, and erasing one frees it', (_, sql) => {
    const session = sit();
    times(100, (index) => start(session, 'a', `a${index}`));
    session.db.run(sql);
    const origin = {
      address: { guild: '1', channel: 'a0', name: 'table', bot: '2' },
      user: { id: 'a', roles: [], manager: true },
    };
    session.call({ ...origin, command: 'forget-me', args: {} });
    expect(start(session, 'a', 'more').text).toContain('GM of 100 campaigns');
    session.call({ ...origin, command: 'campaign erase', args: { confirm: 'true' } });
    expect(start(session, 'a', 'more').outcome).toBe('done');
  });

  test('a ward cannot grow past 600 KiB, and one that was stored above that is still played', () => {
    const names = times(200, (index) => `Man${index}x`);
    const table = sit('wfrp1e', names.map((name) => `${name} W99 T3`).join(';'));
    const address = { ...originOf().address, bot: '2' };
    const hits = (injury) => `/fight hurt:${names.map((name) => `${name} 0 ${injury}`)}`;
    const onDiscord = (line) => table.call({ ...parseCall(COMMANDS, line), address });
    const answers = times(19, () => onDiscord(hits('broken leg')));
    expect(answers[9].outcome).toBe('done');
    expect(answers.at(-1).text).toContain('limit of 600 KiB');
    table.play(hits('broken leg'));
    expect(onDiscord('/wound who:Man1x damage:1').outcome).toBe('done');
  });
});
