/** Mistakes that must not compile. If one does, its `@ts-expect-error` is unused, and that is itself an error. */
import * as z from 'zod';
import { treatmentCommand } from '../../commands/treatments.ts';
import { optional, text } from '../../src/app/options.ts';
import { score } from '../../src/core/model/stats.ts';
import type { Suggestion } from '../../src/core/suggestion.ts';
import { adnd } from '../../src/rules/adnd/index.ts';
import { operate } from '../../src/rules/adnd/operate.ts';
import { broken } from '../../src/rules/wfrp/afflictions/broken.ts';
import { setLimb } from '../../src/rules/wfrp/operations.ts';
import { affliction, type Patient } from '../../src/rules/wfrp/state.ts';
import { STATS } from '../../src/rules/wfrp/stats.ts';

declare const patient: Patient;
const wording = { description: '', help: '' };

affliction({
  kind: 'sprain',
  category: 'injury',
  data: z.object({ days: z.int() }),
  title: () => 'sprain',
  stages: {
    swollen: {
      text: 'swollen',
      // @ts-expect-error A treatment leads to a stage that does not exist.
      leadsTo: { treated: 'bandagd' },
      clocks: {
        swelling: {
          outcome: () => 'mends',
          // @ts-expect-error The data has no such field.
          length: (event) => event.affliction.data.dais,
          // @ts-expect-error A clock leads to a stage that does not exist.
          fire: () => 'bandagd',
        },
      },
    },
    bandaged: { text: 'bandaged' },
  },
});

// @ts-expect-error A stage is misspelt.
patient.afflictions.filter((one) => broken.is(one, 'unsett'));

// @ts-expect-error A stat is misspelt.
score(patient, STATS.tougness);

// @ts-expect-error A stat is read by its key.
export const skill = patient.stats.surgry;

// @ts-expect-error A button's command is misspelt.
export const command: Suggestion = { label: '', command: 'advanse', args: {} };

// @ts-expect-error A button's option is misspelt.
export const option: Suggestion = { label: '', command: 'advance', args: { tiem: '1 day' } };

// @ts-expect-error A treatment's option is misspelt in its command.
treatmentCommand(adnd, operate, { ...wording, options: { holdres: optional(text('')) } });

// @ts-expect-error A WFRP treatment is given to AD&D's command.
treatmentCommand(adnd, setLimb, wording);

// @ts-expect-error A WFRP treatment is given to AD&D's rule set.
adnd.treatments.push(setLimb);
