import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../support/sitting.ts';
import { INTO, party } from './party.ts';

describe('heavy-wounds', () => {
  test.each([1, 2, 3])('Surgery restores %i W on that face of the D3', (die) => {
    const table = party(...INTO.heavy('Mara'), `/surgery heavy-wounds patient:Mara roll:55 die:${die}`);
    expect(table.who('Mara')).toMatchObject({ health: die, state: 'light' });
  });

  test('Heal Wounds alone restores 1 W, with no die', () => {
    const table = party(...INTO.heavy('Mara'), '/surgery heavy-wounds patient:Mara healer:Otto roll:40 die:3');
    expect(table.last.rolls).toHaveLength(1);
    expect(table.who('Mara')).toMatchObject({ health: 1, state: 'light' });
  });

  test('a healer with both skills rolls the D3', () => {
    const table = party('/character edit who:Elsa stats:Heal Wounds', ...INTO.heavy('Mara'));
    expect(table.play('/surgery heavy-wounds patient:Mara roll:1').rolls[1].die).toBe('d3');
  });

  test('a failure changes nothing', () => {
    const table = party(...INTO.heavy('Mara'));
    const before = table.who('Mara');
    table.play('/surgery heavy-wounds patient:Mara roll:56');
    expect(table.who('Mara')).toEqual(before);
  });

  test('the first day of rest starts when the turn ends', () => {
    const table = party(...INTO.heavy('Mara'), '/surgery heavy-wounds patient:Mara roll:1');
    expect(table.due('Mara', 'rest')).toEqual([DAY + MINUTE]);
  });

  test('a heavily wounded healer may treat themself', () => {
    const table = party(...INTO.heavy('Elsa'), '/surgery heavy-wounds patient:Elsa roll:55 die:2');
    expect(table.who('Elsa').health).toBe(2);
  });

  test.each(['bleeding', 'dying', 'asleep', 'convalescing', 'severe'])(
    'it is refused for a %s patient, even on 0 W',
    (state) => {
      const table = party(...INTO[state]('Mara', 12));
      expect(table.refuses('/surgery heavy-wounds patient:Mara').text).toContain('not heavily wounded');
    },
  );

  test('it is refused on 2 W', () => {
    const table = party(...INTO.light('Mara', 10));
    expect(table.refuses('/surgery heavy-wounds patient:Mara').text).toContain('lightly wounded');
  });

  test('the D3 has no fourth face', () => {
    expect(party(...INTO.heavy('Mara')).refuses('/surgery heavy-wounds patient:Mara die:4').text).toContain('3');
  });
});

describe('light-wounds', () => {
  test.each(['Elsa', 'Otto'].flatMap((healer) => [1, 2, 3].map((die) => [healer, die])))(
    '%s restores %i W on that face of the D3',
    (healer, die) => {
      const table = party(...INTO.light('Mara', 5));
      table.play(`/surgery light-wounds patient:Mara healer:${healer} roll:1 die:${die}`);
      expect(table.who('Mara').health).toBe(7 + die);
    },
  );

  test('it restores no more than was lost, and says so', () => {
    const table = party(...INTO.light('Mara'), '/surgery light-wounds patient:Mara roll:1 die:3');
    expect(table.last.text).toContain('regains 1 W, all that was missing');
    expect(table.who('Mara')).toMatchObject({ health: 12, state: 'well' });
  });

  test('a failure changes nothing, and another healer may try', () => {
    const table = party(...INTO.light('Mara', 5), '/surgery light-wounds patient:Mara roll:56');
    expect(table.who('Mara').health).toBe(7);
    table.play('/surgery light-wounds patient:Mara healer:Otto roll:1 die:1');
    expect(table.who('Mara').health).toBe(8);
  });

  test.each([
    ['light-wounds', 20],
    ['heavy-wounds', 40],
  ])('after a pass at %s it is refused, until they take more damage', (treatment, damage) => {
    const table = party(`/wound who:Kurt damage:${damage}`, `/surgery ${treatment} patient:Kurt roll:1 die:1`);
    table.play('/advance time:2 days');
    expect(table.refuses('/surgery light-wounds patient:Kurt healer:Otto').text).toContain('has been treated');
    table.play('/wound who:Kurt damage:1', '/surgery light-wounds patient:Kurt');
  });

  test('an injury with no damage does not allow it again', () => {
    const table = party(...INTO.light('Mara', 5), '/surgery light-wounds patient:Mara roll:1 die:1');
    table.play(...INTO.severe('Mara', 0), '/heal who:Mara cure:broken');
    expect(table.refuses('/surgery light-wounds patient:Mara').text).toContain('has been treated');
  });

  test('/heal, rest and care are not the treatment that rules it out', () => {
    const table = party(...INTO.heavy('Kurt'), '/heal who:Kurt amount:2', '/surgery care patient:Kurt roll:1');
    table.play('/advance time:1 day', '/surgery light-wounds patient:Kurt roll:1 die:1');
    expect(table.who('Kurt').health).toBe(2 + 12 + 1);
  });

  test.each(['bleeding', 'dying', 'asleep', 'convalescing', 'severe', 'heavy'])(
    'it is refused for a %s patient',
    (state) => {
      const table = party(...INTO[state]('Mara'));
      expect(table.refuses('/surgery light-wounds patient:Mara').text).toContain('not lightly wounded');
    },
  );

  test('it is refused for the unhurt', () => {
    expect(party().refuses('/surgery light-wounds patient:Mara').text).toContain('Mara is well');
  });

  test('it takes one of the two skills', () => {
    const table = party(...INTO.light('Mara'));
    expect(table.refuses('/surgery light-wounds patient:Mara healer:Kurt').text).toContain('Surgery or Heal Wounds');
  });
});
