import { describe, expect, test } from 'vitest';
import { INTO, PLAYERS, party, ROUND, stages, stump, WEEK } from '../rules/wfrp/party.ts';
import { DAY, HOUR } from '../support/sitting.ts';

const SPARE = '/character spare who:Mara';
const fate = (points) => `/character edit who:Mara stats:Fate${points}`;

describe('the dead', () => {
  test('nothing runs for them', () => {
    const table = party(...INTO.severe('Mara'), ...INTO.dead('Mara'));
    const before = table.who('Mara');
    table.play('/advance time:1 year');
    expect(table.who('Mara')).toEqual({ ...before, clocks: [] });
  });

  test.each([
    '/surgery severe-wounds patient:Mara roll:1',
    '/heal who:Mara amount:5',
    '/rest who:Mara mode:bed',
    '/clock add who:Mara label:Pox time:3',
  ])('%s is refused, and points to sparing', (line) => {
    expect(party(...INTO.dead('Mara')).refuses(line).text).toContain('/character spare');
  });
});

describe('who may spare', () => {
  test.each([
    ['a GM', '', 0, 0],
    ['a GM', '', 2, 1],
    ['their player', '@ann', 1, 0],
  ])('%s %s may with Fate %i, which leaves %i', (_, speaker, points, left) => {
    const mara = party(...PLAYERS, fate(points), ...INTO.dead('Mara'), `${speaker} ${SPARE}`.trim()).who('Mara');
    expect([mara.state, mara.stats.fate]).toEqual(['asleep', left]);
  });

  test.each([
    ['their player without Fate', '@ann', 0, 'only a GM'],
    ['another player', '@bob', 1, 'not your character'],
  ])('%s may not', (_, speaker, points, cause) => {
    expect(party(...PLAYERS, fate(points), ...INTO.dead('Mara')).refuses(`${speaker} ${SPARE}`).text).toContain(cause);
  });

  test('the living are not spared', () => {
    expect(party(fate(1), ...INTO.dying('Mara')).refuses(SPARE).text).toContain('alive');
  });
});

describe('someone spared', () => {
  test('every open or staunched injury counts as operated on', () => {
    const table = party('/campaign rule name:bleed-out value:1', ...stump('Mara', 12), ...INTO.bleeding('Mara'));
    table.play('/advance time:1 round confirm:true', `${SPARE} die:2`);
    expect(stages(table, 'Mara')).toEqual(['operated', 'operated']);
    expect(table.who('Mara').clocks).toEqual([
      { kind: 'sleep', due: ROUND + DAY },
      { kind: 'convalescence', due: ROUND + 8 * DAY },
    ]);
  });

  test.each([
    ['1 second', 2 * HOUR],
    ['59 minutes', 2 * HOUR],
    ['1 day', 2 * HOUR + DAY],
  ])('%s after a fatal operation began, their sleep starts at second %i', (time, from) => {
    const table = party(...INTO.dying('Mara'), '/surgery severe-wounds patient:Mara roll:100');
    table.play(`/advance time:${time}`, SPARE);
    expect(table.who('Mara').clocks).toEqual([{ kind: 'sleep', due: from + DAY }]);
  });

  test('their other clocks go on from where death stopped them', () => {
    const table = party(...INTO.severe('Mara'), '/clock add who:Mara label:Pox time:3 days', ...INTO.dead('Mara'));
    table.play('/advance time:30 days', SPARE);
    expect(table.due('Mara', 'limb-lost')).toEqual([30 * DAY + WEEK]);
    expect(table.due('Mara', 'custom')).toEqual([33 * DAY]);
  });

  test('strapping keeps what care had gained before the death', () => {
    const table = party(...INTO.severe('Mara'), '/heal who:Mara cure:broken to:strapped die:2', ...INTO.dying('Mara'));
    table.play('/surgery care patient:Mara roll:1', '/advance time:10 days confirm:true', SPARE);
    expect(table.due('Mara', 'strapped')).toEqual([10 * DAY + 18 * DAY]);
  });

  test('they wake lightly wounded on 1 W', () => {
    const table = party(...INTO.heavy('Mara'), ...INTO.dead('Mara'), SPARE, '/advance time:1 day');
    expect(table.who('Mara')).toMatchObject({ health: 1, state: 'light', injuries: [] });
  });
});
