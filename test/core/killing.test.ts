import { expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

const PARTIES = { wfrp1e: 'Orc W9 T4; Mara W6 T3', adnd: 'Orc hp9; Mara hp6' };

test.each(
  Object.keys(PARTIES).flatMap((rules) => [
    [rules, '/wound who:Orc damage:0 injury:dead'],
    [rules, '/wound who:Orc damage:30 injury:Killed'],
    [rules, '/fight hurt:Orc 4 broken arm, slain, Mara 1'],
  ]),
)('in %s, %s kills outright and once, and they can be spared', (rules, line) => {
  const table = sit(rules, PARTIES[rules]);
  expect(table.play(line).text.match(/Orc dies/g)).toHaveLength(1);
  expect(table.who('Orc')).toMatchObject({ state: 'dead', clocks: [] });
  expect(table.who('Mara').state).not.toBe('dead');
  table.play('/character spare who:Orc');
  expect(table.who('Orc').state).not.toBe('dead');
});

test.each(['nearly dead', 'half dead', 'not dead', 'dead arm', 'left for dead'])('“%s” kills nobody', (injury) => {
  expect(sit('wfrp1e', PARTIES.wfrp1e).refuses(`/wound who:Orc damage:1 injury:${injury}`).text).toMatch(/“.+”/);
});
