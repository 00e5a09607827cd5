import { affliction } from '../state.ts';
import { announceUntreated, hampers, injuryData } from './common.ts';

export const criticalWound = affliction({
  kind: 'critical',
  category: 'injury',
  spelling: { aliases: ['crit', 'critical wound', 'critical hit'] },
  data: injuryData,
  title: ({ place }) => (place ? `critical ${place} wound` : 'critical wound'),
  stages: {
    open: {
      text: 'open',
      needs: 'a critical wound repaired',
      effects: hampers,
      leadsTo: { treated: 'cured' },
      announce: announceUntreated,
    },
  },
});
