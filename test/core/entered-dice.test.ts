import { describe, expect, test } from 'vitest';
import { INTO, PLAYERS, party, ROUND } from '../rules/wfrp/party.ts';
import { DAY, sit } from '../support/sitting.ts';

const ONE_ROUND = '/advance time:1 round';
const RETRY = '/surgery stop-bleeding patient:Mara healer:Elsa';

const onZero = (...lines) => party(...PLAYERS, ...INTO.bleeding('Mara', 12), `${RETRY} roll:100`, ...lines);
const thrown = ({ rolls }) => rolls.map(({ die, value, entered }) => `${die} ${entered ? value : 'by the bot'}`);

describe('which rolls `dice` stands for', () => {
  test('the wait’s rolls, while `roll` is still the test', () => {
    const table = onZero(`${RETRY} roll:5 dice:50`);
    expect(thrown(table.last)).toEqual(['d100 50', 'd100 5']);
    expect(table.last.text).toContain('on 51 or more. Rolled 50 (entered): survived.');
    expect(table.who('Mara').state).toBe('dying');
  });

  test('never a test, though `roll` is left out', () => {
    expect(thrown(onZero(`${RETRY} dice:50`).last)).toEqual(['d100 50', 'd100 by the bot']);
  });

  test('bleeders in the order that they were added, each their loss and then the chart', () => {
    const table = party('/fight hurt:Kurt 39 bleeding d6, Mara 12 bleeding d4', `${ONE_ROUND} dice:1, 50, 3, 41`);
    expect(thrown(table.last)).toEqual(['d4 1', 'd100 50', 'd6 3', 'd100 41']);
    expect(['Mara', 'Kurt'].map((name) => table.who(name).state)).toEqual(['bleeding', 'dead']);
  });

  test('the first rolls, and then the bot takes over', () => {
    const table = party('/wound who:Kurt damage:0 injury:bleeding d4', '/advance time:2 rounds dice:4 confirm:true');
    expect(thrown(table.last)).toEqual(['d4 4', 'd4 by the bot']);
  });

  test('a length of time, as the total of its dice', () => {
    const table = party('/advance time:2d6+1 days dice:7', '/clock add who:Mara label:Pox time:1d10 days dice:3');
    expect([table.now, table.due('Mara', 'custom')]).toEqual([8 * DAY, [11 * DAY]]);
    table.play('/clock set who:Mara clock:Pox time:1d4 days dice:1');
    expect(table.due('Mara', 'custom')).toEqual([9 * DAY]);
  });

  test('a wandering monster', () => {
    const table = sit('adnd', 'Hrolf hp21/30; Odo hp18 Healing60 Chirurgery60 basic kit bandages9');
    const { text } = table.play('/scene monsters:10', '/chirurgery operate patient:Hrolf roll:1 dice:10');
    expect(text).toContain('Rolled 10 (entered). A wandering monster comes!');
  });

  test('the rolls of a request that waited for a yes', () => {
    const table = onZero();
    table.asks('/advance time:2 rounds dice:1, 2');
    expect(thrown(table.press('Yes'))).toEqual(['d100 1', 'd100 2']);
  });
});

describe('as typed', () => {
  test.each(['2, 00', '2,100', '02 00', '2; 100.', '2 and 100', '２，１００'])('“%s” is 2 and then 100', (dice) => {
    const table = party('/wound who:Mara damage:12 injury:bleeding d4', `${ONE_ROUND} dice:${dice}`);
    expect(thrown(table.last)).toEqual(['d4 2', 'd100 100']);
  });

  test.each([
    ['101', 'd100, which shows 1 to 100, not 101'],
    ['0', 'd100, which shows 1 to 100, not 0'],
    ['50, 7', '7 would be left over'],
    ...['3+4', '-5', '2.5', 'd100', 'and'].map((dice) => [dice, 'takes whole numbers']),
  ])('“%s” is refused: %s', (dice, cause) => {
    expect(onZero().refuses(`${RETRY} dice:${dice} roll:5`).text).toContain(cause);
  });

  test.each(['/advance time:1', '/surgery care patient:Mara', '/heal who:Mara amount:1'])(
    'a die that %s has no roll for is refused',
    (line) => expect(party(...INTO.light('Mara')).refuses(`${line} dice:3`).text).toContain('left over'),
  );

  test('a player needs trust-players, and is asked about a life all the same', () => {
    const table = onZero('/character edit who:Elsa player:@ann');
    expect(table.refuses(`@ann ${RETRY} dice:1`).text).toContain('Only a GM');
    table.play('/campaign rule name:trust-players value:on');
    table.asks(`@ann ${RETRY} dice:1`);
  });

  test('whoever is asked about a life is told of the dice that were given for it', () => {
    const table = onZero('/campaign rule name:trust-players value:on');
    expect(table.asks(`@bob ${RETRY} dice:99`).text).toContain(
      'Real dice were given, and the odds leave them out: 99.',
    );
    table.play(`${RETRY} dice:1 roll:1`);
    expect(table.asks('@bob /surgery severe-wounds patient:Mara roll:98').text).toContain('A real die was given: 98.');
  });
});

describe('a GM’s single round', () => {
  const fraught = (...lines) => party('/wound who:Mara damage:10 injury:bleeding d4', ...lines);

  test.each(['2', '3, 50', '4, 41'])('it is not asked about when dice:%s covers every roll for a life', (dice) => {
    expect(fraught(`${ONE_ROUND} dice:${dice}`).now).toBe(ROUND);
  });

  test('the bot may roll for someone who is in no danger', () => {
    const table = fraught('/wound who:Kurt damage:0 injury:bleeding d6', `${ONE_ROUND} dice:1`);
    expect(thrown(table.last)).toEqual(['d4 1', 'd6 by the bot']);
  });

  test.each([
    ['the chart is left to the bot', [], '3'],
    ['another’s life is left to the bot', INTO.bleeding('Kurt', 40), '1'],
    ['a deadline falls in it', [...INTO.dying('Kurt'), '/clock set who:Kurt clock:death time:1 round'], '1'],
    ['it is another’s last', ['/campaign rule name:bleed-out value:1', ...INTO.bleeding('Kurt', 40)], '1'],
  ])('it is asked about when %s', (_, lines, dice) => {
    expect(fraught(...lines).asks(`${ONE_ROUND} dice:${dice}`).title).toBe('Let 10 seconds pass?');
  });

  test('two rounds are asked about, whatever the dice', () => {
    expect(fraught().asks('/advance time:2 rounds dice:1, 1').text).toContain('Mara is bleeding');
  });
});
