/** Every treatment that someone needs is a step of the plan, or has a line that says why not and when it could be. */
import { expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

const PARTIES = {
  wfrp1e: 'Pip W5 T2; Elsa W6 T3 Int15 Surgery Cure Disease',
  adnd: 'Pip hp30; Elsa hp18 Healing60 Chirurgery65 basic kit bandages10',
};
const HEAVY = '/wound who:Pip damage:5';

test.each([
  [
    'a failure today',
    'wfrp1e',
    [HEAVY, '/surgery heavy-wounds patient:Pip roll:100'],
    /heavy wounds\. Elsa failed .* from Day 2, 08:00\./,
  ],
  [
    'no chance',
    'wfrp1e',
    [HEAVY, '/scene place:field'],
    /heavy wounds\. Elsa has no chance at it without a better scene\.$/m,
  ],
  [
    'a healer who is unable',
    'wfrp1e',
    [HEAVY, '/clock add who:Elsa label:Ague time:3 effect:helpless'],
    /heavy wounds\. Elsa is helpless.* from Day 4, 08:00\./,
  ],
  [
    'a hidden ailment',
    'wfrp1e',
    ['/clock add who:Pip label:Ague time:3 hidden:true type:disease'],
    /illness\. Only a GM knows/,
  ],
  [
    'a fatal poison',
    'wfrp1e',
    ['/clock add who:Pip label:Venom time:2 ends:dead type:poison'],
    /Venom is of the type “poison”.* \/heal/,
  ],
  ['a fatal ailment with no type', 'wfrp1e', ['/clock add who:Pip label:Rot time:2 ends:dead'], /Rot has no type/],
  ['being away', 'wfrp1e', [HEAVY, '/character edit who:Pip away:true'], /Triage leaves out Pip/],
  [
    'a need that the plan’s own step reveals',
    'wfrp1e',
    ['/wound who:Pip damage:1 injury:bleeding', '/character edit who:Elsa stats:no Surgery, Heal Wounds'],
    /Nobody here can heal Pip’s severe wounds\. .* by Day 2, 08:00\./,
  ],
  ['too much damage', 'adnd', ['/fight hurt:Pip 20 broken arm'], /set Pip’s arm\. This waits .* from Day 5, 08:00\./],
  ['a lack of supplies', 'adnd', ['/fight hurt:Pip 1 critical chest'], /critical wound\. Elsa needs an advanced kit/],
])('%s is explained', (_, rules, commands, expectedLine) => {
  expect(sit(rules, PARTIES[rules]).play(...commands, '/triage').text).toMatch(expectedLine);
});

test('a treatment is a step at the time that its line gave', () => {
  const session = sit('wfrp1e', PARTIES.wfrp1e);
  session.play(HEAVY, '/surgery heavy-wounds patient:Pip roll:100', '/advance time:Day 2 08:00');
  const { text } = session.play('/triage');
  expect(text).toContain('1. Elsa treats Pip’s heavy wounds');
  expect(text).not.toContain('Not in the plan');
});

test('the dead do not shorten a plan', () => {
  const createNames = (prefix, length) => Array.from({ length }, (_, index) => `${prefix} ${index}x`);
  const [living, dead] = [createNames('Man', 8), createNames('Orc', 100)];
  const session = sit('wfrp1e', [...living.map((name) => `${name}: W1/9 T3`), 'Elsa W6 T3 Int55 Surgery'].join('; '));
  const expectedText = session.play('/triage').text;
  session.play(`/character roster list:${dead.map((name) => `${name}: W9 T3 NPC`).join('; ')}`);
  session.play(`/fight hurt:${dead.map((name) => `${name} dead`).join(', ')}`);
  expect(expectedText).toContain('9. Elsa attends');
  expect(session.play('/triage').text).toBe(expectedText);
});
