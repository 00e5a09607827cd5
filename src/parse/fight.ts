/** Reads a whole fight: "Gunther 8, Mara hit for 6, broken left leg, Pip down to 2, Ulla and Veit 3, Zed dead". */
import type { RuleContext } from '../core/context.ts';
import { Refusal, within } from '../core/interruptions.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { Character } from '../core/model/ward.ts';
import type { Hit } from '../core/ruleset.ts';
import { quote } from '../core/text/english.ts';
import { findCharacter } from '../core/text/names.ts';
import { offeringAilment } from './hits/ailment.ts';
import { damageOf } from './hits/damage.ts';
import { entriesOf, type FightEntry } from './hits/entries.ts';
import { readInjuries } from './injuries.ts';
import { typedText } from './tokens.ts';

const EXAMPLE = 'Gunther 8, Mara 6 broken left leg, Pip down to 2';

export interface PatientHit {
  patient: Character;
  hit: Hit;
}

/** `healthLeft` has each character's health after the entries so far, because "down to 2" counts from that. */
function hitsOf(
  context: RuleContext,
  { names, outcome, injuries }: FightEntry,
  healthLeft: Map<Character, number>,
): PatientHit[] {
  const { ward, rules } = context;
  if (names.length === 0) throw new Refusal(`Give a name and then the damage, 0 if there is none, as in “${EXAMPLE}”.`);
  return names.flatMap((name) => {
    const patient = findCharacter(ward, name);
    const health = healthLeft.get(patient) ?? patient.health;
    const damage = damageOf(rules, patient, health, outcome);
    healthLeft.set(patient, Math.max(rules.lowestHealth, health - damage));
    const harm = offeringAilment(context, patient, () => readInjuries(rules, injuries));
    // A report may list those who came to no harm, as in "Yve 9/9".
    const isUnchanged = outcome.damage === undefined && damage === 0 && harm.injuries.length === 0 && !harm.fatal;
    return isUnchanged ? [] : { patient, hit: { damage, ...harm } };
  });
}

/** `named` is every character in `text`, including those whom it leaves unchanged and who so have no hit. */
export function parseFight(context: RuleContext, text: string): { hits: PatientHit[]; named: Character[] } {
  const hits: PatientHit[] = [];
  const healthLeft = new Map<Character, number>();
  let nameCount = 0;
  for (const entry of entriesOf(context, text)) {
    nameCount += entry.names.length;
    if (nameCount > LIMITS.hits) throw new Refusal(`A fight holds ${LIMITS.hits} hits at most.`);
    hits.push(...within(quote(typedText(entry.tokens)), () => hitsOf(context, entry, healthLeft)));
  }
  if (hits.length === 0) throw new Refusal(`Say who was hurt, as in “${EXAMPLE}”.`);
  return { hits, named: [...healthLeft.keys()] };
}
