import { describe, expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

describe('the budget of work', () => {
  function bleeders(size) {
    const names = Array.from({ length: size }, (_, index) => `Man${index}x`);
    const table = sit('wfrp1e', names.map((name) => `${name} W999 T3`).join(';'));
    table.play(`/fight hurt:${names.map((name) => `${name} 0 bleeding d4`).join(',')}`);
    return table;
  }

  test('a command that would go past it is refused by name, changes nothing, and can be done in parts', () => {
    const table = bleeders(200);
    expect(table.refuses('/advance time:1 day confirm:true').text).toMatch(/budget of work.*Let less time pass/);
    expect(table.play('/advance time:5 rounds confirm:true').rolls).toHaveLength(1000);
  });

  test('it allows a plague to run its course through 40 characters in one command', () => {
    const names = Array.from({ length: 40 }, (_, index) => `Man${index}x`);
    const table = sit('wfrp1e', names.map((name) => `${name} M4 WS30 BS30 S4 T5 W9 I30 Dex30 Int30`).join(';'));
    table.play(...names.map((name) => `/expose who:${name} to:black-plague roll:100`));
    expect(table.play('/advance time:1 year confirm:true').rolls.length).toBeGreaterThan(1500);
  });

  test('it allows 40 characters with two clerics a century of recovery in one command', () => {
    const table = sit('adnd', Array.from({ length: 40 }, (_, index) => `Man${index}x hp1/120`).join(';'));
    for (const who of ['Man0x', 'Man1x'])
      table.play(`/remedy give who:${who} what:Prayer heals:1d8 count:6 daily:true`);
    table.play('/advance time:100 years');
    expect(table.ward().characters.filter(({ health }) => health < 120)).toEqual([]);
  });
});

describe('a line that is repeated', () => {
  function bleedFor(rounds, ...options) {
    const table = sit('wfrp1e');
    table.play(`/character add name:Ogre stats:W999 T3 ${options}`, '/wound who:Ogre damage:0 injury:bleeding d4');
    table.play(`/advance time:${rounds} rounds confirm:true`);
    return table;
  }

  test('20 times is kept whole', () => {
    expect(
      bleedFor(20)
        .play('/log')
        .text.match(/Ogre bleeds/g),
    ).toHaveLength(20);
  });

  test('more often is folded to its first and last, with a count of the rest', () => {
    const table = bleedFor(100);
    expect(table.last.rolls).toHaveLength(100);
    const { text } = table.play('/log');
    expect(text.match(/Ogre bleeds/g)).toHaveLength(7);
    expect(text).toMatch(/Ogre bleeds.*\n.*The line before is repeated 93 times/);
  });

  test('about someone hidden is not even counted for players', () => {
    expect(bleedFor(100, 'hidden:true').play('@ann /log').text).not.toMatch(/bleeds for|repeated/);
  });
});
