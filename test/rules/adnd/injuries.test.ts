import { describe, expect, test } from 'vitest';
import { chances, DAY, HOUR, OPERATE, party } from './party.ts';

const SET = '/chirurgery set-bone patient:Hrolf';
const REPAIR = '/chirurgery critical patient:Hrolf';

function injured(injury, { damage = 0, gear = 'advanced kit bandages5 silk50' } = {}) {
  const table = party(`Chirurgery75 ${gear}`);
  table.play(`/wound who:Hrolf damage:${damage} injury:${injury}`);
  return table;
}

const stages = (table) => table.who('Hrolf').injuries.map(({ stage }) => stage);

describe.each([
  ['set-bone', 'broken arm', SET, 'unset'],
  ['critical', 'critical chest', REPAIR, 'open'],
])('%s', (_, injury, line, untreated) => {
  test('exactly a third of the hp may be missing', () => {
    expect(chances(injured(injury, { damage: 10 }).play(line))).toEqual([75]);
  });

  test.each([`${OPERATE} roll:1`, '/advance time:1 day'])('one more is too many, until after %s', (help) => {
    const table = injured(injury, { damage: 11 });
    expect(table.refuses(line).text).toMatch(/a third .* on 19\/30, and need 20\./);
    table.play(help, line);
  });

  test.each([75, 76])('on a roll of %i it takes an hour and a bandage, no silk, and gives no hp', (roll) => {
    const table = injured(injury, { damage: 3 });
    table.play(`${line} roll:${roll}`);
    expect(table.who('Odo').stats).toMatchObject({ bandages: 4, silk: 50 });
    expect(table.ward().characters[0]).toMatchObject({ health: 27, busyUntil: HOUR });
  });

  test('a failure leaves the injury, and a second try that day is a GM’s question', () => {
    const table = injured(injury);
    table.play(`${line} roll:76`);
    expect(stages(table)).toEqual([untreated]);
    expect(table.asks(line).text).toContain('less than a day ago');
  });

  test('the scene counts, but no monster is rolled', () => {
    expect(chances(injured(injury).play('/scene place:field monsters:50', line))).toEqual([55]);
  });

  test.each([
    ['advanced kit', 'a bandage'],
    ['bandages1', 'kit'],
  ])('with only %s it is refused', (gear, lack) => {
    expect(injured(injury, { gear }).refuses(line).text).toContain(lack);
  });

  test('it is refused on oneself, and without the injury', () => {
    const table = injured(injury);
    table.play(`/wound who:Odo damage:0 injury:${injury}`);
    expect(table.refuses(line.replace('Hrolf', 'Odo')).text).toContain('themself');
    expect(table.refuses(line.replace('Hrolf', 'Berra')).text).toContain('Berra has no');
  });

  test('time alone never mends the injury', () => {
    const table = injured(injury, { damage: 3 });
    table.play('/advance time:400 days');
    expect(table.who('Hrolf')).toMatchObject({ health: 30, fit: null, injuries: [{ stage: untreated }] });
  });
});

describe('a bone', () => {
  test.each([28, 10])('is strapped, and knits %i days after the setting ends', (days) => {
    const table = injured('broken arm');
    if (days !== 28) table.play(`/campaign rule name:bone-days value:${days}`);
    table.play(`${SET} roll:75`);
    expect(table.due('Hrolf', 'bone')).toEqual([HOUR + days * DAY]);
    table.play(`/advance time:${days * 1440 - 1} min`);
    expect(stages(table)).toEqual(['strapped']);
    table.play('/advance time:1 min');
    expect(table.who('Hrolf')).toMatchObject({ injuries: [], fit: table.now });
  });

  test('is set with a basic kit, at 69 at most', () => {
    expect(chances(injured('broken arm', { gear: 'basic kit bandages1' }).play(SET))).toEqual([69]);
  });

  test.each([
    ['', ['strapped', 'unset']],
    ['limb:leg', ['unset', 'strapped']],
  ])('is set one at a time, the oldest unless limb says otherwise: “%s”', (limb, expected) => {
    const table = injured('broken arm');
    table.play('/wound who:Hrolf damage:0 injury:broken left leg', `${SET} roll:1 ${limb}`);
    expect(stages(table)).toEqual(expected);
  });

  test('knits as fast for the active as for those in bed', () => {
    const table = injured('broken arm');
    table.play(`${SET} roll:1`, '/rest who:Hrolf mode:active');
    expect(table.who('Hrolf').fit).toBe(HOUR + 28 * DAY);
  });
});

test('a critical wound needs the advanced kit, which a button buys, and a pass removes it', () => {
  const table = injured('critical chest', { gear: 'basic kit bandages1' });
  expect(table.refuses(REPAIR).text).toContain('an advanced kit');
  table.press('Buy an advanced kit · Odo');
  expect(table.play(`${REPAIR} roll:75`).labels.join()).not.toContain('advanced kit');
  expect(stages(table)).toEqual([]);
});
