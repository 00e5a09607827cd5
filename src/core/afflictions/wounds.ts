/** Recording a hit: its damage and its injuries. */
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import { Refusal } from '../interruptions.ts';
import { listRecentFailures, requireAlive } from '../model/condition.ts';
import { kill } from '../model/health.ts';
import { isTrusted } from '../model/house-rules.ts';
import { LIMITS } from '../model/limits.ts';
import type { Character } from '../model/ward.ts';
import { isAlive } from '../model/ward.ts';
import type { DescribedInjury, Hit } from '../ruleset.ts';
import type { Suggestion } from '../suggestion.ts';
import { list } from '../text/english.ts';
import { publicMessage, secretMessage } from '../text/message.ts';
import { changeAndRestartRest } from '../time/rest.ts';
import { leavePhysiciansBehind } from '../treatment/physicians.ts';
import type { AfflictionKind } from './declaration.ts';
import { injuriesOf, kindOf, titleOf } from './lookup.ts';
import { addAffliction } from './transitions.ts';

/** Adds an injury that was typed. It warns of one like it, in case the GM has recorded the same hit twice. */
export function addInjury<Data>(
  context: RuleContext,
  patient: Character,
  declared: AfflictionKind<unknown, Data>,
  { place, data }: { place: string; data: NoInfer<Data> },
): void {
  const earlier = place && patient.afflictions.find((other) => other.kind === declared.kind && other.place === place);
  if (earlier) {
    const text = `${patient.name} had a ${titleOf(context.rules, earlier)} already. If this is a repeat, /undo.`;
    say(context, publicMessage([patient], text));
  }
  addAffliction(context, patient, declared, { place, data });
}

/** Adds an injury just as it was typed, with whatever its kind's schema takes from the description. */
export function addDescribedInjury(context: RuleContext, patient: Character, described: DescribedInjury): void {
  const declared = kindOf(context.rules, described);
  addInjury(context, patient, declared, { place: described.place, data: declared.data.parse(described) });
}

/**
 * Makes a `change` that harms the patient. It restarts their day of rest, and is refused if it adds too many injuries.
 */
export function harm(context: RuleContext, patient: Character, alter: () => void): void {
  const countInjuries = (): number => injuriesOf(context.rules, patient).length;
  const before = countInjuries();
  changeAndRestartRest(context, patient, alter);
  if (countInjuries() > Math.max(before, LIMITS.injuries))
    throw new Refusal(`A character can have ${LIMITS.injuries} injuries at most. Remove one with /heal first.`);
}

/**
 * A new hit allows new attempts at treatment, so within a day of a failed one a player's own report needs a GM's yes.
 */
function askAboutHitAfterFailure(context: RuleContext, patient: Character): void {
  if (isTrusted(context) || listRecentFailures(patient, context.ward.now).length === 0) return;
  const text = `A treatment of ${patient.name} failed less than a day ago, and a new hit allows another try.`;
  context.ask(`Record a new hit on ${patient.name}`, [{ message: publicMessage([patient], text) }]);
}

/** Returns any buttons that follow from this hit alone. */
export function wound(context: RuleContext, patient: Character, hit: Hit): Suggestion[] {
  const { rules } = context;
  requireAlive(patient);
  if (hit.damage === 0 && hit.injuries.length === 0 && !hit.fatal)
    throw new Refusal(`With no damage, ${patient.name} needs an injury, such as “${rules.examples.injuries[0]}”.`);
  if (!hit.fatal) askAboutHitAfterFailure(context, patient);

  harm(context, patient, () => {
    if (hit.damage > 0) {
      const source = hit.sources.length > 0 ? ` (${list(hit.sources)})` : '';
      const text = `${patient.name} takes ${hit.damage} damage${source}.`;
      // The card shows their health before and after, so it has only the source to add.
      say(context, secretMessage([patient], text, `${patient.name} is hit${source}.`), source ? undefined : 'minor');
      patient.failures = [];
    }
    rules.applyHit(context, patient, hit);
    if (hit.fatal && isAlive(patient)) kill(context, patient, 'outright');
  });
  return rules.suggestionsAfterHit?.(context, patient, hit) ?? [];
}

/** A fight means that the party has moved on, so any hired physician has stayed behind. */
export function recordFight(context: RuleContext, hits: { patient: Character; hit: Hit }[]): Suggestion[] {
  const rehire = leavePhysiciansBehind(context);
  for (const { patient } of hits) context.rules.beginFight?.(patient);
  const followUps = hits.flatMap(({ patient, hit }) => wound(context, patient, hit));
  return [...followUps, ...rehire].slice(0, 4);
}
