/** The lines of /triage that say who and what its plan leaves out, why, and when that could be treated. */

import type { RuleContext } from '../core/context.ts';
import { isAble, isBleeding, needsOf } from '../core/model/condition.ts';
import { isAlive } from '../core/model/ward.ts';
import { list, nameList } from '../core/text/english.ts';
import { textFor } from '../core/text/message.ts';
import { ref } from '../core/text/references.ts';
import { MINUTE } from '../core/time/units.ts';
import { treatmentText } from '../core/treatment/declaration.ts';
import { type MissingHelp, missingHelp } from '../core/treatment/missing-help.ts';
import { hasWaitingCritical } from '../core/treatment/waiting-criticals.ts';
import { findOmissions, type Omission } from '../core/triage/omissions.ts';
import { leftBleedingText, type Plan } from '../core/triage/plan.ts';
import { isInTriage, patientsInTriage } from '../core/triage/scope.ts';
import { formatMissingHelp } from './missing-help.ts';
import { whenText } from './moments.ts';
import type { Line } from './reply.ts';
import type { Viewpoint } from './viewpoint.ts';

function formatOmission(
  { context, visibility }: Viewpoint,
  { treatment, subject, reason, availableAt }: Omission,
): string {
  const work = treatmentText(treatment, subject.patient.name, subject.injuries);
  // The minute is rounded up, so that an attempt at the stated time is never too early.
  const when =
    availableAt === undefined ? '' : ` It will be possible from ${whenText(context, availableAt + MINUTE - 1)}.`;
  return `Not in the plan: ${work}. ${textFor(reason, visibility)}${when}`;
}

/** The needs that nobody can meet now, and those that will arise from the plan's steps, such as an operation. */
function listMissingHelp({ missingHelp: currentNeeds }: Viewpoint, { trial }: Plan): MissingHelp[] {
  const getKey = ({ patient, treatment }: MissingHelp): string => `${patient.id}/${treatment.name}`;
  const needs = [
    ...currentNeeds.filter(({ patient }) => !patient.away),
    ...missingHelp(trial, patientsInTriage(trial)),
  ];
  return [...Map.groupBy(needs, getKey).values()].flatMap((duplicates) => duplicates.slice(0, 1));
}

function getExcludedLines({ ward, rules }: RuleContext, { leftBleeding }: Plan): string[] {
  const untreated = ward.characters.filter(
    (one) => isAlive(one) && !isInTriage(one) && !isBleeding(rules, one) && needsOf(rules, one).length > 0,
  );
  const advice = `since it plans for nobody who is away or hidden. /${rules.command} can treat them at any time.`;
  return [
    ...(leftBleeding.length > 0 ? [leftBleedingText(leftBleeding)] : []),
    ...(untreated.length > 0 ? [`Triage leaves out ${nameList(untreated, 6)}, ${advice}`] : []),
  ];
}

export function getOmissionLines(viewpoint: Viewpoint, plan: Plan): Line[] {
  const { context } = viewpoint;
  const { ward, rules } = context;
  const criticals = patientsInTriage(context).filter((patient) => hasWaitingCritical(rules, patient));
  const { omissions, unlistedCount } = findOmissions(plan.trial, plan.stop === 'long');
  const unspent = ward.characters
    .filter((one) => !one.away && isAble(rules, one) && one.remedies.some(({ left }) => left > 0))
    .map(({ name }) => `${name}’s remedies`);
  return [
    ...criticals.map((patient) => ({
      subject: ref(patient),
      heading: [
        `${patient.name} gets no ${isBleeding(rules, patient) ? 'other ' : ''}treatment until the critical is rolled.`,
      ],
      details: [],
    })),
    ...omissions.map((omission) => formatOmission(viewpoint, omission)),
    ...(unlistedCount > 0 ? [`The plan leaves out ${unlistedCount} more. /ward shows who needs what.`] : []),
    ...formatMissingHelp(context, listMissingHelp(viewpoint, plan)),
    ...getExcludedLines(context, plan),
    ...(unspent.length > 0 ? [`It does not spend ${list(unspent, 'and', 4)}.`] : []),
  ];
}
