import { rollingAction } from '../src/app/command.ts';
import { freeText, inCampaign, unhinted } from '../src/app/completions.ts';
import { integer, optional, revealing, text } from '../src/app/options.ts';
import { wound } from '../src/core/afflictions/wounds.ts';
import { LIMITS } from '../src/core/model/limits.ts';
import { ownCharacter } from '../src/core/model/ownership.ts';
import { parseInjuriesOf } from '../src/parse/injuries.ts';
import { inHealthUnits, own, withRuleNotes } from './shared.ts';

const injuries = inCampaign(({ rules }, typed) =>
  freeText(typed, () => undefined, rules.examples.injuries.map(unhinted)),
);

export default rollingAction({
  name: 'wound',
  description: 'Record a hit on one character',
  help: withRuleNotes(
    'wound',
    'With damage:0 it needs an injury. The injury “dead” kills outright. For a whole fight at once, a GM has /fight.',
  ),
  access: 'own',
  options: {
    who: own('Who was hit'),
    damage: revealing(integer(inHealthUnits('lost'), 0, LIMITS.health)),
    injury: optional(text('In words, such as “broken left leg” or “bleeding d4”', { complete: injuries })),
  },
  run(context, { who, damage, injury = '' }) {
    const patient = ownCharacter(context, who);
    const suggestions = wound(context, patient, { damage, ...parseInjuriesOf(context, patient, injury) });
    return { title: `${patient.name} is wounded`, suggestions, showsScene: true };
  },
});
