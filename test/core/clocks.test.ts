import { describe, expect, test } from 'vitest';
import { INTO, party } from '../rules/wfrp/party.ts';
import { DAY, HOUR } from '../support/sitting.ts';

const POX = '/clock add who:Mara label:Green Pox time:3 days';

describe('/clock add', () => {
  test('an ailment keeps someone from being fit, and changes nothing else', () => {
    expect(party(POX).who('Mara')).toMatchObject({
      health: 12,
      state: 'well',
      fit: 3 * DAY,
      clocks: [{ kind: 'custom', label: 'Green Pox', due: 3 * DAY }],
    });
  });

  test('rest goes on during it', () => {
    expect(party(...INTO.light('Mara', 9), POX, '/advance time:2 days').who('Mara').health).toBe(9);
  });

  test('its length may be dice', () => {
    const table = party('/clock add who:Mara label:Pox time:d4+1 weeks');
    const [{ die, value }] = table.last.rolls;
    expect([die, ...table.due('Mara', 'custom')]).toEqual(['d4', (value + 1) * 7 * DAY]);
  });

  test('a character has 20 at most', () => {
    expect(party(...Array(20).fill(POX)).refuses(POX).text).toContain('20 custom clocks');
  });
});

describe('/clock set', () => {
  test.each([
    ['pox', 'custom', [POX]],
    ['rest', 'rest', INTO.light('Mara')],
    ['sleep', 'sleep', INTO.asleep('Mara')],
    ['death', 'death', INTO.dying('Mara')],
    ['left leg', 'limb-lost', INTO.severe('Mara')],
    ['convalescence', 'convalescence', INTO.convalescing('Mara')],
  ])('“%s” gives the %s clock a new time left, counted from now', (clock, kind, lines) => {
    const table = party(...lines, '/advance time:1 hour', `/clock set who:Mara clock:${clock} time:5 hours`);
    expect(table.due('Mara', kind)).toEqual([6 * HOUR]);
  });

  test('under care, the time left is at the present pace', () => {
    const table = party(...INTO.convalescing('Mara'), '/surgery care patient:Mara roll:1');
    table.play('/clock set who:Mara clock:convalescence time:2 days');
    expect(table.due('Mara', 'convalescence')).toEqual([2 * DAY]);
    table.play('/surgery end-care patient:Mara');
    expect(table.due('Mara', 'convalescence')).toEqual([6 * DAY]);
  });

  test('a clock that they do not have is refused, with those that they do', () => {
    expect(party(POX).refuses('/clock set who:Mara clock:sleep time:1').text).toContain('Green Pox');
  });
});

describe('/clock remove', () => {
  test('it ends an ailment early', () => {
    expect(party(POX, '/clock remove who:Mara clock:pox').who('Mara')).toMatchObject({ clocks: [], fit: 0 });
  });

  test('a clock that follows from a wound cannot be removed', () => {
    expect(party(...INTO.dying('Mara')).refuses('/clock remove who:Mara clock:death').text).toContain('/heal');
  });
});
