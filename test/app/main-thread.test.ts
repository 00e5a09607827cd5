import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TooHeavy } from '../../src/app/index.ts';
import { originOf } from '../../src/terminal/session.ts';
import { CHANGES, LOOKS, setUp } from '../bench/wards.js';
import { dump, scratch } from '../support/database.ts';
import { sit } from '../support/sitting.ts';

const men = (count, text) => Array.from({ length: count }, (_, index) => `Man${index}x ${text}`);

/** The main thread's view of a campaign that these lines have set up. */
function onMainThread(...lines) {
  const path = join(scratch(), 'sawbones.db');
  sit(undefined, undefined, { path }).play(...lines);
  return sit(undefined, undefined, { path, hasWorkers: true });
}

const wfrp = (...roster) => ['/campaign start rules:wfrp1e', `/character roster list:${roster.flat().join(';')}`];

describe('the main thread', () => {
  test.each(['wfrp1e', 'adnd'])('keeps every command of a party of 8 under %s, so that it needs no worker', (rules) => {
    const table = onMainThread(...setUp(rules, 8));
    table.play(...LOOKS);
    for (const lines of CHANGES[rules].map((change) => [change].flat()).filter(([line]) => !line.includes('file:'))) {
      for (const line of lines) expect(table.send(line).outcome, line).toBe('done');
      table.play(...lines.map(() => '/undo'));
    }
  });

  test.each([
    ['a large ward', wfrp(men(200, 'W9 T3')), '/wound who:Man1x damage:1'],
    ['a long option', wfrp('Mara W6 T3'), `/character roster list:${men(150, 'W9 T3 WS30 BS30').join(';')}`],
    [
      'many rolls',
      [...wfrp(men(3, 'W999 T3')), `/fight hurt:${men(3, '0 bleeding d4')}`],
      '/advance time:300 rounds confirm:true',
    ],
    [
      'a long forecast',
      ['/campaign start rules:adnd', `/character roster list:${men(40, 'hp1/999').join(';')}`],
      '/ward',
    ],
    [
      'a long search for the best triage',
      [
        ...wfrp(men(5, 'W60 T3'), 'Elsa W6 T3 Int2 Surgery', 'Ulla W6 T3 Int2 Surgery'),
        `/fight hurt:${men(5, '1 bleeding d6')}`,
      ],
      '/triage go:true confirm:true',
    ],
  ])('gives up %s, having changed nothing', (_, setUpLines, line) => {
    const table = onMainThread(...setUpLines);
    const before = dump(table.db);
    expect(() => table.send(line)).toThrow(TooHeavy);
    expect(dump(table.db)).toEqual(before);
  });

  test('gives up an undo that leads from a small ward to a large one', async () => {
    const path = join(scratch(), 'sawbones.db');
    const file = String(await sit('wfrp1e', 'Mara W6 T3').file('/campaign export'));
    sit('wfrp1e', men(200, 'W9 T3').join(';'), { path }).call({
      command: 'campaign import',
      args: { file, confirm: 'true' },
    });
    const table = sit(undefined, undefined, { path, hasWorkers: true });
    table.play('/ward');
    expect(() => table.send('/undo')).toThrow(TooHeavy);
  });

  test('gives up the board and the completions of a large ward, and a long file', () => {
    const { app } = onMainThread(...wfrp(men(200, 'W9 T3')));
    expect(() => app.board(1)).toThrow(TooHeavy);
    expect(() => app.complete({ ...originOf(), command: 'status', args: {} }, 'who')).toThrow(TooHeavy);
    expect(() => app.readFile('character import', 'file', Buffer.alloc(3001))).toThrow(TooHeavy);
  });
});
