import { describe, expect, test } from 'vitest';
import { lineText } from '../../src/app/index.ts';
import { sit } from '../support/sitting.ts';

function party() {
  const table = sit('wfrp1e', 'Otto W9 T1; Gunther W9 T1; Pip W99 T1');
  table.play('@ann /character add name:Mara stats:W6 T1', '@bob /character add name:Elsa stats:W6 T3 Int55 Surgery');
  return table;
}

const names = ({ lines }) => lines.flatMap(({ heading }) => heading?.[0].strong.replace(/:.*/, '') ?? []);

describe('/status', () => {
  test('shows a player their own characters in private, with each clock and the day they are fit', () => {
    const status = party().play('/wound who:Mara damage:3', '@ann /status');
    expect([status.private, names(status)]).toEqual([true, ['Mara']]);
    expect(status.text).toMatch(/Fit on Day 4, 08:00, in 3 days.*3\/6, lightly wounded.*Day 2, 08:00.*\(\+1 W\)/s);
  });

  test('says what is needed, and the deadline, when there is no forecast', () => {
    const { text } = party().play('/wound who:Mara damage:1 injury:broken leg', '@ann /status');
    expect(text).toMatch(/Needs a limb set by Day 8, 08:00, or loses the use of the leg.*Broken leg \(not set\)/s);
  });

  test('offers a healer’s player the treatments that they can give, and nothing of the GM’s', () => {
    const table = party();
    table.play('/wound who:Gunther damage:8');
    expect(table.play('@bob /status').labels).toEqual([
      '55% Treat Gunther’s wounds · Elsa',
      '55% Attend Gunther daily · Elsa',
    ]);
    expect(table.play('@ann /status').labels).toEqual([]);
  });

  test('shows a GM everyone, unless they play somebody', () => {
    const table = party();
    expect(names(table.play('/status'))).toHaveLength(5);
    expect(names(table.play('/character claim who:Pip', '/status'))).toEqual(['Pip']);
  });

  test('offers a newcomer those who can be claimed', () => {
    expect(party().play('@cat /status').labels).toEqual(
      ['Otto', 'Gunther', 'Pip'].map((name) => `This is me: ${name}`),
    );
  });
});

describe('/ward', () => {
  test('lists everyone in public, most urgent first, and the board says the same', () => {
    const table = party();
    const ward = table.play('/fight hurt:Otto 1, Gunther 8, Mara 1 broken leg, Pip 1 bleeding', '/ward');
    expect([Boolean(ward.private), names(ward)]).toEqual([false, ['Pip', 'Mara', 'Gunther', 'Otto', 'Elsa']]);
    expect(table.app.board(1)).toMatchObject({ title: ward.title, lines: ward.lines, buttons: ward.buttons });
  });

  test.each([
    [0, '▱▱▱▱▱▱'],
    [1, '▰▱▱▱▱▱'],
    [98, '▰▰▰▰▰▱'],
    [99, '▰▰▰▰▰▰'],
  ])('draws %i/99 as %s', (health, bar) => {
    expect(sit('wfrp1e', `Pip W${health}/99 T1`).play('/ward').text).toContain(`Pip ${bar} ${health}/99`);
  });
});

describe('a digest', () => {
  test('gives the roll that kills before the death, to the second, and calls each player once', () => {
    const table = party();
    table.play('/fight hurt:Mara 2, Otto 1 broken leg, Gunther 9 bleeding', '/clock add who:Mara label:Pox time:1');
    const { text, pings } = table.play('/advance time:10 confirm:true dice:99');
    expect(text).toMatch(
      /Day 1, 08:00:10 · Sudden Death for Gunther.*fatal\.\nGunther dies.*Day 3, 08:00 · Mara is fit/s,
    );
    expect(pings).toEqual([{ user: 'ann', why: 'Mara is fit.' }]);
  });

  test('a long one leads with the deaths, each after its cause', () => {
    const table = party();
    table.play('/fight hurt:Pip 81 bleeding d4');
    const { lead } = table.play(`/advance time:1 confirm:true dice:${Array(19).fill(1)}, 99`);
    expect(lead.map(lineText)).toEqual([
      expect.stringMatching(/Sudden Death for Pip/),
      expect.stringMatching(/^Pip dies/),
      '',
    ]);
  });

  test.each([
    [['/rest who:everyone mode:active'], 'everyone'],
    [['/rest who:Otto mode:active', '/rest who:Mara mode:active'], 'Otto and Mara'],
  ])('says who is still up and about after %j', (lines, who) => {
    expect(party().play(...lines, '/advance time:2').text).toContain(`Still up and about, and not resting: ${who}.`);
  });

  test('calls nobody for a wound, or for a day of rest', () => {
    const table = party();
    expect(['/wound who:Mara damage:3', '/advance time:1'].flatMap((line) => table.play(line).pinged)).toEqual([]);
  });
});

test('while someone bleeds, a limb’s deadline is not given as the worst that can happen', () => {
  const table = sit('wfrp1e', 'Mara W6 T3');
  expect(table.play('/wound who:Mara damage:1 injury:broken arm, bleeding', '/ward').text).not.toContain('Day 8');
});
