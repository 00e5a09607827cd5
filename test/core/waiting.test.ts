import { describe, expect, test } from 'vitest';
import { INTO, party, ROUND, SECOND_SURGEON, stages, WEEK } from '../rules/wfrp/party.ts';
import { DAY, HOUR, MINUTE } from '../support/sitting.ts';

const setLimb = (who, options = 'roll:100') => `/surgery set-limb patient:${who} ${options}`;
const staunch = (who, options) => `/surgery stop-bleeding patient:${who} ${options}`;
const limbs = (...lines) => party(SECOND_SURGEON, ...INTO.severe('Mara'), ...INTO.severe('Kurt'), ...lines);

describe('being busy', () => {
  test('the result is applied at once, and time stands still', () => {
    const table = limbs(setLimb('Mara', 'roll:1'));
    expect([table.now, ...stages(table, 'Mara')]).toEqual([0, 'strapped']);
  });

  test.each([
    ['the healer', 'Kurt', 'Elsa', 2 * HOUR],
    ['the patient', 'Mara', 'Ida', 2 * HOUR],
    ['both', 'Mara', 'Elsa', 2 * HOUR],
    ['neither', 'Kurt', 'Ida', 0],
  ])('with %s busy, %s and %s wait %i seconds', (_, patient, healer, wait) => {
    expect(limbs(setLimb('Mara'), setLimb(patient, `healer:${healer}`)).now).toBe(wait);
  });

  test('the wait lasts until the later of the two is free', () => {
    const table = limbs(setLimb('Mara'), '/advance time:30 min', setLimb('Kurt', 'healer:Ida roll:100'));
    table.play(setLimb('Kurt', 'healer:Elsa'));
    expect(table.now).toBe(2.5 * HOUR);
  });

  test.each(['heavy', 'light'].flatMap((state) => [1, 100].map((roll) => [state, roll])))(
    '%s-wounds takes a turn on a roll of %i',
    (state, roll) => {
      const table = limbs(...INTO[state]('Otto'), `/surgery ${state}-wounds patient:Otto roll:${roll}`);
      table.play(setLimb('Mara'));
      expect(table.now).toBe(MINUTE);
    },
  );

  test('everybody’s clocks run during a wait', () => {
    const table = limbs(...INTO.light('Otto'), '/advance time:23 hours', setLimb('Mara'), setLimb('Kurt'));
    expect(table.who('Otto').state).toBe('well');
  });
});

describe('emergencies', () => {
  test('one does not wait for an operation, nor cut it short', () => {
    const table = limbs(setLimb('Mara'), ...INTO.bleeding('Mara'), staunch('Mara', 'healer:Elsa roll:1'));
    expect(table.now).toBe(0);
    table.play(setLimb('Kurt'));
    expect(table.now).toBe(2 * HOUR);
  });

  test.each([
    ['Kurt', 'Otto', 0],
    ['Kurt', 'Elsa', ROUND],
    ['Mara', 'Otto', ROUND],
  ])('after Elsa fails on Mara, %s and %s wait %i seconds', (patient, healer, wait) => {
    const table = party(...INTO.bleeding('Mara'), ...INTO.bleeding('Kurt'), staunch('Mara', 'roll:100'));
    table.play(staunch(patient, `healer:${healer}`));
    expect(table.now).toBe(wait);
  });

  test('an operation waits for one', () => {
    expect(limbs(...INTO.bleeding('Otto'), staunch('Otto', 'roll:1'), setLimb('Mara')).now).toBe(ROUND);
  });
});

describe('after a wait', () => {
  test('if the patient died, the wait stands, nothing is rolled and the reply says why', () => {
    const table = party('/campaign rule name:bleed-out value:1', ...INTO.bleeding('Mara', 12));
    const { rolls, text } = table.play(staunch('Mara', 'roll:100'), staunch('Mara', 'roll:1 confirm:true'));
    expect([table.now, table.who('Mara').state, rolls]).toEqual([ROUND, 'dead', []]);
    expect(text).toContain('Mara dies of blood loss');
  });

  test('if the patient mended, nothing is rolled', () => {
    const table = limbs(...INTO.light('Otto'), '/advance time:23 hours', setLimb('Mara'));
    const { rolls, text } = table.play('/surgery light-wounds patient:Otto healer:Elsa');
    expect(rolls).toEqual([]);
    expect(text).toContain('Otto is well');
  });

  test('if the limb was lost, the reply names it and no other limb is set', () => {
    const table = party(...INTO.severe('Mara'), `/advance time:${WEEK - HOUR} seconds`);
    table.play('/wound who:Mara damage:0 injury:broken arm', setLimb('Mara'));
    expect(table.play(setLimb('Mara', 'roll:1 confirm:true')).text).toContain('too late for Mara’s broken left leg');
    expect(stages(table, 'Mara')).toEqual(['permanent', 'unset']);
  });

  test('if the healer is no longer able, nothing is rolled', () => {
    const table = party('/wound who:Elsa damage:4 injury:bleeding d4', staunch('Elsa', 'roll:100'));
    const { rolls, text } = table.play(staunch('Elsa', 'healer:Elsa roll:1 dice:2'));
    expect(rolls.map(({ die }) => die)).toEqual(['d4']);
    expect(text).toContain('in no state to act');
  });
});

describe('a deadline', () => {
  test.each([
    ['severe-wounds', INTO.dying, DAY, 'operated'],
    ['set-limb', INTO.severe, WEEK, 'strapped'],
  ])('%s begun a second before it counts, and the reply names the ruling', (treatment, needing, limit, stage) => {
    const table = party(...needing('Mara'), `/advance time:${limit - 1} seconds`);
    expect(table.play(`/surgery ${treatment} patient:Mara roll:1`).text).toContain('began before the deadline');
    table.play('/advance time:1 hour');
    expect(stages(table, 'Mara')).toEqual([stage]);
  });

  test('a wait that ends on it is too late', () => {
    const table = party(...INTO.severe('Mara'), `/advance time:${WEEK - 2 * HOUR} seconds`, setLimb('Mara'));
    table.play(setLimb('Mara', 'roll:1 confirm:true'));
    expect(stages(table, 'Mara')).toEqual(['permanent']);
  });
});
