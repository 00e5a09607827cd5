/** Spells and draughts: those that a rule set knows, and giving them to a character. */
import type { ActionResult } from '../action.ts';
import type { Amount } from '../amount.ts';
import { amountText } from '../amount.ts';
import type { RuleContext } from '../context.ts';
import { say } from '../context.ts';
import type { Reason } from '../interruptions.ts';
import { Refusal } from '../interruptions.ts';
import { requireAlive } from '../model/condition.ts';
import { LIMITS } from '../model/limits.ts';
import type { Character, Remedy } from '../model/ward.ts';
import type { Ruleset } from '../ruleset.ts';
import { list, quote } from '../text/english.ts';
import { secretMessage } from '../text/message.ts';
import { candidates, isNamed, pick, validateLabel } from '../text/names.ts';

export interface KnownRemedy<RuleState = unknown> {
  name: string;
  heals: Amount;
  /** Why this remedy cannot help this patient. */
  blocker?(patient: Character<RuleState>): Reason | undefined;
}

export interface Gift {
  what: string;
  count?: number | undefined;
  heals?: Amount | undefined;
  daily?: boolean | undefined;
}

export const knownRemedy = (rules: Ruleset, name: string): KnownRemedy | undefined =>
  rules.remedies.find((known) => isNamed(known, name));

/** "Cure Light Wounds (d8): 2 of 3 left today" */
export const remedyText = ({ name, heals, left, daily }: Remedy): string =>
  `${name} (${amountText(heals)}): ${daily === null ? `${left} left` : `${left} of ${daily} left today`}`;

/** A part of a name is enough for a remedy that exists, unless `heals` shows that the GM is making a new one. */
function nameOfGift({ rules }: RuleContext, holder: Character, { what, heals }: Gift): string {
  const existing = [...holder.remedies, ...rules.remedies];
  const same = existing.find((remedy) => isNamed(remedy, what));
  if (same || heals) return same?.name ?? validateLabel(what, 'remedy’s name');
  if (candidates(existing, what, ({ name }) => name).length > 0)
    return pick(existing, what, ({ name }) => name, 'remedy').name;
  return validateLabel(what, 'remedy’s name');
}

function takeAway(context: RuleContext, holder: Character, what: string): ActionResult {
  const remedy = pick(holder.remedies, what, ({ name }) => name, `remedy of ${holder.name}’s`);
  holder.remedies = holder.remedies.filter((other) => other !== remedy);
  say(context, secretMessage([holder], `${holder.name} no longer has ${remedy.name}.`));
  return { title: `${holder.name} gives up a remedy` };
}

/** More of a remedy adds to what they have. For a daily one, `count` is instead the number of uses a day. */
export function giveRemedy(context: RuleContext, holder: Character, gift: Gift): ActionResult {
  const { rules } = context;
  if (gift.count === 0) return takeAway(context, holder, gift.what);
  requireAlive(holder);
  const name = nameOfGift(context, holder, gift);
  const held = holder.remedies.find((remedy) => remedy.name === name);
  const heals = gift.heals ?? held?.heals ?? knownRemedy(rules, name)?.heals;
  if (!heals) {
    const known = list(rules.remedies.map((remedy) => remedy.name));
    throw new Refusal(`Say what ${quote(name)} heals, as in heals:4 or heals:1d6+1. The rules know only ${known}.`);
  }
  if (heals.bonus + (heals.die ? heals.die.count * heals.die.sides : 0) < 1)
    throw new Refusal(`${quote(amountText(heals))} heals nothing. Give 1 or more, as in heals:4 or heals:1d6+1.`);
  if (!held && holder.remedies.length >= LIMITS.remedies)
    throw new Refusal(`A character can have ${LIMITS.remedies} kinds of remedy at most. Take one away with count:0.`);

  const { count = 1, daily = Boolean(held?.daily) } = gift;
  const left = daily || !held || held.daily !== null ? count : held.left + count;
  if (left > LIMITS.remedyUses) throw new Refusal(`A character can have ${LIMITS.remedyUses} of one remedy at most.`);
  const remedy = { id: held?.id ?? holder.nextId++, name, heals, left, daily: daily ? count : null };
  if (held) Object.assign(held, remedy);
  else holder.remedies.push(remedy);
  say(context, secretMessage([holder], `${holder.name} has ${remedyText(remedy)}.`));
  if (daily) {
    const ruling =
      'By our ruling, what is left just before each 08:00 goes to the worst hurt, and it is then full again.';
    say(context, secretMessage([holder], ruling));
  }
  return { title: `${holder.name} gets a remedy` };
}
