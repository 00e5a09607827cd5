/** Adding an affliction, moving it from stage to stage, and removing it. All of these belong inside a `change`. */
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import type { Affliction, Character, Clock } from '../model/ward.ts';
import { secretMessage } from '../text/message.ts';
import { startClock, stopClocks } from '../time/clocks.ts';
import type { AfflictionEvent, AfflictionKind, ClockDeclaration, StageStart } from './declaration.ts';
import { partFor, possessiveTitle, stageOf } from './lookup.ts';
import { afflictionsTimedBy, originOfClock } from './timing.ts';

function startStageClock(event: AfflictionEvent, kind: string, declared: ClockDeclaration, start: StageStart): void {
  const { patient, affliction } = event;
  if (declared.when && !declared.when(event)) return;
  const length = declared.length(event, start.die);
  // A clock that took no time could start itself again for ever within one second.
  if (!(length >= 1)) throw new Error(`The ${kind} clock has the length ${length}`);
  const due = start.from + length;
  if (declared.shared) {
    if (patient.clocks.some((clock) => clock.kind === kind && clock.due === due)) return;
    stopClocks(patient, (clock) => clock.kind === kind);
  }
  const clock = startClock(patient, kind, due);
  if (!declared.shared) clock.affliction = affliction.id;
  if (declared.paced) clock.progress = { from: start.from, work: length, speed: 1 };
  declared.announce?.(event);
}

/** Stops the clocks of the affliction's old stage, and starts those of the new one. */
export function enterStage(event: AfflictionEvent, stage: string, start: StageStart): void {
  const { context, patient, affliction } = event;
  stopClocks(patient, (clock) => clock.affliction === affliction.id);
  affliction.stage = stage;
  const { begin, announce, clocks = {} } = stageOf(context.rules, affliction);
  begin?.(event);
  announce?.(event);
  for (const [kind, declared] of Object.entries(clocks)) startStageClock(event, kind, declared, start);
}

/** Gives the patient a new affliction, at the first stage of its kind unless another is given. */
export function addAffliction<Data, Stage extends string>(
  context: RuleContext,
  patient: Character,
  declared: AfflictionKind<unknown, Data, Stage>,
  details: { place?: string; data: NoInfer<Data>; stage?: NoInfer<Stage>; hidden?: boolean },
): Affliction<Data> {
  const { place = '', data, stage = Object.keys(declared.stages)[0] ?? '' } = details;
  const affliction: Affliction<Data> = { id: patient.nextId++, kind: declared.kind, stage, place, data };
  if (details.hidden) affliction.hidden = true;
  patient.afflictions.push(affliction);
  enterStage({ context, patient, affliction }, stage, { from: context.ward.now });
  return affliction;
}

export function removeAffliction(patient: Character, affliction: Affliction): void {
  stopClocks(patient, (clock) => clock.affliction === affliction.id);
  patient.afflictions = patient.afflictions.filter((other) => other !== affliction);
}

function applyTransition(event: AfflictionEvent, transition: string, start: StageStart): void {
  if (transition === 'cured') removeAffliction(event.patient, event.affliction);
  else enterStage(event, transition, start);
}

/** Moves an affliction to wherever its stage says that a treatment or a sparing leads, if it says. */
export function moveOn(event: AfflictionEvent, cause: 'treated' | 'spared', start: StageStart): void {
  const transition = stageOf(event.context.rules, event.affliction).leadsTo?.[cause];
  if (transition) applyTransition(event, partFor(transition, event.affliction), start);
}

/** Does what the declaration of a clock that has fallen due says, to each affliction that it timed. */
export function fireAfflictionClock(context: RuleContext, patient: Character, clock: Clock): void {
  const origin = originOfClock(context.rules, patient, clock);
  if (!origin) throw new Error(`The ${clock.kind} clock belongs to no affliction`);
  for (const affliction of afflictionsTimedBy(context.rules, patient, clock)) {
    const event = { context, patient, affliction };
    const transition = origin.declared.fire(event);
    const start = { from: context.ward.now };
    if (transition === 'repeat') startStageClock(event, clock.kind, origin.declared, start);
    else if (transition !== 'unchanged') applyTransition(event, transition, start);
  }
  origin.declared.afterwards?.({ context, patient, affliction: origin.affliction });
}

/** Cures each affliction whose `endsWhen` holds, and starts or stops each clock that has a `when`. */
export function settleAfflictions(context: RuleContext, patient: Character): void {
  const { ward, rules } = context;
  for (const affliction of patient.afflictions) {
    const { endsWhen, clocks } = stageOf(rules, affliction);
    const event = { context, patient, affliction };
    if (endsWhen?.(patient)) {
      removeAffliction(patient, affliction);
      say(context, secretMessage([patient], `${possessiveTitle(event)} has cleared.`));
      continue;
    }
    for (const kind in clocks) {
      const declared = clocks[kind];
      if (!declared?.when) continue;
      const isIt = (clock: Clock): boolean => clock.kind === kind && clock.affliction === affliction.id;
      if (!declared.when(event)) stopClocks(patient, isIt);
      else if (!patient.clocks.some(isIt)) startStageClock(event, kind, declared, { from: ward.now });
    }
  }
}
