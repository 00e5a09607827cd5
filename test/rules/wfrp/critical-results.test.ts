/** The charts and the 64 results, written out a second time in another form, and played through /critical. */
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, sit } from '../../support/sitting.ts';
import { ROUND, WEEK } from './party.ts';

const PROFILE = { m: 4, ws: 45, bs: 35, s: 3, t: 4, i: 41, dex: 32, ld: 33, int: 34, cl: 36, wp: 37, fel: 38 };

function victim() {
  const stats = Object.entries(PROFILE).map(([key, value]) => `${key}${value}`);
  return sit('wfrp1e', `Mara: W8 A2 ${stats.join(' ')}; Elsa W6 T3 Int55 Surgery`);
}

describe('the charts', () => {
  test.each([
    [1, '1 2 3 4 5 7 9 11 16 15'],
    [2, '3 4 5 7 9 12 16 15 16 15'],
    [3, '5 6 8 10 14 15 16 15 16 15'],
    [4, '7 9 14 13 16 15 16 15 16 15'],
    [5, '11 13 16 15 16 15 16 15 16 15'],
    [6, '14 15 16 15 16 15 16 15 16 15'],
    [40, '14 15 16 15 16 15 16 15 16 15'],
  ])('a +%i critical gives %s, at both ends of each ten of the d100', (value, row) => {
    const table = victim();
    const resultOf = (roll) => {
      const { text } = table.play(`/critical who:Mara value:${value} location:body roll:${roll}`);
      table.play('/undo');
      return text.match(/, result (\d+)\./)[1];
    };
    const tens = Array.from({ length: 10 }, (_, index) => 10 * index);
    expect(tens.map((ten) => resultOf(ten + 1)).join(' ')).toBe(row);
    expect(tens.map((ten) => resultOf(ten + 10)).join(' ')).toBe(row);
  });

  test.each([
    ['head', 1, 15],
    ['right arm', 16, 35],
    ['left arm', 36, 55],
    ['body', 56, 80],
    ['right leg', 81, 90],
    ['left leg', 91, 100],
  ])('the %s is hit from %i to %i', (location, ...ends) => {
    for (const end of ends)
      expect(victim().play(`/critical who:Mara result:2 dice:${end}`).title).toBe(`Mara’s critical: ${location} 2`);
  });
});

const LAME = { m: 2, i: 21 };
const AIM = { ws: 35, bs: 25 };
const ALL_LOWER = { m: 3, ws: 35, bs: 25, s: 2, t: 3, i: 31, dex: 22, ld: 23, int: 24, cl: 26, wp: 27, fel: 28 };
const ALL_HALF = { m: 2, ws: 23, bs: 18, s: 2, t: 2, i: 21, dex: 16, ld: 17, int: 17, cl: 18, wp: 19, fel: 19 };
const BRAIN = { ws: 35, bs: 25, i: 31, dex: 22, ld: 23, int: 24, cl: 26, wp: 27, fel: 28 };

const DROPS = 'drops what that hand holds';
const ARM_USELESS = 'left arm out of use';
const DOWN = 'is knocked down';
const NO_AGILITY = 'loses all skills of agility';

/**
 * For each result: the dice that it rolls, where each d100 is a failed test on T; words in the reply; the injuries
 * kept; the characteristics changed; the die of the bleeding; whether later criticals go to Sudden Death; and its own
 * clocks.
 */
const RESULTS = {
  'left arm': [
    { says: [DROPS] },
    { says: [DROPS] },
    { says: [DROPS, 'cannot use the hand for 1 round'] },
    { says: [DROPS, ARM_USELESS], keeps: ['dislocated left wrist'] },
    { says: [DROPS, ARM_USELESS], keeps: ['broken left fingers'] },
    { dice: { d6: 5 }, says: ['ruined', 'cannot use the arm for 5 rounds'] },
    { says: [ARM_USELESS], keeps: ['dislocated left shoulder'] },
    { says: [DROPS, ARM_USELESS], keeps: ['trauma left arm'] },
    { says: [DROPS, ARM_USELESS], keeps: ['broken left forearm'] },
    { says: [DROPS, ARM_USELESS], keeps: ['broken left upper arm'] },
    { says: [DROPS, ARM_USELESS], keeps: ['broken left arm', 'bleeding left arm'], bleeds: 1, sd: true },
    { says: [DROPS, 'falls unconscious', ARM_USELESS], keeps: ['severed left hand'], bleeds: 4, sd: true },
    { says: ['collapses'], keeps: ['severed left forearm'], bleeds: 4, sd: true },
    { says: ['collapses'], keeps: ['severed left arm'], bleeds: 6, sd: true },
  ],
  head: [
    { says: ['cannot attack for 1 round'], keeps: ['scar ear tip'] },
    { says: ['can only parry for 1 round'] },
    { dice: { d4: 3 }, says: ['can only parry for 3 rounds'] },
    { says: ['is stunned for 1 round'] },
    { dice: { d4: 3 }, says: ['is stunned for 3 rounds'] },
    { dice: { d4: 3 }, says: ['is down for 1 round', 'can only parry for 3 rounds'] },
    { keeps: ['trauma scalp'], changes: AIM },
    { says: ['can only parry for 1 round'], keeps: ['trauma jaw'], changes: AIM },
    {
      says: ['is stunned for 1 round', 'skills of sight'],
      keeps: ['trauma eye', 'scar eye'],
      changes: { ws: 35, bs: 5 },
    },
    { dice: { d4: 3 }, says: ['helpless'], keeps: ['trauma head'], clocks: { concussion: 3 * HOUR } },
    {
      dice: { d10: 9, d100: 41 },
      says: ['helpless'],
      keeps: ['trauma head', 'scar brain'],
      changes: BRAIN,
      clocks: { concussion: 9 * HOUR },
    },
    { dice: { d4: 3 }, says: ['collapses'], keeps: ['bleeding head'], clocks: { death: 3 * ROUND } },
    {
      dice: { d6: 5, d100: 41 },
      says: ['collapses'],
      keeps: ['bleeding head', 'scar brain'],
      changes: BRAIN,
      clocks: { death: 5 * ROUND },
    },
  ],
  body: [
    { says: ['can only parry for 1 round'] },
    { says: ['is stunned for 1 round'] },
    { dice: { d4: 3 }, says: [DOWN, 'can only parry for 3 rounds'] },
    { dice: { d4: 3 }, says: [DOWN, 'drops everything', 'only use a shield for 3 rounds'] },
    { dice: { d4: [3, 2] }, says: ['is stunned for 3 rounds', 'then can only parry for 2 rounds'] },
    { says: ['is stunned for 1 round'], keeps: ['trauma ribs'], changes: AIM },
    { keeps: ['trauma collarbone'], changes: ALL_LOWER },
    { says: ['test on I each round', NO_AGILITY], keeps: ['broken hip'], changes: { ...ALL_LOWER, m: 2, i: 16 } },
    { says: ['falls unconscious'], keeps: ['bleeding body'], bleeds: 1 },
    {
      says: ['falls unconscious', 'helpless'],
      keeps: ['bleeding body', 'scar body', 'trauma body'],
      changes: { t: 3 },
      bleeds: 4,
      clocks: { mending: 10 * WEEK },
    },
    { says: [DOWN, NO_AGILITY, 'helpless'], keeps: ['trauma organs'] },
    { dice: { d100: 41 }, says: ['helpless', 'paralysed below the waist'], keeps: ['trauma spine', 'scar spine'] },
    {
      says: [DOWN, NO_AGILITY],
      keeps: ['bleeding body', 'trauma body'],
      changes: ALL_HALF,
      bleeds: 4,
      clocks: { mending: 10 * WEEK },
    },
  ],
  'right leg': [
    { says: ['test on Dex or drop everything'] },
    { says: ['can only parry for 1 round'] },
    { dice: { d4: 3 }, says: [DOWN, 'can only parry for 3 rounds'] },
    { dice: { d4: 3 }, says: ['M and I halved for 3 rounds'] },
    { says: [`${DOWN} unless a test on I`], keeps: ['dislocated right ankle'], changes: LAME },
    { says: [`${DOWN} unless a test on half I`], keeps: ['dislocated right hip'], changes: LAME },
    { says: [DOWN], keeps: ['broken right shin'], changes: LAME },
    { says: [DOWN], keeps: ['bleeding right leg'], bleeds: 1, sd: true },
    { says: [DOWN], keeps: ['broken right thigh', 'bleeding right leg'], changes: LAME, bleeds: 1, sd: true },
    { says: [DOWN], keeps: ['broken right hip', 'bleeding right leg'], changes: LAME, bleeds: 4, sd: true },
    { says: ['falls unconscious'], keeps: ['severed right foot'], changes: LAME, bleeds: 4, sd: true },
    { says: ['collapses'], keeps: ['severed right lower leg'], changes: LAME, bleeds: 4, sd: true },
    {
      says: [DOWN, NO_AGILITY],
      keeps: ['bleeding right leg', 'trauma right leg'],
      changes: ALL_HALF,
      bleeds: 4,
      sd: true,
      clocks: { mending: 10 * WEEK },
    },
    { says: ['collapses'], keeps: ['severed right leg'], changes: LAME, bleeds: 6, sd: true },
  ],
};

describe.each(Object.entries(RESULTS))('%s', (location, survivable) => {
  const results = survivable.map((expected, index) => ({ result: index + 1, ...expected }));

  test.each(results)('result $result leaves what the book gives, and nothing else', (expected) => {
    const { result, dice = {}, says = [], keeps = [], changes = {}, bleeds = 0, sd = false, clocks = {} } = expected;
    const throws = Object.entries(dice).flatMap(([die, values]) => [values].flat().map((value) => ({ die, value })));
    const entered = throws.length > 0 ? `dice:${throws.map(({ value }) => value)}` : '';
    const table = victim();
    const { text, rolls } = table.play(`/critical who:Mara location:${location} result:${result} ${entered}`);
    const mara = table.who('Mara');

    expect(rolls).toMatchObject(throws);
    const status = table.play('/status who:Mara').text;
    for (const words of says) expect(text + status).toContain(words);
    expect(text.includes('flees')).toBe(result >= 8);
    expect(mara).toMatchObject({ health: 0, stats: { ip: 1 }, criticals: [] });
    expect(mara.injuries.map(({ kind, place }) => `${kind} ${place}`)).toEqual(keeps);
    expect(mara.effective).toEqual(changes);
    const own = mara.clocks.filter(({ kind }) => ['concussion', 'death', 'mending'].includes(kind));
    expect(Object.fromEntries(own.map(({ kind, due }) => [kind, due]))).toEqual(clocks);
    const [{ afflictions }] = table.ward().characters;
    expect(afflictions.reduce((sum, { data }) => sum + (data.bleeds ?? 0), 0)).toBe(bleeds);
    expect(table.play('/wound who:Mara damage:1').text.includes('on the Sudden Death chart')).toBe(sd);
  });

  test.each([14, 15, 16].slice(survivable.length - 13))('result %i kills', (result) => {
    const table = victim();
    expect(table.play(`/critical who:Mara location:${location} result:${result}`).title).toBe(
      'The critical kills Mara',
    );
    expect(table.who('Mara').state).toBe('dead');
  });
});

describe('what comes after', () => {
  const AID = '/surgery aid patient:Mara roll:1';
  const after = (critical, ...lines) => {
    const table = victim();
    table.play(`/critical who:Mara ${critical}`, ...lines);
    return table;
  };
  const kinds = (table) => table.who('Mara').injuries.map(({ kind, stage }) => `${kind} ${stage}`);

  test.each([
    ['head result:11', '9, 40'],
    ['head result:13', '5, 40'],
    ['body result:12', '40'],
  ])('at %s a roll of T × 10 passes, and leaves no scar', (critical, dice) => {
    expect(kinds(after(`location:${critical} dice:${dice}`))).toHaveLength(1);
  });

  test('a concussion passes by itself, and leaves them heavily wounded', () => {
    const table = after('location:head result:10 dice:2', '/advance time:119 minutes');
    expect(table.who('Mara')).toMatchObject({ state: 'severe', fights: 'no' });
    table.play('/advance time:1 minute');
    expect(table.who('Mara')).toMatchObject({ state: 'heavy', injuries: [] });
  });

  test('aid ends the wound to an eye, and the eye stays lost', () => {
    const table = after('location:head result:9', AID);
    expect(table.who('Mara')).toMatchObject({ health: 1, state: 'light', effective: { bs: 15 } });
    expect(kinds(table)).toEqual(['scar permanent']);
  });

  test('a ruptured organ mends for 3D6 weeks from the end of the aid, with everything halved', () => {
    const table = after('location:body result:11', `${AID} dice:7`);
    expect(table.due('Mara', 'mending')).toEqual([60 + 7 * WEEK]);
    expect(table.who('Mara')).toMatchObject({ state: 'light', effective: ALL_HALF, fit: 60 + 7 * WEEK });
    table.play('/advance time:fit');
    expect(table.who('Mara')).toMatchObject({ injuries: [], effective: {}, fights: 'yes' });
  });

  test('a surgeon’s care hastens mending', () => {
    const table = after('location:body result:11', `${AID} dice:6`, '/advance time:1 minute');
    table.play('/surgery care patient:Mara roll:1');
    expect(table.due('Mara', 'mending')).toEqual([60 + 2 * WEEK]);
  });

  test('a broken hip lowers everything only until it is set, and halves M and I until it has mended', () => {
    const table = after('location:body result:8', '/surgery set-limb patient:Mara roll:1 die:1');
    expect(table.who('Mara').effective).toEqual(LAME);
    table.play('/advance time:fit');
    expect(table.who('Mara').effective).toEqual({});
  });

  test('a head wound that bleeds drains nothing, rolls nothing, and kills in its last round', () => {
    const table = after('location:head result:12 dice:3');
    expect(table.play('/advance time:1 round', '/advance time:1 round').rolls).toEqual([]);
    table.asks('/advance time:1 round');
    table.press('Yes');
    expect(table.who('Mara').state).toBe('dead');
  });

  test('once staunched, a head wound is like any other', () => {
    const table = after('location:head result:12 dice:3', '/surgery stop-bleeding patient:Mara roll:1');
    expect(table.who('Mara').state).toBe('dying');
    expect(table.due('Mara', 'death')[0]).toBeGreaterThanOrEqual(DAY);
  });

  test('the paralysed are hampered for good, and are still counted fit', () => {
    const table = after('location:body result:12 dice:100', AID, '/advance time:fit');
    expect(table.who('Mara')).toMatchObject({ state: 'well', fights: 'hampered', fit: table.now });
  });
});
