import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { Sitting } from '../support/sitting.ts';
import { forEveryEvening, playOut, RULES, rolledBack } from './evenings.ts';

function wardAfter(table, line) {
  table.play(line);
  return table.ward();
}

const elsewhere = new Sitting();

describe.each(RULES)('%s', (rules) => {
  test('undo restores the ward exactly, as does redo, and doing it again is never a reroll', () =>
    forEveryEvening(rules, (table, moves) => {
      playOut(table, moves, (call, speaker) => {
        const before = table.ward();
        const answer = table.call(call, speaker);
        const after = table.ward();
        if (isDeepStrictEqual(before, after) || ['undo', 'redo'].includes(call.command)) return answer;
        expect(wardAfter(table, '/undo confirm:true')).toEqual(before);
        // A question is answered once, so a yes cannot be given again.
        if (call.command === 'yes') table.play('/redo');
        else table.call({ ...call, stamp: undefined }, speaker);
        expect(table.ward()).toEqual(after);
        return answer;
      });
    }));

  test('a run of commands is undone, and redone through the same wards', () =>
    forEveryEvening(rules, (table, moves) => {
      const start = table.ward();
      const position = () => table.db.get('SELECT step FROM campaigns').step;
      const from = position();
      playOut(
        table,
        moves.filter(({ line, button }) => button === undefined && !['/undo', '/redo'].includes(line)),
      );
      const wards = [table.ward()];
      while (position() > from) wards.unshift(wardAfter(table, '/undo confirm:true'));
      expect(wards[0]).toEqual(start);
      for (const ward of wards.slice(1)) expect(wardAfter(table, '/redo')).toEqual(ward);
    }));

  test('a ward comes through export and import unchanged', () =>
    forEveryEvening(rules, async (table, moves) => {
      playOut(table, moves);
      const file = String(await table.file('/campaign export'));
      await rolledBack([elsewhere], () => {
        const { outcome, text } = elsewhere.call({ command: 'campaign import', args: { file } });
        expect(outcome, text).toBe('done');
        expect(elsewhere.ward()).toEqual(table.ward());
      });
    }));
});
