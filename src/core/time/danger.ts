/** Who is in danger now: bleeders, deadlines and the order of urgency. */
import type { Threat } from '../afflictions/declaration.ts';
import { stageOf } from '../afflictions/lookup.ts';
import { isDeadline, originOfClock } from '../afflictions/timing.ts';
import type { RuleContext } from '../context.ts';
import { isBleeding, isFit, stateOf } from '../model/condition.ts';
import { isUnknownToPlayers } from '../model/secrets.ts';
import type { Affliction, Character, Clock } from '../model/ward.ts';
import type { Ruleset } from '../ruleset.ts';
import { nameList } from '../text/english.ts';
import { hasWaitingCritical } from '../treatment/waiting-criticals.ts';
import { DEATH, runningClocks } from './clocks.ts';

/** Later than any moment. */
const NO_DEADLINE = Number.MAX_SAFE_INTEGER;

/** Soonest first. */
export const deadlinesOf = (rules: Ruleset, character: Character): Clock[] =>
  runningClocks(character)
    .filter((clock) => isDeadline(rules, character, clock))
    .sort((a, b) => a.due - b.due);

const firstDeadlineOf = (rules: Ruleset, character: Character): number =>
  deadlinesOf(rules, character)[0]?.due ?? NO_DEADLINE;

/** A threat to one character, and whether players may not know of it. */
export interface Danger extends Threat {
  character: Character;
  affliction: Affliction;
  /** It is a threat to their life, and not to a limb. */
  kills: boolean;
  secret: boolean;
  /** The timestamp at which its ailment shows, if that has not begun. */
  onset: number | undefined;
}

/** Every deadline, and every other threat that a running clock leads to, soonest first. */
export function dangersAhead(context: RuleContext): Danger[] {
  const { ward, rules } = context;
  const dangers: Danger[] = [];
  for (const character of ward.characters)
    for (const clock of runningClocks(character)) {
      const origin = originOfClock(rules, character, clock);
      if (!origin) continue;
      const { declared, affliction } = origin;
      const threat: Threat | undefined = declared.deadline
        ? { at: clock.due, outcome: declared.outcome(affliction) }
        : declared.threat?.({ context, patient: character, affliction }, clock);
      if (!threat) continue;
      const secret = isUnknownToPlayers(rules, character, affliction);
      const onset = stageOf(rules, affliction).secret ? clock.due : undefined;
      const kills = !declared.deadline || clock.kind === DEATH;
      dangers.push({ character, affliction, kills, secret, onset, ...threat });
    }
  return dangers.sort((a, b) => a.at - b.at);
}

/** The same, for each character who has any. */
export const dangersByCharacter = (context: RuleContext): Map<Character, Danger[]> =>
  Map.groupBy(dangersAhead(context), ({ character }) => character);

/** The first deadline of any of these injuries, if one of them has one. */
export const deadlineOfInjuries = (rules: Ruleset, patient: Character, injuries: Affliction[]): number | undefined =>
  deadlinesOf(rules, patient).find(({ affliction }) => injuries.some(({ id }) => id === affliction))?.due;

export const firstDanger = (context: RuleContext): number => dangersAhead(context)[0]?.at ?? NO_DEADLINE;

export const bleeders = <RuleState>({ ward, rules }: RuleContext<RuleState>): Character<RuleState>[] =>
  ward.characters.filter((character) => isBleeding(rules, character));

/** They are bleeding, have a critical waiting, or will die at a deadline. */
export const isInMortalDanger = ({ rules }: RuleContext, character: Character): boolean =>
  isBleeding(rules, character) ||
  hasWaitingCritical(rules, character) ||
  runningClocks(character).some(({ kind }) => kind === DEATH);

export const bleedingText = (characters: Character[], most?: number): string =>
  `${nameList(characters, most)} ${characters.length === 1 ? 'is' : 'are'} bleeding`;

/**
 * Everyone by state, then the party before NPCs, then by deadline, then the unfit before the fit. Health plays no part,
 * because a hidden character's place in the order would give theirs away.
 */
export function byUrgency<RuleState>({ ward, rules }: RuleContext<RuleState>): Character<RuleState>[] {
  return ward.characters
    .map((character) => ({
      character,
      urgency: stateOf(rules, character).urgency,
      npc: Number(character.npc || character.hidden),
      deadline: firstDeadlineOf(rules, character),
      fit: Number(isFit(rules, character)),
    }))
    .sort((a, b) => a.urgency - b.urgency || a.npc - b.npc || a.deadline - b.deadline || a.fit - b.fit)
    .map(({ character }) => character);
}
