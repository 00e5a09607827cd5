/** Reads injuries in words: "broken left leg", "my knee was smashed by the troll", "severed hand, bleeding d6". */
import type { RuleContext } from '../core/context.ts';
import { Refusal } from '../core/interruptions.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { Character } from '../core/model/ward.ts';
import type { DescribedInjury, Hit, Ruleset } from '../core/ruleset.ts';
import { list, quote } from '../core/text/english.ts';
import { validateLabel } from '../core/text/names.ts';
import { offeringAilment } from './hits/ailment.ts';
import { placeText } from './hits/body.ts';
import { NotAnInjury, ONE_BY_ONE } from './hits/injury-words.ts';
import { type Mention, mentionsIn } from './hits/mentions.ts';
import { Phrases } from './phrases.ts';
import { type Token, tokenise } from './tokens.ts';

/** All of a hit but its damage. */
export type Harm = Omit<Hit, 'damage'>;

const RATE = /^\+?(?:1?d(\d+)|1)$/;
/** Enough for as many injuries as anyone can have. Reading thousands would make the reply late. */
const MOST_TOKENS = 10 * LIMITS.injuries;
const NO_INJURY = new Phrases<true>().add(['none', 'no injury', 'no injuries'], true);

/** The sides of the die that it bleeds by, if it bleeds. */
function bleedingOf({ keyword, numbers }: Mention): number | undefined {
  const allowed = keyword?.spelling?.bleedingDice;
  const typed = numbers.join(' ');
  if (!typed) return allowed?.[0];
  if (!allowed) throw new Refusal(`${quote(typed)} is not an injury, and belongs to none that takes a number.`);
  const [rate, sides = 1] = typed.match(RATE) ?? [];
  if (rate && allowed.includes(Number(sides))) return Number(sides);
  const choices = allowed.toSorted().map((one) => (one === 1 ? '1' : `d${one}`));
  throw new Refusal(`Bleeding costs ${list(choices, 'or')} a round, not ${quote(typed)}.`);
}

/** What the numbers that were typed with an injury say. */
function detailsOf(mention: Mention): Partial<DescribedInjury> {
  if (mention.keyword?.spelling?.takesNumbers) return { numbers: mention.numbers };
  const bleeds = bleedingOf(mention);
  return bleeds ? { bleeds, ...(mention.numbers.length > 0 && { rateGiven: true }) } : {};
}

function validatePlace(rules: Ruleset, { keyword, place, clause }: Mention, isAlone: boolean): void {
  const lacksPart = keyword?.needsPart && !place;
  const lacksBone = keyword?.spelling?.needsBone && place && !place.hasBone;
  // A dead leg kills nobody.
  if (lacksPart || lacksBone || (keyword?.fatal && place)) throw new NotAnInjury(rules, clause);
  if (keyword?.kind && place?.plural === 'pair')
    throw new Refusal(`${quote(place.name)} is more than one place. ${ONE_BY_ONE}`);
  // In "broken left leg and right arm", the arm may be broken too, or may be only where the blow fell.
  if (!keyword && place && !isAlone)
    throw new Refusal(`${quote(placeText(place))} has no injury of its own. ${ONE_BY_ONE}`);
}

export function readInjuries(rules: Ruleset, tokens: Token[]): Harm {
  if (tokens.length > MOST_TOKENS)
    throw new Refusal('That is too long for the injuries of one hit. Name each in a few words.');
  const mentions = NO_INJURY.whole(tokens) ? [] : mentionsIn(rules, tokens);
  const hasInjury = mentions.some(({ keyword }) => keyword?.kind);
  const harm: Harm = { injuries: [], sources: [] };
  const sources = new Set<string>();
  for (const mention of mentions) {
    const { kind, source, fatal } = mention.keyword ?? {};
    const details = detailsOf(mention);
    validatePlace(rules, mention, !hasInjury);
    const place = mention.place ? validateLabel(placeText(mention.place), 'place') : '';
    if (kind) harm.injuries.push({ kind, place, ...details });
    else if (source || place) sources.add([source, place].filter(Boolean).join(': '));
    if (fatal) harm.fatal = true;
    if (!mention.keyword && mentions.length === 1) harm.place = place;
  }
  return { ...harm, sources: [...sources] };
}

export function parseInjuries(rules: Ruleset, typed: string): Harm {
  const tokens = tokenise(typed);
  const harm = readInjuries(rules, tokens);
  const saysNothing = harm.injuries.length === 0 && harm.sources.length === 0 && !harm.fatal;
  if (saysNothing && tokens.length > 0 && !NO_INJURY.whole(tokens)) throw new NotAnInjury(rules, tokens);
  return harm;
}

/** As `parseInjuries`, but a GM is offered a button to keep what is no injury as an ailment of the patient's. */
export const parseInjuriesOf = (context: RuleContext, patient: Character, typed: string): Harm =>
  offeringAilment(context, patient, () => parseInjuries(context.rules, typed));
