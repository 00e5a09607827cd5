import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../support/sitting.ts';
import { INTO, PLAYERS, party, ROUND, WEEK } from './party.ts';

const rule = (name, value) => `/campaign rule name:${name} value:${value}`;

test('a new campaign has the standard rulings', () => {
  expect(party().ward().settings).toEqual({
    'bleed-out': 'sudden-death',
    'surgery-hours': 24,
    'rest-rate': 'toughness',
    'care-pass': 3,
    'care-fail': 2,
    'operation-wounds': 'keep',
    'desperate-cap': 10,
    week: 7,
    'trust-players': false,
  });
});

test.each([
  ['bleed-out', 0],
  ['surgery-hours', 0],
  ['rest-rate', -1],
  ['care-pass', 0],
  ['care-fail', 0],
  ['week', 0],
])('%s cannot be %i', (name, value) => {
  expect(party().refuses(rule(name, value)).text).toContain(name);
});

describe('bleed-out', () => {
  test.each([1, 2, 5])('at %i they die in that round past 0 W, with no roll', (rounds) => {
    const table = party(rule('bleed-out', rounds), ...INTO.bleeding('Mara', 11));
    table.play(`/advance time:${rounds} rounds confirm:true`);
    expect(table.who('Mara').state).toBe('bleeding');
    expect(table.play('/advance time:1 round confirm:true').rolls).toEqual([]);
    expect(table.who('Mara').state).toBe('dead');
  });

  test('W regained while still bleeding do not restart the count', () => {
    const table = party(rule('bleed-out', 2), ...INTO.bleeding('Mara', 12), '/advance time:1 round');
    table.play('/heal who:Mara amount:1', '/advance time:1 round');
    expect(table.who('Mara').state).toBe('bleeding');
    table.play('/advance time:1 round confirm:true');
    expect(table.who('Mara').state).toBe('dead');
  });

  test('the count restarts when bleeding begins anew', () => {
    const table = party(rule('bleed-out', 2), ...INTO.bleeding('Mara', 12), '/advance time:1 round');
    table.play('/surgery stop-bleeding patient:Mara roll:1', ...INTO.bleeding('Mara'), '/advance time:1 round');
    expect(table.who('Mara').state).toBe('bleeding');
  });
});

test('surgery-hours is how long a staunched patient lives', () => {
  const table = party(rule('surgery-hours', 6), ...INTO.bleeding('Mara'));
  expect(table.play('/surgery stop-bleeding patient:Mara roll:1').text).toContain('house rule surgery-hours: 6');
  expect(table.due('Mara', 'death')).toEqual([ROUND + 6 * HOUR]);
});

describe('rest-rate', () => {
  test.each([
    ['toughness', [], 4],
    [1, [], 1],
    [0, [], 0],
    [1, ['/surgery care patient:Kurt roll:1'], 12],
    [0, ['/surgery care patient:Kurt roll:100'], 8],
    [10, ['/surgery care patient:Kurt roll:100'], 10],
    [10, ['/surgery care patient:Kurt roll:1'], 12],
  ])('at %s, after %j, a day gives T 4 a gain of %i', (rate, care, gain) => {
    const table = party(rule('rest-rate', rate), ...INTO.light('Kurt', 30), ...care, '/advance time:1 day');
    expect(table.who('Kurt').health).toBe(10 + gain);
  });

  test('at 0 there is no forecast', () => {
    expect(party(rule('rest-rate', 0), ...INTO.light('Kurt')).who('Kurt').fit).toBeNull();
  });

  test('the status of someone mending names it', () => {
    expect(party(...INTO.light('Kurt')).play('/status who:Kurt').text).toContain(
      'A day of rest gives 4 W (house rule rest-rate: toughness)',
    );
  });
});

describe.each([
  ['care-pass', 1],
  ['care-fail', 100],
])('%s', (name, roll) => {
  test('it sets the pace of rest and of strapping, even for care under way', () => {
    const table = party(...INTO.severe('Kurt', 30), '/heal who:Kurt cure:broken to:strapped die:4');
    table.play(`/surgery care patient:Kurt roll:${roll}`, rule(name, 5), '/advance time:1 day');
    expect(table.who('Kurt').health).toBe(10 + 5 * 4);
    expect(table.due('Kurt', 'strapped')).toEqual([WEEK]);
  });
});

describe('week', () => {
  test('it sets the deadline for a limb and the length of strapping, and the replies name it', () => {
    const table = party(rule('week', 8), ...INTO.severe('Mara'));
    expect(table.last.text).toContain('8 days (house rule week: 8)');
    expect(table.due('Mara', 'limb-lost')).toEqual([8 * DAY]);
    expect(table.play('/surgery set-limb patient:Mara roll:1 die:1').text).toContain('2 weeks (house rule week: 8)');
    expect(table.due('Mara', 'strapped')).toEqual([2 * HOUR + 16 * DAY]);
  });

  test('it moves no running clock', () => {
    expect(party(...INTO.severe('Mara'), rule('week', 8)).due('Mara', 'limb-lost')).toEqual([WEEK]);
  });
});

test.each([
  '@bob /surgery light-wounds patient:Mara roll:1',
  '@bob /surgery light-wounds patient:Mara die:3',
  '@bob /surgery light-wounds patient:Mara modifier:10',
  '@ann /heal who:Mara amount:1',
])('it takes trust-players to allow %s', (line) => {
  const table = party(...PLAYERS, ...INTO.light('Mara'));
  expect(table.refuses(line).text).toContain('trust-players');
  table.play(rule('trust-players', 'on'), line);
});
