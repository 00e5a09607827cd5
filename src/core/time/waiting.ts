/** A treatment keeps its patient and healer busy, and their next one must wait until they are free. */

import { type RuleContext, say } from '../context.ts';
import type { Question } from '../interruptions.ts';
import { isTrusted } from '../model/house-rules.ts';
import { type Character, isAlive, type Ward } from '../model/ward.ts';
import { nameList } from '../text/english.ts';
import { publicMessage } from '../text/message.ts';
import { bleeders, bleedingText } from './danger.ts';
import { charactersAtRisk, isSecretRisk, isWithinARound, questionsAboutRisks, risksUntil } from './risks.ts';
import { passTime } from './scheduler.ts';
import { dayOf, MINUTE, roughDurationText } from './units.ts';

export interface Wait {
  until: number;
  /** The characters who are not free yet. */
  busy: Character[];
  /** One of them is busy with a skill, such as foraging, and not with a treatment. */
  isForSkill: boolean;
}

/** An emergency waits only for another emergency. */
export function waitFor(ward: Ward, characters: readonly Character[], emergency = false): Wait {
  const freeAt = (character: Character): number => (emergency ? character.emergencyUntil : character.busyUntil);
  const busy = [...new Set(characters)].filter((character) => isAlive(character) && freeAt(character) > ward.now);
  const isForSkill = !emergency && busy.some(({ skillBusyUntil = 0 }) => skillBusyUntil > ward.now);
  return { until: Math.max(ward.now, ...busy.map(freeAt)), busy, isForSkill };
}

export function occupy(characters: readonly Character[], until: number, emergency = false): void {
  for (const character of characters) {
    character.busyUntil = Math.max(character.busyUntil, until);
    if (emergency) character.emergencyUntil = until;
  }
}

const waitText = ({ ward }: RuleContext, { until, busy }: Wait): string =>
  `${roughDurationText(until - ward.now)}, until ${nameList(busy)} ${busy.length === 1 ? 'is' : 'are'} free`;

/**
 * The questions to ask before a wait. A dangerous wait needs a GM's yes, or, if it is one round and puts only one
 * character at risk, that character's player's. A player's safe wait needs a GM's yes while anyone but `subject`
 * bleeds, if it ends on a later day, and if `needsGm`, which by default it does where the wait is for a skill. Secret
 * risks add secret questions, and change none of the others.
 */
export function questionsBefore(
  context: RuleContext,
  wait: Wait,
  subject: Character,
  { needsGm = wait.isForSkill } = {},
): Question[] {
  if (wait.busy.length === 0) return [];
  const risks = risksUntil(context, wait.until);
  const publicRisks = risks.filter((risk) => !isSecretRisk(risk));
  const { secret: secretQuestions = [], open: questions = [] } = Object.groupBy(
    questionsAboutRisks(context, wait.until, risks),
    ({ secret }) => (secret ? 'secret' : 'open'),
  );
  const others = bleeders(context).filter((character) => character !== subject);
  if (publicRisks.length === 0 && !context.caller.gm && others.length > 0)
    questions.push({ message: publicMessage(others, `Meanwhile, ${bleedingText(others)}.`) });

  const [first, second] = charactersAtRisk(publicRisks);
  const player = !second && isWithinARound(context, wait.until) ? first?.player : undefined;
  const message = publicMessage([], `This must wait ${waitText(context, wait)}.`);
  const opening = questions.length > 0 ? [{ message, warning: questions[0]?.warning }] : [];
  const endsDay = dayOf(wait.until) > dayOf(context.ward.now);
  const effect = `That moves the clock for everyone${endsDay ? ', into the next day' : ''}.`;
  const movesClock = { message: publicMessage([], `${message.text} ${effect}`) };
  return [
    ...((needsGm || endsDay) && !isTrusted(context)
      ? [movesClock, ...questions]
      : [...opening, ...questions].map((question) => ({ ...question, player }))),
    ...(secretQuestions.length > 0 ? [{ message, secret: true }, ...secretQuestions] : []),
  ];
}

export function passWait(context: RuleContext, wait: Wait): void {
  if (wait.busy.length === 0) return;
  const isTrifling = wait.until - context.ward.now < MINUTE && bleeders(context).length === 0;
  const text = `First comes a wait of ${waitText(context, wait)}.`;
  say(context, publicMessage([], text), isTrifling ? 'minor' : undefined);
  passTime(context, wait.until);
}
