/** Who can give a treatment, and who does when the caller names nobody. */
import type { Caller, RuleContext } from '../context.ts';
import type { Reason } from '../interruptions.ts';
import { Refusal } from '../interruptions.ts';
import { deadText, isAble, isHelpless, stateOf } from '../model/condition.ts';
import { controls, requireControl } from '../model/ownership.ts';
import { allHealers, areTogether, type Character, isAlive, isPhysician } from '../model/ward.ts';
import { nameList } from '../text/english.ts';
import { secretMessage } from '../text/message.ts';
import { candidates, pick } from '../text/names.ts';
import { DAY } from '../time/units.ts';
import type { Attempt, Skill, Subject, Treatment } from './declaration.ts';
import { hireSuggestion } from './physicians.ts';

type Skilled = Pick<Treatment, 'skill' | 'emergency'>;

/**
 * The living who have the skill, best first: characters, then physicians, then hidden characters. The
 * hidden go in the order that they were added, because any other would tell how good they are. In an emergency, a
 * healer who is free comes before all who are not.
 */
export function rankHealers<RuleState>(
  { ward, rules }: RuleContext<RuleState>,
  { skill, emergency }: Skilled,
  among: readonly Character<RuleState>[],
): Character<RuleState>[] {
  const mustWait = (healer: Character): number => Number(Boolean(emergency) && healer.emergencyUntil > ward.now);
  const freeAt = (healer: Character): number => Math.max(ward.now, healer.busyUntil);
  const ranks = new Map<Character, number | undefined>(among.map((healer) => [healer, skill.rank(rules, healer)]));
  const byMerit = (a: Character, b: Character): number =>
    Number(isPhysician(a)) - Number(isPhysician(b)) ||
    Number(skill.comesFirst?.(b) ?? false) - Number(skill.comesFirst?.(a) ?? false) ||
    (ranks.get(b) ?? 0) - (ranks.get(a) ?? 0) ||
    Number(skill.winsTies?.(b) ?? false) - Number(skill.winsTies?.(a) ?? false) ||
    freeAt(a) - freeAt(b);
  const skilled = among.filter((healer) => isAlive(healer) && ranks.get(healer) !== undefined);
  const visible = skilled.filter(({ hidden }) => !hidden).sort(byMerit);
  const hidden = skilled.filter(({ hidden }) => hidden).sort((a, b) => a.id - b.id);
  return [...visible, ...hidden].sort((a, b) => mustWait(a) - mustWait(b));
}

/** Buttons and plans try only this many of the best healers who can act, so that a ward full of them is no slower. */
export const MOST_HEALERS_TRIED = 8;

/** The first `MOST_HEALERS_TRIED` of `rankedHealers`, and every physician. */
export const shortlistHealers = (rankedHealers: Character[]): Character[] =>
  rankedHealers.filter((healer, index) => index < MOST_HEALERS_TRIED || isPhysician(healer));

export const canAct = (treatment: Treatment, { context: { rules }, healer, patient }: Attempt): boolean =>
  isAble(rules, healer) ||
  (healer === patient && Boolean(treatment.allowsSelfHelp?.(patient)) && !isHelpless(rules, patient));

/**
 * Returns a function that gives those of `healers` who are with a subject's patient and can act, in the same order. It
 * finds who is able only once, since doing so for each patient of a full ward is slow.
 */
export function whoCanAct(
  { rules }: RuleContext,
  treatment: Treatment,
  healers: Character[],
): (subject: Subject) => IteratorObject<Character> {
  const able = new Set(healers.filter((healer) => isAble(rules, healer)));
  return (subject) =>
    healers
      .values()
      .filter((healer) => areTogether(healer, subject.patient))
      .filter(
        (healer) => able.has(healer) || (healer === subject.patient && canAct(treatment, { ...subject, healer })),
      );
}

export function unableText({ rules }: RuleContext, character: Character): string {
  const state = stateOf(rules, character);
  return `${character.name} is ${state.able ? 'helpless' : state.text}, and in no state to act.`;
}

/** Why this healer cannot use the skill at all, if they cannot. */
export function unqualified({ rules }: RuleContext, skill: Skill, healer: Character): Reason | undefined {
  if (!isAlive(healer)) return deadText(healer);
  if (skill.rank(rules, healer) !== undefined) return undefined;
  const text = `${healer.name} does not have ${skill.name}. Name another healer, or add it with /character edit.`;
  return secretMessage([healer], text, `${healer.name} cannot do that. Name another healer.`);
}

/**
 * The timestamp from which this healer may repeat a failed `treatment` without a GM's yes. 0 if they have not failed.
 */
export function getRetryTime(treatment: Treatment, { patient, healer }: Attempt): number {
  const failure = patient.failures.findLast((one) => one.treatment === treatment.name && one.healer === healer.id);
  return failure ? failure.at + DAY : 0;
}

export const failedLately = (treatment: Treatment, attempt: Attempt, at: number): boolean =>
  at < getRetryTime(treatment, attempt);

/** A player commands their own characters, and a physician on their own characters' behalf. */
export const mayCommand = (caller: Caller, healer: Character, patient: Character): boolean =>
  controls(caller, isPhysician(healer) ? patient : healer);

/**
 * Finds a healer by name, and refuses unless the caller may have them treat this patient, or anyone if none is given.
 */
export function namedHealer(context: RuleContext, name: string, patient?: Character): Character {
  const { ward, caller } = context;
  const everyone = [...ward.characters, ...ward.physicians];
  const isKnown = candidates(allHealers(ward), name, (one) => one.name).length > 0;
  const healer = pick(isKnown ? allHealers(ward) : everyone, name, (one) => one.name, 'character');
  if (!isPhysician(healer)) {
    requireControl(caller, healer, patient);
  } else if (healer.away) {
    throw new Refusal(`${healer.name} has stayed behind.`, { suggestions: caller.gm ? [hireSuggestion(ward)] : [] });
  } else if (patient && !controls(caller, patient)) {
    throw new Refusal(`Only ${patient.name}’s player or a GM can have ${healer.name} treat them.`);
  }
  if (patient && !areTogether(healer, patient)) {
    const [absent, present] = healer.away ? [healer, patient] : [patient, healer];
    const advice = 'Name another healer, or bring them together with /character edit away:false.';
    throw new Refusal(`${absent.name} is away, and ${present.name} is not. ${advice}`, { patient });
  }
  return healer;
}

/** `skilled` are the healers in the patient's group, and `apart` those in the other. */
function noHealerRefusal(
  { ward, caller }: RuleContext,
  skill: Skill,
  skilled: Character[],
  apart: Character[],
): Refusal {
  const visible = skilled.filter((healer) => !healer.hidden);
  const characters = visible.filter((healer) => !isPhysician(healer));
  const physician = visible.find(isPhysician);
  const visibleApart = apart.filter((healer) => !healer.hidden);
  const advice =
    visibleApart.length > 0
      ? `To reach ${nameList(visibleApart)}, bring whoever is away back with /character edit away:false`
      : 'Add a healer with /character add, or the skill with /character edit';
  if (visible.length === 0)
    return new Refusal(`Nobody here has ${skill.name}. ${advice}. In a town, a GM can use /physician hire.`, {
      suggestions: caller.gm ? [hireSuggestion(ward)] : [],
    });
  const others = characters.length > 0 ? `, or whoever plays ${nameList(characters)}` : '';
  const hired = physician ? ` For your own character, you can name ${physician.name} as healer.` : '';
  return new Refusal(`No character of yours has ${skill.name}. Ask a GM${others}.${hired}`);
}

/**
 * The healers to choose from when the caller names none, best first. A physician costs money, and so is among them only
 * if no character, whoever plays them, `canGive` the treatment. Refuses if there is nobody.
 */
export function defaultHealers(
  context: RuleContext,
  treatment: Skilled,
  canGive: (healer: Character) => boolean,
  patient?: Character,
): [Character, ...Character[]] {
  const { ward, caller } = context;
  const { skilled = [], apart = [] } = Object.groupBy(rankHealers(context, treatment, allHealers(ward)), (healer) =>
    !patient || areTogether(healer, patient) ? 'skilled' : 'apart',
  );
  const needsPhysician =
    skilled.some(isPhysician) && !skilled.some((healer) => !isPhysician(healer) && !healer.hidden && canGive(healer));
  const [best, ...rest] = skilled.filter((healer) =>
    isPhysician(healer) ? needsPhysician && (!patient || controls(caller, patient)) : controls(caller, healer),
  );
  if (!best) throw noHealerRefusal(context, treatment.skill, skilled, apart);
  return [best, ...rest];
}

/**
 * With no name, chooses the best healer who could go ahead, or else one who is blocked, so that the refusal says why.
 */
export function chooseHealer(treatment: Treatment, subject: Subject, name: string | undefined): Character {
  const { context, patient } = subject;
  if (name !== undefined) return namedHealer(context, name, patient);
  const isUp = (healer: Character): boolean => canAct(treatment, { ...subject, healer });
  const isUnblocked = (healer: Character): boolean => !treatment.healerBlocker?.({ ...subject, healer });
  const skilled = defaultHealers(context, treatment, (healer) => isUp(healer) && isUnblocked(healer), patient);
  const able = skilled.filter(isUp);
  const healer = able.find(isUnblocked) ?? able.find((candidate) => candidate !== patient) ?? able[0];
  if (healer) return healer;
  const unable = skilled.find(isUnblocked);
  if (!unable) return skilled[0];
  throw new Refusal(`${unableText(context, unable)} To have them try anyway, name them as healer.`, { patient });
}
