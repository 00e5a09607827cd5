import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { command } from '../../src/app/command.ts';
import { BriefLockDb } from '../../src/store/brief-lock.ts';
import { member } from '../app/server.ts';
import { dump, scratch } from '../support/database.ts';
import { exportWithLog } from '../support/long-log.ts';
import { sit } from '../support/sitting.ts';

/** Two connections to one campaign. On the worker, /slow wounds Mara, and calls the hooks while it works. */
function twoConnections({ beforeStoring = () => {}, afterStoring = () => {} } = {}) {
  const path = join(scratch(), 'sawbones.db');
  const main = sit('wfrp1e', 'Mara W30 T3', { path });
  const slow = command({
    name: 'slow',
    access: 'gm',
    options: {},
    run({ ward }) {
      ward.characters[0].health -= 10;
      beforeStoring(main);
      const reply = () => {
        afterStoring(main);
        return { title: 'Slow', lines: [] };
      };
      return { change: { title: 'Slow' }, reply };
    },
  });
  const faults = [];
  const settings = { commands: [...COMMANDS, slow], report: (error) => faults.push(error) };
  return { main, faults, worker: sit(undefined, undefined, { path, Connection: BriefLockDb, ...settings }) };
}

const startElsewhere = (table, guild) => member(table, 'gm', { guild }).play('/campaign start rules:adnd');

function fail() {
  throw new Error('A fault');
}

describe('a command on a worker’s connection', () => {
  test('lets other servers write while it runs, and while its reply is made', () => {
    const { main, worker } = twoConnections({
      beforeStoring: (table) => startElsewhere(table, 'one'),
      afterStoring: (table) => startElsewhere(table, 'two'),
    });
    expect(worker.call({ command: 'slow', args: {}, id: '1' }).outcome).toBe('done');
    expect([main.who('Mara').health, main.db.all('SELECT id FROM campaigns').length]).toEqual([20, 3]);
  });

  test.each(['/wound who:Mara damage:1', '/undo', '/campaign erase confirm:true'])(
    'is refused if another program does %s meanwhile, and overwrites nothing',
    (line) => {
      let theirs;
      const { main, worker } = twoConnections({
        beforeStoring(table) {
          table.play(line);
          theirs = dump(table.db);
        },
      });
      const { text } = worker.call({ command: 'slow', args: {}, id: '1' });
      expect(text).toMatch(/Another program changed this campaign.*Nothing was changed/);
      expect(dump(main.db)).toEqual(theirs);
    },
  );

  test('changes nothing after a fault before its commit, and leaves nothing for the next command to write', () => {
    const { main, worker } = twoConnections({ beforeStoring: fail });
    expect(worker.call({ command: 'slow', args: {}, id: '1' }).text).toContain('Nothing was changed');
    worker.play('/wound who:Mara damage:1');
    expect([main.who('Mara').health, main.db.all('SELECT id FROM handled')]).toEqual([29, []]);
  });

  test('rolls back a write that fails, and frees the lock', () => {
    const { main, worker } = twoConnections();
    main.db.run("CREATE TRIGGER fault BEFORE INSERT ON snapshots BEGIN SELECT raise(ABORT, 'no'); END");
    const before = dump(main.db);
    expect(worker.call({ command: 'slow', args: {}, id: '1' }).text).toContain('Nothing was changed');
    main.db.run('DROP TRIGGER fault');
    expect(dump(main.db)).toEqual(before);
  });

  test('never says that nothing changed after a fault that follows its commit', () => {
    const { main, worker, faults } = twoConnections({ afterStoring: fail });
    const answer = worker.call({ command: 'slow', args: {} });
    expect(answer).toMatchObject({ outcome: 'done', changed: true, text: expect.stringContaining('See /log') });
    expect([main.who('Mara').health, faults.map(({ cause }) => cause.message)]).toEqual([20, ['A fault']]);
  });

  test('names a lock that another program keeps', () => {
    const { main, worker } = twoConnections();
    const { text } = main.db.write(() => worker.call({ command: 'slow', args: {} }));
    expect(text).toMatch(/Another program has the database locked.*Nothing was changed/);
    expect(main.who('Mara').health).toBe(30);
  });

  test('imports a log whole, although another server took an entry’s id while it ran', async () => {
    const { main, worker } = twoConnections();
    const file = String(await exportWithLog(1200));
    const prepare = worker.db.prepare.bind(worker.db);
    // The other server writes after the last read that an import makes before it needs the lock.
    worker.db.prepare = (sql) => {
      if (sql.startsWith('SELECT 1 FROM snapshots')) startElsewhere(main, 'other');
      return prepare(sql);
    };
    expect(worker.call({ command: 'campaign import', args: { file, confirm: 'true' } }).outcome).toBe('done');
    expect(main.db.all('SELECT id FROM campaigns')).toHaveLength(2);
    expect(JSON.parse(await main.file('/campaign export')).log).toHaveLength(1201);
  });
});
