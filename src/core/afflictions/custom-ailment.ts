/** The ailment that a GM makes with /clock add. Every rule set lists it among its afflictions. */
import * as z from 'zod';
import { say } from '../context.ts';
import type { Effects } from '../model/effects.ts';
import { effectsSchema } from '../model/effects.ts';
import { kill } from '../model/health.ts';
import { moment, word } from '../model/schema-parts.ts';
import type { Affliction } from '../model/ward.ts';
import { effectsText } from '../text/effects.ts';
import { gmMessage } from '../text/message.ts';
import { durationText } from '../time/units.ts';
import type { AfflictionEvent } from './declaration.ts';
import { afflictionDeclarer } from './declaration.ts';
import { ailmentMessage } from './lookup.ts';

export const AILMENT_TYPES = ['disease', 'poison', 'curse', 'injury', 'other'] as const;

export type AilmentType = (typeof AILMENT_TYPES)[number];

const data = z.object({
  label: word,
  /** Absent if the GM gave none. */
  type: z.enum(AILMENT_TYPES).optional(),
  /** The seconds before it begins, or null if it began at once. */
  onset: moment.nullable(),
  /** The seconds that it lasts once it has begun, or null if it has no end of its own. */
  length: moment.nullable(),
  permanent: z.boolean(),
  /** It ends in death. */
  fatal: z.boolean(),
  effects: effectsSchema,
});

type Data = z.infer<typeof data>;

/** An ailment that begins at once, does nothing, and lasts until it is cured. */
export const PLAIN_AILMENT: Omit<Data, 'label'> = {
  onset: null,
  length: null,
  permanent: false,
  fatal: false,
  effects: {},
};

export const stageOnceBegun = ({ permanent }: Data): 'permanent' | 'active' => (permanent ? 'permanent' : 'active');

const effects = ({ data }: Affliction<Data>): Effects | undefined =>
  Object.keys(data.effects).length > 0 ? data.effects : undefined;

function courseText({ length, permanent, fatal }: Data): string {
  if (length === null) return permanent ? ' for good' : ' until it is cured';
  return fatal ? `, which kills in ${durationText(length)}` : ` for ${durationText(length)}`;
}

function announce(event: AfflictionEvent<unknown, Data>): void {
  const { context, patient, affliction } = event;
  const does = effectsText(context.rules, [affliction.data.effects]);
  const ending = does ? `: ${does}.` : '.';
  const text = `${patient.name} has ${affliction.data.label}${courseText(affliction.data)}${ending}`;
  say(context, ailmentMessage(event, text, `Something ails ${patient.name}${ending}`));
}

export const customAilment = afflictionDeclarer<unknown>()({
  kind: 'custom',
  category: 'ailment',
  data,
  title: ({ data }) => data.label,
  stages: {
    incubating: {
      text: 'not begun',
      secret: true,
      announce({ context, patient, affliction: { data } }) {
        const text = `In ${durationText(data.onset ?? 0)}, ${patient.name} will have ${data.label}${courseText(data)}.`;
        say(context, gmMessage([patient], text));
      },
      clocks: {
        onset: {
          outcome: ({ data }) => `comes down with ${data.label}`,
          length: ({ affliction }) => affliction.data.onset ?? 0,
          threat: ({ affliction: { data } }, { due }) =>
            data.fatal && data.length !== null
              ? { at: due + data.length, outcome: `dies of ${data.label}` }
              : undefined,
          fire: ({ affliction }) => stageOnceBegun(affliction.data),
        },
      },
    },
    active: {
      text: '',
      effects,
      leadsTo: { treated: 'cured' },
      announce,
      clocks: {
        custom: {
          when: ({ affliction: { data } }) => data.length !== null && !data.fatal,
          outcome: ({ data }) => `is over ${data.label}`,
          length: ({ affliction }) => affliction.data.length ?? 0,
          fire(event) {
            const { name } = event.patient;
            const text = `${name} is over ${event.affliction.data.label}.`;
            say(event.context, ailmentMessage(event, text, `${name} is over what ailed them.`));
            return 'cured';
          },
        },
        death: {
          deadline: true,
          when: ({ affliction: { data } }) => data.length !== null && data.fatal,
          outcome: ({ data }) => `dies of ${data.label}`,
          length: ({ affliction }) => affliction.data.length ?? 0,
          fire(event) {
            const { context, patient, affliction } = event;
            kill(context, patient, `of ${affliction.data.label}`, { secret: affliction.hidden || patient.hidden });
            // It has run its course, so someone who is spared does not have it any more.
            return 'cured';
          },
        },
      },
    },
    permanent: { text: 'for good', permanent: true, effects, announce },
  },
});
