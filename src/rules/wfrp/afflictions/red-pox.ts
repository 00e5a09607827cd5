/** Red Pox: it shows after 2 days, lasts 2D10 days, and leaves its marks. */
import * as z from 'zod';
import { say } from '../../../core/context.ts';
import type { Effects } from '../../../core/model/effects.ts';
import { lowering } from '../../../core/model/effects.ts';
import { secretMessage } from '../../../core/text/message.ts';
import { DAY } from '../../../core/time/units.ts';
import { affliction } from '../state.ts';
import { STATS } from '../stats.ts';
import { announceIncubation, rollCourse } from './disease.ts';
import { addScar, scar } from './scar.ts';

const EFFECTS: Effects = {
  changes: { ...lowering([STATS.strength, STATS.toughness], 1), ...lowering([STATS.fellowship], 30) },
};

export const redPox = affliction({
  kind: 'red-pox',
  category: 'ailment',
  data: z.object({}),
  title: () => 'Red Pox',
  stages: {
    incubating: {
      text: 'not begun',
      secret: true,
      announce: announceIncubation,
      clocks: { onset: { outcome: () => 'comes down with Red Pox', length: () => 2 * DAY, fire: () => 'active' } },
    },
    active: {
      text: '',
      effects: () => EFFECTS,
      leadsTo: { treated: 'cured' },
      clocks: {
        custom: {
          outcome: () => 'is over Red Pox',
          length: rollCourse,
          fire({ context, patient }) {
            say(context, secretMessage([patient], `${patient.name} is over Red Pox.`));
            const isMarked = patient.afflictions.some((one) => scar.is(one) && one.data.type === 'pockmarks');
            if (!isMarked) addScar(context, patient, 'pockmarks', 'face');
            return 'cured';
          },
        },
      },
    },
  },
});
