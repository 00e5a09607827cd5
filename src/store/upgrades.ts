/** The one chain of upgrades to the stored format. It serves live wards, undo history and imports alike. */
import { StorageFault } from './faults.ts';
import { toFormat2 } from './format-2.ts';

/** A step reads whatever it is given without throwing, because an import is validated only after its upgrade. */
export interface Upgrade {
  ward(ward: unknown): unknown;
  /** For the log in an export. A migration does the same to the log in a database. */
  log(log: unknown): unknown;
}

/**
 * Format 3 adds optional fields and wider values, so a format 2 document is valid as it is. The new number makes an
 * older release reject a document whose new fields it would drop.
 */
const toFormat3: Upgrade = { ward: (ward) => ward, log: (log) => log };

/**
 * The first step takes format 1 to format 2. A step uses nothing else of the code, and is never edited once released.
 */
const UPGRADES: Upgrade[] = [toFormat2, toFormat3];

export const FORMAT = UPGRADES.length + 1;

export function upgrade(part: keyof Upgrade, document: unknown, format: number, steps = UPGRADES): unknown {
  if (format > steps.length + 1)
    throw new StorageFault('This campaign was saved by a newer Sawbones. Upgrade Sawbones.');
  return steps.slice(format - 1).reduce((upgraded, step) => step[part](upgraded), document);
}
