import { describe, expect, test } from 'vitest';
import { parseStats } from '../../src/parse/stats.ts';
import { adnd } from '../../src/rules/adnd/index.ts';
import { wfrp } from '../../src/rules/wfrp/index.ts';
import { sit } from '../support/sitting.ts';

/** The profile without its list of what was passed over. */
function read(rules, text) {
  const { passedOver: _, ...profile } = parseStats(rules, text);
  return profile;
}

const HEADER = 'M WS BS S T W I A Dex Ld Int Cl WP Fel';
const ROW = '4 33 25 3 4 8 30 1 29 28 31 27 26 24';
const STARTER = '4 23 25 3 3 6 30 1 29 28 21 27 26 24';

describe('WFRP stats', () => {
  test.each([
    'W7 T3 Int45 Surgery',
    'surgery int45 t3 w7',
    'W: 7, T: 3, INT: 45%, Surgery.',
    'W=7;T=3;Int=45;Surgery',
    'W7/T3/Int45/Surgery',
    'W-7 T-3 Int-45 Surgery',
    'W - 7, T - 3, Int - 45, Surgery',
    '7W 3T 45Int Surgery',
    '7 wounds, toughness 3, 45 Int and Surgery',
    '**W** 7 **T** 3 **Int** 45 *Surgery*',
    'Ｗ７，Ｔ３，Ｉｎｔ４５，Surgery',
    'W7\tT3\u00a0Int45\r\nSkills: Surgery',
    'W7 T3 Int45 Surgery: yes',
    'W7 T3 Int45 Surgery W7',
    'W7 T3 Int 45% Surgery',
    'W ..... 7 T ..... 3 Int ..... 45 Surgery',
  ])('order, case and punctuation make no difference: %j', (text) => {
    expect(parseStats(wfrp, text)).toEqual({ max: 7, stats: { t: 3, int: 45, surgery: true } });
  });

  const PROFILE = { m: 4, ws: 33, bs: 25, s: 3, t: 4, i: 30, a: 1, dex: 29, ld: 28, int: 31, cl: 27, wp: 26, fel: 24 };

  test.each([
    ['M4 WS33 BS25 S3 T4 W8 I30 A1 Dex29 Ld28 Int31 Cl27 WP26 Fel24', PROFILE],
    ['M WS BS S T W I A Dex Ld Int Cl WP Fel\n4 33 25 3 4 8 30 1 29 28 31 27 26 24', PROFILE],
    ['| S | T | W | Int |\n|---|---|---|---|\n| 3 | 4 | 8 | 31 |', { s: 3, t: 4, int: 31 }],
  ])('the whole of a pasted profile is kept: %j', (text, stats) => {
    expect(parseStats(wfrp, text)).toEqual({ max: 8, stats });
  });

  test('a figure that no test needs is passed over if it is not one plain number', () => {
    const stats = { m: 4, s: 3, t: 4, int: 31 };
    expect(parseStats(wfrp, 'M 4, WS 33/43, BS -, S 3, T 4*, W 8, Int 31')).toEqual({
      max: 8,
      stats,
      passedOver: ['WS 33/43', 'BS'],
    });
  });

  test.each([
    ROW,
    ROW.replaceAll(' ', '/'),
    ROW.replaceAll(' ', ', '),
    `${HEADER} ${ROW}`,
    `${HEADER} ${ROW}`.replaceAll(' ', '\n'),
    `${HEADER} ${STARTER} ${ROW}`,
    `${HEADER} Current ${ROW} Starter ${STARTER}`,
    `${HEADER}\n${STARTER}\n- +10 - - +1 +2 - - - - +10 - - -\n${ROW}`,
    `${HEADER}\n${ROW}\nAdvances +10 +1 +2`,
    `${HEADER} ${ROW.replace('4', '4(8)')} 2 daggers`,
    `${HEADER} ${ROW.replace('4', '4 [8]')}`,
    'M WS BS S T W I A 4 33 25 3 4 8 30 1 Dex Ld Int Cl WP Fel 29 28 31 27 26 24',
  ])('a table gives its current row, however it is laid out: %j', (text) => {
    expect(read(wfrp, text)).toEqual({ max: 8, stats: PROFILE });
  });

  test.each(['-', '—', '--', '*', 'n/a', 'Spec', 'D6'])('a cell with %s in it moves no column', (blank) => {
    const { m: _, a: __, ...stats } = PROFILE;
    const row = ROW.split(' ').with(0, '-').with(7, blank).join(' ');
    expect(read(wfrp, `${HEADER} ${row}`)).toEqual({ max: 8, stats });
  });

  test.each([
    '| T | W | Dex | Int |\n|---|---|---|---|\n| 4 | 8 |  | 31 |',
    'T\n4\nW\n8\nInt\n31',
    'Toughness (T): 4 Wounds (W): 8 Intelligence: 31%',
    '| T | 3 | +1 | 4 |\n| W | 6 | +2 | 8 |\n| Int | 21 | +20 | 31 |',
    'T4 W8 Int31 Possessions: sword (I +10), dagger (I+10, D-2)',
    'T4 W8 Int31 Special Rules: a bite (S 4) causes wounds 35% of the time',
  ])('a sheet’s figures are told from those around them: %j', (text) => {
    expect(read(wfrp, text)).toEqual({ max: 8, stats: { t: 4, int: 31 } });
  });

  test.each([
    'Skills: Cook, Dodge Blow, Ride - Horse, Surgery',
    'Cook Surgery Sixth Sense',
    'Skills\n- Cook\n- Surgery\nPossessions\n- Cudgel',
    'Skills: Cast Spells - Petty; Surgery',
    'Trappings: sword Skills: Surgery',
    'Skills: Surgery, 50% chance of Heal Wounds',
    'Skills: Surgery 50% chance of Ride',
    'Skills: - Surgery - 50% chance of Ride',
    'Skills: [x] Surgery',
    'Skills: ~~Cook~~ Surgery',
    'Skills: ✓ Surgery ☐ Heal Wounds',
    'Skills: Surgery (no tools), Heal Wounds (no), Cure Disease - no',
    'Skills: Surgery, Heal Wounds ☐, Cure Disease [ ]',
    'Skills: Surgery, Heal Wounds (25%), ~~Cure Disease~~',
    'Skills: Ride (50% chance) Surgery, (25% chance) Heal Wounds, Sorcery',
    'Skills: Surgery Spells: Cure Disease',
    'Skills: Surgery Possessions: a potion of Heal Wounds',
    'Skills: Surgery, Forgery, Immunity to Poison, Heal Animals',
  ])('only a skill that they have is taken: %j', (text) => {
    expect(read(wfrp, `W8 T4 ${text}`)).toEqual({ max: 8, stats: { t: 4, surgery: true } });
  });

  test.each([
    '[ ] Surgery',
    '☐ Surgery',
    '50% Surgery',
    'Surgery 25%',
    'Surgery (not yet)',
    'Surgery - planned',
    '(50% chance) Surgery',
    '50% chance of Ride and Surgery',
    '50% chance: Surgery',
    'she needs Surgery',
  ])('a skill that is in doubt, or only spoken of, is not taken: %j', (text) => {
    expect(read(wfrp, `W8 T4 Skills: ${text}`)).toEqual({ max: 8, stats: { t: 4 } });
  });

  test.each(['W5/7', 'Wounds 5 of 7', 'Wounds: 7 (current 5)', 'W 5 (max 7)', 'Current Wounds 5, Max Wounds 7'])(
    'current and full health are told apart: %j',
    (text) => {
      expect(read(wfrp, text)).toEqual({ max: 7, health: 5, stats: {} });
    },
  );

  test('one line says what was passed over, with anything that names a stat first', () => {
    const stats = 'W7 T3 Age: 30 Skills: Cook, 50% chance of Surgery Possessions: sword, rope';
    expect(sit('wfrp1e').play(`/character add name:Anka stats:${stats}`).text.split('\n')).toContain(
      'Passed over for Anka: 50% chance of Surgery, Age, Cook and Possessions.',
    );
  });

  test('players are not shown what was passed over for someone hidden', () => {
    const table = sit('wfrp1e');
    table.play('/character add name:Ogre stats:W17 T5 Regenerates hidden:true', '/log');
    expect(table.press('Show hidden numbers').text).toContain('Regenerates');
    expect(table.play('@ann /log').text).not.toContain('Regenerates');
  });

  test.each([
    'W 13 T 38 Int 44',
    'M WS BS S T I Ag Dex Int WP Fel W 4 40 31 36 42 30 33 29 47 35 28 14',
    'WS BS S T Ag Int WP Fel 31 31 31 31 31 31 31 31 A W SB TB M Mag IP FP 1 11 3 3 4 0 0 2',
    'W 11 TB 3',
    '4 40 31 36 42 30 33 29 47 35 28 14',
  ])('a later edition’s profile is refused by its edition: %j', (text) => {
    expect(() => parseStats(wfrp, text)).toThrow('edition');
  });

  test.each([
    ['W3/7', { max: 7, health: 3, stats: {} }],
    ['Wounds: 0 / 7', { max: 7, health: 0, stats: {} }],
    ['Heal-Wounds (NPC)', { npc: true, stats: { 'heal-wounds': true } }],
    ['Surgery 2 Fate Points', { stats: { surgery: true, fate: 2 } }],
    ['Surgery, no Heal Wounds', { stats: { surgery: true, 'heal-wounds': false } }],
    ['Surgery: no, Heal Wounds', { stats: { surgery: false, 'heal-wounds': true } }],
  ])('each number and each “no” finds its stat: %j', (text, profile) => {
    expect(parseStats(wfrp, text)).toEqual(profile);
  });

  test.each([
    ['W7 T3 Surgry', '“Surgry” is not a stat here. Did you mean Surgery?'],
    ['W7 T3 Skills: Cook, Heel Wounds, Ride', 'Did you mean Heal Wounds?'],
    ['W7 Tougness 3', '“Tougness” is not a stat'],
    ['W1d6 T3', 'not “1d6”'],
    ['W7 T3 Int 3O', 'not “3o”'],
    ['W 3-Jul', 'not “3-jul”'],
    ['hp18', 'There is no W here'],
    ['W7 T3 5', 'T has more than one figure: 3 and 5'],
    ['W 6(8) T3', 'W has two figures'],
    ['S T W Int 3 4 8', '3 figures for 4 columns'],
    [ROW.slice(2), '13 figures for 14 columns'],
    [`${HEADER} ${ROW.replace(' 8', '')} - Cook`, 'a figure seems to be missing or extra'],
    ['W7 T3 hidden', 'Give hidden:true'],
    ['W7 T', 'T needs a number'],
    ['W7.5', 'not “7.5”'],
    ['W1000', 'from 1 to 999'],
    ['W8/7', 'Current W is a whole number from 0 to 7'],
    ['W7 W8', 'W is given twice'],
    ['WS-', 'There is no W here'],
  ])('what is not understood is named: %j', (text, cause) => {
    expect(() => parseStats(wfrp, text)).toThrow(cause);
  });

  test.each([
    ['W+1', '“+1”'],
    ['Int +10', '“+10”'],
    ['Fate-1', '“-1”'],
  ])('an advance is never taken for the new score in a roster: %j', (stats, named) => {
    const table = sit('wfrp1e', 'Elsa W6 T3 Int45 Fate3');
    const list = stats.startsWith('W') ? `Elsa ${stats} T3` : `Elsa W6 T3 ${stats}`;
    expect(table.refuses(`/character roster list:${list}`).text).toContain(named);
  });
});

describe('AD&D stats', () => {
  test.each([
    ['Str 18/76, Dex 12, AC -2, THAC0 18, XP 12,500', { str: 18, dex: 12 }],
    ['Healing 60% Chirurgery 72%', { healing: 60, chirurgery: 72 }],
    ['advanced kit 10 bandages 100 ft of silk', { kit: 'advanced', bandages: 10, silk: 100 }],
    ['kit: basic, bandages x10, silk 2,000 feet', { kit: 'basic', bandages: 10, silk: 2000 }],
    ['Survival, 10 bandages, silk 100', { survival: true, bandages: 10, silk: 100 }],
    ['Herbalism; 2 doses of anesthetic', { herbalism: true, anaesthetic: 2 }],
    ['Feign/Detect Sleep 40 kobold', { 'feign-sleep': 40, kobold: true }],
  ])('a sheet is read as it is written: %j', (text, stats) => {
    expect(read(adnd, `hp18 ${text}`)).toEqual({ max: 18, stats });
  });

  test.each([
    ['AC 5; MV 9"; HD 3+1; hp 18; THAC0 17; #AT 2; D 1-4/1-4; SA nil; SZ S; Int Low; AL NE', {}],
    ['AC 7 (leather); HD 4 (18 hp); SD regenerates 3 hp/round', {}],
    ['AC 4; C5; hp 18 each', {}],
    ['Cleric 2 hp 18 Int Low', {}],
    ['hp 18 Kit: Myrmidon', {}],
    ['HD 4 (18hp), SV D12 W13 P14 B15 S16 (F4)', {}],
    ['hp 18; S15, I9, W11, D13, Cn12, Ch8', { str: 15, int: 9, wis: 11, dex: 13, con: 12, cha: 8 }],
    ['Str/Dex/Con 16/12/14 Htk: 18', { str: 16, dex: 12, con: 14 }],
    ['Hit Dice: 3 Hit Points: 18 STR 18(51)', { str: 18 }],
    ['3rd-level cleric (18 hp)', { level: 3 }],
    ['2nd/1st level cleric/thief (18 hp)', {}],
    ['CON 16: +2 hp, resurrection survival 96%\nHIT-POINT\nTOTAL:\n18', { con: 16 }],
    ['hp 18 Str 14\nLong bow, range: S=7 M=14', { str: 14 }],
    ['hp 18 Languages: Common, Kobold\nStrength 13 +1 to hit', { str: 13 }],
    ['hp 18 NWPs: Healing (14) Equipment: silk rope, 3 bandages, thieves’ kit', { bandages: 3 }],
    ['hp 18, rides a war horse (AC 7; hp 15)', {}],
  ])('a stat block gives only the character’s own figures: %j', (text, stats) => {
    expect(read(adnd, text)).toEqual({ max: 18, stats });
  });

  test('current hit points may be below zero', () => {
    expect(read(adnd, 'hp-3/18 AC-2')).toEqual({ max: 18, health: -3, stats: {} });
  });

  test.each([
    ['HD 1; hp 5, 4, 3', 'Give each character their own'],
    ['hp 18 (20)', 'hp has two figures'],
    ['hp18 Chirurgry 60', 'Did you mean Chirurgery?'],
    ['hp18 bandages', 'bandages needs a number'],
    ['hp18 basic kit advanced kit', 'given twice'],
    ['hp18 silk 2.000', 'not “2.000”'],
  ])('what is not understood is named: %j', (text, cause) => {
    expect(() => parseStats(adnd, text)).toThrow(cause);
  });
});
