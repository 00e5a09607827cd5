import { BROKEN_BONE } from '../../../core/afflictions/declaration.ts';
import { possessiveTitle } from '../../../core/afflictions/lookup.ts';
import { say } from '../../../core/context.ts';
import type { Affliction } from '../../../core/model/ward.ts';
import { count } from '../../../core/text/english.ts';
import { publicMessage } from '../../../core/text/message.ts';
import { DAY } from '../../../core/time/units.ts';
import { boneDays } from '../house-rules.ts';
import { affliction } from '../state.ts';
import { announceUntreated, hampers, injuryData } from './common.ts';

export const boneName = (injury: Affliction | undefined): string => injury?.place || 'bone';

export const broken = affliction({
  kind: 'broken',
  category: 'injury',
  spelling: BROKEN_BONE,
  data: injuryData,
  title: (injury) => `broken ${boneName(injury)}`,
  stages: {
    unset: {
      text: 'not set',
      needs: 'a bone set',
      effects: hampers,
      leadsTo: { treated: 'strapped' },
      announce: announceUntreated,
    },
    strapped: {
      text: 'strapped',
      effects: hampers,
      clocks: {
        bone: {
          outcome: (injury) => `has the ${boneName(injury)} unstrapped`,
          length: ({ context }) => boneDays.of(context.ward) * DAY,
          announce(event) {
            const { ward } = event.context;
            const text = `${possessiveTitle(event)} knits in ${count(boneDays.of(ward), 'day')} (${boneDays.cite(ward)}).`;
            say(event.context, publicMessage([event.patient], text));
          },
          fire({ context, patient, affliction }) {
            const text = `${patient.name}’s ${boneName(affliction)} has knit, and the strapping comes off.`;
            say(context, publicMessage([patient], text));
            return 'cured';
          },
        },
      },
    },
  },
});
