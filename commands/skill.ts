import { group, rollingAction } from '../src/app/command.ts';
import { CONFIRM } from '../src/app/consent.ts';
import { choice, flag, optional } from '../src/app/options.ts';
import type { ActionResult } from '../src/core/action.ts';
import { attemptsAt } from '../src/core/dice.ts';
import { ownCharacter } from '../src/core/model/ownership.ts';
import { findCharacter } from '../src/core/text/names.ts';
import { forage, forageVersion, HOURS_DIE } from '../src/rules/adnd/foraging.ts';
import { adnd } from '../src/rules/adnd/index.ts';
import { detectSleep, feignSleep, readEnemy } from '../src/rules/adnd/skills.ts';
import { type AdndContext, type Patient, QUARRIES } from '../src/rules/adnd/state.ts';
import { dieOption, own, testOptions } from './shared.ts';

const options = { who: own('Who tries'), ...testOptions };
const skill = { access: 'own', rules: adnd, options } as const;

/** Counts the character's tests of one skill, so that a double tap does not roll twice. */
const testsOf =
  (purpose: string) =>
  ({ ward }: AdndContext, who: string): unknown =>
    attemptsAt(findCharacter(ward, who), purpose);

/** Makes a command's `run` from `test`. A hidden character's test is secret, since its result is what they conceal. */
const createSkillRunner =
  <Options>(test: (context: AdndContext, who: Patient, options: Options) => ActionResult) =>
  (context: AdndContext, args: Options & { who: string }): ActionResult => {
    const character = ownCharacter(context, args.who);
    return { ...test(context, character, args), secret: character.hidden };
  };

export default group('skill', 'Test one of the skills beside Chirurgery', [
  rollingAction({
    ...skill,
    name: 'read-enemy',
    description: 'Enemy Reading, for +1 to Armor Class',
    help: 'A pass gives +1 to Armor Class against an armed opponent for that combat. It is one check a combat, so a GM is asked about a second within a turn. A level 1 character cannot have the skill.',
    options: { ...options, confirm: CONFIRM },
    version: testsOf('read-enemy'),
    run: createSkillRunner(readEnemy),
  }),
  rollingAction({
    ...skill,
    name: 'feign-sleep',
    description: 'Look truly asleep',
    help: 'The test is on the better of Feign Sleep (+15 for a kobold) and Acting −20.',
    version: testsOf('feign-sleep'),
    run: createSkillRunner(feignSleep),
  }),
  rollingAction({
    ...skill,
    name: 'detect-sleep',
    description: 'Tell real sleep from false',
    help: 'The test is on Feign Sleep, +15 for a kobold.',
    version: testsOf('detect-sleep'),
    run: createSkillRunner(detectSleep),
  }),
  rollingAction({
    ...skill,
    name: 'forage',
    description: 'Search for material, food, a herb or silk',
    help: 'The search takes 2d4 hours, and only then does the GM say whether the thing is there. If it is, a pass finds a handful of material or of the herb, food and water for two (this needs Survival), or by our ruling 2,500 feet of silk. With Herbalism, a pass for a herb gives +10 to that search instead. A player needs a GM’s yes for a search that must wait for the last one to end.',
    options: {
      ...options,
      for: optional(choice('What they look for, if not material', QUARRIES)),
      present: optional(flag('Whether it is there to be found', { access: 'gm' })),
      die: dieOption(HOURS_DIE),
      confirm: CONFIRM,
    },
    version: (context, who) => forageVersion(findCharacter(context.ward, who)),
    run: createSkillRunner(forage),
  }),
]);
