import { command } from '../src/app/command.ts';
import { CONFIRM } from '../src/app/consent.ts';
import { choice, flag, isOn, optional } from '../src/app/options.ts';
import { Refusal } from '../src/core/interruptions.ts';
import { carryOutTriage, triageVersion } from '../src/core/triage/triage.ts';
import { triageView } from '../src/views/triage.ts';

export default command({
  name: 'triage',
  description: 'Plan the treatments that save the most lives, or carry the plan out',
  help: 'The plan puts lives first, then limbs, then days, and gives each patient in danger their chance of living. It leaves out the hidden and the away, spends no remedy, and says why anything else is left out. It uses a hired physician where nobody else can act, or where a life or a limb has a better chance, and states the bill. With “go” it is carried out as one action, planned afresh after each roll, and nothing is tried twice but stopping the bleeding. If a step could kill, you are asked once, and the button under a plan that is still current is that yes.',
  access: 'anyone',
  readOnly: ({ go }) => !isOn(go),
  options: {
    go: optional(flag('Carry the plan out', { access: 'gm' })),
    only: optional(choice('With “go”, do no more than stop the bleeding', ['bleeding'], { access: 'gm' })),
    confirm: CONFIRM,
  },
  version: triageVersion,
  run(context, { go, only }) {
    if (go) return { change: carryOutTriage(context, only === 'bleeding') };
    if (only) throw new Refusal('“only” goes with go:true. Leave it out to see the plan.');
    return { ...triageView(context), private: !context.caller.gm };
  },
});
