import { describe, expect, test } from 'vitest';
import { INTO, PLAYERS, party } from '../rules/wfrp/party.ts';
import { DAY, HOUR, sit } from '../support/sitting.ts';

/** Kurt, whose T is 4, on 10 of 40 W and six hours into his day of rest. */
const mending = (...lines) => party('/wound who:Kurt damage:30', '/advance time:6 hours', ...lines);

describe('the day of rest', () => {
  test('it falls due every 24 hours from the wound', () => {
    const table = mending(`/advance time:${18 * HOUR - 1} seconds`);
    expect(table.who('Kurt').health).toBe(10);
    table.play('/advance time:1 second');
    expect(table.who('Kurt').health).toBe(14);
    expect(table.due('Kurt', 'rest')).toEqual([2 * DAY]);
  });

  test('it stops at full health', () => {
    expect(mending('/advance time:30 days').who('Kurt')).toMatchObject({ health: 40, clocks: [] });
  });

  test.each(['/wound who:Kurt damage:1', '/rest who:Kurt mode:bed'])(
    'it starts afresh after %s, and the reply says how much rest that throws away',
    (line) => {
      const table = mending(line);
      expect(table.last.text).toContain('By our ruling, Kurt loses the 6 hours rested so far');
      expect(table.due('Kurt', 'rest')).toEqual([DAY + 6 * HOUR]);
    },
  );

  test('it starts afresh at once, even while they are busy', () => {
    const table = party(...INTO.severe('Kurt', 9), '/surgery set-limb patient:Kurt roll:1', '/wound who:Kurt damage:1');
    expect(table.due('Kurt', 'rest')).toEqual([DAY]);
  });

  test.each([
    '/rest who:Kurt mode:resting',
    '/surgery light-wounds patient:Kurt roll:1',
    '/surgery light-wounds patient:Kurt roll:100',
    '/surgery care patient:Kurt',
    '/heal who:Kurt amount:3',
    '/clock add who:Kurt label:Pox time:3',
  ])('it is not moved by %s', (line) => {
    expect(mending(line).due('Kurt', 'rest')).toEqual([DAY]);
  });

  test('it pays the rate in force when it falls due', () => {
    const table = mending('/surgery care patient:Kurt roll:1', '/advance time:next');
    expect(table.who('Kurt').health).toBe(22);
    table.play('/advance time:23 hours', '/surgery end-care patient:Kurt', '/advance time:next');
    expect(table.who('Kurt').health).toBe(26);
  });

  test('it starts when a sleeper wakes', () => {
    expect(party(...INTO.asleep('Kurt', 30), '/advance time:30 hours').due('Kurt', 'rest')).toEqual([2 * DAY]);
  });
});

describe('the modes', () => {
  test.each([
    ['resting', 14],
    ['bed', 14],
    ['active', 10],
  ])('in WFRP, a day %s takes 10 W to %i', (mode, health) => {
    expect(mending(`/rest who:Kurt mode:${mode}`, '/advance time:1 day').who('Kurt').health).toBe(health);
  });

  test('active stops the rest clock and no other', () => {
    const table = mending(...INTO.severe('Kurt'), '/surgery set-limb patient:Kurt roll:1');
    table.play('/clock add who:Kurt label:Pox time:3');
    const others = table.who('Kurt').clocks.filter(({ kind }) => kind !== 'rest');
    table.play('/rest who:Kurt mode:active');
    expect(table.who('Kurt').clocks).toEqual(others);
    expect(others).toHaveLength(2);
  });

  test('a mode lasts through a new wound', () => {
    expect(party('/rest who:Kurt mode:active', ...INTO.light('Kurt')).due('Kurt', 'rest')).toEqual([]);
  });

  test('a GM may set it for everyone alive', () => {
    const table = party(...INTO.dead('Mara'), '/rest who:everyone mode:active');
    expect(table.ward().characters.map(({ rest }) => rest)).toEqual(['resting', 'active', 'active', 'active']);
  });

  test('a player may set it only for their own', () => {
    const table = party(...PLAYERS, '@ann /rest who:Mara mode:bed');
    expect(table.refuses('@ann /rest who:Kurt mode:bed').text).toContain('not your character');
    expect(table.refuses('@ann /rest who:everyone mode:bed').text).toContain('Only a GM');
  });
});

test('making everyone active leaves out those who cannot act, and names them', () => {
  const session = sit('wfrp1e', 'Mara W6 T3; Otto W6 T3; Pip W5 T2');
  session.play('/wound who:Otto damage:1 injury:bleeding', '/clock add who:Pip label:Ague time:3 effect:helpless');
  expect(session.play('/rest who:everyone mode:active').text).toContain('leaves out Otto and Pip');
  expect(['Mara', 'Otto', 'Pip'].map((name) => session.who(name).mode)).toEqual(['active', 'resting', 'resting']);
});
