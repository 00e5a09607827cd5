/** What AD&D's injuries share. */

import { z } from 'zod';
import type { AfflictionEvent } from '../../../core/afflictions/declaration.ts';
import { titleOf } from '../../../core/afflictions/lookup.ts';
import { say } from '../../../core/context.ts';
import type { Effects } from '../../../core/model/effects.ts';
import { counter } from '../../../core/model/schema-parts.ts';
import { publicMessage } from '../../../core/text/message.ts';

export const injuryData = z.object({
  /** The total damage of the melee that caused the injury. Absent from an injury that was stored in format 2. */
  meleeDamage: counter.optional(),
});

/** These injuries change no figure, but hamper their owner in a fight for as long as they last. */
export const hampers = (): Effects => ({});

export function announceUntreated({ context, patient, affliction }: AfflictionEvent): void {
  const text = `${patient.name} has a ${titleOf(context.rules, affliction)}, which will not mend by itself.`;
  // The card says with the patient what they need.
  say(context, publicMessage([patient], text), 'minor');
}
