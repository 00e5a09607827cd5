import { describe, expect, test } from 'vitest';
import { DAY, HOUR, sit } from '../../support/sitting.ts';
import { chances, PLAYERS, party } from './party.ts';

const HURT = '/wound who:Mara damage:10';
const DOCTOR = '/character edit who:Elsa stats:Cure Disease';
const ailments = (table, viewer?) => table.who('Mara', viewer).ailments.map(({ name, stage }) => `${name} ${stage}`);

describe('exposure', () => {
  test.each([
    ['T3', '', 30],
    ['T3 Immunity to Disease', '', 40],
    ['T5', 'modifier:-15', 35],
  ])('with %s %s the test is at %i%', (stats, modifier, chance) => {
    const table = party(`/character edit who:Mara stats:${stats}`);
    expect(chances(table.play(`/expose who:Mara to:red-pox ${modifier} roll:${chance}`))).toEqual([chance]);
    expect(ailments(table)).toEqual([]);
    table.play(`/expose who:Mara to:red-pox ${modifier} roll:${chance + 1}`);
    expect(ailments(table)).toEqual(['red-pox incubating']);
  });

  test.each([1, 100])('on a roll of %i, players learn nothing of a disease that incubates', (roll) => {
    const table = party(...PLAYERS);
    expect(table.play(`/expose who:Mara to:black-plague roll:${roll}`)).toMatchObject({ private: true, pings: [] });
    expect(table.who('Mara', 'ann')).toMatchObject({ ailments: [], clocks: [], fit: 0 });
    expect(table.play('@ann /log').text).not.toMatch(/plague|rolled/i);
  });

  test('only a wound can be infected, and nobody has one disease twice', () => {
    const table = party('/expose who:Mara to:red-pox roll:100');
    expect(table.refuses('/expose who:Mara to:infection').text).toContain('Only a wound');
    expect(table.refuses('/expose who:Mara to:red-pox').text).toContain('already');
  });

  test('a bite offers the test, at −5 for each W of the hit', () => {
    const table = party('/wound who:Mara damage:1', '/wound who:Mara damage:4 injury:bite');
    expect(chances(table.press('for infection'))).toEqual([10]);
  });
});

describe('infection', () => {
  test('it halves healing, rounded up, costs 10 Dex, and ends at full W', () => {
    const table = party('/character edit who:Mara stats:Dex35', `${HURT} injury:infected`);
    expect(table.who('Mara')).toMatchObject({ effective: { dex: 25 }, fights: 'hampered', fit: 5 * DAY, about: false });
    table.play('/advance time:1 day');
    expect(table.who('Mara').health).toBe(4);
    table.play('/heal who:Mara amount:8');
    expect(table.who('Mara')).toMatchObject({ ailments: [], effective: {}, fights: 'yes' });
  });
});

describe('Red Pox', () => {
  const POX = ['/character edit who:Mara stats:S3 Fel35', '/expose who:Mara to:red-pox roll:100'];

  test('it shows after 2 days, lasts 2D10 days rolled then, and leaves a scar', () => {
    const table = party(...POX);
    expect(table.who('Mara')).toMatchObject({ effective: {}, about: true, fit: 13 * DAY });
    expect(table.play('/advance time:2 days dice:7').rolls).toMatchObject([{ die: '2d10' }]);
    expect(table.who('Mara', 'ann')).toMatchObject({ effective: { s: 2, t: 2, fel: 5 }, about: false, fit: 9 * DAY });
    table.play('/advance time:7 days');
    expect(table.who('Mara')).toMatchObject({ ailments: [], effective: { fel: 25 }, fights: 'yes', fit: 9 * DAY });
  });

  test('a day of rest gives the lowered T', () => {
    expect(party(...POX, '/advance time:2 days', HURT, '/advance time:1 day').who('Mara').health).toBe(4);
  });

  test('Cure Disease takes an hour, tests Int + the patient’s T, and leaves no scar', () => {
    const table = party(DOCTOR, ...POX, '/advance time:2 days');
    expect(chances(table.play('/surgery cure-disease patient:Mara roll:57'))).toEqual([57]);
    expect(table.who('Mara')).toMatchObject({ ailments: [], injuries: [], effective: {} });
    expect(table.ward().characters.find(({ name }) => name === 'Elsa').busyUntil).toBe(2 * DAY + HOUR);
  });

  test('Cure Disease goes first to what is known to kill', () => {
    const table = party(
      DOCTOR,
      ...POX,
      '/advance time:2 days',
      '/clock add who:Mara label:Fever time:30 min ends:dead type:disease',
    );
    table.play('/surgery cure-disease patient:Mara roll:1');
    expect(ailments(table)).toEqual(['red-pox active']);
  });

  test('Cure Disease takes the skill, has one try a day, and does not know of what has not shown', () => {
    const table = party(...PLAYERS, DOCTOR, ...POX);
    expect(table.refuses('@bob /surgery cure-disease patient:Mara').text).toContain('has no illness');
    table.play('/advance time:2 days', '/surgery cure-disease patient:Mara roll:100');
    table.asks('@bob /surgery cure-disease patient:Mara');
    expect(table.refuses('/surgery cure-disease patient:Mara healer:Otto').text).toContain('Cure Disease');
  });
});

describe('Black Plague', () => {
  /** It has just shown, and will last `days`. */
  const plague = (stats, days) =>
    party(
      `/character edit who:Mara stats:${stats}`,
      '/expose who:Mara to:black-plague roll:100 dice:3',
      `/advance time:3 days dice:${days}`,
    );
  const day = (dice) => `/advance time:1 day confirm:true dice:${dice}`;

  test('each day tests every known characteristic but M, W and A, in the order of the profile', () => {
    const table = plague('M4 A1 Fel35 WS40 S2', 5);
    expect(table.who('Mara').fights).toBe('no');
    expect(chances(table.play(day('41, 20, 31, 35')))).toEqual([40, 20, 30, 35]);
    expect(table.who('Mara').effective).toEqual({ ws: 30, t: 2 });
  });

  test('even a day that cannot kill is asked about', () => {
    expect(plague('S9 T9', 5).asks('/advance time:1 day').text).toContain('Mara has Black Plague');
  });

  test('it kills when S and T are both 0, and not before', () => {
    const table = plague('S1 T2', 5);
    table.play(day('100, 100'));
    expect(table.who('Mara')).toMatchObject({ effective: { s: 0, t: 1 }, state: 'well' });
    table.play(day('100, 100'));
    expect(table.who('Mara').state).toBe('dead');
  });

  test('what it takes comes off after other effects, which by themselves leave 1', () => {
    const table = plague('T3', 5);
    table.play('/clock add who:Mara label:Poison time:9 effect:T-5');
    expect(table.who('Mara').effective).toEqual({ t: 1 });
    table.play(day('100'));
    expect(table.who('Mara').state).toBe('dead');
  });

  test('where S is unknown T alone decides, on the last day too', () => {
    const table = plague('T2', 2);
    table.play(day('100'), day('100'));
    expect(table.who('Mara').state).toBe('dead');
  });

  test('afterwards, every 2 days that end at rest give back a step of each', () => {
    const table = plague('WS40 T5', 2);
    table.play(day('100, 100'), day('100, 1'));
    expect(ailments(table)).toEqual(['black-plague recovering']);
    expect(table.who('Mara')).toMatchObject({ effective: { ws: 20, t: 4 }, fights: 'hampered', fit: 9 * DAY });
    table.play('/rest who:Mara mode:active', '/advance time:3 days', '/rest who:Mara mode:resting');
    table.play('/advance time:1 day');
    expect(table.who('Mara').effective).toEqual({ ws: 30 });
    table.play('/advance time:2 days');
    expect(table.who('Mara')).toMatchObject({ ailments: [], effective: {} });
  });

  test('the odds in the question are those of the rule', () => {
    // T2 reaches 0 within 3 days unless it never fails (0.2³), or fails once and then holds at 1.
    const lives = 0.2 ** 3 + 0.8 * (0.1 ** 2 + 0.2 * 0.1 + 0.2 ** 2);
    expect(plague('T2', 3).asks('/advance time:9 days').text).toContain(`${Math.round(100 * (1 - lives))}%`);
  });

  test('a span that reaches past the onset is asked about in private, with the odds that many plays give', () => {
    const names = Array.from({ length: 200 }, (_, index) => `V${index}x`);
    const table = sit('wfrp1e');
    for (const name of names)
      table.play(`/character add name:${name} stats:W5 S4 T5`, `/expose who:${name} to:black-plague roll:100`);
    const lone = party('/character edit who:Mara stats:S4 T5', '/expose who:Mara to:black-plague roll:100');
    const question = lone.asks('/advance time:50 days');
    for (let days = 0; days < 50; days += 2) table.play('/advance time:2 days confirm:true');
    const dead = table.ward().characters.filter(({ diedAt }) => diedAt !== null).length;
    expect(question.private).toBe(true);
    expect(Math.abs(Number(question.text.match(/(\d+)%/)[1]) - dead / 2)).toBeLessThan(8);
  });
});

describe('nursing', () => {
  test.each([
    [60, 3 + 3],
    [61, 3 + 2],
  ])('Heal Wounds tests Int +20, and after a %i a day gives %i W', (roll, gain) => {
    const table = party(HURT);
    expect(chances(table.play(`/surgery care patient:Mara healer:Otto roll:${roll}`))).toEqual([60]);
    table.play('/advance time:1 day');
    expect(table.who('Mara').health).toBe(2 + gain);
  });

  test('it hastens no clock', () => {
    const table = party(`${HURT} injury:broken arm`, '/heal who:Mara cure:arm to:strapped die:1');
    const before = table.who('Mara').clocks;
    table.play('/surgery care patient:Mara healer:Otto roll:1');
    expect(table.who('Mara').clocks).toEqual(before);
  });

  test('a surgeon is chosen before a nurse, though the nurse has the better odds', () => {
    expect(party(HURT).play('/surgery care patient:Mara').title).toBe('Elsa attends Mara daily');
  });
});
