/** Rolling a critical hit and applying its result: what /critical does. */
import type { ActionResult } from '../../../core/action.ts';
import { harm } from '../../../core/afflictions/wounds.ts';
import { say } from '../../../core/context.ts';
import type { Roll, RollRequest } from '../../../core/dice.ts';
import { countAttempt, d, roll, rollText, rollUnlessEntered } from '../../../core/dice.ts';
import { Refusal } from '../../../core/interruptions.ts';
import { requireAlive } from '../../../core/model/condition.ts';
import { kill } from '../../../core/model/health.ts';
import { isAlive } from '../../../core/model/ward.ts';
import { count, list } from '../../../core/text/english.ts';
import { publicMessage, secretMessage } from '../../../core/text/message.ts';
import { rollSuddenDeath } from '../blood-loss.ts';
import type { Patient, WfrpContext } from '../state.ts';
import type { Location } from './charts.ts';
import { locationAt, resultAt } from './charts.ts';
import { criticalResult, makesVictimFlee } from './results.ts';
import type { Phrase, Victim } from './steps.ts';
import { goesToSuddenDeath, SETTLED, takeCritical } from './waiting.ts';

export interface CriticalRequest {
  value?: number | undefined;
  location?: Location | undefined;
  /** The d100 on the chart. */
  roll?: number | undefined;
  /** The number of a result that was found at the table. */
  result?: number | undefined;
  chart?: 'sudden-death' | 'none' | undefined;
}

function rollLocation(context: WfrpContext, patient: Patient): Location {
  const result = roll(context, { about: [patient], purpose: 'critical-location', die: d(100) });
  const location = locationAt(result.value);
  say(context, secretMessage([patient], `Location: ${rollText(result)}, the ${location}.`));
  return location;
}

function rollChart(context: WfrpContext, patient: Patient, value: number, entered: number | undefined): number {
  const thrown = rollUnlessEntered(context, { about: [patient], purpose: 'critical', die: d(100) }, entered);
  const result = resultAt(value, thrown.value);
  say(context, secretMessage([patient], `The +${value} column: ${rollText(thrown)}, result ${result}.`));
  return result;
}

function phraseText({ context, patient }: Victim, phrase: Phrase): string {
  if (typeof phrase === 'string') return phrase;
  const rounds = roll(context, { about: [patient], purpose: 'critical-rounds', die: phrase.die });
  return phrase.text.replace('…', `${count(rounds.value, 'round')} (${rollText(rounds)})`);
}

/** The location is rolled if it is not known. Returns the result in brief: "left arm 9". */
export function applyResult(
  context: WfrpContext,
  patient: Patient,
  known: Location | undefined,
  find: () => number,
): string {
  const location = known ?? rollLocation(context, patient);
  const result = find();
  const { says = [], leaves = [], dead } = criticalResult(location, result);
  const [side = ''] = location.match(/^(?:left|right) /) ?? [];
  const victim = { context, patient, side };
  if (dead) kill(context, patient, `of a blow to the ${location}`);
  const phrases = says.map((phrase) => phraseText(victim, phrase));
  if (phrases.length > 0) say(context, secretMessage([patient], `${patient.name} ${list(phrases)}.`));
  for (const step of leaves) step(victim);
  if (!dead && makesVictimFlee(result))
    say(context, secretMessage([patient], 'From result 8 on, the victim flees the fight if able.'));
  return `${location} ${result}`;
}

function validateRequest({ location, roll: entered, result, chart }: CriticalRequest): void {
  if (result !== undefined && entered !== undefined)
    throw new Refusal('Give the d100 in “roll”, or the “result” that it led to, but not both.');
  if (chart === 'sudden-death' && result !== undefined)
    throw new Refusal('The Sudden Death chart has no numbered results. Give its d100 in “roll”, or leave out “chart”.');
  if (chart === 'none' && [location, entered, result].some((given) => given !== undefined))
    throw new Refusal('chart:none rolls nothing and keeps nothing. Leave out “location”, “roll” and “result”.');
}

/** Returns the title of the card. It holds no number of a hidden character's, since a title is never redacted. */
function resolve(context: WfrpContext, patient: Patient, request: CriticalRequest): string {
  const { name } = patient;
  const { value = 1, location, result, chart } = request;
  if (chart === 'none') return `${name}’s critical is dealt with at the table`;
  if (chart === 'sudden-death' || (result === undefined && goesToSuddenDeath(patient))) {
    if (!chart) say(context, publicMessage([patient], `An earlier wound sends ${name}’s criticals to Sudden Death.`));
    const throwDie = (dice: RollRequest): Roll =>
      rollUnlessEntered(context, { ...dice, purpose: 'critical' }, request.roll);
    if (!rollSuddenDeath(context, patient, value, throwDie)) return `${name} survives the critical`;
    kill(context, patient, 'on the Sudden Death chart');
    return `The critical kills ${name}`;
  }
  const brief = applyResult(
    context,
    patient,
    location,
    () => result ?? rollChart(context, patient, value, request.roll),
  );
  if (!isAlive(patient)) return `The critical kills ${name}`;
  return patient.hidden ? `${name}’s critical is rolled` : `${name}’s critical: ${brief}`;
}

/** Settles the oldest critical that waits. With none waiting, the request describes a new one. */
export function settleCritical(context: WfrpContext, patient: Patient, request: CriticalRequest): ActionResult {
  requireAlive(patient);
  validateRequest(request);
  const waiting = patient.ruleState.criticals.shift();
  if (!waiting && request.value === undefined && request.result === undefined)
    throw new Refusal(
      `No critical is waiting for ${patient.name}. For a new one, a GM gives its “value” or its “result”.`,
    );

  const value = request.value ?? waiting?.value;
  const location = request.location ?? waiting?.location ?? undefined;
  let title = '';
  countAttempt(patient, SETTLED);
  harm(context, patient, () => {
    if (!waiting) takeCritical(context, patient, value);
    title = resolve(context, patient, { ...request, value, location });
  });
  return { title };
}
