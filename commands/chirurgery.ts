import { action, group } from '../src/app/command.ts';
import { freeText, inCampaign, unhinted } from '../src/app/completions.ts';
import { CONFIRM } from '../src/app/consent.ts';
import { choice, flag, integer, optional, revealing, text } from '../src/app/options.ts';
import type { RuleContext } from '../src/core/context.ts';
import { isAble } from '../src/core/model/condition.ts';
import { ownCharacter } from '../src/core/model/ownership.ts';
import { findCharacter } from '../src/core/text/names.ts';
import { fold } from '../src/core/text/tidy.ts';
import { adnd } from '../src/rules/adnd/index.ts';
import { operate } from '../src/rules/adnd/operate.ts';
import { buy, ITEMS } from '../src/rules/adnd/supplies.ts';
import { bind, critical, setBone } from '../src/rules/adnd/treatments.ts';
import { characterChoices } from '../src/views/forms.ts';
import type { Field } from '../src/views/reply.ts';
import { chooseCommand } from './choose.ts';
import { own } from './shared.ts';
import { careCommands, treatmentCommand } from './treatments.ts';

/** Completes the name after the last comma. */
const holders = inCampaign(({ ward, rules }, typed) => {
  const earlier = typed.slice(0, typed.lastIndexOf(',') + 1).replace(/,$/, ', ');
  const named = earlier.split(',').map(fold);
  const able = ward.characters.filter((one) => isAble(rules, one) && !named.includes(fold(one.name)));
  const lists = able.map(({ name }) => earlier + name).filter(({ length }) => length <= 100);
  return freeText(typed.replace(/, */g, ', '), () => undefined, lists.map(unhinted));
});

function holdersField(context: RuleContext): Field[] {
  const able = context.ward.characters.filter((one) => isAble(context.rules, one) && !one.hidden);
  const hint = 'Only for operating on someone below half their hp, with no anaesthetic';
  const choices = characterChoices(context, able);
  return [{ option: 'holders', label: 'Holders', hint, choices, several: true, optional: true }];
}

export default group('chirurgery', 'Treat a patient under the AD&D Chirurgery rules', [
  treatmentCommand(adnd, operate, {
    description: 'Operate, to restore a third of one melee’s damage',
    help: 'It takes a kit and a bandage. A pass restores a third of the melee’s damage, +3 with an advanced kit and +1 with silk, at 2 to 10 hp a turn. A patient below half their hp needs anaesthetic, or two or more holders with three times their Str (or Muscle, where it is given), which costs −20 and doubles the chance of a wandering monster. A player needs a GM’s yes to operate on, or with, someone hidden.',
    options: {
      holders: revealing(
        optional(
          text('Who holds the patient down, such as “Berra, Ysolde”', { refersTo: 'character', complete: holders }),
        ),
      ),
      anaesthetic: revealing(optional(flag('From a GM, true means a spell or strong drink. False keeps the doses'))),
      silk: optional(flag('False keeps the silk thread')),
      turns: revealing(optional(integer('The most turns to spend', 1, 999))),
    },
  }),
  treatmentCommand(adnd, setBone, {
    description: 'Set a broken bone',
    help: 'No more than a third of the patient’s hp may be missing (see the house rule third-of). It takes a kit, a bandage and a test. By our ruling it takes an hour, and the bone knits in 28 days.',
  }),
  treatmentCommand(adnd, critical, {
    description: 'Repair a critical wound',
    help: 'No more than a third of the patient’s hp may be missing (see the house rule third-of). It takes an advanced kit, a bandage, a test and, by our ruling, an hour. A pass removes the wound.',
  }),
  treatmentCommand(adnd, bind, {
    description: 'Bind someone who is bleeding at death’s door',
    help: 'At 0 hp or less, a character loses 1 hp a round and dies at −10. Anyone can bind them in a round, with no test.',
  }),
  chooseCommand(adnd, holdersField),
  ...careCommands(
    adnd,
    {
      description: 'Attend a patient daily, with the Healing skill',
      help: 'It takes a Healing score and no test, and a healer attends 6 at most. A day gives a further 1 hp to someone active and 2 to anyone else, or 3 if the healer has Herbalism. By our ruling, that adds to rest.',
    },
    { description: 'Stop attending a patient', help: 'Recovery goes back to its own pace.' },
  ),
  action({
    name: 'buy',
    description: 'Add a kit or supplies, and see their price',
    help: 'A basic kit is 75 gp and an advanced one 450 gp. Bandages are 5 gp for 10, and silk 20 gp for 100 feet. Waxed linen thread is free, and anaesthetic has no printed price, so a player needs a GM’s yes for it. The buyer must be able to act. Sawbones keeps no purse.',
    access: 'own',
    rules: adnd,
    options: {
      who: own('Who buys it'),
      item: revealing(choice('What they buy', ITEMS)),
      count: optional(integer('How many lots: 10 bandages, 100 feet of silk or 1 dose each', 1, 999)),
      confirm: CONFIRM,
    },
    version: (context, who) => findCharacter(context.ward, who).stats,
    run: (context, { who, item, count }) => buy(context, ownCharacter(context, who), item, count),
  }),
]);
