/** WFRP's healing spells. */
import { d } from '../../core/dice.ts';
import type { KnownRemedy } from '../../core/remedies/stock.ts';
import type { WfrpState } from './state.ts';

export const REMEDIES: KnownRemedy<WfrpState>[] = [
  {
    name: 'Cure Light Injury',
    heals: { die: d(6), bonus: 0 },
    blocker: ({ name, health }) =>
      health < 2
        ? `Cure Light Injury does not help below 2 W. ${name} needs Cure Severe Wound, or a healer.`
        : undefined,
  },
  { name: 'Cure Severe Wound', heals: { die: d(10), bonus: 0 } },
];
