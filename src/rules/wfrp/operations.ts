/** The three operations of the Surgery skill. */

import { say } from '../../core/context.ts';
import { isBleeding } from '../../core/model/condition.ts';
import { kill } from '../../core/model/health.ts';
import type { Affliction } from '../../core/model/ward.ts';
import { publicMessage } from '../../core/text/message.ts';
import { HOUR } from '../../core/time/units.ts';
import type { Attempt, Treatment } from '../../core/treatment/declaration.ts';
import { markTreated } from '../../core/treatment/declaration.ts';
import { bleeding } from './afflictions/bleeding.ts';
import { STRAPPING_DIE } from './afflictions/broken.ts';
import { finishOperation, limbName } from './afflictions/common.ts';
import { unsetLimbs } from './afflictions/index.ts';
import { CONVALESCENCE_DIE, severed } from './afflictions/severed.ts';
import { suggestTestAfterOperation } from './disease.ts';
import { intTest, SURGERY } from './skills.ts';
import type { Patient, WfrpState } from './state.ts';

/** What the operations share. `lack` ends "Mara has no …". */
const operation = (lack: string, targets: (patient: Patient) => Affliction[]) =>
  ({
    skill: SURGERY,
    targets,
    isNeededBy: (_, patient) => targets(patient).length > 0,
    patientBlocker({ context, patient, injuries }) {
      if (isBleeding(context.rules, patient)) return `${patient.name} is still bleeding. Stop that first.`;
      return injuries.length > 0 ? undefined : `${patient.name} has no ${lack}.`;
    },
    healerBlocker: ({ healer, patient }) =>
      healer === patient
        ? `By our ruling, ${healer.name} cannot operate on themself. It takes another surgeon.`
        : undefined,
    odds: (attempt) => intTest(attempt),
    length: () => 2 * HOUR,
  }) satisfies Partial<Treatment<WfrpState>>;

function liveOrDie(attempt: Attempt<WfrpState>, passed: boolean, ends: number): void {
  if (passed) markTreated(attempt, ends);
  else kill(attempt.context, attempt.patient, 'under the knife');
}

export const severeWounds: Treatment<WfrpState> = {
  ...operation('staunched bleeding wound to operate on', ({ afflictions }) =>
    afflictions.filter((one) => bleeding.is(one, 'staunched')),
  ),
  name: 'severe-wounds',
  fatal: true,
  verb: { base: 'heal', thirdPerson: 'heals' },
  verbObject: ({ possessive }) => `${possessive} severe wounds`,
  brief: (name) => `Operate on ${name}`,
  suggestAfterSuccess: suggestTestAfterOperation,
  conclude: liveOrDie,
};

export const amputation: Treatment<WfrpState> = {
  ...operation('severed limb that still needs treating', ({ afflictions }) =>
    afflictions.filter((one) => severed.is(one, 'staunched')),
  ),
  name: 'amputation',
  fatal: true,
  targetOption: 'limb',
  ruledLength: true,
  die: CONVALESCENCE_DIE,
  verb: { base: 'treat', thirdPerson: 'treats' },
  verbObject: ({ possessive }, [injury]) => `${possessive} severed ${limbName(injury)}`,
  brief: (name) => `Treat ${name}’s stump`,
  suggestAfterSuccess: suggestTestAfterOperation,
  conclude: liveOrDie,
};

export const setLimb: Treatment<WfrpState> = {
  ...operation('broken or dislocated limb that can still be set', unsetLimbs),
  name: 'set-limb',
  targetOption: 'limb',
  die: STRAPPING_DIE,
  verb: { base: 'set', thirdPerson: 'sets' },
  verbObject: ({ possessive }, [injury]) => `${possessive} ${limbName(injury)}`,
  odds(attempt) {
    const failures = unsetLimbs({ afflictions: attempt.injuries })[0]?.data.failures ?? 0;
    return intTest(attempt, [10, 'limb'], [-10 * failures, failures === 1 ? 'earlier failure' : 'earlier failures']);
  },
  conclude(attempt, passed, ends) {
    const { context, patient, injuries } = attempt;
    if (passed) {
      markTreated(attempt, ends);
      finishOperation(attempt);
    } else {
      for (const limb of unsetLimbs({ afflictions: injuries })) limb.data.failures++;
      say(context, publicMessage([patient], 'The next try on this limb is harder.'));
    }
  },
};
