/** Reads an actor that Foundry VTT's wfrp1ed system has exported. */
import * as z from 'zod';
import { Refusal } from '../../core/interruptions.ts';
import type { Stat } from '../../core/model/stats.ts';
import type { ImportedActor } from '../../core/ruleset.ts';
import { quote } from '../../core/text/english.ts';
import { fold } from '../../core/text/tidy.ts';
import { LATER_EDITIONS, PROFILE, STATS, WOUNDS } from './stats.ts';

/** Foundry's forms save a number as text if its field has no type. */
const whole = z.union([
  z.int(),
  z
    .string()
    .regex(/^-?\d{1,9}$/)
    .transform(Number),
]);
const points = z.union([whole, z.object({ value: whole.nullish() }).transform(({ value }) => value)]).nullish();

const characteristic = z.object({ initial: whole, purchased: whole.nullish() });
const status = z.object({ wounds: points, fate: points, insanity: points }).default({});
const item = z.object({
  type: z
    .string()
    .transform(fold)
    .pipe(z.string().regex(/^skill\b/)),
  name: z.string(),
});

const system = z.object({ characteristics: z.record(z.string(), z.unknown()), status: z.unknown().optional() });

/** Before Foundry 10, an actor's `system` was called `data`. */
const actor = z.object({
  name: z.string(),
  system: system.optional(),
  data: system.optional(),
  items: z.custom<unknown[]>(Array.isArray).default([]),
});

/** No sheet has more, and looking through a longer list would make the reply late. */
const MOST_ITEMS = 1000;

function readField<Field>(name: string, field: string, schema: z.ZodType<Field>, value: unknown): Field {
  const { data, success } = schema.safeParse(value);
  if (!success) throw new Refusal(`The ${field} of ${quote(name)} is not in whole numbers. Set it, and export again.`);
  return data;
}

/** Each advance that has been purchased adds 10 to a percentage, and 1 to anything else. */
function scoreOf(name: string, stat: Stat, value: unknown): number {
  const { initial, purchased } = readField(name, stat.label, characteristic, value);
  return initial + (purchased ?? 0) * (stat.characteristic?.step ?? 1);
}

export function readActor(json: unknown): ImportedActor | undefined {
  const found = actor.safeParse(json).data;
  const sheet = found?.system ?? found?.data;
  if (!found || !sheet) return undefined;
  const { name, items } = found;
  const { characteristics } = sheet;
  if ('ag' in characteristics) throw new Refusal(`${quote(name)} is from another edition. ${LATER_EDITIONS}`);
  if (items.length > MOST_ITEMS) throw new Refusal(`${quote(name)} has over ${MOST_ITEMS} items. Remove some first.`);

  const { wounds, fate, insanity } = readField(name, 'status', status, sheet.status);
  // The system's first versions called Movement "sp".
  const { sp: oldMovement } = characteristics;
  const lines = PROFILE.flatMap((stat) => {
    const value = characteristics[stat.key] ?? (stat === STATS.movement ? oldMovement : undefined);
    if (value === undefined) return [];
    const score = scoreOf(name, stat, value);
    const remaining = stat === WOUNDS ? `${Math.max(0, Math.min(score, wounds ?? score))}/` : '';
    return `${stat.label}: ${remaining}${score}`;
  });
  if (typeof fate === 'number') lines.push(`${STATS.fate.label}: ${fate}`);
  if (insanity) lines.push(`${STATS.insanity.label}: ${insanity}`);
  const skills = items.flatMap((one) => item.safeParse(one).data?.name ?? []);
  return { name, stats: [...lines, `Skills: ${skills.join(', ')}`].join(', ') };
}
