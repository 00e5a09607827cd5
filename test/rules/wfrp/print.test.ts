/** The printed rules on infection after an operation, and the house rules that restore the print. */
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../support/sitting.ts';
import { chances, INTO, PLAYERS, party, stump, WEEK } from './party.ts';

const findInfectionLabels = ({ labels }) => labels.filter((label) => label.includes('infection'));

describe('infection after an operation', () => {
  const OPERATE = '/surgery severe-wounds patient:Kurt roll:1';

  test.each([
    ['place:shelter', 30],
    ['place:field', 20],
    ['place:desperate', 10],
    ['place:field modifier:-5', 35],
    ['modifier:-15', 25],
  ])('in the scene %s, a T of 4 resists on %i', (scene, expectedChance) => {
    const session = party(...INTO.dying('Kurt'), `/scene ${scene}`, OPERATE);
    expect(findInfectionLabels(session.last)).toEqual([`${expectedChance}% Test Kurt for infection`]);
    expect(chances(session.press('infection'))).toEqual([expectedChance]);
  });

  test('an amputation offers the test too, and only a GM can press its button, once', () => {
    const session = party(...PLAYERS, ...stump('Kurt'), '/scene place:field');
    const card = session.play('/surgery amputation patient:Kurt roll:1');
    const outcomes = ['cat', 'gm', 'gm'].map((user) => session.press('infection', { as: user, on: card }).outcome);
    expect(outcomes).toEqual(['refused', 'done', 'refused']);
  });

  test('triage offers the test for each patient whom it operates on', () => {
    const session = party(...INTO.dying('Kurt'), ...stump('Mara'), '/character edit who:Elsa stats:Int120');
    const card = session.play('/scene place:field', '/triage go:true confirm:true');
    expect(findInfectionLabels(card).sort()).toEqual(['10% Test Mara for infection', '20% Test Kurt for infection']);
  });

  test.each([
    ['in a surgery', [...INTO.dying('Kurt'), OPERATE]],
    ['after setting a limb', [...INTO.severe('Kurt'), '/scene place:field', '/surgery set-limb patient:Kurt roll:1']],
    ['after a failure', [...INTO.dying('Kurt'), '/scene place:field', '/surgery severe-wounds patient:Kurt roll:100']],
  ])('there is no test %s', (_, commands) => {
    expect(findInfectionLabels(party(...commands).last)).toEqual([]);
  });
});

describe('house rules that restore the print', () => {
  test.each([5, 25])('desperate-cap %i is the best chance in a desperate spot', (cap) => {
    const session = party(...INTO.light('Mara'), `/campaign rule name:desperate-cap value:${cap}`);
    expect(session.play('/scene place:desperate').text).toContain(`${cap}% at best`);
    expect(chances(session.play('/surgery light-wounds patient:Mara roll:100'))).toEqual([cap]);
  });

  test.each([
    ['1.5', 2 * WEEK, 5],
    ['1,5', 2 * WEEK, 5],
    ['1.4', 15 * DAY, 5],
    ['2.1', 10 * DAY, 7],
  ])('care-pass %s makes three weeks take %i s, and a day at T 3 give %i W', (speed, expectedSeconds, expectedGain) => {
    const session = party(...INTO.severe('Mara', 10), `/campaign rule name:care-pass value:${speed}`);
    session.play('/surgery set-limb patient:Mara roll:1 die:2', '/surgery care patient:Mara roll:1');
    expect(session.due('Mara', 'strapped')).toEqual([2 * HOUR + expectedSeconds]);
    session.play('/advance time:1');
    expect(session.who('Mara').health).toBe(2 + expectedGain);
  });

  test('a decimal speed survives a change of speed at an odd second, and /clock set', () => {
    const session = party(...INTO.severe('Mara'), '/campaign rule name:care-fail value:1.33');
    session.play('/heal who:Mara cure:leg to:strapped die:2', '/surgery care patient:Mara roll:100');
    session.play('/advance time:7 s', '/campaign rule name:care-fail value:1.07');
    session.play('/clock set who:Mara clock:strapped time:101 s');
    expect(session.due('Mara', 'strapped')).toEqual([108]);
  });

  test.each(['care-pass value:0.5', 'care-pass value:1.555', 'week value:7.5', 'operation-wounds value:two'])(
    '%s is refused',
    (setting) => {
      expect(party().refuses(`/campaign rule name:${setting}`).text).toContain('takes');
    },
  );

  test.each([
    ['waking', [...INTO.asleep('Mara'), '/advance time:1']],
    ['a convalescence', [...INTO.convalescing('Mara'), '/advance time:12']],
    ['a limb is set', [...INTO.severe('Mara'), '/surgery set-limb patient:Mara roll:1']],
  ])('under operation-wounds one, the patient has 1 W after %s', (_, commands) => {
    const session = party('/campaign rule name:operation-wounds value:one', ...commands);
    expect(session.who('Mara')).toMatchObject({ health: 1, state: 'light' });
  });

  test('operation-wounds does not apply to aid, which is no operation', () => {
    const session = party('/campaign rule name:operation-wounds value:one');
    session.play('/wound who:Mara damage:2 injury:broken ribs', '/surgery aid patient:Mara roll:1');
    expect(session.who('Mara').health).toBe(10);
  });
});

describe('the scene on cards', () => {
  test('/wound shows it, with the buttons that change it', () => {
    const session = party('/wound who:Mara damage:1');
    expect(session.last.text).toContain('Treatment happens in a surgery');
    expect(session.press('in the field').title).toContain('in the field');
  });

  test.each(['field', 'shelter', 'desperate'])('hiring a physician in the scene %s offers a surgery', (place) => {
    const session = party(`/scene place:${place}`, '/physician hire name:Schulz');
    expect(session.last.text).toContain('not a surgery');
    session.press('in a surgery');
    expect(session.ward().scene.place).toBe('surgery');
  });

  test('hiring a physician in a surgery does not mention the scene', () => {
    expect(party('/physician hire').last.text).not.toContain('surgery');
  });
});
