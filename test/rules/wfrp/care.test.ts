import { describe, expect, test } from 'vitest';
import { DAY, HOUR, sit } from '../../support/sitting.ts';
import { chances, INTO, PLAYERS, party, SECOND_SURGEON, WEEK } from './party.ts';

const PASS = '/surgery care patient:Kurt roll:55';
const FAIL = '/surgery care patient:Kurt roll:56';
const END = '/surgery end-care patient:Kurt';
const HURT = '/wound who:Kurt damage:38';
const STRAPPED = [...INTO.severe('Kurt', 0), '/heal who:Kurt cure:broken to:strapped die:2'];

/** What a day of rest gives Kurt, whose T is 4. */
function dayGives(table) {
  const before = table.who('Kurt').health;
  table.play('/advance time:1 day confirm:true');
  return table.who('Kurt').health - before;
}

describe.each([
  ['a pass', PASS, 3],
  ['a failure', FAIL, 2],
])('after %s', (_, care, speed) => {
  test(`a day of rest gives ${speed} x T`, () => {
    expect(dayGives(party(HURT, care))).toBe(speed * 4);
  });

  test(`strapping runs ${speed}x`, () => {
    expect(party(...STRAPPED, care).due('Kurt', 'strapped')).toEqual([(3 * WEEK) / speed]);
  });

  test(`convalescence runs ${speed}x`, () => {
    expect(party(...INTO.convalescing('Kurt'), care).due('Kurt', 'convalescence')).toEqual([(12 * DAY) / speed]);
  });

  test('the reply names the ruling', () => {
    expect(party(HURT, care).last.text).toMatch(new RegExp(`house rule care-\\w+: ${speed}`));
  });
});

describe('its pace', () => {
  test('only the time after care starts is hastened', () => {
    expect(party(...STRAPPED, '/advance time:6 days', PASS).due('Kurt', 'strapped')).toEqual([11 * DAY]);
  });

  test('the end is rounded up to a second', () => {
    expect(party(...STRAPPED, '/advance time:2 seconds', PASS).due('Kurt', 'strapped')).toEqual([WEEK + 2]);
  });

  test('what is left when care ends runs at its own pace', () => {
    expect(party(...STRAPPED, PASS, '/advance time:2 days', END).due('Kurt', 'strapped')).toEqual([17 * DAY]);
  });

  test('care that came first hastens a clock that starts later, but not the operation', () => {
    const table = party(...INTO.severe('Kurt'), PASS, '/surgery set-limb patient:Kurt roll:1 die:2');
    expect(table.due('Kurt', 'strapped')).toEqual([2 * HOUR + WEEK]);
  });

  test.each([
    ['sleep', INTO.asleep('Kurt'), DAY],
    ['death', INTO.dying('Kurt'), DAY],
    ['limb-lost', INTO.severe('Kurt'), WEEK],
    ['custom', ['/clock add who:Kurt label:Pox time:3 days'], 3 * DAY],
    ['rest', [HURT], DAY],
  ])('a %s clock does not move', (kind, lines, due) => {
    expect(party(...lines, '/advance time:1 hour', PASS).due('Kurt', kind)).toEqual([due]);
  });

  test('the heavily wounded may be attended, and still do not recover', () => {
    expect(dayGives(party(...INTO.heavy('Kurt'), PASS))).toBe(0);
  });

  test('it waits for nobody', () => {
    expect(party(...INTO.severe('Kurt'), '/surgery set-limb patient:Kurt roll:1', PASS).now).toBe(0);
  });

  test('it makes nobody busy', () => {
    expect(party(HURT, PASS, '/surgery light-wounds patient:Kurt').now).toBe(0);
  });
});

describe('who may have it', () => {
  test.each([
    ['the fit', [], 'is fit'],
    ['the dead', INTO.dead('Kurt'), 'is dead'],
    ['no chance', [HURT, '/scene modifier:-55'], 'no chance'],
    ['a surgeon who is not able', [HURT, ...INTO.asleep('Elsa')], 'Elsa is asleep'],
  ])('it is refused with %s, even after a GM’s yes', (_, lines, cause) => {
    expect(party(...lines).refuses('/surgery care patient:Kurt healer:Elsa confirm:true').text).toContain(cause);
  });

  test('it takes Surgery or Heal Wounds', () => {
    expect(party(HURT).refuses('/surgery care patient:Kurt healer:Mara').text).toContain('Surgery or Heal Wounds');
  });

  test('“everyone” tests once for each who is alive, not fit and not yet attended', () => {
    const table = party(SECOND_SURGEON, ...INTO.dead('Ida'), HURT, FAIL, ...INTO.light('Mara'), ...INTO.heavy('Otto'));
    expect(chances(table.play('/surgery care patient:everyone roll:1'))).toEqual([55, 55]);
    expect(dayGives(table)).toBe(8);
    expect(table.refuses('/surgery care patient:everyone').text).toContain('Nobody is waiting');
  });

  test('a surgeon attends 32 patients at most', () => {
    const patients = Array.from({ length: 33 }, (_, index) => `Pikeman${String.fromCharCode(0x4e00 + index)}`);
    const table = sit('wfrp1e', `Elsa W6 T3 Int55 Surgery; ${patients.map((name) => `${name} W3/7 T3`).join('; ')}`);
    expect(table.play('/surgery care patient:everyone').rolls).toHaveLength(32);
    expect(table.refuses(`/surgery care patient:${patients[32]}`).text).toContain('32 patients');
    table.play(`/surgery end-care patient:${patients[0]}`, `/surgery care patient:${patients[32]}`);
  });
});

describe('its test', () => {
  test('ending and restarting does not reroll it', () => {
    const table = party(HURT, FAIL, END);
    expect(table.play(PASS).rolls).toEqual([]);
    expect(dayGives(table)).toBe(8);
  });

  test('a new wound does not reroll it', () => {
    expect(party(HURT, FAIL, END, ...INTO.light('Kurt'), PASS).last.rolls).toEqual([]);
  });

  test('it lapses when the patient is fit', () => {
    expect(dayGives(party(HURT, FAIL, '/advance time:fit', HURT, PASS))).toBe(12);
  });

  test('another surgeon takes over with their own, and the first one’s still holds', () => {
    const table = party(SECOND_SURGEON, HURT, FAIL);
    expect(chances(table.play('/surgery care patient:Kurt healer:Ida roll:1'))).toEqual([45]);
    expect(dayGives(table)).toBe(12);
    expect(table.play('/surgery care patient:Kurt healer:Elsa').rolls).toEqual([]);
    expect(dayGives(table)).toBe(8);
  });

  test('asking again while attending is a GM’s question, and a yes is a new test', () => {
    const table = party(...PLAYERS, HURT, PASS);
    table.refuses('@bob /surgery care patient:Kurt confirm:true');
    table.asks(FAIL);
    table.press('Yes');
    expect(dayGives(table)).toBe(8);
  });
});

describe('its end', () => {
  test('end-care ends it', () => {
    expect(dayGives(party(HURT, PASS, END))).toBe(4);
  });

  test('only the surgeon’s player or a GM may end it', () => {
    const table = party(...PLAYERS, HURT, PASS);
    table.refuses(`@cat ${END}`);
    table.play(`@bob ${END}`);
    expect(table.refuses(END).text).toContain('not attended');
  });

  test('it ends when the patient is fit', () => {
    expect(dayGives(party(HURT, PASS, '/advance time:fit', HURT))).toBe(4);
  });

  test('it ends when the patient dies', () => {
    const table = party(...STRAPPED, PASS, ...INTO.dead('Kurt'), '/character spare who:Kurt');
    expect(table.refuses(END).text).toContain('not attended');
  });

  test.each(['bleeding', 'dying', 'asleep', 'convalescing', 'dead'])('it ends when the surgeon is %s', (state) => {
    expect(dayGives(party(HURT, PASS, ...INTO[state]('Elsa')))).toBe(4);
  });

  test.each(['severe', 'heavy', 'light'])('it goes on when the surgeon is %s', (state) => {
    expect(dayGives(party(HURT, PASS, ...INTO[state]('Elsa')))).toBe(12);
  });

  test('it does not come back by itself when the surgeon does', () => {
    expect(dayGives(party(HURT, PASS, ...INTO.bleeding('Elsa'), '/heal who:Elsa cure:bleeding'))).toBe(4);
  });

  test('it ends when the surgeon leaves the campaign', () => {
    expect(dayGives(party(HURT, PASS, '/character remove who:Elsa'))).toBe(4);
  });
});

describe('what is said of its pace', () => {
  const attended = (...lines) => party(...lines, '/surgery care patient:Mara roll:1');

  test.each([
    ['heavily wounded', INTO.heavy('Mara')],
    ['severely wounded', INTO.severe('Mara')],
    ['dying', INTO.dying('Mara')],
    ['up and about', [...INTO.light('Mara'), '/rest who:Mara mode:active']],
  ])('someone %s is not said to be mending', (_, lines) => {
    const table = attended(...lines);
    expect(table.last.text).toContain('Mara is not mending yet');
    expect(table.play('/status who:Mara').text).toContain('Attended by Elsa, but not mending yet.');
  });

  test.each([
    ['and mending 3 times as fast', INTO.light('Mara')],
    ['and their injuries mend 3 times as fast', INTO.convalescing('Mara')],
  ])('someone whom it hastens is told “%s”', (remark, lines) => {
    expect(attended(...lines).play('/status who:Mara').text).toContain(remark);
  });
});
