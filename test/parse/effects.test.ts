import { expect, test } from 'vitest';
import { parseAmount } from '../../src/parse/amount.ts';
import { parseEffects } from '../../src/parse/effects.ts';
import { adnd } from '../../src/rules/adnd/index.ts';
import { wfrp } from '../../src/rules/wfrp/index.ts';

test.each(['WS-10, BS-10', 'ws −10; bs –10', 'WS and BS -10%', 'WS, BS - 10', '-10 to WS & BS', '-10 WS, -10 BS.'])(
  'an effect is read as it is written: %j',
  (text) => {
    expect(parseEffects(wfrp, text)).toEqual({ changes: { ws: -10, bs: -10 } });
  },
);

test.each([
  [wfrp, 'M halved, no healing, helpless', { halved: ['m'], healing: 'none', helpless: true }],
  [wfrp, 'half healing, half Toughness', { healing: 'half', halved: ['t'] }],
  [adnd, 'Str -2, Con+1', { changes: { str: -2, con: 1 } }],
])('effects can be listed: %#', (rules, text, effects) => {
  expect(parseEffects(rules, text)).toEqual(effects);
});

test('“all -1” and “all -10” are each one step off everything but W and A', () => {
  const { changes } = parseEffects(wfrp, 'all -1');
  expect(Object.keys(changes).join(' ')).toBe('m ws bs s t i dex ld int cl wp fel');
  expect(changes).toMatchObject({ t: -1, int: -10 });
  expect(parseEffects(wfrp, 'all -10')).toEqual({ changes });
});

test.each([
  ['Luck-1', '“luck” is no characteristic'],
  ['W-1', '“w” is no characteristic'],
  ['helples', 'Did you mean “helpless”'],
  ['T 1', 'needs a sign'],
  ['T', 'Say what happens to T'],
  ['-1', 'goes with no characteristic'],
  ['all -15', 'goes in steps'],
  ['T-1000', '999 at most'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => parseEffects(wfrp, text)).toThrow(cause);
});

test.each([
  ['4', { bonus: 4 }],
  ['+4 W', { bonus: 4 }],
  ['D6', { die: { count: 1, sides: 6 }, bonus: 0 }],
  ['2d4 + 2 hp', { die: { count: 2, sides: 4 }, bonus: 2 }],
  ['6+d6', { die: { count: 1, sides: 6 }, bonus: 6 }],
  ['1d6−1', { die: { count: 1, sides: 6 }, bonus: -1 }],
  ['some', undefined],
  ['1d6+1d4', undefined],
])('the amount %j is %j', (text, amount) => {
  expect(parseAmount(text)).toEqual(amount);
});
