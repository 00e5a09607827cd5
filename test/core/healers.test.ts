import { describe, expect, test } from 'vitest';
import { chances, INTO, PLAYERS, party } from '../rules/wfrp/party.ts';

const FIRST_AID = '/surgery light-wounds patient:Mara';
const MEDIC = '/character add name:Udo stats:W6 T3 Int70 Heal Wounds';
const hurt = (...lines) => party(...INTO.light('Mara', 5), ...lines);

describe('the default healer', () => {
  test('for a GM it is the best of all', () => {
    expect(chances(hurt(...PLAYERS, MEDIC, FIRST_AID).last)).toEqual([70]);
  });

  test('for a player it is the best of their own', () => {
    expect(chances(hurt('@ann /character claim who:Otto', `@ann ${FIRST_AID}`).last)).toEqual([40]);
  });

  test('it has the skill that the treatment takes', () => {
    expect(chances(party(MEDIC, ...INTO.severe('Mara'), '/surgery set-limb patient:Mara').last)).toEqual([65]);
  });

  test('of two with the same Int, it is the surgeon', () => {
    const table = party('/character edit who:Mara stats:Int55 Heal Wounds', ...INTO.heavy('Kurt'));
    expect(table.play('/surgery heavy-wounds patient:Kurt').text).toMatch(/^Elsa/);
  });

  test.each(['dying', 'asleep', 'convalescing', 'dead'])('one who is %s is passed over', (state) => {
    expect(chances(hurt(...INTO[state]('Elsa'), FIRST_AID).last)).toEqual([40]);
  });

  test('the best is waited for', () => {
    const table = hurt(...INTO.severe('Kurt'), '/surgery set-limb patient:Kurt roll:1');
    expect(chances(table.play(FIRST_AID))).toEqual([55]);
  });

  test('in an emergency, one who is free comes before a better one', () => {
    const table = party(...INTO.bleeding('Mara'), ...INTO.bleeding('Kurt'), ...INTO.light('Otto'));
    const staunch = (patient) => chances(table.play(`/surgery stop-bleeding patient:${patient} roll:100`));
    expect(['Mara', 'Kurt', 'Mara'].flatMap(staunch)).toEqual([55, 40, 55]);
  });
});

describe('with no healer to hand', () => {
  test('a player is told whom to ask', () => {
    expect(hurt(...PLAYERS).refuses(`@ann ${FIRST_AID}`).text).toContain('whoever plays Elsa and Otto');
  });

  test('a player cannot name somebody else’s', () => {
    expect(hurt(...PLAYERS).refuses(`@ann ${FIRST_AID} healer:Elsa`).text).toContain('not your character');
  });

  test('a GM is told how to add one', () => {
    const table = party('/character remove who:Elsa', ...INTO.severe('Mara'));
    expect(table.refuses('/surgery set-limb patient:Mara').text).toContain('Nobody here has Surgery');
  });

  test('one who is not able is not chosen, and the refusal says to name them', () => {
    const table = hurt(...PLAYERS, ...INTO.asleep('Elsa'));
    expect(table.refuses(`@bob ${FIRST_AID}`).text).toMatch(/Elsa is asleep.*name them/);
  });
});
