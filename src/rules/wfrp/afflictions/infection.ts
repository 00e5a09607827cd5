/** An infected wound: it halves healing until all the Wounds have come back. */
import * as z from 'zod';
import { say } from '../../../core/context.ts';
import type { Effects } from '../../../core/model/effects.ts';
import { lowering } from '../../../core/model/effects.ts';
import { effectsText } from '../../../core/text/effects.ts';
import { secretMessage } from '../../../core/text/message.ts';
import { affliction } from '../state.ts';
import { STATS } from '../stats.ts';

const EFFECTS: Effects = { healing: 'half', changes: lowering([STATS.dexterity], 10) };

export const infection = affliction({
  kind: 'infection',
  category: 'ailment',
  data: z.object({}),
  title: () => 'wound infection',
  stages: {
    active: {
      text: '',
      effects: () => EFFECTS,
      endsWhen: ({ health, max }) => health === max,
      leadsTo: { treated: 'cured' },
      announce({ context, patient }) {
        const effects = effectsText(context.rules, [EFFECTS]);
        say(
          context,
          secretMessage([patient], `${patient.name}’s wounds are infected until they have all their W: ${effects}.`),
        );
      },
    },
  },
});
