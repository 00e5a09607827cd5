/** Operating on a patient, which gives back a third of one melee's damage. */
import { say } from '../../core/context.ts';
import { gainHealth } from '../../core/model/health.ts';
import { sceneValue } from '../../core/model/scene.ts';
import { score } from '../../core/model/stats.ts';
import { isPhysician } from '../../core/model/ward.ts';
import { capitalise, count, nameList } from '../../core/text/english.ts';
import { type Message, secretMessage } from '../../core/text/message.ts';
import type { Treatment } from '../../core/treatment/declaration.ts';
import {
  anaesthesiaBlocker,
  anaesthesiaOf,
  namedHolders,
  type Operation,
  type OperationOptions,
  strengthNeeded,
  strengthOf,
  suggestHolders,
} from './anaesthesia.ts';
import { MONSTERS, rollForMonsters, SURPRISE } from './monsters.ts';
import type { AdndState, Melee } from './state.ts';
import { missingHitPoints, needsBinding } from './state.ts';
import { STATS } from './stats.ts';
import { hasAdvancedKit, lackOfSupplies, SILK_PER_ATTEMPT, type Store, useUp, workingScore } from './supplies.ts';
import { CHIRURGERY, chirurgeryTest, onThemself, stillBleeding } from './treatments.ts';

/** The hit points restored each turn, by the lowest Chirurgery score that gives that rate. */
const RATES = [
  { from: 90, rate: 10 },
  { from: 80, rate: 8 },
  { from: 70, rate: 6 },
  { from: 60, rate: 4 },
  { from: 50, rate: 3 },
];
const SLOWEST_RATE = 2;

interface Plan {
  melee: Melee;
  /** What the rules allow, before the limit of what is still open. */
  allowed: number;
  /** What there is to gain, and how much of it fits in the time given. */
  gain: number;
  amount: number;
  rate: number;
  turns: number;
}

const usesSilk = ({ healer, options }: Operation): boolean =>
  options.silk !== false && score(healer, STATS.silk) >= SILK_PER_ATTEMPT;

/** Plans an operation on the newest melee that has something to gain, if there is one. */
function planOf(operation: Operation): Plan | undefined {
  const { patient, healer, options } = operation;
  const bonus = (hasAdvancedKit(healer) ? 3 : 0) + (usesSilk(operation) ? 1 : 0);
  const allowance = (melee: Melee): number => Math.floor(melee.damage / 3) + bonus - melee.restored;
  const melee = patient.ruleState.melees.findLast((one) => !one.repaired && allowance(one) > 0);
  if (!melee) return undefined;

  const allowed = allowance(melee);
  const gain = Math.min(allowed, melee.open);
  const rate = RATES.find(({ from }) => workingScore(operation.context.rules, healer) >= from)?.rate ?? SLOWEST_RATE;
  const turns = Math.min(Math.ceil(gain / rate), options.turns ?? Infinity);
  return { melee, allowed, gain, amount: Math.min(gain, turns * rate), rate, turns };
}

function arithmetic(operation: Operation, { melee, allowed, gain, amount, rate, turns }: Plan): string {
  const terms = [
    hasAdvancedKit(operation.healer) && ' + 3 advanced kit',
    usesSilk(operation) && ' + 1 silk',
    melee.restored > 0 && ` − ${melee.restored} restored earlier`,
  ].filter(Boolean);
  const third = Math.floor(melee.damage / 3);
  const sum = terms.length > 0 ? `, and ${third}${terms.join('')} = ${allowed}` : '';
  const limit = gain < allowed ? `, held to the ${gain} still open (our ruling)` : '';
  const left = amount < gain ? `, which leaves ${gain - amount} for another attempt` : '';
  return `A third of ${melee.damage} is ${third}${sum}${limit}. It goes at ${rate} hp a turn for ${count(turns, 'turn')}${left}.`;
}

function restore(operation: Operation, plan: Plan): void {
  const { context, patient, healer } = operation;
  const { melee, amount, gain } = plan;
  say(
    context,
    secretMessage([patient, healer], `${patient.name} regains ${amount} hp. ${arithmetic(operation, plan)}`),
  );
  gainHealth(patient, amount);
  melee.open -= amount;
  melee.restored += amount;
  melee.repaired = amount === gain;
}

function nothingToGain(operation: Operation): Message {
  const { patient, healer } = operation;
  const begun = patient.ruleState.melees.some((melee) => !melee.repaired && melee.restored > 0);
  const cause = `a third of ${patient.name}’s damage ${begun ? 'has been restored already' : 'rounds down to none'}`;
  const aids = [!usesSilk(operation) && 'silk', !hasAdvancedKit(healer) && 'an advanced kit'];
  const advice = `${capitalise(aids.filter(Boolean).join(' or '))} would add to it.`;
  return secretMessage([patient, healer], `There is nothing to gain: ${cause}. ${advice}`, 'There is nothing to gain.');
}

function describeHold(operation: Operation): void {
  const { context, patient } = operation;
  const holders = namedHolders(operation);
  const hold = `${nameList(holders)} hold ${patient.name} down`;
  const strength = `Str ${strengthOf(context.rules, holders)}, where ${strengthNeeded(context.rules, patient)} is needed`;
  // If the scene gives no chance of monsters, the GM rolls for them by hand, and so is told the rule for surprise too.
  const surprise = sceneValue(context.ward, MONSTERS) === 0 ? ` If one comes, the ${SURPRISE}.` : '';
  const noise = `The noise doubles the chance of a wandering monster.${surprise}`;
  // Only a patient below half their hp is held, so saying that a hidden one was would give that away.
  const redacted = patient.hidden ? '' : `${hold}. ${noise}`;
  say(context, secretMessage([patient, ...holders], `${hold}: ${strength}. ${noise}`, redacted));
}

function suppliesFor(operation: Operation): [Store, number][] {
  const used: [Store, number][] = [['bandages', 1]];
  if (usesSilk(operation)) used.push(['silk', SILK_PER_ATTEMPT]);
  if (anaesthesiaOf(operation) === 'dose') used.push(['anaesthetic', 1]);
  return used;
}

/** "+5 hp, uses bandage, silk" */
function gainAndCost(operation: Operation): string {
  const gain = `+${planOf(operation)?.amount ?? 0} hp`;
  if (isPhysician(operation.healer)) return gain;
  const names: Record<Store, string> = { bandages: 'bandage', silk: 'silk', anaesthetic: 'dose' };
  return `${gain}, uses ${suppliesFor(operation)
    .map(([store]) => names[store])
    .join(', ')}`;
}

export const operate: Treatment<AdndState, OperationOptions> = {
  name: 'operate',
  skill: CHIRURGERY,
  onceADay: true,
  verb: { base: 'operate on', thirdPerson: 'operates on' },
  verbObject: ({ name }) => name,
  dependsOnNumbersOf: (subject) =>
    missingHitPoints(subject.patient) > 0 && !needsBinding(subject.patient)
      ? [subject.patient, ...namedHolders(subject)]
      : [],
  patientBlocker(subject) {
    const { name, ruleState } = subject.patient;
    if (ruleState.melees.some((melee) => !melee.repaired)) return stillBleeding(subject);
    const spent = `By our ruling each melee is repaired once, and ${name} has none left to repair. What is still lost comes back with rest.`;
    return stillBleeding(subject) ?? (ruleState.melees.length > 0 ? spent : `${name} has no damage to operate on.`);
  },
  healerBlocker(operation) {
    const fault = onThemself(operation) ?? lackOfSupplies(operation.healer);
    return fault ?? (planOf(operation) ? anaesthesiaBlocker(operation) : nothingToGain(operation));
  },
  buttonOptions: suggestHolders,
  buttonNote: ({ options }) => (options.holders ? 'held' : undefined),
  buttonDetail: gainAndCost,
  odds: (operation) => chirurgeryTest(operation, [anaesthesiaOf(operation) === 'held' ? -20 : 0, 'held down']),
  length: (operation) => (planOf(operation)?.turns ?? 0) * operation.context.rules.turn,
  conclude(operation, passed) {
    const { context, patient, healer } = operation;
    const plan = planOf(operation);
    if (!plan) throw new Error('An operation went ahead with nothing to gain');
    const anaesthesia = anaesthesiaOf(operation);
    const used = suppliesFor(operation);

    plan.melee.ended = true;
    if (anaesthesia === 'held') describeHold(operation);
    if (anaesthesia === 'granted')
      say(context, secretMessage([patient], `The GM rules that ${patient.name} is put under.`));
    if (passed) restore(operation, plan);
    useUp(context, healer, patient, used);
    rollForMonsters(context, patient, anaesthesia === 'held');
  },
};
