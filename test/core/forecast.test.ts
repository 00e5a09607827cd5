import { describe, expect, test } from 'vitest';
import { forecastOf } from '../../src/core/time/forecast.ts';
import { INTO, party, stump, WEEK } from '../rules/wfrp/party.ts';
import { contextOf } from '../support/context.ts';
import { DAY, HOUR, MINUTE, sit } from '../support/sitting.ts';

const STRAPPED = [...INTO.severe('Mara', 12), '/surgery set-limb patient:Mara roll:1 die:2'];
const CARE = '/surgery care patient:Mara roll:1';

test.each([
  ['a loss of exactly T', INTO.light('Mara', 3), DAY],
  ['a loss of T and one more', INTO.light('Mara', 4), 2 * DAY],
  [
    'treated heavy wounds',
    [...INTO.heavy('Mara'), '/surgery heavy-wounds patient:Mara roll:1 die:3'],
    3 * DAY + MINUTE,
  ],
  ['sleep, then rest', INTO.asleep('Mara', 12), 5 * DAY],
  ['convalescence, then rest', INTO.convalescing('Mara', 12), 16 * DAY],
  ['both under care', [...INTO.convalescing('Mara', 12), CARE], 6 * DAY],
  ['strapping that outlasts the rest', STRAPPED, 3 * WEEK + 2 * HOUR],
  ['strapping under care', [...STRAPPED, CARE], WEEK + 2 * HOUR],
  ['an ailment', ['/clock add who:Mara label:Pox time:9 days'], 9 * DAY],
  ['an ailment while active', ['/rest who:Mara mode:active', '/clock add who:Mara label:Pox time:9 days'], 9 * DAY],
])('the forecast for %s is the second on which they become fit', (_, lines, fit) => {
  const table = party(...lines);
  expect(table.who('Mara').fit).toBe(fit);
  table.play(`/clock add who:Kurt label:Pox time:${fit - 1} seconds`);
  while (table.now < fit - 1) table.play('/advance time:next');
  expect(table.who('Mara').fit).toBe(table.now + 1);
  table.play('/advance time:1 second');
  expect(table.who('Mara')).toMatchObject({ health: 12, clocks: [], fit });
});

test.each([
  ['bleeding', INTO.bleeding('Mara')],
  ['dying', INTO.dying('Mara')],
  ['left with a stump', stump('Mara')],
  ['severe', INTO.severe('Mara', 0)],
  ['heavy', INTO.heavy('Mara')],
  ['asleep with a limb unset', [...INTO.asleep('Mara'), ...INTO.severe('Mara')]],
  ['hurt and active', [...INTO.light('Mara'), '/rest who:Mara mode:active']],
  ['dead', INTO.dead('Mara')],
])('someone %s has no forecast', (_, lines) => {
  expect(party(...lines).who('Mara').fit).toBeNull();
});

test('a permanent injury leaves someone fit', () => {
  const table = party(...INTO.severe('Mara', 0), '/advance time:8 days confirm:true');
  expect(table.who('Mara')).toMatchObject({ injuries: [{ stage: 'permanent' }], fit: 8 * DAY });
});

test('someone on full W with a limb strapped is well, but not fit', () => {
  const table = party(...STRAPPED, '/heal who:Mara amount:12');
  expect(table.who('Mara')).toMatchObject({ state: 'well', fit: 3 * WEEK + 2 * HOUR });
});

test('a forecast changes nothing in the ward, and neither says nor rolls anything for it', () => {
  const ward = party(...STRAPPED, CARE, ...INTO.dying('Otto'), '/wound who:Kurt damage:1 injury:bleeding d6').ward();
  const context = contextOf(structuredClone(ward));
  expect([...forecastOf(context).values()].map(({ kind }) => kind)).toEqual(['exact', 'blocked', 'exact', 'blocked']);
  expect(context).toMatchObject({ notes: [], rolls: [] });
  expect(context.ward).toEqual(ward);
});

describe('the work of a forecast', () => {
  const ward = (size, stats) => sit('adnd', Array.from({ length: size }, (_, at) => `Man${at}x ${stats}`).join(';'));

  test('it reaches three months for a full ward, and the most that the rules allow for 20', () => {
    expect(ward(200, 'hp1/91').who('Man0x').fit).toBe(90 * DAY);
    expect(ward(20, 'hp1/999').who('Man0x').fit).toBe(998 * DAY);
  });

  test('beyond that it says so, and still dates those who mend sooner', () => {
    const table = ward(200, 'hp1/999');
    table.play('/heal who:Man7x amount:995');
    expect(table.who('Man7x').fit).toBe(3 * DAY);
    expect(table.who('Man0x').fit).toBeNull();
    expect(table.play('/status who:Man0x').text).toContain('Too far from fit to forecast');
    table.play('/advance time:fit');
    expect(table.refuses('/advance time:fit').text).toContain('too far from fit to forecast. Give a time');
  });
});

test.each([
  ['adnd', 'Berra hp3/90 Con17; Odo hp1/40', '/rest who:Berra mode:bed'],
  ['wfrp1e', 'Ogre W2/50 T3; Imp W3/20 T1', '/advance time:5 hours'],
])('in %s, someone who rests alone is fit at the very moment forecast', (rules, roster, line) => {
  const table = sit(rules, roster);
  table.play(line);
  for (const { name } of table.ward().characters) {
    const { fit } = table.who(name);
    table.play(`/advance time:${(fit - table.now) / 60 - 1} min`);
    expect(table.who(name).state).not.toBe('well');
    table.play('/advance time:1 min');
    expect(table.who(name).state).toBe('well');
    table.play('/undo', '/undo');
  }
});
