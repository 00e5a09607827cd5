/** The treatments that a plan leaves out although somebody has the skill, each with why, and when it could be given. */

import { spend } from '../budget.ts';
import type { RuleContext } from '../context.ts';
import type { Reason } from '../interruptions.ts';
import { isAble, isBleeding, isFit } from '../model/condition.ts';
import type { Character } from '../model/ward.ts';
import { nameList } from '../text/english.ts';
import { deadlineOfInjuries } from '../time/danger.ts';
import { forkForForecast, runForecastClocks } from '../time/forecast.ts';
import { waitFor } from '../time/waiting.ts';
import { type Attempt, type Skill, type Subject, staunchingOf, type Treatment } from '../treatment/declaration.ts';
import { canAct, failedLately, getRetryTime, shortlistHealers, unableText } from '../treatment/healers.ts';
import { applies, subjectFor, viableAttempt } from '../treatment/suggestions.ts';
import { hasWaitingCritical } from '../treatment/waiting-criticals.ts';
import { hasHiddenTarget, subjectsFor } from './schedule.ts';
import { healersInTriage, mapAttempt, patientsInTriage } from './scope.ts';

export interface Omission {
  treatment: Treatment;
  subject: Subject;
  reason: Reason;
  /** The first timestamp at which it could begin. Undefined if time alone does not remove the reason. */
  availableAt: number | undefined;
}

/** A treatment that is still open after the plan, with an attempt for each healer who has its skill, best first. */
interface OpenNeed {
  treatment: Treatment;
  subject: Subject;
  attempts: [Attempt, ...Attempt[]];
}

/** Most of a full ward's further omissions would have the same reasons. */
const MAX_OMISSIONS = 20;

function* listOpenNeeds(context: RuleContext): Generator<OpenNeed> {
  const { rules } = context;
  const healersBySkill = new Map<Skill, Character[]>();
  const listHealers = (skill: Skill): Character[] =>
    shortlistHealers(
      healersInTriage(context, skill).sort((a, b) => Number(isAble(rules, b)) - Number(isAble(rules, a))),
    );
  for (const patient of patientsInTriage(context).filter((one) => !isFit(rules, one))) {
    const others = hasWaitingCritical(rules, patient) ? [] : rules.treatments;
    for (const treatment of isBleeding(rules, patient) ? [staunchingOf(rules)] : others)
      for (const subject of subjectsFor(context, treatment, patient)) {
        if (!treatment.isNeededBy?.(context, patient) && !applies(treatment, subject)) continue;
        const [best, ...rest] = healersBySkill
          .getOrInsertComputed(treatment.skill, listHealers)
          .map((healer) => ({ ...subject, healer }))
          .filter((attempt) => attempt.healer !== patient || viableAttempt(treatment, attempt));
        if (best) yield { treatment, subject, attempts: [best, ...rest] };
      }
  }
}

const filterViable = (treatment: Treatment, attempts: Attempt[]): Attempt[] =>
  attempts.filter((attempt) => applies(treatment, attempt) && viableAttempt(treatment, attempt));

/** The first timestamp at which the healer and the patient are free, and any failure of the healer's is a day old. */
function getEarliestStart(treatment: Treatment, attempt: Attempt): number {
  const { until } = waitFor(attempt.context.ward, [attempt.healer, attempt.patient], treatment.emergency);
  return Math.max(until, getRetryTime(treatment, attempt));
}

/** Runs the clocks of a fork, and returns the first timestamp at which each of `needs` has a viable attempt. */
function forecastAvailability(context: RuleContext, needs: OpenNeed[]): Map<OpenNeed, number> {
  const availability = new Map<OpenNeed, number>();
  if (needs.length === 0) return availability;
  const future = forkForForecast(context);
  const pending = new Map(needs.map((need) => [need, need.attempts.map((attempt) => mapAttempt(future, attempt))]));
  runForecastClocks(future, () => {
    for (const [need, attempts] of pending) {
      spend(future, attempts.length);
      const starts = filterViable(need.treatment, attempts).map((attempt) => getEarliestStart(need.treatment, attempt));
      if (starts.length === 0) continue;
      const deadline = deadlineOfInjuries(context.rules, need.subject.patient, need.subject.injuries) ?? Infinity;
      if (Math.min(...starts) < deadline) availability.set(need, Math.min(...starts));
      pending.delete(need);
    }
    return pending.size === 0;
  });
  return availability;
}

/** Why a need with no viable attempt cannot be met, going by its best healer. */
function explainBlocker({ treatment, subject, attempts: [attempt] }: OpenNeed): Reason {
  const patientBlocker = treatment.patientBlocker(subject);
  if (patientBlocker) return patientBlocker;
  if (!canAct(treatment, attempt)) return unableText(attempt.context, attempt.healer);
  return treatment.healerBlocker?.(attempt) ?? `${attempt.healer.name} has no chance at it without a better scene.`;
}

/** Explains a need whose `viable` attempts could go ahead, but were not planned. */
function explainDelay({ treatment, subject }: OpenNeed, viable: Attempt[]): Pick<Omission, 'reason' | 'availableAt'> {
  const availableAt = Math.min(...viable.map((attempt) => getEarliestStart(treatment, attempt)));
  const hasFailed = viable.every((attempt) => failedLately(treatment, attempt, subject.context.ward.now));
  const healers = nameList(viable.map(({ healer }) => healer));
  const reason = hasFailed
    ? `${healers} failed at it less than a day ago, so an earlier try is the GM’s call.`
    : 'The plan has no time for it.';
  return { reason, availableAt };
}

/** The afflictions with a deadline that a treatment is not offered for, such as a poison under Cure Disease. */
function listUnofferedTargets(context: RuleContext): Omission[] {
  const { rules } = context;
  return patientsInTriage(context).flatMap((patient) =>
    rules.treatments.flatMap((treatment) =>
      (treatment.otherTargets?.(patient, rules) ?? []).flatMap((target) => {
        const subject = { ...subjectFor(context, treatment, patient), injuries: [target] };
        const reason = deadlineOfInjuries(rules, patient, [target]) && treatment.targetBlocker?.(subject, false);
        return reason ? { treatment, subject, reason, availableAt: undefined } : [];
      }),
    ),
  );
}

/**
 * `trial` is the ward after every step of the plan has passed. If the plan `isTruncated`, the treatments that it would
 * go on to are not listed. `unlistedCount` counts the omissions past `MAX_OMISSIONS`.
 */
export function findOmissions(
  trial: RuleContext,
  isTruncated: boolean,
): { omissions: Omission[]; unlistedCount: number } {
  const isPlannedLater = ({ treatment, subject, attempts }: OpenNeed): boolean =>
    isTruncated &&
    !hasHiddenTarget(subject) &&
    attempts.some(
      (attempt) => !failedLately(treatment, attempt, trial.ward.now) && filterViable(treatment, [attempt])[0],
    );
  const needs = listOpenNeeds(trial)
    .filter((need) => !isPlannedLater(need))
    .toArray();
  const listed = needs
    .slice(0, MAX_OMISSIONS)
    .map((need) => ({ need, viable: filterViable(need.treatment, need.attempts) }));
  const blocked = listed.filter(
    ({ need, viable }) => viable.length === 0 && !isBleeding(trial.rules, need.subject.patient),
  );
  const availability = forecastAvailability(
    trial,
    blocked.map(({ need }) => need),
  );

  const omissions = listed.map(({ need, viable }): Omission => {
    if (hasHiddenTarget(need.subject))
      return {
        ...need,
        reason: 'Only a GM knows what it is, and whether a try could help.',
        availableAt: undefined,
      };
    if (viable.length > 0) return { ...need, ...explainDelay(need, viable) };
    return { ...need, reason: explainBlocker(need), availableAt: availability.get(need) };
  });
  const unoffered = listUnofferedTargets(trial);
  const shown = [...unoffered, ...omissions].slice(0, MAX_OMISSIONS);
  return { omissions: shown, unlistedCount: unoffered.length + needs.length - shown.length };
}
