import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../support/sitting.ts';
import { INTO, party, stump } from './party.ts';

describe('states', () => {
  test.each([
    [1, 11, 'light'],
    [10, 2, 'light'],
    [11, 1, 'heavy'],
    [12, 0, 'heavy'],
    [999, 0, 'heavy'],
  ])('%i damage leaves 12 W on %i, and %s', (damage, health, state) => {
    expect(party(`/wound who:Mara damage:${damage}`).who('Mara')).toMatchObject({ health, state });
  });

  test('someone whose full W is 1 is well on it', () => {
    expect(party('/character add name:Rat stats:W1 T1').who('Rat').state).toBe('well');
  });

  test.each([
    ['W1/7', 'heavy'],
    ['W2/7', 'light'],
  ])('someone who joins on %s is %s', (wounds, state) => {
    expect(party(`/character add name:Pip stats:${wounds} T2`).who('Pip').state).toBe(state);
  });

  test('the first state that applies is the one that shows', () => {
    const table = party();
    const after = (...lines) => {
      table.play(...lines);
      return table.who('Mara').state;
    };
    expect([
      after(...INTO.light('Mara')),
      after(...INTO.heavy('Mara')),
      after(...INTO.severe('Mara')),
      after(...INTO.convalescing('Mara')),
      after(...INTO.asleep('Mara')),
      after('/wound who:Mara damage:0 injury:severed right foot', '/heal who:Mara cure:foot to:staunched'),
      after('/wound who:Mara damage:0 injury:severed right hand'),
    ]).toEqual(['light', 'heavy', 'severe', 'convalescing', 'asleep', 'dying', 'bleeding']);
  });

  test.each(['dying', 'asleep', 'convalescing', 'severe', 'heavy'])('a %s patient has no day of rest', (state) => {
    const table = party(...INTO[state]('Mara'));
    const { health } = table.who('Mara');
    expect(table.due('Mara', 'rest')).toEqual([]);
    table.play('/advance time:23 hours');
    expect(table.who('Mara')).toMatchObject({ health, state });
  });

  test('the heavily wounded never recover by themselves', () => {
    expect(party('/wound who:Mara damage:11', '/advance time:1 year').who('Mara').health).toBe(1);
  });

  test('a treated patient is light on 1 W, and heavy again after any damage', () => {
    const table = party(...INTO.heavy('Mara'), '/surgery heavy-wounds patient:Mara healer:Otto roll:1');
    expect(table.who('Mara')).toMatchObject({ health: 1, state: 'light' });
    table.play('/wound who:Mara damage:1');
    expect(table.who('Mara')).toMatchObject({ health: 0, state: 'heavy' });
  });

  test.each([
    [1, 'heavy'],
    [2, 'light'],
    [12, 'well'],
  ])('/heal from 0 to %i W leaves them %s', (amount, state) => {
    expect(party(...INTO.heavy('Mara'), `/heal who:Mara amount:${amount}`).who('Mara').state).toBe(state);
  });

  test('/heal ends heavy at full W, even below 2', () => {
    const table = party('/character add name:Rat stats:W1 T1', ...INTO.heavy('Rat'), '/heal who:Rat amount:1');
    expect(table.who('Rat').state).toBe('well');
  });
});

describe('pulling through', () => {
  const endings = {
    sleep: (damage) => [...INTO.asleep('Mara', damage), '/advance time:1 day'],
    convalescence: (damage) => [...INTO.convalescing('Mara', damage), '/advance time:12 days'],
    'a setting': (damage) => [...INTO.severe('Mara', damage), '/surgery set-limb patient:Mara roll:1'],
  };

  describe.each(Object.entries(endings))('when %s ends the last critical state', (_, lines) => {
    test.each([12, 11])('someone who lost %i of 12 W is light on 1', (damage) => {
      expect(party(...lines(damage)).who('Mara')).toMatchObject({ health: 1, state: 'light' });
    });

    test('someone with more keeps it, and the reply names the ruling', () => {
      const table = party(...lines(7));
      expect(table.last.text).toContain('By our ruling, Mara comes through still on 5 W');
      expect(table.who('Mara')).toMatchObject({ health: 5, state: 'light' });
    });

    test('first aid adds nothing more', () => {
      expect(party(...lines(12)).refuses('/surgery light-wounds patient:Mara').text).toContain('has been treated');
    });
  });

  test('waking with a limb unset gives nothing, and setting it then does', () => {
    const table = party(...INTO.severe('Mara', 12), ...INTO.asleep('Mara'), '/advance time:1 day');
    expect(table.who('Mara')).toMatchObject({ health: 0, state: 'severe' });
    table.play('/surgery set-limb patient:Mara roll:1');
    expect(table.who('Mara')).toMatchObject({ health: 1, state: 'light' });
  });

  test('setting a sleeper’s limb gives nothing, and waking then does', () => {
    const table = party(...INTO.severe('Mara', 12), ...INTO.asleep('Mara'), '/surgery set-limb patient:Mara roll:1');
    expect(table.who('Mara')).toMatchObject({ health: 0, state: 'asleep' });
    table.play('/advance time:22 hours');
    expect(table.who('Mara')).toMatchObject({ health: 1, state: 'light' });
  });

  test('sleep and convalescence run side by side, and the later one lifts them', () => {
    const table = party(...stump('Mara', 12), ...INTO.dying('Mara'));
    table.play('/surgery severe-wounds patient:Mara roll:1', '/surgery amputation patient:Mara roll:1 die:1');
    expect(table.due('Mara', 'sleep')).toEqual([DAY + 2 * HOUR]);
    table.play('/advance time:1 day');
    expect(table.who('Mara')).toMatchObject({ health: 0, state: 'convalescing' });
    table.play('/advance time:6 days');
    expect(table.who('Mara')).toMatchObject({ health: 1, state: 'light' });
  });

  test.each([
    [12, 0, 'heavy'],
    [7, 5, 'light'],
    [0, 12, 'well'],
  ])('losing a limb lifts nobody: after %i damage they are on %i W, and %s', (damage, health, state) => {
    const table = party(...INTO.severe('Mara', damage), '/advance time:1 week confirm:true');
    expect(table.who('Mara')).toMatchObject({ health, state });
  });
});
