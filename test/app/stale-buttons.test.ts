/** An undo frees an id for reuse, so a button or a question must also match what that id refers to. */
import { expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

const PARTIES = {
  wfrp1e: 'Mara W12 T3 Fate2; Elsa W6 T3 Int55 Surgery Cure Disease',
  adnd: 'Mara hp20/30 Foraging50; Elsa hp9 Healing60 Chirurgery60 basic kit bandages9',
};

const createWound = (injury) => `/wound who:Mara damage:1 injury:${injury}`;
const createGift = (remedy) => `/remedy give who:Elsa what:${remedy}`;
const createDisease = (label) => `/clock add who:Mara label:${label} time:9 type:disease`;

const CASES = [
  ['wfrp1e', 'Set Mara', createWound('broken left leg'), createWound('broken right arm')],
  ['wfrp1e', /keep|Fate/, createWound('severed left hand'), createWound('severed right foot')],
  ['wfrp1e', 'Cure Mara', createDisease('Ague'), createDisease('Trots')],
  ['wfrp1e', 'Roll', '/wound who:Mara damage:13', '/wound who:Mara damage:17'],
  ['adnd', 'Cure Light', createGift('Cure Light Wounds'), createGift('Potion of Extra-Healing')],
  ['adnd', 'Tonic', createGift('Tonic heals:2'), createGift('Tonic heals:9')],
  ['adnd', 'it is there', '/skill forage who:Mara for:herb', '/skill forage who:Mara for:silk'],
];

test.each(CASES)('in %s, “%s” from %s is out of date after an undo and %s', (rules, label, original, replacement) => {
  const session = sit(rules, PARTIES[rules]);
  const card = session.play(original);
  session.play('/undo', replacement);
  const expectedWard = session.ward();
  expect(session.press(label, { on: card }).text).toContain('out of date');
  expect(session.ward()).toEqual(expectedWard);

  session.play('/undo', original);
  expect(session.press(label, { on: card }).outcome).toBe('done');
});

test('a yes to one operation is no yes to the same operation on another limb', () => {
  const session = sit('wfrp1e', PARTIES.wfrp1e);
  const STAUNCH = '/heal who:Mara cure:severed to:staunched';
  session.play(createWound('severed left hand'), STAUNCH);
  const question = session.asks('/surgery amputation patient:Mara');
  session.play('/undo', '/undo', createWound('severed right foot'), STAUNCH);
  expect(session.press('Yes', { on: question })).toMatchObject({
    outcome: 'confirm',
    title: expect.stringContaining('right foot'),
  });
});
