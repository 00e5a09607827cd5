/** When triage uses a hired physician, and the bill that it states. */
import { expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

const HIRE = '/physician hire name:Schulz skill:70 fee:2 GC';

function planWith(skills, ...commands) {
  const session = sit('wfrp1e', `Johann W7 T3; Mara W6 T3 ${skills}`);
  return session.play(...commands, HIRE, '/triage').text;
}

const listSteps = (text) => text.match(/(?<=^\d+\. )\w+ \w+/gm);

const BROKEN_ARM = '/wound who:Johann damage:3 injury:broken arm';

test.each([
  ['a step that nobody else can take', 'Int45 Heal Wounds', [BROKEN_ARM], ['Schulz sets', 'Mara attends']],
  ['a limb with a better chance', 'Int69 Surgery', [BROKEN_ARM], ['Schulz sets', 'Mara attends']],
  ['no limb with an equal chance', 'Int70 Surgery', [BROKEN_ARM], ['Mara sets', 'Mara attends']],
  [
    'no limb where the scene caps both',
    'Int40 Surgery',
    [BROKEN_ARM, '/scene place:desperate'],
    ['Mara sets', 'Mara attends'],
  ],
  [
    'no first aid that a character can give',
    'Int20 Heal Wounds',
    ['/wound who:Johann damage:7'],
    ['Mara treats', 'Mara attends'],
  ],
  ['care that no character can give', '', ['/wound who:Johann damage:7'], ['Schulz treats', 'Schulz attends']],
  [
    'a bleeder with a better chance',
    'Int45 Surgery',
    ['/wound who:Johann damage:7 injury:bleeding'],
    ['Schulz stops', 'Schulz heals', 'Mara attends'],
  ],
])('triage uses a physician for %s', (_, skills, commands, expectedSteps) => {
  expect(listSteps(planWith(skills, ...commands))).toEqual(expectedSteps);
});

test('a physician binds nobody whom a character can bind in time', () => {
  const session = sit('adnd', 'Hrolf hp9; Berra hp9; Odo hp9');
  session.play('/fight hurt:Hrolf 9, Berra 9', HIRE);
  expect(listSteps(session.play('/triage').text).slice(0, 2)).toEqual(['Odo binds', 'Odo binds']);
  session.play('/wound who:Hrolf damage:9', '/wound who:Berra damage:9');
  expect(listSteps(session.play('/triage').text).slice(0, 2)).toEqual(['Odo binds', 'Schulz binds']);
});

test('the plan states its own bill, and the card the whole', () => {
  const session = sit('wfrp1e', 'Johann W7 T3; Otto W7 T3; Mara W6 T3 Int45 Heal Wounds');
  session.play(
    '/fight hurt:Johann 1 broken arm and broken leg, Otto 1 broken arm',
    HIRE,
    '/surgery set-limb patient:Otto roll:1',
  );
  expect(session.play('/triage').text).toContain('Schulz’s bill for this plan: 4 GC.');
  expect(session.press('carry out').text).toContain('Schulz’s bill is now 6 GC.');
});

test.each([HIRE, BROKEN_ARM])('the button of a plan is out of date after %s', (command) => {
  const session = sit('wfrp1e', 'Johann W3/7 T3; Mara W6 T3 Int45 Surgery');
  const plan = session.play('/triage');
  session.play(command);
  expect(session.press('carry out', { on: plan }).text).toContain('out of date');
});
