/** Those who are away are one group, and nobody treats across the two groups. */
import { expect, test } from 'vitest';
import { DAY, sit } from '../support/sitting.ts';

/** Liesl and Elsa are away. ann plays Elsa, and bob plays Otto. */
function createSplitSession(...commands) {
  const session = sit('wfrp1e', 'Liesl W9 T3; Elsa W6 T3 Int55 Surgery; Werner W8 T2; Otto W6 T3 Int70 Surgery');
  session.play('@ann /character claim who:Elsa', '@bob /character claim who:Otto');
  session.play('/character edit who:Elsa away:true', '/character edit who:Liesl away:true', ...commands);
  return session;
}

const HURT_BOTH = '/fight hurt:Liesl 6, Werner 6';

test('each group has its own buttons and default healer', () => {
  const session = createSplitSession(HURT_BOTH);
  expect(session.last.labels.slice(0, 4)).toEqual([
    '55% Treat Liesl’s light wounds · Elsa',
    '70% Treat Werner’s light wounds · Otto',
    '55% Attend Liesl daily · Elsa',
    '70% Attend Werner daily · Otto',
  ]);
  expect(session.play('/surgery light-wounds patient:Liesl roll:1').title).toContain('Elsa treats');
});

test.each([
  ['Liesl', ['ann']],
  ['Werner', ['bob']],
])('when %s bleeds, only the healers of that group are pinged', (name, expectedUsers) => {
  expect(createSplitSession(`/wound who:${name} damage:1 injury:bleeding`).last.pinged).toEqual(expectedUsers);
});

test.each([
  'light-wounds patient:Liesl healer:Otto',
  'light-wounds patient:Werner healer:Elsa',
  'light-wounds patient:Liesl healer:Schulz',
  'care patient:Liesl healer:Otto',
  'care patient:Liesl healer:Schulz',
])('%s is refused', (options) => {
  const session = createSplitSession(HURT_BOTH, '/physician hire name:Schulz');
  expect(session.refuses(`/surgery ${options}`).text).toMatch(/is away, and \w+ is not/);
});

test('care for everyone pairs each patient with a healer of their group, and lasts while they stay together', () => {
  const session = createSplitSession(HURT_BOTH, '/surgery care patient:everyone roll:1');
  expect(session.last.title).toBe('Elsa and Otto attend 2 patients daily');
  expect(session.who('Liesl').fit).toBe(DAY);
  expect(session.play('/character edit who:Elsa away:false').text).toContain('Elsa can no longer attend Liesl');
});

test('a daily remedy goes to its holder’s group alone', () => {
  const session = createSplitSession(HURT_BOTH, '/campaign rule name:rest-rate value:0');
  session.play('/remedy give who:Elsa what:Tonic heals:1 count:9 daily:true', '/advance time:1');
  expect(['Liesl', 'Werner'].map((name) => session.who(name).health)).toEqual([9, 2]);
});
