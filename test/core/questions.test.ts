import { describe, expect, test } from 'vitest';
import { chances, INTO, PLAYERS, party, ROUND, stump } from '../rules/wfrp/party.ts';
import { DAY, HOUR } from '../support/sitting.ts';

const played = (...lines) => party(...PLAYERS, ...lines);

/** Who could answer this request of bob's with a yes that carries it out. */
const whoMayAllow = (lines, request) =>
  ['ann', 'bob', 'cat', undefined]
    .filter((speaker) => {
      const table = played(...lines);
      table.asks(`@bob ${request}`);
      return table.press('Yes', { as: speaker }).outcome === 'done';
    })
    .map((speaker) => speaker ?? 'GM');

describe.each([
  ['severe-wounds', INTO.dying('Mara')],
  ['amputation', stump('Mara')],
])('a failure at %s would kill', (operation, lines) => {
  const request = `/surgery ${operation} patient:Mara`;

  test('the question shows the odds', () => {
    expect(played(...lines, '/scene place:field').asks(request).text).toMatch(/Mara dies.*35%/);
  });

  test('the patient’s player or a GM may say yes', () => {
    expect(whoMayAllow(lines, request)).toEqual(['ann', 'GM']);
  });

  test('it is not asked when a GM enters the roll, and is when a trusted player does', () => {
    const table = played(...lines, '/campaign rule name:trust-players value:on');
    table.asks(`@bob ${request} roll:1`);
    expect(chances(table.play(`${request} roll:1`))).toEqual([55]);
  });

  test('confirm is a yes only from someone who may give it', () => {
    const table = played(...lines);
    expect(table.refuses(`@bob ${request} confirm:true`).text).toContain('needs a yes');
    table.play('/character edit who:Mara player:@bob', `@bob ${request} confirm:true`);
  });
});

describe('while someone else bleeds', () => {
  const lines = [...INTO.light('Mara'), ...INTO.bleeding('Kurt')];

  test('whoever may give a treatment of more than a round may say yes to it', () => {
    expect(whoMayAllow(lines, '/surgery light-wounds patient:Mara')).toEqual(['bob', 'GM']);
  });

  test('a GM is asked too, and told who bleeds', () => {
    expect(played(...lines).asks('/surgery light-wounds patient:Mara roll:1').text).toContain('Kurt is bleeding');
  });

  test.each(['stop-bleeding', 'care'])('%s is not asked about', (treatment) => {
    const table = played(...INTO.bleeding('Mara'), ...INTO.bleeding('Kurt'));
    expect(chances(table.play(`@bob /surgery ${treatment} patient:Mara`))).toEqual([55]);
  });
});

describe('a wait', () => {
  const failed = [...INTO.bleeding('Mara'), '/surgery stop-bleeding patient:Mara roll:100'];
  const again = '/surgery stop-bleeding patient:Mara healer:Elsa';

  test('only a GM may allow one in which a deadline falls due', () => {
    const lines = [...INTO.dying('Kurt'), '/advance time:23 hours', ...INTO.severe('Mara')];
    const request = '/surgery set-limb patient:Mara';
    expect(whoMayAllow([...lines, `${request} roll:100`], request)).toEqual(['GM']);
    expect(played(...lines, `${request} roll:100`).asks(request).text).toContain('Kurt dies in 1 hour');
  });

  test('only a GM may allow a player even a round of it while someone else bleeds', () => {
    expect(whoMayAllow([...failed, ...INTO.bleeding('Kurt')], again)).toEqual(['GM']);
  });

  test('a GM’s own wait of a round is not asked about', () => {
    expect(played(...failed, ...INTO.bleeding('Kurt'), again).now).toBe(ROUND);
  });

  test('a player may wait a round when only the patient bleeds', () => {
    expect(played(...failed, `@bob ${again}`).now).toBe(ROUND);
  });

  test('a player may wait for hours when nobody is at risk', () => {
    const request = '/surgery set-limb patient:Mara';
    expect(played(...INTO.severe('Mara'), `${request} roll:100`, `@bob ${request}`).now).toBe(2 * HOUR);
  });
});

describe('a healer who is not able', () => {
  const request = '/surgery light-wounds patient:Mara healer:Elsa';

  test.each(['bleeding', 'dying', 'asleep', 'convalescing'])('only a GM may allow one who is %s', (state) => {
    expect(whoMayAllow([...INTO.light('Mara'), ...INTO[state]('Elsa')], request)).toEqual(['GM']);
  });

  test.each(['severe', 'heavy', 'light'])('one who is %s is able', (state) => {
    expect(chances(played(...INTO.light('Mara'), ...INTO[state]('Elsa'), `@bob ${request}`).last)).toEqual([55]);
  });

  test('a dead one is refused', () => {
    const table = played(...INTO.dead('Elsa'), ...INTO.light('Mara'));
    expect(table.refuses(`${request} confirm:true`).text).toContain('Elsa is dead');
  });
});

describe.each([
  ['light-wounds', 30],
  ['heavy-wounds', 40],
])('a second try at %s', (treatment, damage) => {
  const request = `/surgery ${treatment} patient:Kurt`;
  const failed = [`/wound who:Kurt damage:${damage}`, `${request} roll:100`];

  test('only a GM may allow it', () => {
    expect(whoMayAllow(failed, request)).toEqual(['GM']);
  });

  test('it is asked about for less than 24 hours', () => {
    const table = played(...failed, `/advance time:${DAY - 61} seconds`);
    expect(table.asks(request).text).toContain('By our ruling');
    table.play('/advance time:1 second', request);
  });

  test.each([
    ['new damage', ['/wound who:Kurt damage:1']],
    [
      'lost blood',
      [
        '/campaign rule name:bleed-out value:9',
        ...INTO.bleeding('Kurt', 0),
        '/advance time:1 round',
        '/heal who:Kurt cure:bleeding',
      ],
    ],
  ])('it is free after %s', (_, lines) => {
    expect(chances(played(...failed, ...lines, request).last)).toEqual([55]);
  });

  test('it is free for another healer', () => {
    expect(chances(played(...failed, `${request} healer:Otto`).last)).toEqual([40]);
  });

  test('it is free on another patient', () => {
    const other = [`/wound who:Mara damage:${damage - 28}`, `/surgery ${treatment} patient:Mara`];
    expect(chances(played(...failed, ...other).last)).toEqual([55]);
  });
});

describe('answering', () => {
  const request = '@bob /surgery severe-wounds patient:Mara';

  test('a refusal comes before any question', () => {
    const table = played(...INTO.dying('Mara'), ...INTO.bleeding('Kurt'), '/scene modifier:-55');
    expect(table.refuses(request).text).toContain('no chance');
  });

  test('a yes carries out the asker’s request, with the asker’s healer', () => {
    const table = played('/character add name:Doc stats:W6 T3 Int90 Surgery', ...INTO.dying('Mara'));
    table.asks(request);
    expect(chances(table.press('Yes'))).toEqual([55]);
  });

  test('a no changes nothing', () => {
    const table = played(...INTO.dying('Mara'));
    const before = table.ward();
    table.asks(request);
    table.press('No', { as: 'ann' });
    expect(table.ward()).toEqual(before);
  });

  test('with two questions, each needs its own yes', () => {
    const table = played(...INTO.dying('Mara'), ...INTO.asleep('Elsa'));
    table.asks(`${request} healer:Elsa`);
    expect(table.press('Yes', { as: 'ann' }).outcome).toBe('confirm');
    expect(chances(table.press('Yes'))).toEqual([55]);
  });
});
