/** The printed rules on Muscle, the third, places and spellings. */
import { describe, expect, test } from 'vitest';
import { chances, OPERATE, party, sit } from './party.ts';

test.each([
  ['Strength/Muscle 17', { muscle: 17 }],
  ['Str13 Muscle 15', { str: 13, muscle: 15 }],
  ['Strength / Muscle: 18/76', { muscle: 18 }],
  ['anesthesia 2', { anaesthetic: 2 }],
  ['basic chirurgeon’s kit', { kit: 'basic' }],
  ["Advanced Chirurgeon's Kit", { kit: 'advanced' }],
  ["silk thread 100'", { silk: 100 }],
  ['linen bandages 10', { bandages: 10 }],
  [
    "chirurgeon's kit (basic), silk thread 100', 10 linen bandages, anesthesia 2",
    { kit: 'basic', silk: 100, bandages: 10, anaesthetic: 2 },
  ],
])('the sheet “%s” is read whole', (rawText, expectedStats) => {
  const session = sit('adnd');
  expect(session.play(`/character add name:Odo stats:hp9, ${rawText}`).text).not.toContain('Passed over');
  expect(session.who('Odo').stats).toEqual({ hp: 9, ...expectedStats });
});

describe('Muscle counts in place of Str', () => {
  const HOLD = `${OPERATE} holders:Berra, Ysolde roll:1`;

  test.each([
    ['a holder’s', '/character edit who:Berra stats:Muscle15', 'there is Str 29'],
    ['the patient’s', '/character edit who:Hrolf stats:Muscle11', 'with Str 33'],
  ])('%s can make a hold fail', (_, command, expectedText) => {
    const session = party();
    session.play('/fight hurt:Hrolf 16', command);
    expect(session.refuses(HOLD).text).toContain(expectedText);
  });

  test('it is enough without Str, and an effect on Str lowers it', () => {
    const session = sit(
      'adnd',
      'Hrolf hp30 Muscle10; Berra hp9 Muscle15; Ysolde hp9 Muscle15; Odo hp9 Healing60 Chirurgery65 basic kit bandages9',
    );
    expect(session.play('/fight hurt:Hrolf 16').labels).toContain('45% Operate on Hrolf, held · Odo');
    session.play('/clock add who:Berra label:Ague time:3 effect:Str-2');
    expect(session.refuses(HOLD).text).toContain('there is Str 28');
  });
});

describe('the house rule third-of', () => {
  const SET_BONE = '/chirurgery set-bone patient:Hrolf roll:1';

  function createMeleeSession(...commands) {
    const session = party();
    session.play('/campaign rule name:third-of value:melee', ...commands);
    return session;
  }

  test('under melee, healing does not lift the limit, and the refusal names the rule', () => {
    const session = createMeleeSession('/fight hurt:Hrolf 11 broken arm', '/heal who:Hrolf amount:11');
    expect(session.refuses(SET_BONE).text).toContain('(house rule third-of: melee). That was 11 of 30');
    expect(chances(session.play('/campaign rule name:third-of value:current', SET_BONE))).toEqual([60]);
  });

  test.each([
    ['/fight hurt:Hrolf 6 broken arm, Hrolf 5'],
    ['/fight hurt:Hrolf 5, Hrolf 6 broken arm'],
    ['/wound who:Hrolf damage:6 injury:broken arm', '/wound who:Hrolf damage:5'],
    ['/wound who:Hrolf damage:11', '/wound who:Hrolf damage:0 injury:broken arm'],
  ])('every hit of the melee counts: %s', (...commands) => {
    expect(createMeleeSession(...commands).refuses(SET_BONE).text).toContain('That was 11 of 30');
  });

  test('another melee does not count, and the default limb is one that can be set', () => {
    const session = createMeleeSession('/fight hurt:Hrolf 11 broken arm', '/fight hurt:Hrolf 10 broken leg');
    expect(session.refuses(`${SET_BONE} limb:arm`).text).toContain('That was 11 of 30');
    expect(session.play(SET_BONE).title).toBe('Odo sets Hrolf’s leg');
  });

  test('under current, the refusal names the rule too', () => {
    const session = party();
    session.play('/fight hurt:Hrolf 11 broken arm');
    expect(session.refuses(SET_BONE).text).toContain('house rule third-of: current');
  });
});

describe('places', () => {
  test.each(['/fight hurt:Hrolf 9', '/wound who:Hrolf damage:9', '/triage'])('%s offers none', (command) => {
    const session = party();
    const { text, labels } = session.play('/wound who:Berra damage:6', command);
    expect([text, ...labels].join()).not.toMatch(/field|shelter|surgery|desperate/);
  });

  test('the form for a fight has no field for the place', () => {
    expect(
      party()
        .play('/fight')
        .form.fields.map(({ option }) => option),
    ).toEqual(['hurt']);
  });

  test('/scene still applies, and a card then states it', () => {
    const session = party();
    expect(session.play('/scene place:field', '/fight hurt:Hrolf 9').text).toContain('in the field');
    expect(chances(session.play(`${OPERATE} roll:1`))).toEqual([40]);
  });
});
