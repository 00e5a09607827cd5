import { describe, expect, test } from 'vitest';
import { chances, DAY, HOUR, sit } from '../support/sitting.ts';

function party(...lines) {
  const table = sit('wfrp1e', 'Mara W20 M4 WS35 S3 T3 A2 Fel15; Elsa W6 T3 Int55 Surgery');
  table.play('@ann /character claim who:Mara', ...lines);
  return table;
}

const ailment = (options, who = 'Mara') => `/clock add who:${who} label:Tomb Rot ${options}`;
const withEffect = (effect, who?) => ailment(`time:30 days effect:${effect}`, who);

describe('effects', () => {
  test.each([
    [['T-1, WS-10'], { t: 2, ws: 25 }],
    [['WS halved'], { ws: 18 }],
    [['WS halved', 'WS-10', 'WS halved'], { ws: 13 }],
    [['all -1'], { m: 3, ws: 25, s: 2, t: 2, fel: 5 }],
    [['M-9, S-9, T-9, Fel-90'], { m: 1, s: 1, t: 1, fel: 0 }],
    [['S+1'], { s: 4 }],
  ])('%j give the effective figures %j', (effects, effective) => {
    expect(party(...effects.map((effect) => withEffect(effect))).who('Mara').effective).toEqual(effective);
  });

  test('a test uses the effective figure, and its arithmetic says why', () => {
    const table = party(withEffect('Int-10', 'Elsa'), '/wound who:Mara damage:1');
    const answer = table.play('/surgery light-wounds patient:Mara');
    expect(chances(answer)).toEqual([45]);
    expect(answer.text).toContain('Int 55 − 10 Tomb Rot');
  });

  test.each([
    ['T-1', 2],
    ['half healing', 2],
    ['no healing', 0],
    ['helpless', 3],
  ])('under “%s” a day of rest gives %i W', (effect, gain) => {
    const table = party('/wound who:Mara damage:10', withEffect(effect), '/advance time:1 day');
    expect(table.who('Mara').health).toBe(10 + gain);
  });

  test('the helpless cannot treat, and their care ends', () => {
    const table = party(
      '/wound who:Mara damage:10',
      '/surgery care patient:Mara roll:1',
      withEffect('helpless', 'Elsa'),
    );
    expect(table.who('Elsa')).toMatchObject({ state: 'well', fights: 'no' });
    expect(table.refuses('/surgery light-wounds patient:Mara').text).toContain('helpless');
    expect(table.play('/status who:Mara').text).not.toContain('Attended');
  });

  test.each([
    [ailment('time:3 days'), 'yes'],
    [withEffect('WS-10'), 'hampered'],
    [ailment('time:permanent effect:WS-10'), 'yes'],
    [withEffect('helpless'), 'no'],
    ['/wound who:Mara damage:5', 'yes'],
    ['/wound who:Mara damage:1 injury:bleeding', 'no'],
  ])('after %s, whether they can fight is “%s”', (line, fights) => {
    expect(party(line).who('Mara').fights).toBe(fights);
  });
});

describe('the course of an ailment', () => {
  test.each([
    ['3 days', 'active', 3 * DAY],
    ['until cured', 'active', null],
    ['permanent', 'permanent', 0],
  ])('with time:%s it is %s, and they are fit at %s', (time, stage, fit) => {
    expect(party(ailment(`time:${time}`)).who('Mara')).toMatchObject({ ailments: [{ name: 'tomb rot', stage }], fit });
  });

  test('it does nothing until its onset, and its time counts from then', () => {
    const table = party(ailment('time:2 days onset:5 hours effect:T-1'));
    expect(table.who('Mara')).toMatchObject({ effective: {}, clocks: [{ kind: 'onset', due: 5 * HOUR }] });
    table.play('/advance time:1 day');
    expect(table.who('Mara', 'ann')).toMatchObject({ effective: { t: 2 }, fit: 2 * DAY + 5 * HOUR });
  });

  test.each(['', 'onset:1 day'])('one that ends in death is a deadline, which is asked about: %s', (onset) => {
    const table = party(ailment(`time:1 hour ends:dead ${onset}`));
    expect(table.asks('/advance time:2 days').text).toContain('dies of Tomb Rot');
    table.press('Yes');
    expect(table.who('Mara').state).toBe('dead');
  });

  test('/clock remove ends one that has no clock', () => {
    const table = party(ailment('time:until cured effect:T-1'), '/clock remove who:Mara clock:Tomb');
    expect(table.who('Mara')).toMatchObject({ ailments: [], effective: {} });
  });

  test.each([
    ['time:3 days effect:Luck-1', 'no characteristic'],
    ['time:until cured ends:dead', 'needs a time'],
    ['time:permanent ends:dead', 'needs a time'],
    ['time:3 days onset:soon', '“soon”'],
    ['time:3 days dice:4', 'left over'],
  ])('%s is refused with its cause', (options, cause) => {
    expect(party().refuses(ailment(options)).text).toContain(cause);
  });
});

describe('secrets', () => {
  const seenByAnn = (table) =>
    ['/ward', '/status', '/log', '/timeline'].map((line) => table.play(`@ann ${line}`).text).join('\n');

  test('before its onset, a player is told that they are fit', () => {
    const table = party(ailment('time:2 days onset:1 day effect:helpless'));
    expect(table.last.private).toBe(true);
    expect(table.who('Mara', 'ann')).toMatchObject({ ailments: [], clocks: [], fit: 0, fights: 'yes' });
    expect(seenByAnn(table)).not.toMatch(/Tomb|ails/);
  });

  test.each(['', 'ends:dead'])('“until all are fit” stops on the day on the card, before an onset: %s', (ending) => {
    const table = party(ailment(`time:9 days onset:5 days ${ending}`), '/wound who:Mara damage:4');
    expect(table.last.text).toContain('Fit on Day 3');
    table.press('Until all are fit');
    expect(table.now).toBe(2 * DAY);
  });

  test('with nothing else to wait for, a GM can wait one out', () => {
    expect(party(ailment('time:9 days onset:5 days'), '/advance time:fit').now).toBe(14 * DAY);
  });

  test('of a hidden one, a player sees the effects, and no name, clock or forecast', () => {
    const table = party(ailment('time:2 days hidden:true ends:dead effect:T-1'));
    expect(table.last.private).toBe(true);
    const known = { ailments: [{ name: 'unknown', stage: 'active' }], effective: { t: 2 }, clocks: [], fit: null };
    expect(table.who('Mara', 'ann')).toMatchObject(known);
    expect(seenByAnn(table)).toContain('Something ails');
    expect(seenByAnn(table)).not.toMatch(/Tomb|dies|Day 3/);
  });

  test('the question about a hidden deadline is private, and the death does not name it', () => {
    const table = party(ailment('time:2 days hidden:true ends:dead'));
    expect(table.asks('/advance time:3 days')).toMatchObject({ private: true, pings: [] });
    expect(table.press('Yes').text).toContain('Mara dies');
    expect(seenByAnn(table)).not.toContain('Tomb');
  });

  test.each(['/undo', '/clock set who:Mara clock:Tomb time:1 day', '/clock remove who:Mara clock:Tomb'])(
    '%s does not name it to players',
    (line) => {
      const table = party(ailment('time:2 days hidden:true'), line);
      expect(table.last.private || !table.last.text.includes('Tomb')).toBe(true);
      expect(seenByAnn(table)).not.toContain('Tomb');
    },
  );
});
