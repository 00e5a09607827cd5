/** The plan of /triage: each life at stake, the steps in order, what could wait, and the buttons that carry it out. */
import { needOf } from '../core/afflictions/lookup.ts';
import type { RuleContext } from '../core/context.ts';
import type { Suggestion } from '../core/suggestion.ts';
import { textFor } from '../core/text/message.ts';
import { roughDurationText } from '../core/time/units.ts';
import { objectOfAttempt } from '../core/treatment/declaration.ts';
import { billText } from '../core/treatment/physicians.ts';
import { hasWaitingCritical } from '../core/treatment/waiting-criticals.ts';
import type { Prospect } from '../core/triage/chances.ts';
import type { Plan, PlannedStep } from '../core/triage/plan.ts';
import { planTriage, prospectText, questionsAboutPlan } from '../core/triage/plan.ts';
import { careText, stopMessage } from '../core/triage/triage.ts';
import type { Line, Reply } from './reply.ts';
import { paragraphs } from './reply.ts';
import { getSceneLines, sceneSuggestions } from './scene.ts';
import { wardSuggestions } from './suggestions.ts';
import { getOmissionLines } from './triage-omissions.ts';
import { viewpointOf } from './viewpoint.ts';

function prospectLine(context: RuleContext, prospect: Prospect, estimated: boolean): Line {
  const { patient, untreated } = prospect;
  const need = untreated && (needOf(context.rules, untreated.affliction) ?? 'a cure');
  const caveat =
    need && !hasWaitingCritical(context.rules, patient) ? ` Needs ${need}, which is not in this plan.` : '';
  return [{ strong: patient.name }, `: ${prospectText(context, prospect, estimated)}.${caveat}`];
}

/** "2. Elsa sets Mara’s left leg: 65%" */
function stepLine({ treatment, attempt, chance, detail }: PlannedStep, index: number): string {
  const doing = `${attempt.healer.name} ${treatment.verb.thirdPerson} ${objectOfAttempt(treatment, attempt)}`;
  const note = treatment.buttonNote?.(attempt);
  const terms = [chance !== undefined && `${chance}%`, treatment.fatal && 'a failure kills', note, detail];
  const told = terms.filter(Boolean).join(', ');
  return `${index + 1}. ${doing}${told && `: ${told}`}.`;
}

/** For each patient whose operation has a deadline and might go better, how long it could be put off. */
function waitingLines(context: RuleContext, { steps }: Plan): string[] {
  const { ward } = context;
  const soonest = new Map<string, number>();
  for (const { treatment, attempt, chance = 100, deadline } of steps) {
    const { name } = attempt.patient;
    if (treatment.emergency || deadline === undefined || chance === 100) continue;
    soonest.set(name, Math.min(soonest.get(name) ?? Infinity, deadline));
  }
  if (soonest.size === 0) return [];
  const place = ward.scene.modifier < 0 || ward.scene.place === 'desperate' ? ' or place' : '';
  const waits = [...soonest].map(([name, deadline]) => `${name} for ${roughDurationText(deadline - ward.now)}`);
  return [`Could wait for a better healer${place}: ${waits.join(', ')}.`];
}

function getBillLines({ ward }: RuleContext, { trial }: Plan): string[] {
  return trial.ward.physicians.flatMap((physician, index) => {
    const charges = physician.terms.charges - (ward.physicians[index]?.terms.charges ?? 0);
    return charges > 0 ? `${physician.name}’s bill for this plan: ${billText(physician, charges)}.` : [];
  });
}

function goSuggestions(context: RuleContext, plan: Plan): Suggestion[] {
  const go = (label: string, only?: 'bleeding'): Suggestion => {
    const agreesTo = questionsAboutPlan(context, plan, only !== undefined)[0]?.warning;
    const tone = agreesTo ? 'urgent' : 'main';
    return { label, command: 'triage', args: { go: true, only }, agreesTo, tone, gmOnly: true, prominent: true };
  };
  const staunching = plan.steps.filter(({ treatment }) => treatment.emergency);
  const doesMore = plan.steps.length > staunching.length || plan.care.size > 0 || plan.stop === 'long';
  return [
    ...(staunching.length > 0 || doesMore ? [go('GM: carry out this plan')] : []),
    ...(staunching.length > 0 && doesMore ? [go('GM: only stop the bleeding', 'bleeding')] : []),
  ];
}

export function triageView(real: RuleContext): Reply {
  const viewpoint = viewpointOf(real);
  const { context, visibility } = viewpoint;
  const plan = planTriage(context);
  const { prospects, estimated, steps, care, stop } = plan;
  const go = goSuggestions(context, plan);
  const work = [
    ...steps.map(stepLine),
    ...[...care].map(([healer, patients], index) => `${steps.length + index + 1}. ${careText(healer, patients)}.`),
  ];
  const ending =
    stop === 'long' ? ['And so on, for the rest.'] : stop ? [textFor(stopMessage(context, stop), visibility)] : [];
  const advice = [...getBillLines(context, plan), ...waitingLines(context, plan), ...getOmissionLines(viewpoint, plan)];
  const others = wardSuggestions(viewpoint).filter(({ command }) => command !== 'triage');
  const criticals = others.filter(({ risk }) => risk);

  return {
    title:
      go.length > 0
        ? 'Triage: the plan'
        : `Triage: ${advice.length > 0 ? 'nothing can be done' : 'there is nothing to do'} now`,
    mood: prospects.length > 0 ? 'danger' : undefined,
    // Nothing in the lead is cut, and a press of the button is a yes to all of these odds.
    lead: [
      ...prospects.map((prospect) => prospectLine(context, prospect, estimated)),
      ...(prospects.length > 0 ? [''] : []),
    ],
    lines: paragraphs([...work, ...ending], advice, go.length > 0 ? getSceneLines(context) : []),
    suggestions: go.length > 0 ? [...go, ...criticals, ...sceneSuggestions(context)] : others,
  };
}
