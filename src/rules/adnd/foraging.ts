/** Foraging: the hours are spent first, and only then does the GM say whether there was anything to find. */
import type { ActionResult } from '../../core/action.ts';
import { say } from '../../core/context.ts';
import { attemptsAt, countAttempt, d, rollText, rollUnlessEntered, validateDie } from '../../core/dice.ts';
import { Refusal } from '../../core/interruptions.ts';
import { isAble, requireAlive } from '../../core/model/condition.ts';
import { hasStat, score, setStat } from '../../core/model/stats.ts';
import type { Suggestion } from '../../core/suggestion.ts';
import { publicMessage, secretMessage } from '../../core/text/message.ts';
import { ref } from '../../core/text/references.ts';
import { shortName } from '../../core/text/short-names.ts';
import { HOUR } from '../../core/time/units.ts';
import { occupy, passWait, questionsBefore, waitFor } from '../../core/time/waiting.ts';
import type { TreatmentOptions } from '../../core/treatment/declaration.ts';
import { type Odds, test } from '../../core/treatment/odds.ts';
import { SKILLS_FOR, skillOdds } from './skills.ts';
import type { AdndContext, AdndState, Patient } from './state.ts';
import { MOST_SUPPLIES, STATS } from './stats.ts';

declare module '../../core/suggestion.ts' {
  interface ButtonCommands {
    'skill forage': 'who' | 'for' | 'present';
  }
}

type Search = NonNullable<AdndState['search']>;

interface ForageOptions extends TreatmentOptions {
  for?: Search['for'] | undefined;
  present?: boolean | undefined;
}

export const HOURS_DIE = d(4, 2);

/** By our ruling, the middle of the printed 2,000 to 3,000 feet. */
const SILK_FEET_PER_COCOON = 2500;

const QUARRY = {
  material: { name: 'material', question: 'is the material there?', find: 'a handful of the material' },
  food: {
    name: 'food',
    question: 'is there food, and does their Survival cover this terrain?',
    find: 'food and water for two',
  },
  herb: { name: 'a herb', question: 'does the herb grow there?', find: 'a handful of the herb' },
  silk: { name: 'silk', question: 'do silkworms live there?', find: 'a silkworm’s cocoon' },
};

/** Applies a successful search for `quarry`, and returns the text that follows "Berra finds". */
function collectQuarry(context: AdndContext, who: Patient, quarry: Search['for']): string {
  if (quarry === 'herb' && hasStat(who, STATS.herbalism)) return 'a likely spot: +10 to the Herbalism search';
  if (quarry === 'silk') {
    const totalFeet = Math.min(MOST_SUPPLIES, score(who, STATS.silk) + SILK_FEET_PER_COCOON);
    setStat(who, STATS.silk, totalFeet);
    const text = `By our ruling, it gives ${SILK_FEET_PER_COCOON} feet of silk. ${who.name} now has ${totalFeet} feet.`;
    say(context, secretMessage([who], text));
  }
  return QUARRY[quarry].find;
}

const foragingOdds = (context: AdndContext, who: Patient, options: TreatmentOptions): Odds =>
  skillOdds(context, who, options, SKILLS_FOR.forage(context, who));

export function forage(context: AdndContext, who: Patient, options: ForageOptions): ActionResult {
  requireAlive(who);
  const { present, modifier, roll: entered } = options;
  const earlier = who.ruleState.search;
  if (earlier && present !== undefined && options.die === undefined && (options.for ?? earlier.for) === earlier.for) {
    const search = { for: earlier.for, modifier: modifier ?? earlier.modifier, roll: entered ?? earlier.roll };
    return concludeSearch(context, who, search, present);
  }

  const search = { for: options.for ?? 'material', modifier, roll: entered };
  spendHours(context, who, search, options.die);
  if (earlier) say(context, publicMessage([who], `The earlier search for ${QUARRY[earlier.for].name} is given up.`));
  if (present !== undefined) return concludeSearch(context, who, search, present);
  who.ruleState.search = search;
  say(context, publicMessage([who], `A question for the GM: ${QUARRY[search.for].question}`));
  context.alerts.push({ why: `${who.name}’s search waits for your answer.`, awaited: true });
  return {
    title: `${who.name} forages for ${QUARRY[search.for].name}`,
    suggestions: searchSuggestions(context, who, true),
  };
}

function spendHours(context: AdndContext, who: Patient, search: Search, die: number | undefined): void {
  foragingOdds(context, who, search);
  validateDie(HOURS_DIE, die);
  if (search.for === 'food' && !hasStat(who, STATS.survival))
    throw new Refusal('Foraging for food takes Survival. Add it with /character edit, or look for something else.');
  // A hidden character's search is secret, so it neither moves the clock nor makes anyone wait.
  const wait = waitFor(context.ward, who.hidden ? [] : [who]);
  context.ask(`Send ${who.name} foraging`, questionsBefore(context, wait, who, { needsGm: true }));
  passWait(context, wait);

  const hours = rollUnlessEntered(context, { about: [who], purpose: 'forage-hours', die: HOURS_DIE }, die);
  if (!who.hidden) {
    who.skillBusyUntil = context.ward.now + hours.value * HOUR;
    occupy([who], who.skillBusyUntil);
  }
  say(context, secretMessage([who], `${who.name} is busy searching for ${hours.value} hours: ${rollText(hours)}.`));
}

function concludeSearch(context: AdndContext, who: Patient, search: Search, present: boolean): ActionResult {
  who.ruleState.search = null;
  if (present) {
    const odds = foragingOdds(context, who, search);
    if (test(context, odds, { about: [who], purpose: 'forage', entered: search.roll }))
      return { title: `${who.name} finds ${collectQuarry(context, who, search.for)}`, passed: true };
  } else {
    countAttempt(who, 'forage-in-vain');
    say(context, publicMessage([who], 'It is not there, so there is no test.'));
  }
  say(context, publicMessage([who], 'Another try means another area, and another 2d4 hours.'));
  const again: Suggestion = {
    label: 'Try another area',
    command: 'skill forage',
    args: { who: ref(who), for: search.for },
    until: who.hidden ? undefined : waitFor(context.ward, [who]).until,
  };
  return { title: `${who.name} finds nothing`, passed: false, suggestions: [again] };
}

/** `gmOnly` is whether only a GM will see the buttons, as those for a hidden forager require. */
export function searchSuggestions(context: AdndContext, who: Patient, gmOnly = false): Suggestion[] {
  if (!who.ruleState.search || !isAble(context.rules, who) || (who.hidden && !gmOnly)) return [];
  return [true, false].map((present) => ({
    label: `GM: it is ${present ? '' : 'not '}there · ${shortName(context.ward, who)}`,
    command: 'skill forage',
    args: { who: ref(who), present },
    gmOnly: true,
    prominent: true,
    tone: 'main',
  }));
}

/** Changes whenever a search of theirs begins or ends, or is for another quarry. */
export const forageVersion = (who: Patient): unknown => [
  ...['forage-hours', 'forage', 'forage-in-vain'].map((purpose) => attemptsAt(who, purpose)),
  ...(who.ruleState.search ? [who.ruleState.search.for] : []),
];
