/** Where a forecast says “about”, it is held against the mean of many real plays of the same ward. */
import { expect, test } from 'vitest';
import { isFitForGood } from '../../src/core/time/forecast.ts';
import { runClocks } from '../../src/core/time/scheduler.ts';
import { contextOf } from '../support/context.ts';
import { DAY, sit } from '../support/sitting.ts';

const PLAYS = 300;

/** The day on which each character was first fit, or undefined if they died first. */
function play(ward, secret) {
  const context = contextOf(structuredClone(ward), { secret });
  const days = new Map();
  runClocks(context, ward.now + 400 * DAY, () => {
    for (const one of context.ward.characters)
      if (!days.has(one.name) && isFitForGood(context.rules, one)) days.set(one.name, context.ward.now / DAY);
    return days.size === context.ward.characters.length;
  });
  return days;
}

const cleric = (what, count) => `/remedy give who:Odo what:${what} count:${count} daily:true`;

test.each([
  ['one cure a day', 'adnd', 'Mara hp40; Odo hp9', cleric('Cure Light', 1), '/wound who:Mara damage:33'],
  ['a scratch', 'adnd', 'Mara hp40; Odo hp9', cleric('Cure Light', 1), '/wound who:Mara damage:6'],
  [
    'a cleric shared by three',
    'adnd',
    'Mara hp60; Pip hp30; Kurt hp45; Odo hp9',
    cleric('Cure Light', 2),
    cleric('Cure Serious', 1),
    '/fight hurt:Mara 55, Pip 12, Kurt 40',
  ],
  [
    'Cure Light Injury',
    'wfrp1e',
    'Mara W18 T1; Pip W14 T2; Odo W5 T3',
    cleric('Cure Light', 1),
    '/fight hurt:Mara 16, Pip 9',
  ],
  ['Red Pox', 'wfrp1e', 'Mara W8 T3', '/expose who:Mara to:red-pox roll:100'],
  ['Black Plague, in a strong body', 'wfrp1e', 'Mara W8 WS55 S7 T8 Int35', '/expose who:Mara to:black-plague roll:100'],
  [
    'a short Black Plague',
    'wfrp1e',
    'Mara W8 WS40 S4 T5 Int30 Fel30',
    '/expose who:Mara to:black-plague roll:100 dice:2',
    '/advance time:2 days dice:5',
  ],
])('with %s, “about” is within a day or a fifth of the mean', (_, rules, roster, ...lines) => {
  const table = sit(rules, roster);
  table.play(...lines);
  const ward = table.ward();
  const plays = Array.from({ length: PLAYS }, (_, index) => play(ward, `play ${index}`));
  const forecasts = ward.characters.map(({ name }) => table.who(name)).filter(({ about }) => about);
  expect(forecasts.length).toBeGreaterThan(0);
  for (const { name, fit } of forecasts) {
    const days = plays.flatMap((one) => one.get(name) ?? []).map((day) => day - ward.now / DAY);
    const mean = days.reduce((sum, day) => sum + day) / days.length;
    expect(Math.abs((fit - ward.now) / DAY - mean), name).toBeLessThanOrEqual(Math.max(1, mean / 5));
  }
});
