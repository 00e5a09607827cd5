/** What is always true of a ward that the rules have made. Every save is held to it, and every import. */

import { isDeepStrictEqual } from 'node:util';
import { customAilment } from '../afflictions/custom-ailment.ts';
import { ailmentsOf, injuriesOf, stageOf, titleOf } from '../afflictions/lookup.ts';
import { afflictionsTimedBy } from '../afflictions/timing.ts';
import type { RuleContext } from '../context.ts';
import { Refusal } from '../interruptions.ts';
import { quote } from '../text/english.ts';
import { validateLabel, validateName } from '../text/names.ts';
import { tidy } from '../text/tidy.ts';
import { isRoutine } from '../time/clocks.ts';
import { fork } from '../time/fork.ts';
import { getDueTime } from '../time/speed.ts';
import { settleAll } from './change.ts';
import { isFit } from './condition.ts';
import { LIMITS } from './limits.ts';
import { isStorableStat } from './stats.ts';
import type { Affliction, Character, Clock, Ward } from './ward.ts';
import { isAlive } from './ward.ts';

function assertValid(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Refusal(`${fault}.`);
}

function validateIds(items: { id: number }[], nextId: number): void {
  const distinct = new Set(items.map(({ id }) => id)).size === items.length;
  assertValid(distinct && items.every(({ id }) => id < nextId), 'ids are repeated or out of range');
}

function validateAffliction(context: RuleContext, patient: Character, affliction: Affliction): void {
  const { rules } = context;
  const declared = rules.afflictions.find(({ kind }) => kind === affliction.kind);
  if (!declared || !Object.hasOwn(declared.stages, affliction.stage))
    throw new Refusal(`${quote(`${affliction.stage} ${affliction.kind}`)} is no injury or ailment.`);
  assertValid(declared.data.safeParse(affliction.data).success, `the details of the ${declared.kind} are wrong`);
  // The clock that killed someone has fired, and so is missing.
  if (!isAlive(patient)) return;
  for (const [kind, { shared, when }] of Object.entries(stageOf(rules, affliction).clocks ?? {})) {
    const owner = shared ? undefined : affliction.id;
    const running = patient.clocks.filter((clock) => clock.kind === kind && clock.affliction === owner);
    const isWanted = when?.({ context, patient, affliction }) ?? true;
    assertValid(running.length > 0 || !isWanted, `the ${affliction.kind} ${declared.category} has no ${kind} clock`);
  }
}

function validateClock({ ward, rules }: RuleContext, patient: Character, clock: Clock): void {
  const { kind, due, progress } = clock;
  if (!isRoutine(clock) && afflictionsTimedBy(rules, patient, clock).length === 0)
    throw new Refusal(`the ${quote(kind)} clock belongs to no injury or ailment.`);
  const twins = patient.clocks.filter((other) => other.kind === kind && other.affliction === clock.affliction);
  assertValid(twins.length === 1, `the ${kind} clock is repeated`);
  assertValid(due >= (patient.diedAt ?? ward.now), `the ${kind} clock is overdue`);
  assertValid(!progress || getDueTime(progress) === due, `the ${kind} clock does not match its progress`);
}

function validateCharacter(context: RuleContext, character: Character): void {
  const { ward, rules } = context;
  assertValid(character.health <= character.max, 'health is above its maximum');
  assertValid(character.health >= rules.lowestHealth || !isAlive(character), 'health is too low');
  assertValid((character.diedAt ?? 0) <= ward.now, 'the death is still to come');
  assertValid(rules.stateSchema.safeParse(character.ruleState).success, 'what the rules keep of them is wrong');
  validateIds([...character.afflictions, ...character.clocks, ...character.remedies], character.nextId);
  for (const [key, value] of Object.entries(character.stats))
    if (!isStorableStat(rules, key, value))
      throw new Refusal(`the stat ${quote(key)} cannot be ${quote(String(value))}.`);
  for (const affliction of character.afflictions) validateAffliction(context, character, affliction);
  for (const clock of character.clocks) validateClock(context, character, clock);
  const injuries = injuriesOf(rules, character);
  assertValid(!injuries.some(({ hidden }) => hidden), 'an injury is hidden, which only an ailment can be');
  const custom = character.afflictions.filter((affliction) => customAilment.is(affliction)).length;
  assertValid(custom <= LIMITS.customClocks, `there are over ${LIMITS.customClocks} custom clocks`);
  for (const { left, daily } of character.remedies)
    assertValid(daily === null ? left > 0 : left <= daily, 'a remedy has a number of uses that it cannot have');
}

/** Runs a check on each character, and names the character in its refusal. */
function forEachCharacter({ characters }: Ward, validate: (character: Character, index: number) => void): void {
  characters.forEach((character, index) => {
    try {
      validate(character, index);
    } catch (error) {
      throw error instanceof Refusal ? error.within(quote(character.name)) : error;
    }
  });
}

/** Refuses a ward that contradicts itself or its rule set, and says where. The ward must have passed `wardSchema`. */
export function validateWard(context: RuleContext): void {
  const { ward, rules } = context;
  validateIds([...ward.characters, ...ward.physicians], ward.nextId);
  for (const rule of rules.houseRules)
    assertValid(rule.schema.safeParse(rule.of(ward)).success, `the house rule ${rule.name} takes ${rule.takes}`);
  for (const [key, value] of Object.entries(ward.scene.settings))
    if (!rules.sceneSettings.some(({ name, most }) => name === key && value >= 0 && value <= most))
      throw new Refusal(`the scene’s ${quote(key)} cannot be ${value}.`);
  forEachCharacter(ward, (character) => validateCharacter(context, character));
  for (const physician of ward.physicians) {
    validateCharacter(context, physician);
    const isPatient = !isFit(rules, physician) || physician.afflictions.length > 0 || physician.hidden;
    assertValid(!isPatient && physician.player === null, `the physician ${quote(physician.name)} is a patient`);
  }
}

/**
 * Also checks what the rules ensure before they save: that all text is tidy, and that everyone is settled. A save skips
 * the text, because what counts as tidy can change with Node's Unicode tables, and that must not lock a campaign.
 */
export function validateImportedWard(context: RuleContext): void {
  const { ward, rules } = context;
  validateWard(context);
  for (const { name, terms } of ward.physicians)
    assertValid(name === validateName(name, []) && terms.fee === tidy(terms.fee), 'a physician is not in plain text');
  const settled = fork(context, 'average');
  settleAll(settled);
  forEachCharacter(ward, (character, index) => {
    const { name } = character;
    assertValid(name === validateName(name, ward.characters.slice(0, index)), 'the name is not plain text');
    for (const { place } of character.afflictions) assertValid(place === tidy(place), 'a place is not plain text');
    for (const label of ailmentsOf(rules, character).map((ailment) => titleOf(rules, ailment)))
      assertValid(label === validateLabel(label, 'label'), 'a clock’s label is not plain text');
    for (const remedy of character.remedies)
      assertValid(remedy.name === validateLabel(remedy.name, 'name'), 'a remedy’s name is not plain text');
    const isSettled = isDeepStrictEqual(settled.ward.characters[index], character);
    assertValid(isSettled, 'the clocks, care or damage do not match their condition');
  });
}
