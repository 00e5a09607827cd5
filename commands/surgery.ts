import { group } from '../src/app/command.ts';
import { cureDisease } from '../src/rules/wfrp/cure-disease.ts';
import { aid, heavyWounds, lightWounds, stopBleeding } from '../src/rules/wfrp/first-aid.ts';
import { wfrp } from '../src/rules/wfrp/index.ts';
import { amputation, setLimb, severeWounds } from '../src/rules/wfrp/operations.ts';
import { chooseCommand } from './choose.ts';
import { careCommands, treatmentCommand } from './treatments.ts';

export default group('surgery', 'Treat a patient under the WFRP rules', [
  treatmentCommand(wfrp, heavyWounds, {
    description: 'Treat Heavy Wounds, so that the patient starts to mend',
    help: 'Someone left below 2 W does not recover until treated. It takes a turn and a test on Int. A pass gives 1D3 W with Surgery, or 1 W with Heal Wounds alone, and they are lightly wounded.',
  }),
  treatmentCommand(wfrp, lightWounds, {
    description: 'First aid for the lightly wounded',
    help: 'It takes a turn and a test on Int, with Surgery or Heal Wounds. A pass gives 1D3 W. Once any treatment has helped, there is no more first aid until they are hurt again.',
  }),
  treatmentCommand(wfrp, stopBleeding, {
    description: 'Stop Wound Loss: staunch terminal bleeding',
    help: 'It takes a round and a test on Int, with Surgery or Heal Wounds, and the scene does not count. A pass staunches every open injury, and each then kills in 24 hours unless it is operated on. A second try waits a round, which costs blood. If that round could kill, their player or a GM is asked first.',
  }),
  treatmentCommand(wfrp, severeWounds, {
    description: 'Heal Severe Wounds: operate on staunched bleeding. A failure kills',
    help: 'It takes Surgery, 2 hours and a test on Int. After a pass the patient sleeps for 24 hours, and wakes lightly wounded with 1 W. A failure kills, so their player or a GM is asked first.',
  }),
  treatmentCommand(wfrp, setLimb, {
    description: 'Set a broken or dislocated limb',
    help: 'It takes Surgery, 2 hours and a test on Int +10, with −10 for each earlier failure on that limb. After a pass it is strapped for D4+1 weeks. A limb that is not set within a week is useless for good.',
  }),
  treatmentCommand(wfrp, amputation, {
    description: 'Treat a severed limb, once it is staunched. A failure kills',
    help: 'It takes Surgery, a test on Int and, by our ruling, 2 hours. After a pass the patient convalesces for 6+D6 days, and then is lightly wounded with 1 W. A failure kills, so their player or a GM is asked first.',
  }),
  treatmentCommand(wfrp, aid, {
    description: 'Medical attention for a trauma, such as broken ribs or a concussion',
    help: 'By our ruling it takes a turn and a test on Int, with Surgery or Heal Wounds, and the patient must not be bleeding. A pass treats every untreated trauma, and they are lightly wounded with 1 W or more. After a failure, a second try that day is the GM’s call.',
  }),
  treatmentCommand(wfrp, cureDisease, {
    description: 'Cure Disease: end an infection or a disease',
    help: 'It takes Cure Disease, a test on Int plus the patient’s T and, by our ruling, an hour. A pass ends the course of one disease at once, with no scar. It ends an ailment with no type only if a GM names it in “ailment”. After a failure, a second try that day is the GM’s call.',
  }),
  chooseCommand(wfrp),
  ...careCommands(
    wfrp,
    {
      description: 'Attend a patient daily: a surgeon’s Accelerate Recovery, or nursing',
      help: 'One test on Int holds until the patient is fit. By our ruling, under a surgeon rest, strapping, mending and convalescence then run 3 times as fast after a pass, and twice as fast after a failure. A healer with only Heal Wounds nurses, at +20: a day of rest gives a further T after a pass, and half T after a failure. A surgeon takes over from a nurse. It keeps nobody busy, and a healer attends up to 32 patients.',
    },
    {
      description: 'Stop attending a patient',
      help: 'Recovery goes back to its own pace. If the same healer takes the patient up again, the earlier test still holds.',
    },
  ),
]);
