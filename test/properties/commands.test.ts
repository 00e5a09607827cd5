import { describe, expect, test } from 'vitest';
import { readButton } from '../../src/app/index.ts';
import { validateImportedWard } from '../../src/core/model/validation.ts';
import { wardSchema } from '../../src/core/model/ward.ts';
import { rulesNamed } from '../../src/rules/index.ts';
import { contextOf } from '../support/context.ts';
import { forEveryEvening, playOut, RULES } from './evenings.ts';

function expectSound(ward) {
  const context = contextOf(ward);
  expect(wardSchema.parse(ward)).toEqual(ward);
  for (const { ruleState } of ward.characters) expect(context.rules.stateSchema.parse(ruleState)).toEqual(ruleState);
  validateImportedWard(context);
}

/** Differs after any change to a ward, the log or a waiting question. It is far quicker than reading every row. */
const fingerprint = (db) =>
  db.get(`SELECT step, (SELECT count(*) || '/' || total(length(ward)) FROM snapshots) AS wards,
    (SELECT count(*) || '/' || total(undone) FROM journal) AS log,
    (SELECT group_concat(id) FROM questions) AS questions FROM campaigns`);

describe.each(RULES)('%s', (rules) => {
  test('no command from anyone throws or breaks the ward, and only one that is done changes it', () =>
    forEveryEvening(rules, (table, moves) => {
      playOut(table, moves, (call, speaker) => {
        const [stored, before] = [fingerprint(table.db), table.ward()];
        const answer = table.call(call, speaker);
        expect([answer.text, ...answer.labels].join('\n')).not.toMatch(/undefined|NaN|Infinity|\bnull\b|\[object/);
        expect(answer.buttons.filter(({ label }) => label.length > 38)).toEqual([]);
        if (answer.outcome === 'refused') expect(fingerprint(table.db)).toEqual(stored);
        else if (answer.outcome === 'confirm') expect(table.ward()).toEqual(before);
        else expectSound(table.ward());
        return answer;
      });
    }));

  test('nobody bleeds out, is rolled for or misses a deadline without a yes or a warning on the button', () =>
    forEveryEvening(rules, (table, moves) => {
      playOut(table, moves, (call, speaker) => {
        const answer = table.call(call, speaker);
        const consented = ['yes', 'critical'].includes(call.command) || call.args.confirm || call.warned;
        if (!consented && answer.outcome === 'done' && !['log', 'undo', 'redo'].includes(call.command))
          expect(answer.text).not.toMatch(
            /Sudden Death for|column: |day of plague: |dies of (?:blood loss|Black Plague)\.|for want of|it was never set/,
          );
        return answer;
      });
    }));

  test('every treatment that a GM is offered goes ahead, at once or after a yes', () =>
    forEveryEvening(rules, (table, moves) => {
      playOut(table, moves, (call, speaker) => {
        const answer = table.call(call, speaker);
        for (const { id, label } of speaker === 'gm' ? answer.buttons : []) {
          const offered = readButton(id);
          if (!offered.command.startsWith(`${rulesNamed(rules).command} `)) continue;
          if (table.call(offered).outcome === 'confirm') table.press('Yes');
          // A hidden ailment is offered whatever its type, so that the offer does not reveal the type.
          if (table.last.text.startsWith('Cure Disease ends a hidden ailment only')) continue;
          expect(table.last.outcome, `${label}: ${table.last.text}`).toBe('done');
          table.play('/undo confirm:true');
        }
        return answer;
      });
    }));
});
