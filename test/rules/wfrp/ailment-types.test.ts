/** The type of an ailment decides whether Cure Disease is offered for it, and whether it can end it. */
import { expect, test } from 'vitest';
import { sit } from '../../support/sitting.ts';

const CURE = '/surgery cure-disease patient:Mara';

function createSession(ailmentOptions) {
  const session = sit('wfrp1e', 'Mara W6 T3; Elsa W6 T3 Int100 Cure Disease');
  session.play('@ann /character claim who:Elsa', `/clock add who:Mara label:Blight time:9 ${ailmentOptions}`);
  return session;
}

const hasCureButton = (session) => session.play('/ward').labels.some((label) => label.includes('Cure'));

test('a disease is offered, and a player can cure it', () => {
  const session = createSession('type:disease');
  expect(hasCureButton(session)).toBe(true);
  session.play(`@ann ${CURE}`);
  expect(session.who('Mara').ailments).toEqual([]);
});

test.each(['poison', 'curse', 'injury', 'other'])('the type %s is not offered, and is refused even by name', (type) => {
  const session = createSession(`type:${type}`);
  expect(hasCureButton(session)).toBe(false);
  for (const command of [CURE, `${CURE} ailment:Blight`]) expect(session.refuses(command).text).toContain(`“${type}”`);
  expect(session.refuses('/triage go:true').text).toContain('nothing for triage to do');
});

test('an ailment with no type is cured only when a GM names it', () => {
  const session = createSession('');
  expect(hasCureButton(session)).toBe(false);
  for (const command of [CURE, `@ann ${CURE} ailment:Blight`])
    expect(session.refuses(command).text).toContain('no type');
  session.play(`${CURE} ailment:Blight`);
  expect(session.who('Mara').ailments).toEqual([]);
});

test.each([
  ['disease', 'done'],
  ['poison', 'refused'],
])('a hidden %s is offered, and a player’s attempt is a GM’s question that ends %s', (type, expectedOutcome) => {
  const session = createSession(`type:${type} hidden:true`);
  expect(hasCureButton(session)).toBe(true);
  expect(session.asks(`@ann ${CURE}`).text).not.toMatch(/Blight|poison|disease/);
  expect(session.press('Yes').outcome).toBe(expectedOutcome);
});

test.each([
  ['type:curse', false],
  ['hidden:true', true],
  ['onset:2 days', true],
])('/heal cure: ends an ailment with %s', (options, expectedPrivate) => {
  const session = createSession(options);
  expect(session.play('/heal who:Mara cure:blight').private).toBe(expectedPrivate);
  expect(session.who('Mara').ailments).toEqual([]);
});

test('/heal cure: does not let a trusted player find a secret ailment', () => {
  const session = createSession('hidden:true');
  session.play('/campaign rule name:trust-players value:on');
  expect(session.refuses('@ann /heal who:Mara cure:Blight').text).toContain('There is no injury or ailment');
});
