/**
 * Building blocks of the stored schemas. They bound what they read, so a hostile file costs no more than a good one.
 */
import * as z from 'zod';
import { END_OF_TIME } from '../time/units.ts';
import { LIMITS } from './limits.ts';

export const id = z
  .int()
  .min(1)
  .max(2 ** 48);
export const counter = z
  .int()
  .min(0)
  .max(2 ** 48);
/** A second of campaign time. It goes far past END_OF_TIME, because a clock may be set to fall due after that. */
export const moment = z
  .int()
  .min(0)
  .max(1000 * END_OF_TIME);
export const word = z.string().max(2 * LIMITS.nameLength);
/** A Discord id, or a speaker's name in the terminal. */
export const userId = z.string().regex(/^[\p{L}\p{N}\p{M}_.-]{1,50}$/u);
/** Wider than `userId`: 0.1.0 saved a speaker's name after folding it, which can empty it or make one letter 18. */
export const storedUserId = z.string().max(18 * 50);

/** Like `z.array`, but stops at the first bad item, because describing millions of them would use up the memory. */
export function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  // Every save is validated, so the item's schema is compiled.
  const compiled = z.compile(item);
  return z
    .array(z.unknown())
    .max(most)
    .transform((values, context) => {
      const items: Item[] = [];
      for (const value of values) {
        const { data, error } = compiled.safeParse(value);
        if (error) {
          for (const { message, path } of error.issues)
            context.addIssue({ code: 'custom', message, path: [items.length, ...path] });
          return z.NEVER;
        }
        items.push(data);
      }
      return items;
    });
}

export function recordOf<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z
    .unknown()
    .refine((record) => Object.keys(record ?? {}).length <= 100, 'Too many entries')
    .pipe(z.record(word, value));
}
