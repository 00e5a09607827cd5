/** Finding the declaration behind a character's affliction, and naming the affliction. */
import { Refusal } from '../interruptions.ts';
import type { Affliction, Character } from '../model/ward.ts';
import type { Ruleset } from '../ruleset.ts';
import { list, quote } from '../text/english.ts';
import type { Message } from '../text/message.ts';
import { gmMessage, secretMessage } from '../text/message.ts';
import { candidates, pick } from '../text/names.ts';
import { fold } from '../text/tidy.ts';
import type { AfflictionEvent, AfflictionKind, StageDeclaration, Varying } from './declaration.ts';

export function kindOf(rules: Ruleset, { kind }: Pick<Affliction, 'kind'>): AfflictionKind {
  for (const declared of rules.afflictions) if (declared.kind === kind) return declared;
  throw new Error(`${rules.name} has no affliction "${kind}"`);
}

export function stageOf(rules: Ruleset, affliction: Affliction): StageDeclaration {
  const stage = kindOf(rules, affliction).stages[affliction.stage];
  if (!stage) throw new Error(`The affliction "${affliction.kind}" has no stage "${affliction.stage}"`);
  return stage;
}

export const isAilment = (rules: Ruleset, affliction: Affliction): boolean =>
  kindOf(rules, affliction).category === 'ailment';

export const ailmentsOf = (rules: Ruleset, { afflictions }: Character): Affliction[] =>
  afflictions.filter((affliction) => isAilment(rules, affliction));

export const injuriesOf = (rules: Ruleset, { afflictions }: Character): Affliction[] =>
  afflictions.filter((affliction) => !isAilment(rules, affliction));

/** "broken left leg" */
export const titleOf = (rules: Ruleset, affliction: Affliction): string => kindOf(rules, affliction).title(affliction);

/** What players call a hidden ailment. */
export const UNKNOWN_AILMENT = 'unknown';

/** The title for a message that anyone may read. */
export const publicTitleOf = (rules: Ruleset, affliction: Affliction): string =>
  affliction.hidden ? 'ailment' : titleOf(rules, affliction);

/** A message about an ailment. If the ailment is hidden, players get `disguised` in its place. */
export const ailmentMessage = ({ patient, affliction }: AfflictionEvent, text: string, disguised: string): Message =>
  affliction.hidden && !patient.hidden ? gmMessage([patient], text, disguised) : secretMessage([patient], text);

export const partFor = <Value extends string | undefined>(
  part: Varying<Value, unknown>,
  affliction: Affliction,
): Value => (typeof part === 'object' ? part.of(affliction) : part);

/** The treatment that the affliction needs at its stage, in words, if it needs one. */
export const needOf = (rules: Ruleset, affliction: Affliction): string | undefined =>
  partFor(stageOf(rules, affliction).needs, affliction);

/** "broken left leg (strapped)" */
export const injuryText = (rules: Ruleset, injury: Affliction): string =>
  `${titleOf(rules, injury)} (${stageOf(rules, injury).text})`;

/** "Mara’s broken left leg" */
export const possessiveTitle = ({ context, patient, affliction }: AfflictionEvent): string =>
  `${patient.name}’s ${titleOf(context.rules, affliction)}`;

/** The injury that `text` names, by its title or else by its kind. `what` ends the refusal "There is no …". */
export function findInjury(rules: Ruleset, injuries: Affliction[], text: string, what: string): Affliction {
  const nameOf = (injury: Affliction): string => titleOf(rules, injury);
  const ofKind =
    candidates(injuries, text, nameOf).length > 0 ? [] : injuries.filter(({ kind }) => kind === fold(text));
  const [only, another] = ofKind;
  if (only && another) throw new Refusal(`${quote(text)} could be ${list(ofKind.map(nameOf), 'or')}. Which one?`);
  return only ?? pick(injuries, text, nameOf, what);
}
