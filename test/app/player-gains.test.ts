/** A player gains nothing that the rules do not give. test/properties/player-gains.test.ts searches for more cases. */
import { describe, expect, test } from 'vitest';
import { HOUR, sit } from '../support/sitting.ts';

const SHEETS = {
  wfrp1e: 'Mara W2/12 T3 Int100 Surgery; Elsa W6 T3',
  adnd: 'Mara hp20/30 Healing60 Chirurgery90 Foraging50 basic kit bandages5 silk20; Elsa hp9',
};
const TRUST = '/campaign rule name:trust-players value:on';

function createSession(rules) {
  const session = sit(rules, SHEETS[rules]);
  session.play('@ann /character claim who:Mara', '@bob /character claim who:Elsa');
  return session;
}

describe('an edit', () => {
  const GAINS = [
    ['wfrp1e', 'W3'],
    ['wfrp1e', 'W+5'],
    ['adnd', 'hp21'],
    ['adnd', 'anaesthetic99'],
    ['adnd', 'bandages+1'],
    ['adnd', 'silk21'],
    ['adnd', 'advanced kit'],
  ];

  test.each(GAINS)('in %s, %s needs a GM’s yes, or trust-players', (rules, stats) => {
    const session = createSession(rules);
    const command = `@ann /character edit who:Mara stats:${stats}`;
    const question = session.asks(command);
    expect(session.press('Yes', { as: 'ann', on: question }).outcome).toBe('refused');
    expect(session.press('Yes', { on: question }).outcome).toBe('done');
    expect(session.play('/undo confirm:true', TRUST, command).title).toBe('Mara is changed');
  });

  test.each([
    ['wfrp1e', '@bob /character edit who:Elsa stats:W+1'],
    ['wfrp1e', '@ann /character edit who:Mara stats:W12 WS40'],
    ['adnd', '@ann /character edit who:Mara stats:bandages4 silk20 basic kit'],
    ['adnd', '@ann /character edit who:Mara stats:no basic kit'],
  ])('in %s, %s needs none', (rules, command) => {
    expect(createSession(rules).send(command).outcome).toBe('done');
  });

  test('an injury counts as being hurt, even on full health', () => {
    const session = createSession('wfrp1e');
    session.play('/wound who:Elsa damage:0 injury:bleeding');
    expect(session.asks('@bob /character edit who:Elsa stats:W999').text).toContain('from 6 to 999');
  });
});

describe('/wound', () => {
  test.each([
    'damage:12 injury:critical left arm 1',
    'damage:12 injury:critical +1',
    'damage:12 injury:critical left arm',
    'damage:12 injury:left arm',
    'damage:12 injury:nosebleed',
    'damage:12 injury:broken finger',
    'damage:0 injury:critical head 2',
  ])('%s chooses a critical, and is refused unless players are trusted', (options) => {
    const session = createSession('wfrp1e');
    expect(session.refuses(`@ann /wound who:Mara ${options}`).text).toContain('only a GM can name');
    expect(session.play(TRUST, `@ann /wound who:Mara ${options}`).title).toBe('Mara is wounded');
  });

  test.each([
    ['damage:12', [10]],
    ['damage:12 injury:critical', [10]],
    ['damage:12 injury:bite', [10]],
    ['damage:2 injury:broken left arm', []],
  ])('%s is recorded, and leaves the criticals %j', (options, expectedCriticals) => {
    const session = createSession('wfrp1e');
    session.play(`@ann /wound who:Mara ${options}`);
    expect(session.who('Mara').criticals).toEqual(expectedCriticals);
  });

  test.each([
    ['@ann ', 3],
    ['', 5],
  ])('after first aid, a hit of 1 from “%s” and a d3 of 3 leave %i W', (speaker, expectedHealth) => {
    const session = createSession('wfrp1e');
    const FIRST_AID = '/surgery light-wounds patient:Mara roll:1';
    session.play(`${FIRST_AID} die:1`, `${speaker}/wound who:Mara damage:1`, `${FIRST_AID} die:3`);
    expect(session.who('Mara').health).toBe(expectedHealth);
  });
});

describe('foraging', () => {
  const FORAGE = '@ann /skill forage who:Mara';

  test.each([FORAGE, '@ann /chirurgery operate patient:Elsa'])(
    '%s waits out a search only after a GM’s yes',
    (command) => {
      const session = createSession('adnd');
      session.play('/wound who:Elsa damage:3', FORAGE);
      expect(session.refuses(`${command} confirm:true`).text).toContain('a yes from a GM');
      expect(session.asks(command).text).toContain('moves the clock');
      session.press('Yes');
      expect(session.now).toBeGreaterThan(0);
    },
  );

  test('a trusted player is not asked', () => {
    const session = createSession('adnd');
    session.play(TRUST, FORAGE, FORAGE);
    expect(session.now).toBeGreaterThan(0);
  });
});

test('a player’s treatments wait for each other within a day, and into the next only after a GM’s yes', () => {
  const session = createSession('wfrp1e');
  const SET_LIMB = '@ann /surgery set-limb patient:Elsa';
  const injuries = 'broken left arm, broken right arm, broken left leg';
  session.play('/advance time:Day 1 21:00', `@bob /wound who:Elsa damage:0 injury:${injuries}`);
  session.play(SET_LIMB, SET_LIMB);
  expect(session.asks(SET_LIMB).text).toMatch(/into the next day.*A GM must answer/s);
  session.press('Yes');
  expect(session.now).toBe(17 * HOUR);
});

test.each([
  ['light-wounds', 'damage:1', 'damage:1'],
  ['heavy-wounds', 'damage:6', 'damage:0 injury:concussion'],
])('for a day after %s has failed, a player’s own /wound needs a GM’s yes', (treatment, firstHit, secondHit) => {
  const session = createSession('wfrp1e');
  const command = `@bob /wound who:Elsa ${secondHit}`;
  session.play(`/wound who:Elsa ${firstHit}`, `/surgery ${treatment} patient:Elsa roll:100 modifier:-10`);
  expect(session.asks(command).text).toContain('allows another try');
  expect(session.press('Yes').title).toBe('Elsa is wounded');
  session.play('/undo confirm:true', '/advance time:1 day', command);
});

test('/undo asks first, naming the action, only if it was someone else’s', () => {
  const session = createSession('wfrp1e');
  session.play('@bob /wound who:Elsa damage:1', '/wound who:Mara damage:1', '/undo');
  expect(session.asks('/undo')).toMatchObject({ private: true, text: expect.stringContaining('Elsa is wounded') });
  expect(session.press('Yes').title).toBe('Undone: Elsa is wounded');
  expect(session.play('/undo confirm:true').title).toBe('Undone: Elsa is claimed');
});
