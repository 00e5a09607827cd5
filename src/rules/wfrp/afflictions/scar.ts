/** A scar: a lasting mark. It needs no treatment, and does not stop its owner being fit. */
import * as z from 'zod';
import { addAffliction } from '../../../core/afflictions/transitions.ts';
import { say } from '../../../core/context.ts';
import type { Effects } from '../../../core/model/effects.ts';
import { lowering } from '../../../core/model/effects.ts';
import { effectsText } from '../../../core/text/effects.ts';
import { publicMessage } from '../../../core/text/message.ts';
import type { Patient, WfrpContext } from '../state.ts';
import { affliction } from '../state.ts';
import { PERCENTAGES, STATS } from '../stats.ts';

interface Scar {
  title(place: string): string;
  effects?: Effects;
}

const SCARS = {
  'lost-part': { title: (place) => `lost ${place}` },
  'lost-eye': {
    title: (place) => `lost ${place}`,
    effects: { changes: lowering([STATS.ballisticSkill], 20), floors: { [STATS.ballisticSkill.key]: 5 } },
  },
  brain: { title: () => 'damaged brain', effects: { changes: lowering(PERCENTAGES, 10) } },
  weakened: { title: () => 'weakened body', effects: { changes: lowering([STATS.toughness], 1) } },
  paralysis: { title: () => 'paralysed lower body', effects: { disability: 'paralysed below the waist' } },
  pockmarks: { title: () => 'pockmarked face', effects: { changes: lowering([STATS.fellowship], 10) } },
} satisfies Record<string, Scar>;

export type ScarType = keyof typeof SCARS;

const scarOf = (type: ScarType): Scar => SCARS[type];

export const scarEffects = (type: ScarType): Effects | undefined => scarOf(type).effects;

export const scar = affliction({
  kind: 'scar',
  category: 'injury',
  data: z.object({ type: z.enum(Object.keys(SCARS) as ScarType[]) }),
  title: ({ data, place }) => scarOf(data.type).title(place),
  stages: {
    permanent: {
      text: 'for good',
      permanent: true,
      effects: ({ data }) => scarEffects(data.type),
      announce({ context, patient, affliction: { data, place } }) {
        const { title, effects = {} } = scarOf(data.type);
        const does = effectsText(context.rules, [effects]);
        say(
          context,
          publicMessage([patient], `${patient.name} is marked for good: ${title(place)}${does && ` (${does})`}.`),
        );
      },
    },
  },
});

export function addScar(context: WfrpContext, patient: Patient, type: ScarType, place: string): void {
  addAffliction(context, patient, scar, { place, data: { type } });
}
