/** Enemy Reading and Feign/Detect Sleep, and what every skill test shares. The scene never touches them. */
import type { ActionResult } from '../../core/action.ts';
import { say } from '../../core/context.ts';
import { Refusal } from '../../core/interruptions.ts';
import { isAble, requireAlive } from '../../core/model/condition.ts';
import { hasStat } from '../../core/model/stats.ts';
import { publicMessage, secretMessage } from '../../core/text/message.ts';
import type { TreatmentOptions } from '../../core/treatment/declaration.ts';
import { unableText } from '../../core/treatment/healers.ts';
import { type Odds, oddsOf, refuseHopeless, statTerms, type Term, test } from '../../core/treatment/odds.ts';
import type { AdndContext, Patient } from './state.ts';
import { STATS } from './stats.ts';

/** A skill, and what is added to it. */
type SkillWithBonuses = [skill: Term, ...bonuses: Term[]];

/** The odds by the best of these skills that the character has, if they have any. */
export function bestOdds(choices: SkillWithBonuses[], modifier = 0): Odds | undefined {
  return choices
    .filter(([[skill]]) => skill > 0)
    .map(([skill, ...bonuses]) => oddsOf(skill, [...bonuses, [modifier, 'modifier']]))
    .sort((a, b) => b.chance - a.chance)[0];
}

/** The odds of a test that is about to be made. Refuses if the character has none of these skills, or is not able. */
export function skillOdds(
  context: AdndContext,
  who: Patient,
  { modifier }: TreatmentOptions,
  choices: SkillWithBonuses[],
): Odds {
  requireAlive(who);
  if (!isAble(context.rules, who)) throw new Refusal(unableText(context, who), { patient: who });
  const best = bestOdds(choices, modifier);
  if (!best) {
    const skills = choices.map(([[, name]]) => name).join(' or ');
    const text = `${who.name} does not have ${skills}. Add it with /character edit.`;
    throw new Refusal(secretMessage([who], text, `${who.name} cannot do that. It takes ${skills}.`));
  }
  refuseHopeless(best, [who]);
  return best;
}

const feignSleepSkill = ({ rules }: AdndContext, who: Patient): SkillWithBonuses => [
  ...statTerms(rules, who, STATS.feignSleep),
  [hasStat(who, STATS.kobold) ? 15 : 0, 'kobold'],
];

/** For each test, the skills that it can be made on. */
export const SKILLS_FOR = {
  'read-enemy': ({ rules }, who) => [statTerms(rules, who, STATS.enemyReading)],
  'feign-sleep': (context, who) => [
    feignSleepSkill(context, who),
    [...statTerms(context.rules, who, STATS.acting), [-20, 'feigning sleep']],
  ],
  'detect-sleep': (context, who) => [feignSleepSkill(context, who)],
  forage: ({ rules }, who) => [statTerms(rules, who, STATS.foraging)],
} satisfies Record<string, (context: AdndContext, who: Patient) => SkillWithBonuses[]>;

export function readEnemy(context: AdndContext, who: Patient, options: TreatmentOptions): ActionResult {
  const { now } = context.ward;
  const odds = skillOdds(context, who, options, SKILLS_FOR['read-enemy'](context, who));
  const { readEnemyAt } = who.ruleState;
  if (readEnemyAt !== null && now - readEnemyAt < context.rules.turn) {
    const text = `${who.name} tried within the last turn, and it is one check a combat. Is this a new combat?`;
    context.ask(`Let ${who.name} read the enemy again`, [{ message: publicMessage([who], text), secret: who.hidden }]);
  }
  who.ruleState.readEnemyAt = now;
  if (!test(context, odds, { about: [who], purpose: 'read-enemy', entered: options.roll }))
    return { title: `${who.name} cannot read the enemy`, passed: false };
  say(context, publicMessage([who], `${who.name} has +1 to Armor Class against an armed opponent, for this combat.`));
  return { title: `${who.name} reads the enemy`, passed: true };
}

export function feignSleep(context: AdndContext, who: Patient, options: TreatmentOptions): ActionResult {
  const odds = skillOdds(context, who, options, SKILLS_FOR['feign-sleep'](context, who));
  const passed = test(context, odds, { about: [who], purpose: 'feign-sleep', entered: options.roll });
  return { title: passed ? `${who.name} looks truly asleep` : `${who.name} fools nobody`, passed };
}

export function detectSleep(context: AdndContext, who: Patient, options: TreatmentOptions): ActionResult {
  const odds = skillOdds(context, who, options, SKILLS_FOR['detect-sleep'](context, who));
  const passed = test(context, odds, { about: [who], purpose: 'detect-sleep', entered: options.roll });
  return { title: `${who.name} ${passed ? 'can' : 'cannot'} tell real sleep from false`, passed };
}
