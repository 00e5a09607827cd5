import { describe, expect, test } from 'vitest';
import { OPERATE, party } from './party.ts';

const WOUND = '/wound who:Hrolf damage:12';
const BUY = '/chirurgery buy who:Odo item:';

describe('what an operation uses', () => {
  test.each([
    ['bandages1', 'a kit', 'Buy a basic kit'],
    ['basic kit', 'a bandage', 'Buy 10 bandages'],
  ])('with only %s it needs %s, and a button buys that', (gear, lack, button) => {
    const table = party(`Chirurgery60 ${gear}`);
    table.play(WOUND);
    expect(table.refuses(OPERATE).text).toContain(`needs ${lack}`);
    table.press(button);
    table.play(OPERATE);
  });

  test.each([
    ['a pass', 25, 'roll:1', 15, 23],
    ['a failure', 25, 'roll:100', 15, 18],
    ['exactly enough silk', 10, 'roll:1', 0, 23],
    ['too little silk', 9, 'roll:1', 9, 22],
    ['too little silk, though asked for', 9, 'roll:1 silk:true', 9, 22],
    ['silk:false', 25, 'roll:1 silk:false', 25, 22],
  ])('one bandage, and 10 feet of silk if it can: %s', (_, feet, options, silk, health) => {
    const table = party(`Chirurgery60 basic kit bandages3 silk${feet}`);
    table.play(WOUND, `${OPERATE} ${options}`);
    expect(table.who('Odo').stats).toMatchObject({ bandages: 2, silk });
    expect(table.who('Hrolf').health).toBe(health);
  });

  test.each([
    ['Chirurgery90 advanced kit bandages1', 'Mab'],
    ['Chirurgery90 advanced kit', 'Odo'],
    ['Chirurgery90 bandages1', 'Odo'],
    ['Chirurgery90 basic kit bandages1', 'Odo'],
  ])('the default healer is the best with supplies: beside Mab’s %s it is %s', (gear, healer) => {
    const table = party('Chirurgery70 advanced kit bandages1');
    table.play(`/character add name:Mab stats:hp9 Healing50 ${gear}`, WOUND);
    expect(table.play(`${OPERATE} roll:1`).title).toBe(`${healer} operates on Hrolf`);
  });
});

describe('buying', () => {
  test.each([
    ['basic-kit', /75 gp/, { kit: 'basic' }],
    ['advanced-kit', /450 gp.*5 lb/, { kit: 'advanced' }],
    ['bandages', /10 bandages for 5 gp/, { bandages: 12 }],
    ['bandages count:3', /30 bandages for 15 gp/, { bandages: 32 }],
    ['silk', /100 feet of silk for 20 gp/, { silk: 100 }],
    ['silk count:2', /200 feet of silk for 40 gp/, { silk: 200 }],
    ['anaesthetic count:2', /2 doses .* none is printed/, { anaesthetic: 2 }],
  ])('%s adds the goods and states the price', (item, price, stats) => {
    const table = party('Chirurgery60 bandages2');
    expect(table.play(BUY + item).text).toMatch(price);
    expect(table.who('Odo').stats).toMatchObject(stats);
  });

  test.each([
    ['advanced-kit', 'basic-kit'],
    ['advanced-kit', 'advanced-kit'],
    ['basic-kit', 'basic-kit'],
  ])('with an %s, buying a %s is refused, with nothing to pay', (ownedKit, boughtKit) => {
    const session = party('Chirurgery60');
    session.play(`${BUY}${ownedKit}`);
    expect(session.refuses(`${BUY}${boughtKit}`).text).toMatch(/kit already, so there is nothing to buy or to pay/);
  });

  test('kits come one at a time, and supplies have a limit', () => {
    const table = party('silk99900');
    expect(table.refuses(`${BUY}basic-kit count:2`).text).toContain('One kit');
    expect(table.refuses(`${BUY}silk`).text).toContain('99999 feet');
  });

  test('a player buys for their own living character', () => {
    const table = party();
    table.play('@ann /character claim who:Odo', `@ann ${BUY}silk`);
    expect(table.refuses(`@bob ${BUY}silk`).text).toContain('not your character');
    table.play('/wound who:Odo damage:99');
    expect(table.refuses(`@ann ${BUY}silk`).text).toContain('dead');
  });
});
