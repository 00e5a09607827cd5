/** The affliction that docs/architecture.md shows. It is here so that it is compiled and played. */
import * as z from 'zod';
import { d, roll } from '../../src/core/dice.ts';
import { DAY } from '../../src/core/time/units.ts';
import { affliction, SEVERE } from '../../src/rules/wfrp/state.ts';

export const sprain = affliction({
  kind: 'sprained',
  category: 'injury',
  spelling: { aliases: ['sprain', 'twisted'] },
  data: z.object({}),
  title: ({ place }) => `sprained ${place || 'ankle'}`,
  stages: {
    swollen: {
      text: 'swollen',
      state: SEVERE,
      needs: 'a bandage',
      leadsTo: { treated: 'bandaged' },
      clocks: {
        stiffening: { deadline: true, outcome: () => 'is lame', length: () => 3 * DAY, fire: () => 'lame' },
      },
    },
    bandaged: {
      text: 'bandaged',
      clocks: {
        bandage: {
          paced: true,
          outcome: () => 'walks again',
          length: ({ context, patient }) =>
            roll(context, { about: [patient], purpose: 'sprain', die: d(6) }).value * DAY,
          fire: () => 'cured',
        },
      },
    },
    lame: { text: 'lame for good', permanent: true },
  },
});
