import { describe, expect, test } from 'vitest';
import { originOf } from '../../src/terminal/session.ts';
import { chances, DAY, sit } from '../support/sitting.ts';

const HIRE = '/physician hire name:Schulz fee:2 GC';

function party(...lines) {
  const table = sit('wfrp1e', 'Mara W20 T2; Kurt W20 T2; Otto W6 T3 Int20 Heal Wounds');
  table.play('@ann /character claim who:Mara', '/fight hurt:Mara 12 broken leg, Kurt 12', ...lines);
  return table;
}

describe('a physician', () => {
  test('a need that nobody can meet says who to look for, and by when', () => {
    const table = party();
    expect(table.last.text).toContain('Look for a surgeon or a physician by Day 8, 08:00');
    expect(table.press('Hire a physician').text).not.toContain('Look for');
  });

  test('has skill 60 unless it is given, and is no character', () => {
    const table = party(HIRE);
    expect(chances(table.play('@ann /surgery set-limb patient:Mara'))).toEqual([70]);
    expect(table.app.facts(originOf()).characters).toHaveLength(3);
    table.refuses('/wound who:Schulz damage:1');
  });

  test('is the default only where no character can give the treatment', () => {
    expect(party(HIRE).play('/surgery light-wounds patient:Kurt').title).toContain('Otto');
  });

  test('treats a player’s own character, and nobody else at their word', () => {
    party(HIRE).refuses('@ann /surgery light-wounds patient:Kurt healer:Schulz');
  });

  test('charges for each treatment, passed or failed, and for each patient taken into care', () => {
    const table = party(HIRE, '/surgery set-limb patient:Mara roll:100');
    expect(table.play('/surgery care patient:everyone healer:Schulz').text).toContain('bill is now 6 GC');
    table.play('/advance time:2 days');
    expect(table.play('/physician dismiss').text).toContain('The bill comes to 6 GC');
  });

  test.each([
    ['2 GC', '4 GC'],
    ['1,500 gp', '3,000 gp'],
    ['3 gold crowns', '6 gold crowns'],
    ['£2.50', '£5.00'],
    ['2 GC per 3 days', '2 × 2 GC per 3 days'],
    ['3 hens and a goat', '2 × 3 hens and a goat'],
    ['1 GC 10s', '2 × 1 GC 10s'],
    ['1.500 gp', '2 × 1.500 gp'],
    ['1d6 gp', '2 × 1d6 gp'],
    ['a chicken', '2 × a chicken'],
  ])('twice a fee of “%s” is “%s”', (fee, bill) => {
    const table = party(`/physician hire fee:${fee}`);
    expect(table.play('/surgery care patient:everyone healer:physician').text).toContain(`bill is now ${bill}.`);
  });

  test.each(['/rest who:everyone mode:active', '/fight hurt:Otto 1'])(
    'stays behind at %s, and a button hires them again',
    (line) => {
      const table = party(HIRE, '/surgery care patient:Kurt healer:Schulz roll:1');
      const card = table.play(line);
      expect(card.text).toContain('Schulz stays behind');
      expect(table.play('/status who:Kurt').text).not.toContain('Attended');
      table.refuses('/surgery set-limb patient:Mara');
      expect(table.press('Hire Schulz again', { on: card }).text).toContain('2 GC a treatment');
    },
  );

  test.each([
    [60, 5],
    [70, 8],
  ])('in adnd, at skill %i, brings a kit, bandages and anaesthetic, and restores %i of 16 hp', (skill, gain) => {
    const table = sit('adnd', 'Hrolf hp30 Str10');
    table.play('/wound who:Hrolf damage:16', `/physician hire skill:${skill}`);
    expect(chances(table.play('/chirurgery operate patient:Hrolf roll:1'))).toEqual([skill]);
    expect(table.who('Hrolf').health).toBe(14 + gain);
  });

  test.each([
    ['/physician dismiss', 'No physician is here'],
    ['/physician hire name:Mara', 'Mara'],
    [HIRE, 'here already', HIRE],
    ['/physician dismiss', 'which one', HIRE, '/physician hire name:Faust'],
  ])('%s is refused with its cause: %s', (line, cause, ...first) => {
    expect(party(...first).refuses(line).text).toContain(cause);
  });
});

describe('someone away', () => {
  test.each(['Otto', 'Kurt'])('care ends when %s goes away', (name) => {
    const table = party('/surgery care patient:Kurt roll:1');
    expect(table.who('Kurt').fit).toBe(3 * DAY);
    table.play(`/character edit who:${name} away:true`);
    expect(table.who('Kurt').fit).toBe(6 * DAY);
  });

  test('is not chosen as a healer until they are back', () => {
    const table = party('/character edit who:Otto away:true');
    expect(table.refuses('/surgery light-wounds patient:Kurt').text).toContain('To reach Otto');
    table.play('/character edit who:Otto away:false', '/surgery light-wounds patient:Kurt');
  });
});
