import { describe, expect, test } from 'vitest';
import { originOf } from '../../../src/terminal/session.ts';
import { sit } from '../../support/sitting.ts';
import { chances, OPERATE, party } from './party.ts';

const HELD = `${OPERATE} holders:Berra, Ysolde`;

function hurt({ damage = 16, doses = 0 } = {}) {
  const table = party(`Chirurgery60 basic kit bandages99 anaesthetic${doses}`);
  table.play('@ann /character claim who:Odo', `/wound who:Hrolf damage:${damage}`);
  return table;
}

describe('who needs it', () => {
  test.each([OPERATE, HELD, `${OPERATE} holders:Berra`])(
    'exactly half needs none, and passes over holders: %s',
    (line) => {
      const table = hurt({ damage: 15, doses: 1 });
      expect(chances(table.play(line))).toEqual([60]);
      expect(table.who('Odo').stats.anaesthetic).toBe(1);
    },
  );

  test.each([
    [14, 'done'],
    [13, 'refused'],
  ])('half of 27 hp is not rounded: on %i the operation is %s', (health, outcome) => {
    const table = hurt();
    table.play(`/wound who:Berra damage:${27 - health}`);
    expect(table.send('/chirurgery operate patient:Berra').outcome).toBe(outcome);
  });

  test.each([
    ['holders come first', `${HELD} anaesthetic:true`, 40, 2],
    ['a GM’s word comes before a dose', `${OPERATE} anaesthetic:true`, 60, 2],
    ['a dose comes last', `${OPERATE} roll:1`, 60, 1],
    ['a failure uses the dose too', `${OPERATE} roll:100`, 60, 1],
    ['a player’s anaesthetic:true uses a dose', `@ann ${OPERATE} anaesthetic:true`, 60, 1],
  ])('below half, %s', (_, line, chance, doses) => {
    const table = hurt({ doses: 2 });
    expect(chances(table.play(line))).toEqual([chance]);
    expect(table.who('Odo').stats.anaesthetic).toBe(doses);
  });

  test.each([OPERATE, `@ann ${OPERATE} anaesthetic:true`])('with none, the refusal says what would do: %s', (line) => {
    expect(hurt().refuses(line).text).toMatch(/dose .* GM’s .* Str 30 between them\. Berra and Ysolde would do\./);
  });

  test('anaesthetic:false keeps the doses, and the refusal says so', () => {
    expect(hurt({ doses: 1 }).refuses(`${OPERATE} anaesthetic:false`).text).toContain('leave out anaesthetic:false');
  });
});

describe('holders', () => {
  test.each(['Berra, Ysolde', 'berra and yso', 'Berra & Ysolde', 'Berra; Ysolde,'])(
    'exactly three times the patient’s Str will do, at −20: %s',
    (holders) => {
      expect(chances(hurt().play(`@ann ${OPERATE} holders:${holders}`))).toEqual([40]);
    },
  );

  test('one point less will not, though a third holder makes it up', () => {
    const table = hurt();
    table.play('/character edit who:Ysolde stats:Str13', '/character add name:Pip stats:hp4 Str3');
    expect(table.refuses(HELD).text).toMatch(/Str 30 .* Str 29\. Berra, Ysolde and Pip would do/);
    table.play(`${HELD}, Pip`);
  });

  test.each([
    ['Ogre', 'two or more'],
    ['Ogre, Ogre', 'two or more'],
    ['Ogre, Odo', 'Odo is the chirurgeon'],
    ['Ogre, Hrolf', 'Hrolf is the patient'],
    ['Ogre, Nobody', 'Nobody'],
  ])('it takes two others: %s is refused', (holders, reason) => {
    const table = hurt({ doses: 1 });
    table.play('/character add name:Ogre stats:hp40 Str30');
    expect(table.refuses(`${OPERATE} holders:${holders}`).text).toContain(reason);
  });

  test('someone who is away cannot hold', () => {
    const table = hurt();
    table.play('/character edit who:Berra away:true');
    expect(table.refuses(`${OPERATE} holders:Berra, Ysolde`).text).toContain('Berra is not with Hrolf');
  });

  test.each([
    ['bleeding', ['/wound who:Berra damage:27']],
    ['unconscious', ['/wound who:Berra damage:27', '/chirurgery bind patient:Berra']],
    ['dead', ['/wound who:Berra damage:99']],
  ])('the %s cannot hold, and are not offered', (state, lines) => {
    const table = hurt();
    table.play(...lines);
    const { text, labels } = table.refuses(HELD);
    expect(text).toContain(`Berra is ${state}`);
    expect(labels.join()).not.toContain('Operate');
  });

  test('a patient with no Str on their sheet cannot be held', () => {
    const table = hurt();
    table.play('/character add name:Pip stats:hp1/9');
    expect(table.refuses('/chirurgery operate patient:Pip holders:Berra, Ysolde').text).toContain('/character edit');
  });

  test.each([OPERATE, `${OPERATE} holders:Berra`])('the refusal has a button with holders who would do: %s', (line) => {
    const table = hurt();
    expect(table.refuses(`@ann ${line}`).buttons).toMatchObject([
      { label: '40% Operate on Hrolf, held · Odo', detail: '+5 hp, uses bandage' },
    ]);
    expect(table.press('held', { as: 'ann' }).text).toContain('Berra and Ysolde hold Hrolf down');
  });

  test('with nobody strong enough, the refusal names the Str and offers no holders', () => {
    const table = hurt();
    table.play('/character edit who:Hrolf stats:Str11');
    const { text, labels } = table.refuses(OPERATE);
    expect(text).toMatch(/Str 33 between them\.$/);
    expect(labels.join()).not.toContain('Operate');
  });

  test('a player is not told a hidden patient’s Str', () => {
    const table = hurt();
    table.play('/character edit who:Hrolf hidden:true');
    for (const line of [OPERATE, `${OPERATE} holders:Berra`]) expect(table.asks(`@ann ${line}`).text).not.toMatch(/\d/);
  });

  test('holders are not made busy', () => {
    const table = hurt();
    table.play(HELD);
    expect(table.ward().characters.map(({ busyUntil }) => busyUntil > 0)).toEqual([true, false, false, true]);
  });

  test('completion adds a name to the list, and leaves out only those already in it', () => {
    const table = hurt();
    table.play('/character add name:Ber stats:hp4');
    const request = { ...originOf(), command: 'chirurgery operate', args: { holders: 'Berra, B' } };
    const values = table.app.complete(request, 'holders').map(({ value }) => value);
    expect(values).toContain('Berra, Ber');
    expect(values).not.toContain('Berra, Berra');
  });
});

describe('wandering monsters', () => {
  test.each([
    [0, HELD, [40]],
    [15, `${OPERATE} anaesthetic:true roll:1`, [60, 15]],
    [15, `${OPERATE} anaesthetic:true roll:100`, [60, 15]],
    [15, HELD, [40, 30]],
    [60, HELD, [40, 100]],
  ])('a chance of %i is rolled once, after the test, and doubled by holding: %s', (monsters, line, expected) => {
    expect(chances(hurt().play(`/scene monsters:${monsters}`, line))).toEqual(expected);
  });

  test('a monster finds the chirurgeon and holders at −5 to surprise, and the operation stands', () => {
    const table = hurt();
    const { text } = table.play('/scene monsters:60', `${HELD} roll:1`);
    expect(text).toMatch(/60% doubled, held to 100%.* monster comes! .* −5 to surprise/);
    expect(table.who('Hrolf').health).toBe(19);
  });

  test('with no holders there is no penalty to surprise', () => {
    const { text } = hurt({ doses: 1 }).play('/scene monsters:100', OPERATE);
    expect(text).toContain('A wandering monster comes!');
    expect(text).not.toContain('surprise');
  });

  test('a GM who rolls for monsters is told the whole rule', () => {
    expect(hurt().play(HELD).text).toMatch(/doubles the chance .* If one comes, .* −5 to surprise/);
  });
});

test('semicolons set off a holder whose name has a comma', () => {
  const table = sit('adnd', 'Pip hp9 Str5; Odo hp9 Healing60 Chirurgery60 kit bandages1; Smith hp9 Str9');
  table.play('/character add name:Smith, John stats:hp9 Str9', '/wound who:Pip damage:6');
  expect(table.play('/chirurgery operate patient:Pip holders:Smith, John; Smith').text).toContain(
    'Smith, John and Smith hold',
  );
});
