import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, OPERATE, party, sit } from './party.ts';

const BIND = '/chirurgery bind patient:Hrolf';

function hurt(damage, ...before) {
  const table = party();
  table.play(...before, `/wound who:Hrolf damage:${damage}`);
  return table;
}

describe('death’s door', () => {
  test.each([
    [1, 29, 'wounded'],
    [29, 1, 'wounded'],
    [30, 0, 'bleeding'],
    [39, -9, 'bleeding'],
    [40, -10, 'dead'],
  ])('%i damage leaves 30 hp on %i, and %s', (damage, health, state) => {
    expect(hurt(damage).who('Hrolf')).toMatchObject({ health, state });
  });

  test('the bleeding lose 1 hp a round, and die at −10', () => {
    const table = hurt(30);
    table.play('/advance time:1 round');
    expect(table.who('Hrolf').health).toBe(-1);
    table.play('/advance time:8 rounds confirm:true');
    expect(table.who('Hrolf')).toMatchObject({ health: -9, state: 'bleeding', fit: null });
    table.play('/advance time:1 day confirm:true');
    expect(table.who('Hrolf')).toMatchObject({ health: -10, state: 'dead', clocks: [] });
  });

  test('more than a round is dangerous while someone bleeds', () => {
    expect(hurt(30).asks('/advance time:2 rounds').text).toContain('Hrolf is bleeding');
  });

  test.each([
    [0, 29, 'wounded'],
    [0, 30, 'dead'],
    [-3, 32, 'bleeding'],
    [-3, 33, 'dead'],
  ])('with death-at %i, %i damage leaves 30 hp %s', (limit, damage, state) => {
    expect(hurt(damage, `/campaign rule name:death-at value:${limit}`).who('Hrolf').state).toBe(state);
  });

  test('a new death-at kills nobody until they next lose a hit point', () => {
    const table = hurt(35);
    table.play('/campaign rule name:death-at value:0');
    expect(table.who('Hrolf').state).toBe('bleeding');
    table.play('/advance time:1 round confirm:true');
    expect(table.who('Hrolf').state).toBe('dead');
  });
});

describe('binding', () => {
  test('anyone binds, in one round, with no test, kit or bandage', () => {
    const table = hurt(32, '@ann /character claim who:Berra');
    expect(table.play(`@ann ${BIND}`)).toMatchObject({ title: 'Berra binds Hrolf’s wounds', rolls: [] });
    expect(table.who('Hrolf')).toMatchObject({ health: -2, state: 'unconscious' });
    expect(table.due('Hrolf', 'blood-loss')).toEqual([]);
    expect(table.due('Hrolf', 'rest')).toEqual([MINUTE + DAY]);
  });

  test('only the bleeding are bound', () => {
    expect(hurt(29).refuses(BIND).text).toContain('not bleeding');
  });

  test('one binder costs a second patient a round, while two work side by side', () => {
    const table = party();
    table.play('/fight hurt:Hrolf 30, Berra 27, Ysolde 24', `${BIND} healer:Odo`, '/chirurgery bind patient:Berra');
    expect([table.now, table.who('Berra').health]).toEqual([MINUTE, -1]);

    const pair = party();
    pair.play('/fight hurt:Hrolf 30, Berra 27', BIND, '/chirurgery bind patient:Berra');
    expect([pair.now, pair.who('Berra').health]).toEqual([0, 0]);
  });

  test('binding does not wait for an operation to end', () => {
    const table = hurt(9);
    table.play(`${OPERATE} roll:1`, '/wound who:Berra damage:27', '/chirurgery bind patient:Berra healer:Odo');
    expect([table.now, table.who('Berra').state]).toEqual([0, 'unconscious']);
  });

  test('/heal stops the bleeding too, and new damage starts it again', () => {
    const table = hurt(35);
    table.play('/heal who:Hrolf amount:1');
    expect(table.who('Hrolf')).toMatchObject({ health: -4, state: 'unconscious' });
    table.play('/wound who:Hrolf damage:0 injury:broken arm');
    expect(table.who('Hrolf').state).toBe('unconscious');
    table.play('/wound who:Hrolf damage:1');
    expect(table.who('Hrolf')).toMatchObject({ health: -5, state: 'bleeding' });
  });

  test.each(['operate', 'set-bone', 'critical'])('the bleeding are bound before %s', (treatment) => {
    const table = party('Chirurgery60 advanced kit bandages1 anaesthetic1');
    table.play('/fight hurt:Hrolf 30 broken arm critical chest');
    const { text, labels } = table.refuses(`/chirurgery ${treatment} patient:Hrolf`);
    expect(text).toContain('Bind them first');
    expect(labels).toEqual(['Bind Hrolf’s wounds · Odo']);
  });
});

describe('being spared', () => {
  test.each([
    [-10, -9, 'unconscious'],
    [0, 1, 'wounded'],
  ])('with death-at %i, the spared are on %i and %s', (limit, health, state) => {
    const table = hurt(99, `/campaign rule name:death-at value:${limit}`);
    table.play('/character spare who:Hrolf');
    expect(table.who('Hrolf')).toMatchObject({ health, state, fit: (30 - health) * DAY });
  });

  test('a player spends a Fate Point to be spared, and cannot be without one', () => {
    const table = sit('adnd', 'Pip hp4 Fate1');
    const die = '/wound who:Pip damage:20';
    table.play('@ann /character claim who:Pip', die, '@ann /character spare who:Pip', die);
    expect(table.refuses('@ann /character spare who:Pip').text).toContain('Fate Point');
  });

  test('a bone goes on knitting from where death stopped it', () => {
    const table = party();
    table.play('/wound who:Hrolf damage:0 injury:broken arm', '/heal who:Hrolf cure:arm to:strapped');
    table.play('/advance time:8 days', '/wound who:Hrolf damage:40', '/advance time:99 days');
    table.play('/character spare who:Hrolf');
    expect(table.due('Hrolf', 'bone')).toEqual([table.now + 20 * DAY]);
  });
});
