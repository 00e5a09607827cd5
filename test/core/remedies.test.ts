import { describe, expect, test } from 'vitest';
import { DAY, sit } from '../support/sitting.ts';

function party(...lines) {
  const table = sit('wfrp1e', 'Mara W30 T1; Kurt W30 T1; Elsa W6 T3');
  table.play('@ann /character claim who:Mara', '@bob /character claim who:Elsa', ...lines);
  return table;
}

const health = (table) => ['Mara', 'Kurt'].map((name) => table.who(name).health);

describe('giving', () => {
  test('more adds to what they have, and 0 takes it away', () => {
    const table = party('/remedy give who:Elsa what:Draught heals:4', '/remedy give who:Elsa what:draught count:2');
    expect(table.who('Elsa').remedies).toEqual([{ name: 'Draught', left: 3 }]);
    table.play('/remedy give who:Elsa what:Draught count:0');
    expect(table.who('Elsa').remedies).toEqual([]);
  });

  test.each([
    ['what:Elixir', 'Say what “Elixir” heals'],
    ['what:Cure', 'Cure Light Injury'],
    ['what:Elixir heals:lots', '“lots”'],
    ['what:Elixir heals:0', 'heals nothing'],
    ['what:Elixir count:0', 'Elixir'],
  ])('%s is refused with its cause', (options, cause) => {
    expect(party().refuses(`/remedy give who:Elsa ${options}`).text).toContain(cause);
  });
});

describe('using', () => {
  const STOCKED = ['/remedy give who:Elsa what:Draught heals:1d6+1', '/wound who:Mara damage:20'];

  test('the holder’s player spends one, and no time passes', () => {
    const table = party(...STOCKED);
    const [{ value }] = table.play('@bob /remedy use patient:Mara what:Draught').rolls;
    expect([table.who('Mara').health, table.who('Elsa').remedies, table.now]).toEqual([11 + value, [], 0]);
  });

  test('“die” is the throw before anything is added, and must be one that the dice can give', () => {
    const table = party(...STOCKED);
    table.refuses('/remedy use patient:Mara what:Draught die:7');
    table.play('/remedy use patient:Mara what:Draught die:6');
    expect(table.who('Mara').health).toBe(17);
  });

  test.each([
    ['Cure Light Injury', 'd6'],
    ['Cure Severe Wound', 'd10'],
  ])('a GM may use %s, which nobody holds, for %s', (what, die) => {
    expect(party(...STOCKED).play(`/remedy use patient:Mara what:${what}`).rolls).toMatchObject([{ die }]);
  });

  test.each([
    ['@ann /remedy use patient:Mara what:Draught', 'No character of yours has'],
    ['/remedy use patient:Mara what:Elixir', 'Nobody has a remedy called “Elixir”'],
    ['/remedy use patient:Kurt what:Draught', 'has all their W'],
    [
      '/remedy use patient:Mara what:Draught',
      'takes a holder who is up',
      '/wound who:Elsa damage:1 injury:concussion dice:4',
    ],
    ['/remedy use patient:Mara what:Draught', 'apart', '/character edit who:Elsa away:true'],
    ['/remedy use patient:Mara what:Cure Light Injury', 'below 2 W', '/wound who:Mara damage:9'],
  ])('%s is refused, and spends nothing: %s', (line, cause, ...first) => {
    expect(party(...STOCKED, ...first).refuses(line).text).toContain(cause);
  });
});

describe('daily', () => {
  const CLERIC = ['/remedy give who:Elsa what:Prayer heals:4 count:3 daily:true', '/fight hurt:Mara 10, Kurt 14'];

  test('just before 08:00, each use goes to whoever is missing the most, and then to the first added', () => {
    const table = party(...CLERIC, '/advance time:1 day');
    expect(table.last.text.match(/(?<=gives )\w+/g)).toEqual(['Kurt', 'Mara', 'Kurt']);
    expect(health(table)).toEqual([20 + 4 + 1, 16 + 8 + 1]);
    expect(table.who('Elsa').remedies).toEqual([{ name: 'Prayer', left: 3 }]);
  });

  test('only what is left of the day’s is given', () => {
    const table = party(...CLERIC, ...Array(3).fill('@bob /remedy use patient:Mara what:Prayer'));
    expect(table.refuses('@bob /remedy use patient:Kurt what:Prayer').text).toContain('until 08:00');
    table.play('/advance time:1 day');
    expect([health(table), table.who('Elsa').remedies[0].left]).toEqual([[30, 17], 3]);
  });

  test.each([
    '/rest who:Elsa mode:active',
    '/character edit who:Elsa away:true',
    '/clock add who:Elsa label:Fever time:9 effect:helpless',
  ])('none is given after %s', (line) =>
    expect(health(party(...CLERIC, line, '/advance time:1 day'))).toEqual([21, 17]),
  );

  test.each(['hidden', 'away'])('a patient who is %s is left out', (option) => {
    expect(health(party(...CLERIC, `/character edit who:Kurt ${option}:true`, '/advance time:1 day'))).toEqual([
      30, 17,
    ]);
  });

  test('the forecast counts a cleric, and says “about” only if the remedy has dice', () => {
    const table = party(...CLERIC);
    expect(table.who('Kurt')).toMatchObject({ fit: 2 * DAY, about: false });
    table.play('/remedy give who:Elsa what:Prayer heals:1d7 count:3');
    expect(table.who('Kurt')).toMatchObject({ fit: 2 * DAY, about: true });
    expect(table.play('/status who:Kurt').text).toContain('Fit about Day 3');
  });

  test('“until all are fit” follows the real dice, and not the forecast', () => {
    const table = party('/remedy give who:Elsa what:Prayer heals:1d20 daily:true', '/wound who:Mara damage:10');
    table.play('/advance time:fit dice:1, 1, 1, 20');
    expect([table.now, table.who('Mara').health]).toEqual([4 * DAY, 30]);
  });
});

describe('/heal', () => {
  const HURT = '/fight hurt:Mara 10, Kurt 14';

  test.each([
    ['who:Mara amount:1d6+1 dice:3', [24, 16]],
    ['who:everyone amount:d6 dice:1, 6', [21, 22]],
    ['who:Mara health:27', [27, 16]],
    ['who:Mara health:3', [3, 16]],
  ])('%s leaves %j', (options, expected) => {
    expect(health(party(HURT, `/heal ${options}`))).toEqual(expected);
  });

  test.each([
    ['who:Mara health:31', '0 to 30'],
    ['who:Mara health:5 amount:1', 'not both'],
    ['who:everyone health:5', 'only an amount'],
  ])('%s is refused with its cause', (options, cause) => {
    expect(party(HURT).refuses(`/heal ${options}`).text).toContain(cause);
  });
});
