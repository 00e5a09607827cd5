/** What /clock does: begins a GM's own ailment, ends any ailment, and gives any clock a new time left. */
import type { ActionResult } from '../action.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { Refusal } from '../interruptions.ts';
import { change } from '../model/change.ts';
import { requireAlive } from '../model/condition.ts';
import type { Effects } from '../model/effects.ts';
import { LIMITS } from '../model/limits.ts';
import { isSecret } from '../model/secrets.ts';
import type { Affliction, Character, Clock } from '../model/ward.ts';
import { secretMessage } from '../text/message.ts';
import { pick, validateLabel } from '../text/names.ts';
import { isRef } from '../text/references.ts';
import { setTimeLeft } from '../time/clocks.ts';
import type { Duration } from '../time/duration.ts';
import { rollDuration } from '../time/duration.ts';
import { durationText } from '../time/units.ts';
import { type AilmentType, customAilment, stageOnceBegun } from './custom-ailment.ts';
import { ailmentsOf, titleOf } from './lookup.ts';
import { ailmentTimedBy, clockName, clockOutcome } from './timing.ts';
import { addAffliction, removeAffliction } from './transitions.ts';

export interface AilmentRequest {
  label: string;
  type: AilmentType | undefined;
  time: Duration | 'until cured' | 'permanent';
  onset?: Duration | undefined;
  effects: Effects;
  fatal: boolean;
  hidden: boolean;
}

export function addAilment(context: RuleContext, patient: Character, request: AilmentRequest): ActionResult {
  const { type, time, effects, fatal, hidden } = request;
  requireAlive(patient);
  const label = validateLabel(request.label, 'label');
  if (patient.afflictions.filter((one) => customAilment.is(one)).length >= LIMITS.customClocks)
    throw new Refusal(`A character can have ${LIMITS.customClocks} custom clocks at most. Use /clock remove first.`);
  if (fatal && typeof time === 'string')
    throw new Refusal(`An ailment that ends in death needs a time, such as “3 hours”, and not “${time}”.`);

  const about = [patient];
  const length = typeof time === 'string' ? null : rollDuration(context, time, { about, purpose: 'ailment' });
  const onset = request.onset ? rollDuration(context, request.onset, { about, purpose: 'onset' }) : null;
  const data = { label, ...(type && { type }), onset, length, permanent: time === 'permanent', fatal, effects };
  const stage = onset === null ? stageOnceBegun(data) : 'incubating';
  change(context, patient, () => addAffliction(context, patient, customAilment, { data, stage, hidden }));
  return { title: `A clock starts for ${patient.name}`, secret: hidden || onset !== null };
}

/** With a `sign` of 1 or −1, `duration` is added to or subtracted from the time left. With 0, it replaces that time. */
export function resetClock(
  context: RuleContext,
  patient: Character,
  text: string,
  { duration, sign }: { duration: Duration; sign: number },
): ActionResult {
  const { ward, rules } = context;
  requireAlive(patient);
  const clock = pick(patient.clocks, text, (one) => clockName(rules, patient, one), `clock of ${patient.name}’s`);
  const givenSeconds = rollDuration(context, duration, { about: [patient], purpose: 'ailment' });
  const seconds = sign === 0 ? givenSeconds : clock.due - ward.now + sign * givenSeconds;
  if (seconds < 1) throw new Refusal('That would leave the clock no time at all. Take less away.');
  change(context, patient, () => setTimeLeft(clock, seconds, ward.now));
  const outcome = clockOutcome(rules, patient, clock);
  say(context, secretMessage([patient], `${patient.name} ${outcome} in ${durationText(seconds)}.`));
  const ailment = ailmentTimedBy(rules, patient, clock);
  return { title: `A clock is reset for ${patient.name}`, secret: ailment && isSecret(rules, ailment) };
}

/** `text` names an ailment or one of its clocks. Other clocks are searched too, to say why those cannot be removed. */
function findAilment({ rules }: RuleContext, patient: Character, text: string): Affliction {
  const ailments = ailmentsOf(rules, patient);
  const clocks = patient.clocks.filter((clock) => isRef(text) || !ailmentTimedBy(rules, patient, clock));
  const nameOf = (one: Affliction | Clock): string =>
    'due' in one ? clockName(rules, patient, one) : titleOf(rules, one);
  const found = pick([...ailments, ...clocks], text, nameOf, `clock of ${patient.name}’s`);
  const ailment = 'due' in found ? ailmentTimedBy(rules, patient, found) : found;
  if (ailment) return ailment;
  throw new Refusal('That clock follows from their wounds. Change it with /clock set, or end its cause with /heal.');
}

/** Removes `ailment` from `patient`, and says so. It must be called inside a `change`. */
export function endAilment(context: RuleContext, patient: Character, ailment: Affliction): void {
  say(context, secretMessage([patient], `${patient.name} is rid of ${titleOf(context.rules, ailment)}.`));
  removeAffliction(patient, ailment);
}

export function removeAilment(context: RuleContext, patient: Character, text: string): ActionResult {
  const { rules } = context;
  requireAlive(patient);
  const ailment = findAilment(context, patient, text);
  change(context, patient, () => endAilment(context, patient, ailment));
  return { title: `A clock stops for ${patient.name}`, secret: isSecret(rules, ailment) };
}
