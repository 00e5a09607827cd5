import { rollingAction } from '../src/app/command.ts';
import { characters, chosen, inCampaign, injuryChoices, matching, unhinted } from '../src/app/completions.ts';
import { CONFIRM } from '../src/app/consent.ts';
import { amount, integer, optional, revealing, signedInteger, text } from '../src/app/options.ts';
import { heal, healEveryone, laterStages } from '../src/core/afflictions/heal.ts';
import { injuriesOf, titleOf } from '../src/core/afflictions/lookup.ts';
import { LIMITS } from '../src/core/model/limits.ts';
import { findCharacter, meansEveryone, search } from '../src/core/text/names.ts';
import { byUrgency } from '../src/core/time/danger.ts';
import { inHealthUnits } from './shared.ts';

const stages = inCampaign((context, typed, others) => {
  const { cure = '' } = others.args;
  const patient = chosen(context, others);
  const injuries = patient ? injuriesOf(context.rules, patient) : [];
  const meant = search(injuries, cure, (injury) => titleOf(context.rules, injury));
  const later = (meant.length > 0 ? meant : injuries).flatMap((injury) => laterStages(context, injury));
  return matching([...new Set(later)].map(unhinted), typed);
});

const curableChoices = injuryChoices((_, patient) => patient.afflictions.filter(({ hidden }) => !hidden));

export default rollingAction({
  name: 'heal',
  description: 'Correct someone’s health, injuries or ailments',
  help: 'For a spell or a draught that a character holds, use /remedy. With “everyone”, dice are rolled for each. “health:+4” is a change and “health:4” the new number, as is “health:-3” under rules that go below 0. “cure” removes one injury or ailment. With “to”, it moves an injury to a later stage and starts that stage’s clock instead: a stump closed by a spell, or a hand lost years ago.',
  access: 'trusted',
  options: {
    who: text('A character, or everyone', { refersTo: 'character', complete: characters(byUrgency, () => true) }),
    amount: revealing(optional(amount(inHealthUnits('regained, such as “4” or “1d6+1”')))),
    health: revealing(optional(signedInteger('What they have from now on, or a change such as “+4”', LIMITS.health))),
    cure: optional(text('An injury or an ailment to remove', { complete: curableChoices })),
    to: optional(text('A later stage for that injury, instead of removing it', { complete: stages })),
    die: revealing(optional(integer('The die for the length of that stage, if you threw a real one', 1, 6))),
    confirm: CONFIRM,
  },
  run(context, { who, ...healing }) {
    if (meansEveryone(who)) {
      healEveryone(context, healing);
      return { title: 'Everyone is healed' };
    }
    const patient = findCharacter(context.ward, who);
    const { secret } = heal(context, patient, healing);
    return {
      secret,
      title: healing.health === undefined ? `${patient.name} is healed` : `${patient.name}’s health is corrected`,
    };
  },
});
