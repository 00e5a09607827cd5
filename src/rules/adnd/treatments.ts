/** Binding, setting bones and repairing critical wounds, and what all chirurgery shares. */

import { possessiveTitle } from '../../core/afflictions/lookup.ts';
import { say } from '../../core/context.ts';
import type { Reason } from '../../core/interruptions.ts';
import { effective } from '../../core/model/effects.ts';
import { score } from '../../core/model/stats.ts';
import type { Affliction } from '../../core/model/ward.ts';
import { healthText } from '../../core/model/ward.ts';
import { publicMessage, secretMessage } from '../../core/text/message.ts';
import { HOUR } from '../../core/time/units.ts';
import type { Attempt, Skill, Subject, Treatment } from '../../core/treatment/declaration.ts';
import { markTreated } from '../../core/treatment/declaration.ts';
import { type Odds, oddsOf, statTerms, type Term } from '../../core/treatment/odds.ts';
import { boneName, broken } from './afflictions/broken.ts';
import { criticalWound } from './afflictions/critical-wound.ts';
import { thirdOf } from './house-rules.ts';
import { bleedingOutlook, filterRepairableInjuries } from './melees.ts';
import type { AdndState, Patient } from './state.ts';
import { missingHitPoints, needsBinding, stateFromHitPoints } from './state.ts';
import { STATS } from './stats.ts';
import { hasAdvancedKit, lackOfSupplies, useUp, workingScore } from './supplies.ts';

export const CHIRURGERY: Skill = {
  name: 'Chirurgery',
  practitioner: 'a chirurgeon',
  rank: (rules, healer) => (score(healer, STATS.chirurgery) > 0 ? workingScore(rules, healer) : undefined),
  // An advanced kit restores 3 hp more.
  winsTies: hasAdvancedKit,
};

export function chirurgeryTest({ context, healer, options }: Attempt<AdndState>, ...penalties: Term[]): Odds {
  const { rules } = context;
  const [skill, effects] = statTerms(rules, healer, STATS.chirurgery);
  const kit: Term = [
    workingScore(rules, healer) - effective(rules, healer, STATS.chirurgery),
    'basic kit (our ruling)',
  ];
  return oddsOf(skill, [effects, kit, ...penalties, [options.modifier ?? 0, 'modifier']], context);
}

export const stillBleeding = ({ patient }: Subject<AdndState>): string | undefined =>
  needsBinding(patient) ? `${patient.name} is still bleeding. Bind them first.` : undefined;

export const onThemself = ({ healer, patient }: Attempt<AdndState>): string | undefined =>
  healer === patient ? `By our ruling, ${healer.name} cannot treat themself. It takes someone else.` : undefined;

export const bind: Treatment<AdndState> = {
  name: 'bind',
  skill: { name: 'a hand free', practitioner: 'a helping hand', rank: (_, healer) => score(healer, STATS.healing) },
  isNeededBy: (_, patient) => needsBinding(patient),
  emergency: true,
  bloodLoss: { text: () => 'Loses 1 hp a round.', outlook: bleedingOutlook },
  verb: { base: 'bind', thirdPerson: 'binds' },
  verbObject: ({ possessive }) => `${possessive} wounds`,
  brief: (name) => `Bind ${name}`,
  patientBlocker: ({ patient }) =>
    needsBinding(patient) ? undefined : `${patient.name} is ${stateFromHitPoints(patient).text}, not bleeding.`,
  length: ({ context }) => context.rules.round,
  conclude({ context, patient }) {
    patient.ruleState.bound = true;
    say(context, publicMessage([patient], `${patient.name} stops bleeding.`), 'minor');
  },
};

/** Blocks the repair of an injury while the damage that the house rule third-of selects is over a third of the hp. */
function tooHurt({ context: { ward }, patient, injuries }: Subject<AdndState>): Reason | undefined {
  const { name, max } = patient;
  const limit = Math.floor(max / 3);
  const meleeDamage =
    thirdOf.of(ward) === 'melee' ? filterRepairableInjuries(injuries)[0]?.data.meleeDamage : undefined;
  if ((meleeDamage ?? missingHitPoints(patient)) <= limit) return undefined;
  const [rule, numbers, advice] =
    meleeDamage === undefined
      ? [
          `This waits until no more than a third of ${name}’s hp is missing`,
          `They are on ${healthText(patient)}, and need ${max - limit}`,
          'Operating or resting first helps',
        ]
      : [
          `This is beyond chirurgery, because its melee cost ${name} over a third of their hp`,
          `That was ${meleeDamage} of ${max}`,
          'Rest does not change that, but a GM’s /heal can end the injury',
        ];
  const citedRule = `${rule} (${thirdOf.cite(ward)})`;
  return secretMessage([patient], `${citedRule}. ${numbers}. ${advice}.`, `${citedRule}. ${advice}.`);
}

/** What setting a bone and repairing a critical wound share. `lack` ends "Mara has no …". */
const repair = (lack: string, targets: (patient: Patient) => Affliction[]) =>
  ({
    skill: CHIRURGERY,
    targets,
    isNeededBy: (_, patient) => targets(patient).length > 0,
    onceADay: true,
    targetOption: 'limb',
    dependsOnNumbersOf: ({ patient, injuries }) => (injuries.length > 0 && !needsBinding(patient) ? [patient] : []),
    patientBlocker: (subject) =>
      stillBleeding(subject) ??
      (subject.injuries.length > 0 ? tooHurt(subject) : `${subject.patient.name} has no ${lack}.`),
    odds: (attempt) => chirurgeryTest(attempt),
    length: () => HOUR,
    ruledLength: true,
  }) satisfies Partial<Treatment<AdndState>>;

export const setBone: Treatment<AdndState> = {
  ...repair('broken bone to set', ({ afflictions }) => afflictions.filter((one) => broken.is(one, 'unset'))),
  name: 'set-bone',
  verb: { base: 'set', thirdPerson: 'sets' },
  verbObject: ({ possessive }, [injury]) => `${possessive} ${boneName(injury)}`,
  healerBlocker: (attempt) => onThemself(attempt) ?? lackOfSupplies(attempt.healer),
  conclude(attempt, passed, ends) {
    useUp(attempt.context, attempt.healer, attempt.patient, [['bandages', 1]]);
    if (passed) markTreated(attempt, ends);
  },
};

export const critical: Treatment<AdndState> = {
  ...repair('critical wound', ({ afflictions }) => afflictions.filter((one) => criticalWound.is(one))),
  name: 'critical',
  verb: { base: 'repair', thirdPerson: 'repairs' },
  verbObject: ({ possessive }) => `${possessive} critical wound`,
  brief: (name) => `Repair ${name}’s wound`,
  healerBlocker: (attempt) => onThemself(attempt) ?? lackOfSupplies(attempt.healer, true),
  conclude(attempt, passed, ends) {
    const { context, patient, healer, injuries } = attempt;
    useUp(context, healer, patient, [['bandages', 1]]);
    if (!passed) return;
    markTreated(attempt, ends);
    for (const affliction of injuries)
      say(context, publicMessage([patient], `${possessiveTitle({ context, patient, affliction })} is repaired.`));
  },
};
