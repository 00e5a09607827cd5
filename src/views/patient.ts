/** One character in one short block: how they stand, and what comes next for them. */
import { dateText } from '../calendars/index.ts';
import { customAilment } from '../core/afflictions/custom-ailment.ts';
import {
  ailmentsOf,
  injuriesOf,
  injuryText,
  needOf,
  stageOf,
  titleOf,
  UNKNOWN_AILMENT,
} from '../core/afflictions/lookup.ts';
import { clockOutcome, originOfClock } from '../core/afflictions/timing.ts';
import type { RuleContext } from '../core/context.ts';
import { hindrancesOf, isBleeding, isFit, isHelpless, needsOf, stateOf } from '../core/model/condition.ts';
import type { Affliction, Character, Clock, Ward } from '../core/model/ward.ts';
import { healthText, isAlive } from '../core/model/ward.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { effectsText } from '../core/text/effects.ts';
import { capitalise, list, signed } from '../core/text/english.ts';
import type { Visibility } from '../core/text/message.ts';
import { seesNumbersOf } from '../core/text/message.ts';
import { ref } from '../core/text/references.ts';
import { deadlinesOf } from '../core/time/danger.ts';
import type { Outlook } from '../core/time/forecast.ts';
import { isFitForGood, outlookOf } from '../core/time/forecast.ts';
import { dayOf, timeOfDay, toTheMinute } from '../core/time/units.ts';
import { staunchingOf } from '../core/treatment/declaration.ts';
import { whenText } from './moments.ts';
import type { Block, TextPart } from './reply.ts';
import type { Viewpoint } from './viewpoint.ts';

const BAR_CELLS = 6;

/** The bar is empty only at 0 or less, and full only at full health. */
function healthBar({ health, max }: Character): string {
  const share = Math.round((BAR_CELLS * health) / max);
  const cells = health === max ? BAR_CELLS : health <= 0 ? 0 : Math.min(BAR_CELLS - 1, Math.max(1, share));
  return '▰'.repeat(cells).padEnd(BAR_CELLS, '▱');
}

/** "1/6, lightly wounded", or the state alone for someone hidden. `was` is their health before the command. */
export function conditionText(rules: Ruleset, character: Character, visibility: Visibility, was?: string): string {
  const { text, unhurt } = stateOf(rules, character);
  if (!seesNumbersOf(visibility, character) || !isAlive(character)) return text;
  const health = healthText(character);
  // It would be odd to call someone with a broken arm well, although they have all their health.
  const state = unhurt && !isFit(rules, character) ? '' : `, ${text}`;
  return `${health}${was && was !== health ? ` (was ${was})` : ''}${state}`;
}

/** "▰▱▱▱▱▱ 1/6, lightly wounded", or the state alone for someone hidden or dead. */
export function standingText({ context, visibility }: Viewpoint, character: Character, was?: string): string {
  const bar = seesNumbersOf(visibility, character) && isAlive(character) ? `${healthBar(character)} ` : '';
  return `${bar}${conditionText(context.rules, character, visibility, was)}`;
}

const dayText = (ward: Ward, moment: number): string =>
  dayOf(moment) === dayOf(ward.now) ? `today at ${timeOfDay(toTheMinute(moment))}` : `on ${dateText(ward, moment)}`;

/** An injury that would only repeat their state, as an open "bleeding wound" does, is left out. */
export function injuriesText({ rules }: RuleContext, character: Character): string {
  const injuries = injuriesOf(rules, character)
    .filter((injury) => injury.place || injury.kind !== stageOf(rules, injury).state?.name)
    .map((injury) => injuryText(rules, injury));
  return injuries.length > 0 ? `${capitalise(list(injuries))}.` : '';
}

export function bloodLossText({ context: { rules } }: Viewpoint, character: Character): string {
  return isBleeding(rules, character) ? staunchingOf(rules).bloodLoss.text(character) : '';
}

/** What keeps someone from being fit, where the forecast gives them no day. It has no full stop. */
export function obstacleText(rules: Ruleset, outlook: Outlook, character: Character): string {
  if (outlook.kind === 'blocked')
    return `${needsOf(rules, character).length > 0 ? 'Needs' : 'Will need'} ${list(outlook.needs)}`;
  if (outlook.kind === 'dies') return outlook.likely ? 'Likely to die unless cured' : 'Needs a cure';
  if (outlook.kind === 'unknown') return 'Too far from fit to forecast';
  const endless = character.afflictions.find(
    (one) => customAilment.is(one) && one.data.length === null && !one.data.permanent,
  );
  if (endless) return isDisguised(rules, endless) ? 'No forecast while the ailment lasts' : 'Not fit until cured';
  return character.rest === 'active' ? 'Not mending while up and about' : 'Not mending by rest alone';
}

/**
 * While someone bleeds, a deadline that is more rounds away than this is not shown, as blood loss is the real danger.
 */
const ROUNDS_THAT_MATTER = 10;

export function deadlineToShow({ ward, rules }: RuleContext, character: Character): Clock | undefined {
  const [first] = deadlinesOf(rules, character);
  const isFarOff = first !== undefined && first.due > ward.now + ROUNDS_THAT_MATTER * rules.round;
  return isFarOff && isBleeding(rules, character) ? undefined : first;
}

/** "Needs a limb set by Day 8, 08:00, or loses the use of the left leg." */
function deadlineText(context: RuleContext, character: Character, deadline: Clock): string {
  const affliction = originOfClock(context.rules, character, deadline)?.affliction;
  const need = (affliction && needOf(context.rules, affliction)) ?? 'a cure';
  const harm = clockOutcome(context.rules, character, deadline);
  return `Needs ${need} by ${whenText(context, deadline.due, [character])}, or ${harm}.`;
}

/** When they will be fit, or else what stands in the way. It is empty for the fit and the dead. */
export function outlookText({ context, forecast }: Viewpoint, character: Character): string {
  const { ward, rules } = context;
  if (!isAlive(character) || isFitForGood(rules, character)) return '';
  const outlook = outlookOf(forecast, character);
  if ('fit' in outlook)
    return outlook.kind === 'about'
      ? `Fit about ${dateText(ward, outlook.fit)}.`
      : `Fit ${dayText(ward, outlook.fit)}.`;
  const deadline = deadlineToShow(context, character);
  if (deadline) return deadlineText(context, character, deadline);
  return isBleeding(rules, character)
    ? `Needs ${needsOf(rules, character)[0]}.`
    : `${obstacleText(rules, outlook, character)}.`;
}

/** Whether this is a hidden ailment as players see it. */
const isDisguised = (rules: Ruleset, ailment: Affliction): boolean =>
  Boolean(ailment.hidden) && titleOf(rules, ailment) === UNKNOWN_AILMENT;

/** "Has Red Pox (not begun) and Fever." */
export function ailmentsText({ rules }: RuleContext, character: Character): string {
  const ailments = isAlive(character) ? ailmentsOf(rules, character) : [];
  const named = ailments
    .filter((ailment) => !isDisguised(rules, ailment))
    .map((ailment) => {
      const notes = [stageOf(rules, ailment).text, ailment.hidden && 'hidden'].filter(Boolean);
      return `${titleOf(rules, ailment)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
    });
  const parts = [named.length > 0 && `Has ${list(named)}.`, named.length < ailments.length && 'Something ails them.'];
  return parts.filter(Boolean).join(' ');
}

/** "A +3 critical is waiting." Players are not told a hidden character's values. */
export function criticalsText({ context, visibility }: Viewpoint, character: Character): string {
  const values = (context.rules.waitingCriticals?.(character) ?? []).map(signed);
  if (values.length === 0) return '';
  if (!seesNumbersOf(visibility, character)) return 'A critical is waiting.';
  return values.length === 1 ? `A ${values[0]} critical is waiting.` : `Criticals of ${list(values)} are waiting.`;
}

/**
 * What holds them back in a fight. It is empty if nothing does, or if their state says already that they cannot fight.
 * With `brief`, it is also empty if they are only hampered.
 */
function hindranceText({ rules }: RuleContext, character: Character, brief: boolean): string {
  const hindrances = stateOf(rules, character).able ? hindrancesOf(rules, character) : [];
  if (hindrances.length === 0) return '';
  if (isHelpless(rules, character)) return brief ? 'Helpless.' : `${capitalise(effectsText(rules, hindrances))}.`;
  if (brief) return '';
  const effects = effectsText(rules, hindrances);
  return effects ? `Hampered: ${effects}.` : 'Hampered.';
}

/** `was` is their health before the command. A `brief` block leaves what hampers them to /status and /ward. */
export function patientBlock(
  viewpoint: Viewpoint,
  character: Character,
  { was, brief = false }: { was?: string | undefined; brief?: boolean } = {},
): Block {
  const { context, visibility } = viewpoint;
  const seesNumbers = seesNumbersOf(visibility, character) && isAlive(character);
  const bloodLoss = bloodLossText(viewpoint, character);
  // A card's forecast has only what work its command left, so it may fall short where that of /ward does not.
  const isUnsure = brief && outlookOf(viewpoint.forecast, character).kind === 'unknown';
  const needsNoMoreSaid = (bloodLoss || isUnsure) && !deadlineToShow(context, character);
  const sentences = isAlive(character) && [
    criticalsText(viewpoint, character),
    injuriesText(context, character),
    bloodLoss,
    ailmentsText(context, character),
    seesNumbers && !needsNoMoreSaid && outlookText(viewpoint, character),
    hindranceText(context, character, brief),
    character.away && 'Away.',
  ];
  const details = (sentences || []).filter(Boolean).join(' ');
  return {
    subject: ref(character),
    heading: [{ strong: character.name }, `${seesNumbers ? '' : ' is'} ${standingText(viewpoint, character, was)}.`],
    details: details ? [details] : [],
  };
}

export const playerLines = ({ name, player }: Character): TextPart[][] =>
  player ? [[`${name} is played by `, { user: player }, '.']] : [];
