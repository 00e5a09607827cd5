/** A chirurgeon's kit and stores: what they allow, what an attempt uses up, and what they cost. */
import type { ActionResult } from '../../core/action.ts';
import { say } from '../../core/context.ts';
import { Refusal } from '../../core/interruptions.ts';
import { isAble, requireAlive } from '../../core/model/condition.ts';
import { effective } from '../../core/model/effects.ts';
import { hasStat, score, setStat, statOf } from '../../core/model/stats.ts';
import { areTogether, type Character, isAlive, isPhysician, type Ward } from '../../core/model/ward.ts';
import type { Ruleset, SuggestionScope } from '../../core/ruleset.ts';
import type { Suggestion } from '../../core/suggestion.ts';
import { count, list } from '../../core/text/english.ts';
import { type Message, publicMessage, secretMessage } from '../../core/text/message.ts';
import { ref } from '../../core/text/references.ts';
import { shortName } from '../../core/text/short-names.ts';
import { unableText } from '../../core/treatment/healers.ts';
import { criticalWound } from './afflictions/critical-wound.ts';
import { type AdndContext, type AdndState, isBelowHalf, type Patient } from './state.ts';
import { MOST_SUPPLIES, STATS } from './stats.ts';

const BASIC_KIT_LIMIT = 69;
export const SILK_PER_ATTEMPT = 10;
export const ITEMS = ['basic-kit', 'advanced-kit', 'bandages', 'silk', 'anaesthetic'] as const;

type Item = (typeof ITEMS)[number];

const KITS = {
  'basic-kit': {
    kit: STATS.basicKit,
    text: 'a basic kit for 75 gp: a scalpel, needle and clamp, as easy to carry as a dagger',
  },
  'advanced-kit': { kit: STATS.advancedKit, text: 'an advanced kit for 450 gp. It weighs 5 lb' },
};

/** `lot` is how many come at that price. */
const STORES = {
  bandages: { lot: 10, price: 5, text: (amount: number) => count(amount, 'bandage') },
  silk: { lot: 100, price: 20, text: (amount: number) => `${amount} feet of silk` },
  anaesthetic: { lot: 1, price: undefined, text: (amount: number) => `${count(amount, 'dose')} of anaesthetic` },
};

export type Store = keyof typeof STORES;

export const hasAdvancedKit = (healer: Character): boolean =>
  statOf(healer, STATS.advancedKit) === STATS.advancedKit.alone;

/** Both kits are stored under one key, so this is true of either. */
const hasKit = (healer: Character): boolean => hasStat(healer, STATS.basicKit);

/** The Chirurgery score that the test and the rate go by. Without an advanced kit it is capped. */
export const workingScore = (rules: Ruleset, healer: Character): number =>
  Math.min(effective(rules, healer, STATS.chirurgery), hasAdvancedKit(healer) ? Infinity : BASIC_KIT_LIMIT);

export function lackOfSupplies(healer: Character, advanced = false): Message | undefined {
  const lacks = [
    advanced ? !hasAdvancedKit(healer) && 'an advanced kit' : !hasKit(healer) && 'a kit',
    score(healer, STATS.bandages) === 0 && 'a bandage',
  ].filter((lack) => lack !== false);
  if (lacks.length === 0) return undefined;
  const text = `${healer.name} needs ${list(lacks)} for this. Stock up with /chirurgery buy.`;
  return secretMessage([healer], text, `${healer.name} lacks the supplies for this. Stock up with /chirurgery buy.`);
}

/** The message is redacted for a hidden patient too, because a dose of anaesthetic shows that they were below half. */
export function useUp(
  context: AdndContext,
  healer: Character,
  patient: Character,
  used: [store: Store, amount: number][],
): void {
  if (isPhysician(healer)) return;
  const parts = used.map(([store, amount]) => {
    const left = score(healer, STATS[store]) - amount;
    setStat(healer, STATS[store], left);
    return `${STORES[store].text(amount)} (${left} left)`;
  });
  say(context, secretMessage([healer, patient], `${healer.name} uses ${list(parts)}.`));
}

export function buy(context: AdndContext, buyer: Character, item: Item, lots = 1): ActionResult {
  requireAlive(buyer);
  if (!isAble(context.rules, buyer))
    throw new Refusal(`${unableText(context, buyer)} Someone who is up must do the buying.`);
  if (item === 'anaesthetic' && !context.caller.gm) {
    const message = publicMessage(
      [buyer],
      'Anaesthetic has no printed price, so whether it is to be had is up to the GM.',
    );
    context.ask(`Let ${buyer.name} buy ${STORES.anaesthetic.text(lots)}`, [{ message }]);
  }
  if (item === 'basic-kit' || item === 'advanced-kit') {
    const { kit, text } = KITS[item];
    if (lots !== 1) throw new Refusal('One kit is all that a chirurgeon needs. Leave out the count.');
    if (hasAdvancedKit(buyer) || statOf(buyer, kit) === kit.alone) {
      const ownedKit = hasAdvancedKit(buyer) ? 'an advanced kit' : 'a basic kit';
      throw new Refusal(`${buyer.name} has ${ownedKit} already, so there is nothing to buy or to pay.`);
    }
    setStat(buyer, kit, kit.alone);
    say(context, secretMessage([buyer], `${buyer.name} buys ${text}.`));
  } else {
    const { lot, price, text } = STORES[item];
    const total = score(buyer, STATS[item]) + lot * lots;
    if (total > MOST_SUPPLIES) throw new Refusal(`A character can carry ${text(MOST_SUPPLIES)} at most.`);
    setStat(buyer, STATS[item], total);
    const cost = price === undefined ? 'at the GM’s price, as none is printed' : `for ${price * lots} gp`;
    say(context, secretMessage([buyer], `${buyer.name} buys ${text(lot * lots)} ${cost}, and now has ${text(total)}.`));
  }
  say(context, publicMessage([], 'Take the price off your own sheet: Sawbones keeps no purse.'));
  return { title: `${buyer.name} buys supplies` };
}

declare module '../../core/suggestion.ts' {
  interface ButtonCommands {
    'chirurgery buy': 'who' | 'item';
  }
}

const buySuggestion = (ward: Ward, buyer: Character, item: Item, text: string): Suggestion => ({
  label: `Buy ${text} · ${shortName(ward, buyer)}`,
  command: 'chirurgery buy',
  args: { who: ref(buyer), item },
  owner: buyer,
});

/** Who should buy something for this patient: the first other chirurgeon, unless one of them already `has` it. */
function buyerFor(
  patient: Patient | undefined,
  chirurgeons: Patient[],
  has: (one: Patient) => boolean,
): Patient | undefined {
  const others = patient ? chirurgeons.filter((one) => one !== patient && areTogether(one, patient)) : [];
  return others.some(has) ? undefined : others.find((one) => !isPhysician(one));
}

const needsAnaesthesia = (one: Patient): boolean =>
  !one.hidden && isBelowHalf(one) && one.ruleState.melees.some(({ repaired }) => !repaired);

/** At most one button: an advanced kit for a critical wound, or else a missing kit, bandages or anaesthetic. */
export function supplySuggestions(
  { ward, rules }: AdndContext,
  { patients, healers }: SuggestionScope<AdndState>,
): Suggestion[] {
  const chirurgeons = healers.filter((one) => !one.hidden && isAble(rules, one) && score(one, STATS.chirurgery) > 0);
  const living = patients.filter(isAlive);
  const critical = living.find((one) => one.afflictions.some((injury) => criticalWound.is(injury)));
  const kitless = buyerFor(critical, chirurgeons, hasAdvancedKit);
  if (kitless) return [buySuggestion(ward, kitless, 'advanced-kit', 'an advanced kit')];
  const short = chirurgeons.find((one) => lackOfSupplies(one));
  if (short)
    return [
      hasKit(short)
        ? buySuggestion(ward, short, 'bandages', '10 bandages')
        : buySuggestion(ward, short, 'basic-kit', 'a basic kit'),
    ];
  const doseless = buyerFor(living.find(needsAnaesthesia), chirurgeons, (one) => score(one, STATS.anaesthetic) > 0);
  return doseless ? [buySuggestion(ward, doseless, 'anaesthetic', 'anaesthetic')] : [];
}
