/** Terminal bleeding: it is staunched, operated on, and then slept off. */
import { say } from '../../../core/context.ts';
import { publicMessage } from '../../../core/text/message.ts';
import { DAY } from '../../../core/time/units.ts';
import { ASLEEP, affliction } from '../state.ts';
import { finishOperation } from './common.ts';
import { mortalWoundData, open, staunched } from './mortal-wound.ts';

export const bleeding = affliction({
  kind: 'bleeding',
  category: 'injury',
  spelling: {
    aliases: [
      'bleed',
      'bleeds',
      'terminal bleeding',
      'terminally bleeding',
      'bleeding out',
      'losing blood',
      'blood loss',
    ],
    bleedingDice: [1, 4, 6],
    introducesRate: true,
  },
  data: mortalWoundData,
  title: ({ place }) => `bleeding ${place || 'wound'}`,
  stages: {
    open,
    staunched: { ...staunched, needs: 'an operation for severe wounds' },
    operated: {
      text: 'operated on',
      state: ASLEEP,
      clocks: {
        sleep: {
          shared: true,
          outcome: () => 'wakes',
          length: () => DAY,
          announce({ context, patient }) {
            say(context, publicMessage([patient], `${patient.name} sleeps for 24 hours.`));
          },
          fire: () => 'cured',
          afterwards: finishOperation,
        },
      },
    },
  },
});
