import { expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

test.each([
  ['wfrp1e', 'Bleed Out', '3', 'bleed-out', 3],
  ['wfrp1e', 'bleedout', 'Sudden Death', 'bleed-out', 'sudden-death'],
  ['wfrp1e', 'rest_rate', 'T', 'rest-rate', 'toughness'],
  ['wfrp1e', 'rest', '0', 'rest-rate', 0],
  ['wfrp1e', 'trust', 'On', 'trust-players', true],
  ['wfrp1e', 'trust', 'yes', 'trust-players', true],
  ['wfrp1e', 'trust', '0', 'trust-players', false],
  ['wfrp1e', 'week', '+8', 'week', 8],
  ['adnd', 'death at', '−5', 'death-at', -5],
  ['adnd', 'death at', '-0', 'death-at', 0],
])('a house rule and its value are read in any spelling: %s %j %j', (rules, name, value, rule, stored) => {
  const table = sit(rules);
  table.play(`/campaign rule name:${name} value:${value}`);
  expect(table.ward().settings[rule]).toBe(stored);
});

test('“default” puts a house rule back', () => {
  const table = sit('wfrp1e');
  table.play('/campaign rule name:week value:8', '/campaign rule name:week value:Default');
  expect(table.ward().settings.week).toBe(7);
});

test.each([
  ['wfrp1e', 'care', '3', 'could be care-pass or care-fail'],
  ['wfrp1e', 'death-at', '0', 'no house rule called “death-at”'],
  ['wfrp1e', 'surgery-hours', '2 days', 'takes a whole number from 1 to 9999, not “2 days”'],
  ['wfrp1e', 'rest-rate', '1.5', 'not “1.5”'],
  ['wfrp1e', 'trust-players', 'sometimes', 'takes on or off'],
  ['adnd', 'death-at', '5', 'from -100 to 0'],
  ['adnd', 'death-at', '_5', 'not “_5”'],
])('a refusal says what the house rule takes: %s %j %j', (rules, name, value, cause) => {
  expect(sit(rules).refuses(`/campaign rule name:${name} value:${value}`).text).toContain(cause);
});
