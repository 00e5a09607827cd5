import { describe, expect, test } from 'vitest';
import { DAY, party, sit } from './party.ts';

const HURT = '/wound who:Hrolf damage:29';

describe('daily care', () => {
  test.each([
    ['', 'active', 0 + 1],
    ['', 'resting', 1 + 2],
    ['', 'bed', 3 + 2],
    ['Herbalism', 'active', 0 + 1],
    ['Herbalism', 'resting', 1 + 3],
    ['Herbalism', 'bed', 3 + 3],
  ])('a healer with Healing %s gives someone %s %i hp a day, with no test', (gear, mode, gain) => {
    const table = party(gear);
    expect(table.play(HURT, `/rest who:Hrolf mode:${mode}`, '/chirurgery care patient:Hrolf').rolls).toEqual([]);
    table.play('/advance time:1 day');
    expect(table.who('Hrolf').health).toBe(1 + gain);
  });

  test('it takes a Healing score, and ends with end-care', () => {
    const table = party();
    table.play(HURT);
    expect(table.refuses('/chirurgery care patient:Hrolf healer:Berra').text).toContain('Healing');
    table.play('/chirurgery care patient:Hrolf', '/chirurgery end-care patient:Hrolf');
    expect(table.who('Hrolf').fit).toBe(29 * DAY);
  });

  test('a healer attends 6 at most', () => {
    const names = [...'ABCDEFG'].map((letter) => `Guard ${letter}`);
    const table = sit('adnd', `${names.map((name) => `${name}: hp9`).join('; ')}; Odo hp9 Healing50`);
    table.play(`/fight hurt:${names.map((name) => `${name} 4`).join(', ')}`);
    expect(table.play('/chirurgery care patient:everyone').title).toBe('Odo attends 6 patients daily');
    expect(table.refuses('/chirurgery care patient:Guard G').text).toContain('6 patients at most');
  });
});

describe('Con', () => {
  const inBed = (con) => {
    const table = sit('adnd', `Hrolf hp99 Con${con}`);
    table.play('/wound who:Hrolf damage:98', '/rest who:Hrolf mode:bed');
    return table;
  };

  test.each([
    [14, 0],
    [15, 1],
    [16, 2],
    [19, 2],
  ])('at Con %i each seventh day in bed gives %i hp more', (con, bonus) => {
    const table = inBed(con);
    const after = (days) => {
      table.play(`/advance time:${days} days`);
      return table.who('Hrolf').health;
    };
    expect([after(6), after(1), after(7)]).toEqual([19, 22 + bonus, 43 + 2 * bonus]);
  });

  test('the days must be running', () => {
    const table = inBed(16);
    table.play(
      '/advance time:6 days',
      '/rest who:Hrolf mode:resting',
      '/rest who:Hrolf mode:bed',
      '/advance time:1 day',
    );
    expect(table.who('Hrolf').health).toBe(22);
  });
});

describe('remedies', () => {
  test.each([
    ['Cure Light Wounds', 'd8', 0],
    ['Cure Moderate Wounds', 'd10', 1],
    ['Cure Serious Wounds', '2d8', 1],
    ['Cure Critical Wounds', '3d8', 3],
    ['Potion of Healing', '2d4', 2],
    ['Potion of Extra-Healing', '3d8', 3],
  ])('%s gives %s + %i', (what, die, bonus) => {
    const table = party();
    expect(table.play(HURT, `/remedy use patient:Hrolf what:${what} die:4`).rolls).toMatchObject([{ die }]);
    expect(table.who('Hrolf').health).toBe(5 + bonus);
  });

  test.each([30, 39])(
    'after %i damage to 30 hp, one gives exactly 1 hp with no roll, and 24 hours of weakness',
    (damage) => {
      const table = party();
      const CURE = '/remedy use patient:Hrolf what:Cure Critical';
      expect(table.play(`/wound who:Hrolf damage:${damage}`, CURE).rolls).toEqual([]);
      expect(table.who('Hrolf')).toMatchObject({ health: 1, fights: 'no', ailments: [{ name: 'weak' }] });
      expect(table.refuses(CURE).text).toContain('No remedy helps');
      table.play('/advance time:1 day', CURE);
    },
  );
});

describe('fighting, buying and the scene', () => {
  test.each(['broken arm', 'critical chest'])('a %s hampers', (injury) => {
    const table = party();
    table.play(`/wound who:Hrolf damage:1 injury:${injury}`);
    expect(table.who('Hrolf').fights).toBe('hampered');
  });

  test('buying takes someone able, and a player’s anaesthetic takes a GM’s yes', () => {
    const table = party();
    table.play('@ann /character claim who:Odo', '@ann /chirurgery buy who:Odo item:silk');
    table.asks('@ann /chirurgery buy who:Odo item:anaesthetic');
    table.play('/wound who:Odo damage:18');
    table.refuses('/chirurgery buy who:Odo item:silk');
  });

  test('a new place has no monsters unless they are given', () => {
    const table = party();
    expect(table.play('/scene place:field monsters:20', '/scene modifier:5').text).toContain('20%');
    expect(table.play('/scene place:surgery').text).not.toContain('20%');
  });
});
