/** Taking a critical hit, which then waits until somebody asks for it to be rolled. */
import { say } from '../../../core/context.ts';
import { attemptsAt } from '../../../core/dice.ts';
import { LIMITS } from '../../../core/model/limits.ts';
import { score, setStat } from '../../../core/model/stats.ts';
import type { SuggestionScope } from '../../../core/ruleset.ts';
import type { Suggestion } from '../../../core/suggestion.ts';
import { publicMessage, secretMessage } from '../../../core/text/message.ts';
import { ref } from '../../../core/text/references.ts';
import { shortName } from '../../../core/text/short-names.ts';
import { mortalWounds } from '../afflictions/index.ts';
import { loseWounds, suddenDeathPercent } from '../blood-loss.ts';
import type { Patient, WaitingCritical, WfrpContext, WfrpState } from '../state.ts';
import { STATS } from '../stats.ts';
import type { Location } from './charts.ts';
import { LOCATION_CHART, resultsFor } from './charts.ts';
import { criticalResult } from './results.ts';

declare module '../../../core/suggestion.ts' {
  interface ButtonCommands {
    critical: 'who' | 'chart';
  }
}

/** From this many Insanity Points, the book calls for a test. */
const INSANITY_TEST_AT = 6;

/** Counts the criticals that /critical has settled. */
export const SETTLED = 'critical-settled';

/** A ward has room for only a few buttons, so these go to the most urgent patients. */
const MOST_WITH_BUTTONS = 6;

export const goesToSuddenDeath = (patient: Patient): boolean =>
  mortalWounds(patient).some(({ data }) => data.suddenDeath);

function deathPercentAt(value: number, location: Location): number {
  return 10 * resultsFor(value).filter((result) => criticalResult(location, result).dead).length;
}

/** The chance that a critical of this value kills at once, where each location counts by its own chance. */
export function deathPercentAnywhere(value: number): number {
  const total = LOCATION_CHART.reduce((sum, [highest, place], index) => {
    const faces = highest - (LOCATION_CHART[index - 1]?.[0] ?? 0);
    return sum + faces * deathPercentAt(value, place);
  }, 0);
  return Math.round(total / 100);
}

function deathPercent(patient: Patient, { value, location }: WaitingCritical): number {
  if (goesToSuddenDeath(patient)) return suddenDeathPercent(value);
  return location ? deathPercentAt(value, location) : deathPercentAnywhere(value);
}

/** What every critical does, whatever its result: it leaves them on 0 W, with one more Insanity Point. */
export function takeCritical(context: WfrpContext, patient: Patient, value: number | undefined): void {
  const points = Math.min(999, score(patient, STATS.insanity) + 1);
  loseWounds(patient, patient.health);
  patient.failures = [];
  setStat(patient, STATS.insanity, points);
  const hit = `${patient.name} takes a ${value === undefined ? '' : `+${value} `}critical`;
  const due = points >= INSANITY_TEST_AT ? ' A test for insanity is due.' : '';
  say(context, secretMessage([patient], `${hit}, and by our ruling an Insanity Point (now ${points}).${due}`));
}

export function leaveWaiting(context: WfrpContext, patient: Patient, critical: WaitingCritical): void {
  const { criticals } = patient.ruleState;
  if (criticals.length >= LIMITS.waitingCriticals) {
    const text = `${patient.name} has ${criticals.length} criticals waiting already, so this one is left to the table.`;
    say(context, secretMessage([patient], text));
    return;
  }
  criticals.push(critical);
  const chart = goesToSuddenDeath(patient) ? ' on the Sudden Death chart' : '';
  const text = `It waits for /critical${chart}, where the chance of death is ${deathPercent(patient, critical)}%.`;
  say(context, secretMessage([patient], text, `${patient.name} takes a critical, which waits for /critical.`));
  const suggest = (): Suggestion | undefined => criticalSuggestions(context, { patients: [patient], healers: [] })[0];
  context.alerts.push({
    character: patient,
    why: `A critical on ${patient.name} waits for your roll.`,
    awaited: true,
    suggest,
  });
}

/** For when a patient gains W. A GM who heals someone has plainly dealt with the hit, and a player has not. */
export function lapseCriticals(context: WfrpContext, patient: Patient): void {
  const { ruleState } = patient;
  if (!context.caller.gm || ruleState.criticals.length === 0) return;
  const what = ruleState.criticals.length === 1 ? 'critical lapses' : 'criticals lapse';
  say(context, publicMessage([patient], `${patient.name}’s waiting ${what} unrolled, now that they have W again.`));
  ruleState.criticals = [];
}

function rollButton(name: string, patient: Patient, critical: WaitingCritical): Suggestion {
  const value = patient.hidden ? '' : `+${critical.value} `;
  return {
    risk: patient.hidden ? `${name} may die` : `${deathPercent(patient, critical)}% ${name} dies`,
    label: goesToSuddenDeath(patient) ? 'Sudden Death' : `Roll ${value}critical`,
    brief: 'Roll it',
    command: 'critical',
    args: { who: ref(patient) },
    beside: ref(patient),
    owner: patient,
  };
}

/** The other two ways to settle a critical, which only a GM may choose. */
function gmButtons(name: string, patient: Patient, { value }: WaitingCritical): Suggestion[] {
  const who = ref(patient);
  const suddenDeath: Suggestion = {
    risk: patient.hidden ? `${name} may die` : `${suddenDeathPercent(value)}% ${name} dies`,
    label: 'Sudden Death',
    command: 'critical',
    args: { who, chart: 'sudden-death' },
    gmOnly: true,
  };
  return [
    ...(goesToSuddenDeath(patient) ? [] : [suddenDeath]),
    { label: `${name}’s critical is dealt with`, command: 'critical', args: { who, chart: 'none' }, gmOnly: true },
  ];
}

/** A button to roll each patient's oldest critical, and for the first patient the GM's other choices too. */
export function criticalSuggestions({ ward }: WfrpContext, { patients }: SuggestionScope<WfrpState>): Suggestion[] {
  const waiting = patients.filter((patient) => patient.ruleState.criticals.length > 0).slice(0, MOST_WITH_BUTTONS);
  return waiting.flatMap((patient, index) => {
    const [critical] = patient.ruleState.criticals;
    const name = shortName(ward, patient);
    if (!critical) return [];
    return [rollButton(name, patient, critical), ...(index === 0 ? gmButtons(name, patient, critical) : [])];
  });
}

/** Changes whenever the critical that a button would roll, or its odds, are no longer those on its label. */
export function criticalVersion(patient: Patient): unknown {
  const { criticals } = patient.ruleState;
  // A hidden character's value is left out, because a stamp is in a public button's id.
  const oldest = patient.hidden ? criticals.length > 0 : criticals[0];
  return [attemptsAt(patient, SETTLED), oldest, goesToSuddenDeath(patient)];
}
