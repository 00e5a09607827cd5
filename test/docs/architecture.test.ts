import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { moveOn } from '../../src/core/afflictions/transitions.ts';
import { wound } from '../../src/core/afflictions/wounds.ts';
import { change } from '../../src/core/model/change.ts';
import { forecastOf } from '../../src/core/time/forecast.ts';
import { passTime } from '../../src/core/time/scheduler.ts';
import { parseInjuries } from '../../src/parse/injuries.ts';
import { wfrp } from '../../src/rules/wfrp/index.ts';
import { party } from '../rules/wfrp/party.ts';
import { contextOf } from '../support/context.ts';
import { DAY } from '../support/sitting.ts';
import { sprain } from '../types/example.ts';

const page = readFileSync('docs/architecture.md', 'utf8');

test('the page’s example is the one that is compiled', () => {
  const source = readFileSync('test/types/example.ts', 'utf8');
  expect(page).toContain(source.slice(source.indexOf('export const')));
});

test('the page’s example is parsed, runs to its deadline, and mends once treated', () => {
  const rules = { ...wfrp, afflictions: [...wfrp.afflictions, sprain] };
  const context = contextOf(party().ward(), { rules, dice: () => 5 });
  const [mara, kurt] = context.ward.characters;
  for (const patient of [mara, kurt]) wound(context, patient, { damage: 0, ...parseInjuries(rules, 'twisted knee') });
  change(context, mara, () =>
    moveOn({ context, patient: mara, affliction: mara.afflictions[0] }, 'treated', { from: 0 }),
  );
  expect(forecastOf(context).get(mara.id)).toEqual({ kind: 'exact', fit: 5 * DAY });
  passTime(context, 5 * DAY);
  expect([mara.afflictions, kurt.afflictions]).toMatchObject([[], [{ place: 'knee', stage: 'lame' }]]);
});

test('every source file that the page names exists', () => {
  const named = [...page.matchAll(/`((?:[\w-]+\/)+[\w-]+\.ts)`/g)].map(([, path]) => path);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((path) => !existsSync(path) && !existsSync(`src/${path}`))).toEqual([]);
});
