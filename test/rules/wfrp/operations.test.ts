import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../support/sitting.ts';
import { chances, INTO, party, SECOND_SURGEON, stages, stump, WEEK } from './party.ts';

const LENGTH = 2 * HOUR;

describe.each([
  ['severe-wounds', INTO.dying],
  ['set-limb', INTO.severe],
  ['amputation', stump],
])('%s', (operation, needing) => {
  test('it takes Surgery', () => {
    const table = party(...needing('Mara'));
    expect(table.refuses(`/surgery ${operation} patient:Mara healer:Otto`).text).toContain('does not have Surgery');
  });

  test('it is refused while any injury bleeds', () => {
    const table = party(...needing('Mara'), '/wound who:Mara damage:0 injury:severed foot');
    expect(table.refuses(`/surgery ${operation} patient:Mara`).text).toContain('still bleeding');
  });

  test.each(['', 'healer:Elsa confirm:true'])('nobody does it to themself, with options “%s”', (options) => {
    const table = party(...needing('Elsa'));
    expect(table.refuses(`/surgery ${operation} patient:Elsa ${options}`).text).toContain('cannot operate on themself');
  });

  test('a lesser surgeon is chosen when the best is the patient', () => {
    const table = party(SECOND_SURGEON, ...needing('Elsa'));
    expect(table.play(`/surgery ${operation} patient:Elsa roll:1`).text).toMatch(/^Ida/);
  });

  test('it is refused without its injury', () => {
    expect(party(...INTO.heavy('Mara')).refuses(`/surgery ${operation} patient:Mara`).text).toContain('Mara has no');
  });

  test.each([1, 100])('it keeps the surgeon for 2 hours on a roll of %i', (roll) => {
    const table = party(...needing('Mara'), ...INTO.light('Kurt'), `/surgery ${operation} patient:Mara roll:${roll}`);
    table.play('/surgery light-wounds patient:Kurt healer:Elsa');
    expect(table.now).toBe(LENGTH);
  });
});

describe('severe-wounds', () => {
  test('a pass ends the deadline, and they sleep for 24 hours from its end', () => {
    const table = party(...INTO.dying('Mara', 12), '/surgery severe-wounds patient:Mara roll:55');
    expect(table.who('Mara')).toMatchObject({
      health: 0,
      state: 'asleep',
      clocks: [{ kind: 'sleep', due: LENGTH + DAY }],
    });
  });

  test('a failure kills', () => {
    expect(party(...INTO.dying('Mara'), '/surgery severe-wounds patient:Mara roll:56').who('Mara').state).toBe('dead');
  });

  test('one test and one sleep serve every staunched bleeding wound', () => {
    const table = party(...INTO.bleeding('Mara'), ...INTO.bleeding('Mara'));
    table.play('/surgery stop-bleeding patient:Mara roll:1', '/surgery severe-wounds patient:Mara roll:1');
    expect(stages(table, 'Mara')).toEqual(['operated', 'operated']);
    expect(table.who('Mara').clocks).toHaveLength(1);
  });

  test('a second operation starts the sleep again', () => {
    const table = party(...INTO.asleep('Mara'), '/advance time:5 hours', ...INTO.bleeding('Mara'));
    table.play('/surgery stop-bleeding patient:Mara roll:1', '/surgery severe-wounds patient:Mara roll:1');
    expect(table.due('Mara', 'sleep')).toEqual([table.now + LENGTH + DAY]);
  });
});

describe('set-limb', () => {
  test.each([1, 2, 3, 4])('a D4 of %i straps it for a week more than that, from its end', (die) => {
    const table = party(...INTO.severe('Mara', 0), `/surgery set-limb patient:Mara roll:65 die:${die}`);
    expect(table.who('Mara').clocks).toEqual([{ kind: 'strapped', due: LENGTH + (die + 1) * WEEK }]);
  });

  test('the test is at +10, and at −10 for each failure, whoever failed', () => {
    const table = party(SECOND_SURGEON, ...INTO.severe('Mara'));
    const fail = (healer) => chances(table.play(`/surgery set-limb patient:Mara healer:${healer} roll:100`));
    expect(['Elsa', 'Elsa', 'Ida', 'Elsa'].flatMap(fail)).toEqual([65, 55, 35, 35]);
    expect(table.due('Mara', 'limb-lost')).toEqual([WEEK]);
  });

  test('failures can leave no chance, and the next try is then refused', () => {
    const table = party(...INTO.severe('Mara'), ...Array(7).fill('/surgery set-limb patient:Mara roll:100'));
    expect(table.refuses('/surgery set-limb patient:Mara').text).toContain('no chance');
  });

  test('a failure counts against that limb only, and new damage does not clear it', () => {
    const table = party(...INTO.severe('Mara'), '/surgery set-limb patient:Mara roll:100');
    table.play('/wound who:Mara damage:1 injury:dislocated shoulder');
    expect(chances(table.play('/surgery set-limb patient:Mara limb:shoulder roll:1'))).toEqual([65]);
    expect(chances(table.play('/surgery set-limb patient:Mara roll:1'))).toEqual([55]);
  });

  test.each([
    ['', ['strapped', 'unset']],
    ['limb:arm', ['unset', 'strapped']],
  ])('with options “%s” the limbs end up %j', (options, after) => {
    const table = party(...INTO.severe('Mara', 12), '/wound who:Mara damage:0 injury:broken arm');
    table.play(`/surgery set-limb patient:Mara roll:1 ${options}`);
    expect(stages(table, 'Mara')).toEqual(after);
    expect(table.who('Mara')).toMatchObject({ health: 0, state: 'severe' });
  });

  test('a limb that is not hurt is refused, with those that are', () => {
    expect(party(...INTO.severe('Mara')).refuses('/surgery set-limb patient:Mara limb:arm').text).toContain('left leg');
  });

  test('W come back by rest while the limb is strapped', () => {
    const table = party(...INTO.severe('Mara', 12), '/surgery set-limb patient:Mara roll:1', '/advance time:2 days');
    expect(table.who('Mara').health).toBe(1 + 2 * 3);
  });
});

describe('amputation', () => {
  test.each([1, 2, 3, 4, 5, 6])('a D6 of %i is a convalescence of 6 days more than that, from its end', (die) => {
    const table = party(...stump('Mara'), `/surgery amputation patient:Mara roll:55 die:${die}`);
    expect(table.who('Mara').clocks).toEqual([{ kind: 'convalescence', due: LENGTH + (6 + die) * DAY }]);
  });

  test('a failure kills', () => {
    expect(party(...stump('Mara'), '/surgery amputation patient:Mara roll:56').who('Mara').state).toBe('dead');
  });

  test('the reply names the ruling on its length', () => {
    expect(party(...stump('Mara'), '/surgery amputation patient:Mara roll:1').last.text).toContain(
      '2 hours, by our ruling',
    );
  });

  test.each([
    ['', ['operated', 'staunched']],
    ['limb:foot', ['staunched', 'operated']],
  ])('with options “%s” the stumps end up %j', (options, after) => {
    const table = party(...stump('Mara'), '/wound who:Mara damage:0 injury:severed foot');
    table.play('/surgery stop-bleeding patient:Mara roll:1', `/surgery amputation patient:Mara roll:1 ${options}`);
    expect(stages(table, 'Mara')).toEqual(after);
    expect(table.who('Mara').state).toBe('dying');
  });

  test.each([
    ['amputation', INTO.dying],
    ['severe-wounds', stump],
  ])('%s does not treat the other operation’s injury', (operation, other) => {
    expect(party(...other('Mara')).refuses(`/surgery ${operation} patient:Mara`).text).toContain('Mara has no');
  });
});
