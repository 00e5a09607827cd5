/** A severed limb: it is staunched, treated, and after 6+D6 days of convalescence is gone for good. */
import { say } from '../../../core/context.ts';
import { d, rollText, rollUnlessEntered } from '../../../core/dice.ts';
import type { Effects } from '../../../core/model/effects.ts';
import type { Affliction } from '../../../core/model/ward.ts';
import { publicMessage, secretMessage } from '../../../core/text/message.ts';
import { DAY } from '../../../core/time/units.ts';
import { limbEffects, SMALL_PART, scarForLosing } from '../anatomy.ts';
import { affliction, CONVALESCING } from '../state.ts';
import { WORDS_FOR_LOSING } from '../wording.ts';
import { finishOperation, limbName } from './common.ts';
import { mortalWoundData, open, staunched } from './mortal-wound.ts';
import { scarEffects } from './scar.ts';

export const CONVALESCENCE_DIE = d(6);

/** A small part is severed only if it was given a rate of bleeding. Its loss does no more than it would as a scar. */
const effects = (injury: Affliction): Effects | undefined =>
  SMALL_PART.test(injury.place) ? scarEffects(scarForLosing(injury.place)) : limbEffects(injury);

export const severed = affliction({
  kind: 'severed',
  category: 'injury',
  spelling: { aliases: ['amputated', 'amputation'], withPart: WORDS_FOR_LOSING, bleedingDice: [4, 1, 6] },
  data: mortalWoundData,
  title: (injury) => `severed ${limbName(injury)}`,
  stages: {
    open: { ...open, effects },
    staunched: { ...staunched, effects, needs: 'the amputation treated' },
    operated: {
      text: 'treated',
      state: CONVALESCING,
      effects,
      clocks: {
        convalescence: {
          paced: true,
          outcome: () => 'finishes convalescing',
          length({ context, patient }, die) {
            const about = [patient];
            const result = rollUnlessEntered(context, { about, purpose: 'convalescence', die: CONVALESCENCE_DIE }, die);
            const days = result.value + 6;
            const text = `${patient.name} convalesces for ${days} days: ${rollText(result)}, + 6.`;
            say(context, secretMessage(about, text, `${patient.name} convalesces.`));
            return days * DAY;
          },
          fire({ context, patient, affliction }) {
            const text = `${patient.name} finishes convalescing. The ${limbName(affliction)} is gone for good.`;
            say(context, publicMessage([patient], text));
            return 'permanent';
          },
          afterwards: finishOperation,
        },
      },
    },
    permanent: { text: 'healed over', permanent: true, effects },
  },
});
