/** What a hit does: it costs Wounds, may be a critical, and gives the injuries that were typed with it. */

import { addDescribedInjury } from '../../core/afflictions/wounds.ts';
import { say } from '../../core/context.ts';
import { Refusal } from '../../core/interruptions.ts';
import { isTrusted } from '../../core/model/house-rules.ts';
import { score } from '../../core/model/stats.ts';
import { isAlive } from '../../core/model/ward.ts';
import type { DescribedInjury, Hit, SuggestionScope } from '../../core/ruleset.ts';
import type { Suggestion } from '../../core/suggestion.ts';
import { publicMessage } from '../../core/text/message.ts';
import { ref } from '../../core/text/references.ts';
import { shortName } from '../../core/text/short-names.ts';
import { bleeding } from './afflictions/bleeding.ts';
import { broken, dislocated } from './afflictions/broken.ts';
import { limbName } from './afflictions/common.ts';
import { addScar } from './afflictions/scar.ts';
import { severed } from './afflictions/severed.ts';
import { addTrauma } from './afflictions/trauma.ts';
import { BLEEDS_HARMLESSLY, BONES_OF_NO_LIMB, HEAD, SMALL_PART, scarForLosing } from './anatomy.ts';
import { loseWounds } from './blood-loss.ts';
import { applyTypedCritical, locationOf } from './criticals/typed.ts';
import { leaveWaiting, takeCritical } from './criticals/waiting.ts';
import { infect } from './disease.ts';
import type { Patient, WfrpContext, WfrpState } from './state.ts';
import { STATS } from './stats.ts';
import { TYPED } from './wording.ts';

const isCritical = ({ kind }: DescribedInjury): boolean => kind === TYPED.critical;

function sayHarmless(context: WfrpContext, patient: Patient, place: string): void {
  const text = `By our ruling, ${patient.name}’s bleeding ${place} is no danger. For one that is, give a rate: “bleeding ${place} 1”.`;
  say(context, publicMessage([patient], text));
}

/**
 * By our ruling a typed injury follows the anatomy of the critical charts, so ribs are no limb and a finger is no life.
 */
function addTypedInjury(context: WfrpContext, patient: Patient, described: DescribedInjury): void {
  const { kind, place, rateGiven } = described;
  const isBreak = kind === broken.kind || kind === dislocated.kind;
  const [, traumaType] = (isBreak && BONES_OF_NO_LIMB.find(([bones]) => bones.test(place))) || [];
  const isSmallPart = SMALL_PART.test(place);

  if (kind === severed.kind && HEAD.test(place) && !isSmallPart)
    throw new Refusal(`Nobody lives with a severed ${place}. If that is what happened, the injury is “dead”.`);
  if (kind === TYPED.infected) infect(context, patient);
  else if (kind === TYPED.concussion) addTrauma(context, patient, 'concussion', 'head');
  else if (kind === TYPED.nosebleed) sayHarmless(context, patient, 'nose');
  else if (traumaType) addTrauma(context, patient, traumaType, place);
  else if (kind === bleeding.kind && !rateGiven && BLEEDS_HARMLESSLY.test(place)) sayHarmless(context, patient, place);
  else if (kind === severed.kind && !rateGiven && isSmallPart) addScar(context, patient, scarForLosing(place), place);
  else addDescribedInjury(context, patient, described);
}

/** An infection is no result on any chart, so it does not settle a critical. */
const isCriticalResult = ({ kind }: DescribedInjury): boolean => kind !== TYPED.infected;

/**
 * Refuses a player's `hit` that names the value, the location or the result of a critical. For a hidden patient it
 * assumes that the hit is a critical, because the refusal would otherwise reveal their W.
 */
function refuseChosenCritical(context: WfrpContext, patient: Patient, hit: Hit): void {
  if (isTrusted(context) || hit.fatal) return;
  const describesCritical = hit.injuries.some(
    (injury) => isCritical(injury) && (injury.place || injury.numbers?.length),
  );
  const describesHit = locationOf(hit.place) || hit.injuries.some((one) => !isCritical(one) && isCriticalResult(one));
  if (describesCritical || (describesHit && (patient.hidden || hit.damage > patient.health)))
    throw new Refusal(
      'Damage past 0 W is a critical, and only a GM can name its location or its result. Give the damage alone, and then roll it.',
    );
}

/** A player's own report of a hit reopens first aid only up to its `damage`, so that self-harm gains no W. */
function limitFirstAid(context: WfrpContext, { ruleState }: Patient, damage: number): void {
  if (isTrusted(context)) delete ruleState.firstAidLimit;
  else if (ruleState.treated) ruleState.firstAidLimit = damage;
  else if (ruleState.firstAidLimit !== undefined) ruleState.firstAidLimit += damage;
}

export function applyHit(context: WfrpContext, patient: Patient, hit: Hit): void {
  const excess = hit.damage - patient.health;
  const [critical, another] = hit.injuries.filter(isCritical);
  const injuries = hit.injuries.filter((injury) => !isCritical(injury));
  if (another) throw new Refusal('A hit has one critical at most. Record the other as a hit of its own.');
  refuseChosenCritical(context, patient, hit);
  if (hit.damage > 0) {
    limitFirstAid(context, patient, hit.damage);
    loseWounds(patient, hit.damage);
  }

  if (critical) {
    applyTypedCritical(context, patient, critical, excess);
  } else if (excess > 0) {
    takeCritical(context, patient, excess);
    const namesResult = hit.fatal || injuries.some(isCriticalResult);
    if (!namesResult) leaveWaiting(context, patient, { value: excess, location: locationOf(hit.place) ?? null });
  }
  if (isAlive(patient)) for (const injury of injuries) addTypedInjury(context, patient, injury);
}

/** A button for each character who could spend a Fate Point to keep a limb that has just been severed. */
export function keepLimbSuggestions({ ward }: WfrpContext, { patients }: SuggestionScope<WfrpState>): Suggestion[] {
  const lucky = patients.filter((one) => isAlive(one) && !one.hidden && score(one, STATS.fate) > 0);
  return lucky.flatMap((patient): Suggestion[] => {
    const injury = patient.afflictions.find((one) => severed.is(one, 'open') || severed.is(one, 'staunched'));
    if (!injury) return [];
    const label = `Fate Point: keep ${shortName(ward, patient)}’s ${limbName(injury)}`;
    const args = { who: ref(patient), injury: ref(injury) };
    return [{ label, command: 'character spare', args, beside: ref(patient), owner: patient }];
  });
}
