/** Slash commands are the same in every server, so /scene offers every rule set's settings, and each is for its own. */
import { command } from '../src/app/command.ts';
import { choice, integer, optional } from '../src/app/options.ts';
import { changedScene, sceneText } from '../src/core/model/scene.ts';
import { PLACES } from '../src/core/model/ward.ts';
import { RULESETS } from '../src/rules/index.ts';

const settingOptions = Object.fromEntries(
  RULESETS.flatMap((rules) =>
    rules.sceneSettings.map(({ name, description, most }) => [
      name,
      optional(integer(description, 0, most, { rules })),
    ]),
  ),
);

export default command({
  name: 'scene',
  description: 'Say where treatment happens',
  help: 'By our ruling a surgery is +0, a shelter −10 and the field −20. In a desperate spot no chance is above 10%, unless a house rule says otherwise. The scene stays until you change it, and touches only treatments, though never stopping the bleeding.',
  access: 'gm',
  options: {
    place: optional(choice('Where they are', PLACES)),
    modifier: optional(integer('A modifier of your own', -999, 999)),
    ...settingOptions,
  },
  version: ({ ward }) => ward.scene,
  run(context, args) {
    const { ward } = context;
    const { place, modifier, ...settings } = args;
    if (Object.keys(args).length === 0)
      return { title: sceneText(context), lines: ['Give a place or a modifier to change it.'], private: true };
    ward.scene = changedScene(ward.scene, { place, modifier, settings });
    return { change: { title: sceneText(context), showsAllPatients: true } };
  },
});
