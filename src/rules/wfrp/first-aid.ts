/** The treatments that take either Surgery or Heal Wounds. */
import { needOf, titleOf } from '../../core/afflictions/lookup.ts';
import { say } from '../../core/context.ts';
import { d, rollText, rollUnlessEntered } from '../../core/dice.ts';
import type { Reason } from '../../core/interruptions.ts';
import { isBleeding, stateOf } from '../../core/model/condition.ts';
import { gainHealth } from '../../core/model/health.ts';
import type { State } from '../../core/ruleset.ts';
import { list } from '../../core/text/english.ts';
import { publicMessage, secretMessage } from '../../core/text/message.ts';
import { roundsOfBloodLoss } from '../../core/time/risks.ts';
import { waitFor } from '../../core/time/waiting.ts';
import type { Attempt, Subject, Treatment } from '../../core/treatment/declaration.ts';
import { markTreated } from '../../core/treatment/declaration.ts';
import { pullThrough } from './afflictions/common.ts';
import { openWounds, untreatedTraumas } from './afflictions/index.ts';
import { leastLoss } from './blood-loss.ts';
import { bleedingOutlook, bloodLossText } from './blood-loss-odds.ts';
import { lapseCriticals } from './criticals/waiting.ts';
import { FIRST_AID, intTest, intTestWithoutScene } from './skills.ts';
import type { WfrpState } from './state.ts';
import { BLEEDING, HEAVY, LIGHT } from './state.ts';
import { isSurgeon } from './stats.ts';

const HEALING_DIE = d(3);

const TREAT = { base: 'treat', thirdPerson: 'treats' };

function unlessInState(wanted: State, { context, patient }: Subject<WfrpState>): string | undefined {
  const state = stateOf(context.rules, patient);
  return state === wanted ? undefined : `${patient.name} is ${state.text}, not ${wanted.text}.`;
}

/** Restores 1D3 W if `byDie`, and otherwise 1 W. */
function restoreWounds({ context, patient, healer, options }: Attempt<WfrpState>, byDie: boolean): void {
  const about = [patient, healer];
  const result = byDie
    ? rollUnlessEntered(context, { about, purpose: 'healing', die: HEALING_DIE }, options.die)
    : undefined;
  const { firstAidLimit = Infinity } = patient.ruleState;
  const gained = gainHealth(patient, Math.min(result?.value ?? 1, firstAidLimit));
  patient.ruleState.heavy = false;
  patient.ruleState.treated = true;
  const how = result ? rollText(result) : 'all that Heal Wounds gives without Surgery';
  const limit =
    patient.health === patient.max ? 'all that was missing' : 'by our ruling no more than the new wound cost';
  const capped = result && gained < result.value ? `, ${limit}` : '';
  say(context, secretMessage(about, `${patient.name} regains ${gained} W${capped}: ${how}.`));
  if (gained > 0) lapseCriticals(context, patient);
}

export const heavyWounds: Treatment<WfrpState> = {
  name: 'heavy-wounds',
  skill: FIRST_AID,
  onceADay: true,
  die: HEALING_DIE,
  verb: TREAT,
  verbObject: ({ possessive }) => `${possessive} heavy wounds`,
  brief: (name) => `Treat ${name}’s wounds`,
  isNeededBy: ({ rules }, patient) => stateOf(rules, patient) === HEAVY,
  patientBlocker: (subject) => unlessInState(HEAVY, subject),
  odds: (attempt) => intTest(attempt),
  length: ({ context }) => context.rules.turn,
  conclude(attempt, passed) {
    if (passed) restoreWounds(attempt, isSurgeon(attempt.healer));
  },
};

export const lightWounds: Treatment<WfrpState> = {
  ...heavyWounds,
  name: 'light-wounds',
  isNeededBy: () => false,
  verbObject: ({ possessive }) => `${possessive} light wounds`,
  patientBlocker(subject) {
    const { name, ruleState } = subject.patient;
    const spent = `${name} has been treated since their last wound. Only rest and daily care help now.`;
    return unlessInState(LIGHT, subject) ?? (ruleState.treated ? spent : undefined);
  },
  conclude(attempt, passed) {
    if (passed) restoreWounds(attempt, true);
  },
};

/**
 * The "medical attention" that the critical charts ask for. The print gives it no rule, so all of this is our ruling.
 */
export const aid: Treatment<WfrpState> = {
  name: 'aid',
  skill: FIRST_AID,
  onceADay: true,
  ruledLength: true,
  verb: { base: 'tend', thirdPerson: 'tends' },
  verbObject: ({ possessive }, injuries) => `${possessive} ${injuries.length > 1 ? 'injuries' : 'injury'}`,
  targets: untreatedTraumas,
  isNeededBy: ({ rules }, patient) => untreatedTraumas(patient).some((injury) => needOf(rules, injury)),
  patientBlocker({ context, patient, injuries }) {
    if (isBleeding(context.rules, patient)) return `${patient.name} is still bleeding. Stop that first.`;
    return injuries.length > 0
      ? undefined
      : `${patient.name} has no untreated trauma, such as broken ribs or a concussion.`;
  },
  odds: (attempt) => intTest(attempt),
  length: ({ context }) => context.rules.turn,
  conclude(attempt, passed, ends) {
    const { context, patient, injuries } = attempt;
    if (!passed) return;
    const titles = list(injuries.map((injury) => titleOf(context.rules, injury)));
    say(context, publicMessage([patient], `That treats ${patient.name}’s ${titles}.`));
    markTreated(attempt, ends);
    pullThrough(attempt);
  },
};

/**
 * A healer who has just made an attempt must wait a round before the next. Someone who would treat their own bleeding
 * is refused if that wait is sure to leave them on 0 W, since they could then do nothing.
 */
function tooWeakAfterWait({ context, patient, healer }: Attempt<WfrpState>): Reason | undefined {
  if (healer !== patient) return undefined;
  const rounds = roundsOfBloodLoss(context, patient, waitFor(context.ward, [patient], true).until);
  if (rounds === 0 || patient.health > rounds * leastLoss(patient)) return undefined;
  const cause = `This must wait a round, and the blood lost in it leaves ${patient.name} on 0 W and unable to act.`;
  const advice = 'It takes another healer.';
  return secretMessage([patient], `${cause} ${advice}`, `${patient.name} cannot manage it. ${advice}`);
}

export const stopBleeding: Treatment<WfrpState> = {
  name: 'stop-bleeding',
  skill: FIRST_AID,
  emergency: true,
  bloodLoss: { text: bloodLossText, outlook: bleedingOutlook },
  verb: { base: 'stop', thirdPerson: 'stops' },
  verbObject: ({ possessive }) => `${possessive} bleeding`,
  brief: (name) => `Staunch ${name}`,
  targets: openWounds,
  isNeededBy: ({ rules }, patient) => isBleeding(rules, patient),
  patientBlocker: (subject) => unlessInState(BLEEDING, subject),
  allowsSelfHelp: (patient) => patient.health > 0,
  healerBlocker: tooWeakAfterWait,
  odds: intTestWithoutScene,
  length: ({ context }) => context.rules.round,
  conclude(attempt, passed, ends) {
    const { context, patient, healer } = attempt;
    if (healer === patient && patient.health > 0)
      say(context, secretMessage([patient], 'By our ruling, someone above 0 W can see to their own bleeding.'));
    if (passed) markTreated(attempt, ends);
  },
};
