import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { dump, scratch } from '../support/database.ts';
import { sit } from '../support/sitting.ts';
import { member } from './server.ts';

const ANN = '424242424242424242';

/** Ann is a GM, a player, in the log, in the undo history, in a waiting question and in a waiting import. */
async function campaign() {
  const folder = scratch();
  const table = sit(undefined, undefined, { path: join(folder, 'sawbones.db') });
  const [gm, ann] = ['gm', ANN].map((id) => member(table, id, { channel: 'crypt' }));
  ann.play('/campaign start rules:wfrp1e', `/character add name:Wilhelmina stats:W9 T3 player:@${ANN}`);
  ann.play('/campaign gm who:@gm', '/wound who:Wilhelmina damage:1 injury:broken leg', '/advance time:1');
  ann.send('/advance time:30');
  const file = String(await gm.file('/campaign export'));
  table.call({ ...gm.origin, command: 'campaign import', args: { file } });

  const onDisk = () => Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
  const snapshots = () => table.db.all('SELECT ward FROM snapshots').map(({ ward }) => ward);
  return { table, gm, ann, file, folder, onDisk, snapshots };
}

describe('/campaign erase', () => {
  test('asks first, and then leaves nothing in the database file or its write-ahead log', async () => {
    const { table, gm, onDisk, snapshots } = await campaign();
    const { secret } = table.db.get('SELECT secret FROM campaigns');
    const traces = [ANN, 'Wilhelmina', 'crypt', secret, ...snapshots()];
    const question = gm.send('/campaign erase');
    expect(question.text).toMatch(/cannot be undone/);
    expect(traces.filter((trace) => onDisk().includes(trace))).toEqual(traces);

    gm.click(question.buttons[0]);
    expect(traces.filter((trace) => onDisk().includes(trace))).toEqual([]);
    expect(gm.send('/undo').text).toMatch(/no campaign here/);
  });

  test('takes the campaign from every linked channel, and touches no other', () => {
    const table = sit('adnd', 'Hrolf hp30');
    const { sqlite_sequence: _, ...before } = dump(table.db);
    const [gm, annexe] = [member(table, 'gm'), member(table, 'gm', { channel: 'annexe' })];
    gm.play('/campaign start rules:wfrp1e', '/character add name:Mara stats:W6 T3');
    annexe.play('/campaign link campaign:ward');
    table.app.boards.save(2, { channel: 'ward', message: 'board', paused: false });
    expect(annexe.play('/campaign erase confirm:true').oldBoard).toMatchObject({ message: 'board' });
    expect(dump(table.db)).toMatchObject(before);
  });
});

describe('/forget-me', () => {
  test('leaves the id nowhere on disk, undo history included', async () => {
    const { table, onDisk, snapshots } = await campaign();
    expect(onDisk().includes(ANN)).toBe(true);
    expect(member(table, ANN, { channel: 'elsewhere' }).play('/forget-me').private).toBe(true);
    expect(onDisk().includes(ANN)).toBe(false);
    expect(
      snapshots()
        .map((ward) => inflateSync(ward))
        .join(),
    ).not.toContain(ANN);
  });

  test('keeps the character and the log, and no undo gives them back to the player', async () => {
    const { gm, ann } = await campaign();
    ann.play('/forget-me');
    gm.play('/undo confirm:true', '/undo confirm:true');
    const file = String(await gm.file('/campaign export'));
    expect(file).toMatch(/"name":"Wilhelmina","player":null.*Wilhelmina is wounded/s);
    expect(file).not.toContain(ANN);
    expect(ann.play('/status').title).toBe('You have no character here yet');
  });

  test.each([[[]], [['/campaign erase confirm:true']]])(
    'an older export does not bring the id back, after %j',
    async (lines) => {
      const { table, gm, ann, file, onDisk } = await campaign();
      ann.play('/forget-me');
      gm.play(...lines);
      expect(table.call({ ...gm.origin, command: 'campaign import', args: { file, confirm: 'true' } }).text).toContain(
        'Wilhelmina',
      );
      expect(onDisk().includes(ANN)).toBe(false);
    },
  );

  test('nor is it left behind by an import that waited for its yes', async () => {
    const { table, gm, ann, file, onDisk } = await campaign();
    ann.play('/forget-me');
    const question = table.call({ ...gm.origin, command: 'campaign import', args: { file } });
    expect(gm.click(question.buttons[0]).outcome).toBe('done');
    expect(onDisk().includes(ANN)).toBe(false);
  });

  test('someone who takes part again is kept by later imports', async () => {
    const { table, gm, ann } = await campaign();
    ann.play('/forget-me', '/character claim who:Wilhelmina');
    const file = String(await gm.file('/campaign export'));
    table.call({ ...gm.origin, command: 'campaign import', args: { file, confirm: 'true' } });
    expect(ann.play('/status').text).toContain('Wilhelmina');
  });

  test('it waits for no reader, and the first write after the reader has gone wipes the id', async () => {
    const { table, gm, ann, folder, onDisk } = await campaign();
    const reader = new Database(join(folder, 'sawbones.db')).exec('BEGIN; SELECT * FROM people');
    for (const write of [() => ann.play('/forget-me'), () => gm.play('/scene place:field')]) {
      // Longer than a test may take, so any wait for the reader fails it.
      table.db.get('PRAGMA busy_timeout = 45000');
      write();
    }
    reader.close();
    gm.play('/scene place:surgery');
    expect(onDisk().includes(ANN)).toBe(false);
  });

  test('reaches every campaign of the server, and no other server', () => {
    const table = sit();
    const seats = [{}, { channel: 'annexe' }, { guild: 'abroad' }].map((address) => member(table, ANN, address));
    for (const seat of seats) seat.play('/campaign start rules:adnd');
    seats[0].play('/forget-me');
    expect(seats.map((seat) => seat.send('/advance time:1').outcome)).toEqual(['refused', 'refused', 'done']);
  });

  test('lets Manage Channels appoint a GM, if it leaves none', () => {
    const table = sit();
    member(table, ANN).play('/campaign start rules:adnd', '/forget-me');
    expect(member(table, 'bob').send('/campaign gm who:@bob').outcome).toBe('refused');
    expect(member(table, 'admin', { manager: true }).play('/campaign gm who:@bob').text).toMatch(/GMs: @bob$/);
  });
});

test.each([
  ['ann', 'done'],
  ['mara', 'done'],
  ['user', 'done'],
  ['joanna', 'refused'],
  ['bob', 'refused'],
])('after @%s /forget-me, a yes to joanna’s question for bob is %s', (user, expectedOutcome) => {
  const session = sit('wfrp1e', 'Mara W6 T3; Elsa W6 T3 Int55 Surgery');
  session.play('@joanna /character claim who:Elsa', '@bob /character claim who:Mara');
  session.play('/wound who:Mara damage:1 injury:bleeding', '/heal who:Mara cure:bleeding to:staunched');
  const question = session.asks('@joanna /surgery severe-wounds patient:mara');
  session.play(`@${user} /forget-me`);
  expect(session.press('Yes', { on: question }).outcome).toBe(expectedOutcome);
});
