import { describe, expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

function party() {
  const table = sit('wfrp1e', 'Mara W6 T1; Elsa W6 T3 Int55 Surgery');
  table.play('@ann /character claim who:Mara', '@bob /character claim who:Elsa');
  return table;
}

const BLEED = '/wound who:Mara damage:3 injury:bleeding';
const OPERATED = [BLEED, '/surgery stop-bleeding patient:Mara roll:1', '/surgery severe-wounds patient:Mara roll:1'];

test.each([
  [[], 'Can fight. Fully fit.'],
  [['/wound who:Mara damage:2'], 'Can fight. Fit on Day 3, 08:00, in 2 days.'],
  [
    ['/wound who:Mara damage:1 injury:broken left arm'],
    'Can fight, hampered: left arm out of use. Needs a limb set by Day 8, 08:00, or loses the use of the left arm.',
  ],
  [[BLEED], 'Out of action until treated. Needs the bleeding stopped.'],
  [OPERATED, 'Out of action until Day 2, 10:00. Fit on Day 5, 10:00, in 4 days 2 hours.'],
  [
    ['/wound who:Mara damage:0 injury:broken leg', ...OPERATED],
    'Out of action until Day 2, 10:00. Needs a limb set by Day 8, 08:00, or loses the use of the leg.',
  ],
  [
    ['/clock add who:Mara label:Curse time:until cured effect:helpless'],
    'Out of action until cured. Not fit until cured.',
  ],
  [
    ['/clock add who:Mara label:Curse time:permanent effect:helpless'],
    'Out of action for good. As fit as they will be.',
  ],
  [['/wound who:Mara damage:1 injury:dead'], 'Died on Day 1, 08:00.'],
])('after %j, /status leads with “%s”', (lines, verdict) => {
  expect(
    party()
      .play(...lines, '@ann /status')
      .text.split('\n')[0],
  ).toBe(`Mara: ${verdict}`);
});

test('it then says who could help, and how', () => {
  const table = party();
  table.play('/remedy give who:Elsa what:Cure Severe count:2', '/wound who:Mara damage:5');
  expect(table.play('@ann /status').text.split('\n').slice(1, 4)).toEqual([
    'Elsa (@bob) could treat Mara’s heavy wounds: 55%.',
    'Elsa (@bob) could use Cure Severe Wound: 2 left.',
    'Elsa (@bob) could attend Mara daily: 55%.',
  ]);
});

test('a player is not told when someone hidden will be back in action', () => {
  const table = party();
  table.play(...OPERATED, '/character edit who:Mara hidden:true');
  expect(table.play('@bob /status who:Mara').text.split('\n')[0]).toBe('Mara: Out of action.');
});

describe('an AD&D character’s own skills', () => {
  function scout() {
    const table = sit('adnd', 'Pip hp6 Level3 Enemy Reading 60 Acting 50 Foraging 40; Hrolf hp30');
    table.play('@ann /character claim who:Pip', '@bob /character claim who:Hrolf');
    return table;
  }

  test('each that they have is a button with its odds', () => {
    expect(scout().play('@ann /status').labels).toEqual([
      '60% Read the enemy · Pip',
      '30% Feign sleep · Pip',
      '40% Forage for material · Pip',
      '40% Forage for a herb · Pip',
      '40% Forage for silk · Pip',
    ]);
  });

  test('a press makes the test in public, and a double tap makes it once', () => {
    const table = scout();
    const on = table.play('@ann /status');
    expect(table.press('Feign', { as: 'ann', on })).toMatchObject({ private: false, rolls: [{ chance: 30 }] });
    expect(table.press('Feign', { as: 'ann', on })).toMatchObject({ outcome: 'refused', rolls: [] });
  });

  test('they are not offered to another player, or while the character cannot act', () => {
    const table = scout();
    expect(table.play('@bob /status who:Pip').labels).toEqual([]);
    expect(table.play('/wound who:Pip damage:6', '@ann /status').labels.join()).not.toMatch(/enemy|sleep|Forage/);
  });
});

test('a waiting critical comes before whether they can fight', () => {
  const { text } = sit('wfrp1e', 'Mara W6 T3').play('/wound who:Mara damage:10', '/status who:Mara');
  expect(text).toMatch(/^Mara: A \+4 critical is waiting\. Can fight/);
});
