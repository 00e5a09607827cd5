/** Whom a change pings, and why: those whose characters it concerns, and those for whom the game now waits. */
import type { Alert, RuleContext } from '../core/context.ts';
import { isBleeding } from '../core/model/condition.ts';
import { areTogether, type Character } from '../core/model/ward.ts';
import type { Suggestion } from '../core/suggestion.ts';
import { bleedingText } from '../core/time/danger.ts';
import { staunchingOf } from '../core/treatment/declaration.ts';
import { MOST_HEALERS_TRIED, rankHealers } from '../core/treatment/healers.ts';
import { attemptOn, suggestionFor, viableAttempt } from '../core/treatment/suggestions.ts';
import { gmsOf } from '../store/gms.ts';
import type { Ping } from '../views/reply.ts';
import { withoutHouseRules } from '../views/story.ts';
import type { CampaignContext } from './context.ts';

/** The users who are GMs. A GM role is never pinged, as it may hold a crowd. */
export const gmsToPing = ({ db, campaign }: CampaignContext): string[] =>
  gmsOf(db, campaign.id).flatMap(({ kind, id }) => (kind === 'user' ? id : []));

/**
 * Alerts for the healers who could stop the bleeding of `patients`, who are of one group. Where anyone can, as in AD&D,
 * only those with some skill are called, unless there are none. A hidden healer is not called, because that would show
 * their skill.
 */
function callsForHelp(context: RuleContext, patients: Character[]): Alert[] {
  const { ward, rules } = context;
  const treatment = staunchingOf(rules);
  const visible = ward.characters.filter((one) => !one.hidden && patients.some((patient) => areTogether(one, patient)));
  const calls = rankHealers(context, treatment, visible).flatMap((healer) => {
    const helped = patients.includes(healer) ? [healer] : patients;
    const attempt = attemptOn(context, treatment, helped[0] ?? healer, healer);
    return viableAttempt(treatment, attempt) ? { healer, helped, attempt } : [];
  });
  const skilled = calls.filter(({ healer }) => treatment.skill.rank(rules, healer));
  const called = (skilled.length > 0 ? skilled : calls).filter(({ healer }) => healer.player);
  return called.slice(0, MOST_HEALERS_TRIED).map(({ healer, helped, attempt }) => ({
    character: healer,
    why: `${bleedingText(helped, 3)}, and ${healer.name} can help.`,
    awaited: true,
    suggest: () => suggestionFor(treatment, attempt),
  }));
}

/** The command's own alerts, and the calls for help for those who have started to bleed. */
export function collectAlerts(context: CampaignContext): Alert[] {
  const { ward, rules, before } = context;
  const newlyBleeding = ward.characters.filter(
    (one) => !one.hidden && isBleeding(rules, one) && !before.get(one.id)?.bleeding,
  );
  const groups = Map.groupBy(newlyBleeding, ({ away }) => away).values();
  return [...context.alerts, ...groups.flatMap((patients) => callsForHelp(context, patients))];
}

/** One ping for each user, with their first few reasons. */
export function createPings(context: CampaignContext, alerts: Alert[]): Ping[] {
  const { caller } = context;
  const reasons = new Map<string, Set<string>>();
  for (const { character, why, awaited } of alerts) {
    const users = character ? [character.player] : caller.gm ? [] : gmsToPing(context);
    for (const user of users)
      if (user && !(awaited && user === caller.id)) reasons.getOrInsert(user, new Set()).add(why);
  }
  return [...reasons].map(([user, whys]) => ({ user, why: withoutHouseRules([...whys].slice(0, 3).join(' ')) }));
}

/**
 * Adds the button of each alert to a card's `suggestions`, unless the alerted player has one for that command already.
 */
export function addAlertButtons(suggestions: Suggestion[], alerts: Alert[]): Suggestion[] {
  const result = [...suggestions];
  for (const { character, suggest } of alerts) {
    const suggestion = character?.player && suggest?.();
    if (!suggestion) continue;
    const isSameCommand = ({ command }: Suggestion): boolean => command === suggestion.command;
    if (result.some((other) => isSameCommand(other) && other.owner?.player === character.player)) continue;
    result.splice(result.findLastIndex(isSameCommand) + 1, 0, { ...suggestion, beside: undefined, prominent: true });
  }
  return result;
}
