/** The day of weakness that follows a remedy at death's door. */
import * as z from 'zod';
import { say } from '../../../core/context.ts';
import { secretMessage } from '../../../core/text/message.ts';
import { DAY } from '../../../core/time/units.ts';
import { affliction } from '../state.ts';

export const weakness = affliction({
  kind: 'weak',
  category: 'ailment',
  data: z.object({}),
  title: () => 'weakness',
  stages: {
    active: {
      text: 'from death’s door',
      effects: () => ({ helpless: true, blocksRemedies: true }),
      clocks: {
        custom: {
          outcome: () => 'is over the weakness',
          length: () => DAY,
          fire({ context, patient }) {
            say(context, secretMessage([patient], `${patient.name} is over the weakness.`));
            return 'cured';
          },
        },
      },
    },
  },
});
