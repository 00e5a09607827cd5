/** A number with a sign is a change: in /character edit, /heal and /clock set. */
import { describe, expect, test } from 'vitest';
import { DAY, sit } from '../support/sitting.ts';

const INITIAL_STATS = { w: 6, t: 3, ws: 30, int: 45, fate: 3 };

const createWfrpSession = () => sit('wfrp1e', 'Elsa W6 T3 WS30 Int45 Fate3');

describe('/character edit', () => {
  test.each([
    ['W+1', { w: 7 }],
    ['W + 1', { w: 7 }],
    ['+1 W', { w: 7 }],
    ['W−1', { w: 5 }],
    ['Wounds: +2, WS +10%', { w: 8, ws: 40 }],
    ['W-1 T-1', { w: 5, t: 2 }],
    ['+1 W +10 WS', { w: 7, ws: 40 }],
    ['Fate-1 Int50', { fate: 2, int: 50 }],
    ['IP+1', { ip: 1 }],
  ])('“%s” changes the stored value', (rawText, expectedStats) => {
    const session = createWfrpSession();
    session.play(`/character edit who:Elsa stats:${rawText}`);
    expect(session.who('Elsa').stats).toEqual({ ...INITIAL_STATS, ...expectedStats });
  });

  test.each([
    ['W 6 +2 8', { w: 8 }],
    ['W7 T3 WS35 Advances: W+2 WS+10', { w: 7, ws: 35 }],
    ['W - 7, T - 4', { w: 7, t: 4 }],
    ['T4 Advance Scheme: WS+10', { t: 4 }],
  ])('the advances of the sheet “%s” are not added', (rawText, expectedStats) => {
    const session = createWfrpSession();
    session.play(`/character edit who:Elsa stats:${rawText}`);
    expect(session.who('Elsa').stats).toEqual({ ...INITIAL_STATS, ...expectedStats });
  });

  test.each([
    ['BS+10', 'has no BS'],
    ['T-3', 'from 1 to 10'],
    ['WS-40', 'from 0 to 200'],
    ['W - 2', 'Give “W-2” to take it off, or “W 2” to set it'],
  ])('“%s” is refused with its cause', (rawText, expectedText) => {
    expect(createWfrpSession().refuses(`/character edit who:Elsa stats:${rawText}`).text).toContain(expectedText);
  });

  test('a supply that the sheet lacks counts as 0', () => {
    const session = sit('adnd', 'Odo hp9 silk30');
    session.play('/character edit who:Odo stats:bandages+5 silk-10 hp-2');
    expect(session.who('Odo').stats).toEqual({ hp: 7, silk: 20, bandages: 5 });
  });
});

describe('/heal health', () => {
  test.each([
    ['adnd', '+5', 20],
    ['adnd', '+ 5', 20],
    ['adnd', '+99', 30],
    ['adnd', '5', 5],
    ['adnd', '-3', -3],
    ['wfrp1e', '+5', 20],
    ['wfrp1e', '−3', 12],
  ])('in %s, %s takes 15 of 30 to %i', (rules, rawText, expectedHealth) => {
    const session = sit(rules, rules === 'adnd' ? 'Mara hp15/30' : 'Mara W15/30 T3');
    session.play(`/heal who:Mara health:${rawText}`);
    expect(session.who('Mara').health).toBe(expectedHealth);
  });

  test('it is a text option, since Discord drops the plus of an integer', () => {
    expect(sit().app.commands.find(({ name }) => name === 'heal').options.health.type).toBe('text');
  });
});

describe('/clock set', () => {
  const ADD_CLOCK = '/clock add who:Elsa label:Ague time:5 days';

  test.each([
    ['+2 days', 7],
    ['-2 days', 3],
    ['2 days', 2],
  ])('%s takes 5 days to %i', (rawText, expectedDays) => {
    const session = createWfrpSession();
    session.play(ADD_CLOCK, `/clock set who:Elsa clock:Ague time:${rawText}`);
    expect(session.due('Elsa', 'custom')).toEqual([expectedDays * DAY]);
  });

  test('a change that leaves no time is refused', () => {
    const session = createWfrpSession();
    session.play(ADD_CLOCK);
    expect(session.refuses('/clock set who:Elsa clock:Ague time:-5 days').text).toContain('no time');
  });
});
