import { describe, expect, test } from 'vitest';
import { INTO, party, stages, WEEK } from '../rules/wfrp/party.ts';
import { DAY } from '../support/sitting.ts';

describe('an amount', () => {
  test.each([
    [4, 11],
    [5, 12],
    [999, 12],
  ])('%i takes 7 of 12 to %i', (amount, health) => {
    expect(party(...INTO.light('Mara', 5), `/heal who:Mara amount:${amount}`).who('Mara').health).toBe(health);
  });

  test('it cures no injury', () => {
    expect(party(...INTO.severe('Mara', 5), '/heal who:Mara amount:5').who('Mara').state).toBe('severe');
  });

  test('out of heavy, the day of rest starts at once', () => {
    const table = party(...INTO.heavy('Mara'), '/advance time:2 days', '/heal who:Mara amount:2');
    expect(table.due('Mara', 'rest')).toEqual([3 * DAY]);
  });
});

describe('a cure', () => {
  test.each([
    ['bleeding', 'bleeding'],
    ['dying', 'bleeding'],
    ['asleep', 'bleeding'],
    ['convalescing', 'hand'],
    ['severe', 'left leg'],
  ])('for someone %s, it removes the injury and its clocks', (state, injury) => {
    const table = party(...INTO[state]('Mara', 0), `/heal who:Mara cure:${injury}`);
    expect(table.who('Mara')).toMatchObject({ state: 'well', injuries: [], clocks: [] });
  });

  test('it removes one injury only', () => {
    const table = party(...INTO.bleeding('Mara'), ...INTO.bleeding('Mara'), '/heal who:Mara cure:bleeding');
    expect(stages(table, 'Mara')).toEqual(['open']);
  });

  test.each([
    ['bleeding', 'staunched', [{ kind: 'death', due: DAY }]],
    ['bleeding', 'operated', [{ kind: 'sleep', due: DAY }]],
    ['severed hand', 'staunched', [{ kind: 'death', due: DAY }]],
    ['severed hand', 'operated die:3', [{ kind: 'convalescence', due: 9 * DAY }]],
    ['severed hand', 'permanent', []],
    ['broken arm', 'strapped die:3', [{ kind: 'strapped', due: 4 * WEEK }]],
    ['broken arm', 'permanent', []],
  ])('%s moved to %s has the clocks %j', (injury, to, clocks) => {
    const table = party(`/wound who:Mara damage:0 injury:${injury}`, `/heal who:Mara cure:${injury} to:${to}`);
    expect(table.who('Mara').clocks).toEqual(clocks);
  });

  test.each(['', 'to:strapped'])('with options “%s” it does not lift them to 1 W', (options) => {
    const table = party(...INTO.severe('Mara', 12), `/heal who:Mara cure:broken ${options}`);
    expect(table.who('Mara')).toMatchObject({ health: 0, state: 'heavy' });
  });
});

test.each([
  ['', 'Give an amount'],
  ['to:strapped', 'which injury'],
  ['cure:arm', 'broken left leg'],
  ['cure:leg to:unset', 'not a later stage'],
  ['cure:leg to:operated', 'strapped or permanent'],
  ['cure:leg to:strapped die:5', '1 to 4'],
])('/heal with options “%s” is refused: %s', (options, cause) => {
  expect(party(...INTO.severe('Mara')).refuses(`/heal who:Mara ${options}`).text).toContain(cause);
});
