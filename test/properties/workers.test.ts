import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BriefLockDb } from '../../src/store/brief-lock.ts';
import { Db } from '../../src/store/database.ts';
import { dump } from '../support/database.ts';
import { sit } from '../support/sitting.ts';
import { forEveryEvening, playOut, RULES, SEARCH } from './evenings.ts';
import { GAMES, movesOf } from './moves.ts';

test.each(RULES)('under %s, a worker gives the same replies and stores the same rows as the main thread', (rules) => {
  const property = fc.property(movesOf(rules, 30), (moves) => {
    const roster = GAMES[rules].roster.join('; ');
    const [main, worker] = [sit(rules, roster), sit(rules, roster, { Connection: BriefLockDb })];
    let count = 0;
    playOut(main, moves, (call, speaker) => {
      const request = { ...call, id: String(++count), at: count };
      const answer = main.call(request, speaker);
      // A worker's reply is copied to the main thread.
      expect(structuredClone(worker.call(request, speaker))).toEqual(answer);
      return answer;
    });
    expect(dump(worker.db)).toEqual(dump(main.db));
  });
  return fc.assert(property, { ...SEARCH, numRuns: Math.ceil(SEARCH.numRuns / 4) });
});

test.each(RULES)(
  'under %s, a worker imports what the main thread does, to a new channel and over a campaign',
  (rules) =>
    forEveryEvening(
      rules,
      async (table, moves, isVacant) => {
        playOut(table, moves);
        const file = String(await table.file('/campaign export'));
        const [main, worker] = [Db, BriefLockDb].map((Connection) =>
          sit(isVacant ? undefined : rules, undefined, { Connection }),
        );
        for (const importer of [main, worker])
          if (importer.call({ command: 'campaign import', args: { file } }).outcome === 'confirm')
            importer.press('Yes');
        expect(worker.last).toEqual(main.last);
        expect(worker.ward()).toEqual(table.ward());
        expect(dump(worker.db)).toEqual(dump(main.db));
      },
      fc.boolean(),
    ),
);
