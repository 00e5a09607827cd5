/** Every injury and ailment of WFRP, and the groups of them that the rules treat alike. */
import type * as z from 'zod';
import { customAilment } from '../../../core/afflictions/custom-ailment.ts';
import type { AfflictionKind } from '../../../core/afflictions/declaration.ts';
import type { Affliction, Character } from '../../../core/model/ward.ts';
import type { WfrpState } from '../state.ts';
import { blackPlague } from './black-plague.ts';
import { bleeding } from './bleeding.ts';
import { broken, dislocated } from './broken.ts';
import { infection } from './infection.ts';
import type { mortalWoundData } from './mortal-wound.ts';
import { redPox } from './red-pox.ts';
import { scar } from './scar.ts';
import { severed } from './severed.ts';
import { trauma } from './trauma.ts';

export const AFFLICTIONS: AfflictionKind<WfrpState>[] = [
  bleeding,
  severed,
  broken,
  dislocated,
  trauma,
  scar,
  infection,
  redPox,
  blackPlague,
  customAilment,
];

export const openWounds = ({ afflictions }: Character): Affliction<z.infer<typeof mortalWoundData>>[] =>
  afflictions.filter((one) => bleeding.is(one, 'open') || severed.is(one, 'open'));

export const unsetLimbs = ({ afflictions }: Pick<Character, 'afflictions'>): Affliction<{ failures: number }>[] =>
  afflictions.filter((one) => broken.is(one, 'unset') || dislocated.is(one, 'unset'));

export const drainingWounds = (patient: Character): Affliction<{ bleeds: number }>[] =>
  openWounds(patient).filter(({ data }) => data.bleeds > 0);

export const untreatedTraumas = ({ afflictions }: Character): Affliction[] =>
  afflictions.filter((one) => trauma.is(one, 'untreated'));

/** The wounds that bleed or wait for an operation. */
export const mortalWounds = ({ afflictions }: Character): Affliction<z.infer<typeof mortalWoundData>>[] =>
  afflictions.filter(
    (one) =>
      bleeding.is(one, 'open') ||
      bleeding.is(one, 'staunched') ||
      severed.is(one, 'open') ||
      severed.is(one, 'staunched'),
  );
