import { describe, expect, test } from 'vitest';
import { INTO, PLAYERS, party, ROUND, WEEK } from '../rules/wfrp/party.ts';
import { DAY, HOUR } from '../support/sitting.ts';

describe('a dangerous span', () => {
  test('more than a round of bleeding is asked about', () => {
    const table = party(...INTO.bleeding('Kurt'), '/advance time:1 round');
    expect(table.asks('/advance time:11 seconds').text).toContain('Kurt is bleeding');
  });

  test.each([
    ['death', INTO.dying, DAY, 'Mara dies in 1 day'],
    ['limb-lost', INTO.severe, WEEK, 'Mara loses the use of the left leg in 7 days'],
  ])('a %s clock on its last second is asked about, and one a second later is not', (_, needing, due, warning) => {
    const table = party(...needing('Mara'));
    expect(table.asks(`/advance time:${due} seconds`).text).toContain(warning);
    table.play(`/advance time:${due - 1} seconds`);
  });

  test('a round is asked about if a deadline falls in it', () => {
    const table = party(...INTO.dying('Mara'), `/advance time:${DAY - ROUND} seconds`);
    expect(table.asks('/advance time:1 round').text).toContain('Mara dies in 10 seconds');
  });

  test('the wait for work in hand is part of the span', () => {
    const table = party(...INTO.dying('Mara'), ...INTO.severe('Kurt'), '/surgery set-limb patient:Kurt roll:1');
    expect(table.asks('/advance time:22 hours').text).toContain('Mara dies');
  });

  test('everyone at risk is named, and nobody else', () => {
    const table = party(...INTO.dying('Mara'), ...INTO.bleeding('Kurt'), ...INTO.severe('Otto'));
    const { text } = table.asks('/advance time:2 days');
    expect(['Mara', 'Kurt', 'Otto'].filter((name) => text.includes(name))).toEqual(['Mara', 'Kurt']);
  });

  test.each([
    ['Yes', 2 * DAY, 'dead'],
    ['No', 0, 'dying'],
    ['Stop short', DAY - ROUND, 'dying'],
  ])('“%s” moves time to second %i, with the patient %s', (label, now, state) => {
    const table = party(...INTO.dying('Mara'));
    table.asks('/advance time:2 days');
    table.press(label);
    expect([table.now, table.who('Mara').state]).toEqual([now, state]);
  });

  test('while someone bleeds, stopping short is one round', () => {
    expect(party(...INTO.bleeding('Kurt')).asks('/advance time:1 day').labels).toContain('+1 round');
  });
});

describe('landmarks', () => {
  test.each([
    ['morning', [], DAY],
    ['morning', ['/advance time:23 hours'], DAY],
    ['next', [...INTO.light('Mara', 9), '/clock add who:Kurt label:Pox time:5 hours'], 5 * HOUR],
    ['fit', [...INTO.light('Mara', 9), ...INTO.light('Kurt', 20), ...INTO.heavy('Otto')], 5 * DAY],
    ['safe', [...INTO.severe('Mara'), ...INTO.dying('Kurt')], DAY - ROUND],
  ])('%s after %j is second %i', (time, lines, now) => {
    expect(party(...lines, `/advance time:${time}`).now).toBe(now);
  });

  test.each([
    ['next', [], 'No clock is running'],
    ['fit', [], 'Nobody is waiting'],
    ['fit', INTO.heavy('Mara'), 'will not make Mara fit'],
    ['safe', [], 'no danger ahead'],
    ['safe', INTO.bleeding('Mara'), 'No time is safe while Mara is bleeding'],
    ['safe', [...INTO.dying('Mara'), '/advance time:safe'], 'a round away'],
  ])('%s after %j is refused: %s', (time, lines, cause) => {
    expect(party(...lines).refuses(`/advance time:${time}`).text).toContain(cause);
  });

  test.each(['morning', 'next', 'fit'])('%s is asked about when it is dangerous', (time) => {
    expect(party(...INTO.dying('Mara'), ...INTO.light('Kurt')).asks(`/advance time:${time}`).text).toContain('Mara');
  });
});

describe('the digest', () => {
  const month = () =>
    party(
      ...PLAYERS,
      ...INTO.asleep('Mara', 3),
      ...INTO.severe('Otto', 0),
      '/clock add who:Kurt label:Pox time:36 hours',
      '/advance time:30 days confirm:true',
    ).last;

  test('it tells the events in order, and gives each date once', () => {
    expect(month().text.split('\n').slice(1, 8)).toEqual([
      'Day 2, 08:00 · By our ruling, Mara comes through still on 9 W, where the book gives 1.',
      'Mara wakes.',
      'Day 2, 20:00 · Kurt is over Pox.',
      'Kurt is fit.',
      'Day 3, 08:00 · Mara is fit.',
      'Day 8, 08:00 · Otto loses the use of the left leg: it was never set.',
      'Otto is fit.',
    ]);
  });

  test('days of rest are told once, as a change of health', () => {
    const { text } = party(...INTO.light('Kurt', 38), '/advance time:5 days').last;
    expect(text.split('\n').slice(1)).toEqual([expect.stringContaining('22/40 (was 2/40)')]);
  });

  test('a player is pinged once, however much happens', () => {
    expect(month().pinged).toEqual(['ann', 'cat']);
  });

  test.each([
    ['wakes', true, INTO.asleep('Mara', 12)],
    ['is fit', true, INTO.light('Mara')],
    ['dies', true, INTO.dying('Mara')],
    ['only mends', false, INTO.light('Mara', 9)],
    ['loses a limb', false, [...INTO.severe('Mara', 12), '/advance time:6 days']],
    ['finishes convalescing', false, [...INTO.convalescing('Mara', 12), '/advance time:11 days']],
  ])('when Mara %s, whether her player is pinged is %s', (_, pinged, lines) => {
    expect(party(...PLAYERS, ...lines, '/advance time:1 day confirm:true').last.pinged).toEqual(pinged ? ['ann'] : []);
  });
});
