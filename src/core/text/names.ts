/** Finding things by the names that people type, and validating new names. */
import { Refusal } from '../interruptions.ts';
import { LIMITS } from '../model/limits.ts';
import type { Character, Ward } from '../model/ward.ts';
import { list, quote } from './english.ts';
import { isRef, referred } from './references.ts';
import { fold, tidy } from './tidy.ts';

function startsAWord(name: string, text: string): boolean {
  for (let at = name.indexOf(text); at >= 0; at = name.indexOf(text, at + 1))
    if (!/[\p{L}\p{M}\p{N}]$/u.test(name.slice(0, at))) return true;
  return false;
}

/** The items whose name has `text` at the start of a word. */
export function search<Item>(items: readonly Item[], text: string, nameOf: (item: Item) => string): Item[] {
  const wanted = fold(text);
  return items.filter((item) => startsAWord(fold(nameOf(item)), wanted));
}

const unpunctuated = (text: string): string => text.replace(/[\p{P} ]/gu, '');

/** The items that `text` could mean: by exact name, or else by part of one, or else ignoring punctuation (“darcy”). */
export function candidates<Item>(items: readonly Item[], text: string, nameOf: (item: Item) => string): Item[] {
  const wanted = fold(text);
  if (!wanted) return [];
  const exact = items.filter((item) => fold(nameOf(item)) === wanted);
  if (exact.length > 0) return exact;
  const partial = search(items, text, nameOf);
  const letters = unpunctuated(wanted);
  if (partial.length > 0 || !letters) return partial;
  return items.filter((item) => unpunctuated(fold(nameOf(item))) === letters);
}

/** The one item that `text` names, or the first of several with the same name. `what` ends "There is no …". */
export function pick<Item extends object>(
  items: readonly Item[],
  text: string,
  nameOf: (item: Item) => string,
  what: string,
): Item {
  const numbered = isRef(text) && referred(items, text);
  if (numbered) return numbered;
  const found = isRef(text) ? [] : candidates(items, text, nameOf);
  const names = [...new Set(found.map(nameOf))];
  if (found[0] && names.length === 1) return found[0];
  if (found[0]) throw new Refusal(`${quote(text)} could be ${list(names, 'or')}. Which one?`);
  const choices = items.length > 0 ? ` Choose from ${list([...new Set(items.map(nameOf))], 'or')}.` : '';
  throw new Refusal(`There is no ${what} called ${quote(text)}.${choices}`);
}

export function findCharacter<RuleState>(ward: Ward<RuleState>, text: string): Character<RuleState> {
  if (ward.characters.length === 0)
    throw new Refusal(`Nobody is called ${quote(text)}: there are no characters yet. Add one with /character add.`);
  return pick(ward.characters, text, (character) => character.name, 'character');
}

export const meansEveryone = (text: string): boolean => fold(text) === 'everyone';

/** Returns a name, label or place as it is to be stored, and refuses one that cannot be. */
export function validateLabel(text: string, what: string): string {
  const label = tidy(text);
  const length = [...label].length;
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(fold(label)) || length > LIMITS.nameLength)
    throw new Refusal(
      `A ${what} takes 1 to ${LIMITS.nameLength} visible characters, and ${quote(label)} does not fit.`,
    );
  if (label.includes('\ufffd')) throw new Refusal(`${quote(label)} has a garbled letter. Type or save it as UTF-8.`);
  if (isRef(label)) throw new Refusal(`A ${what} cannot be just # and a number. Add a word to ${quote(label)}.`);
  return label;
}

export function validateName(text: string, others: readonly Character[]): string {
  const name = validateLabel(text, 'name');
  if (meansEveryone(name)) throw new Refusal('“everyone” means the whole ward here. Choose another name.');
  const folded = fold(name);
  const namesake = others.find((other) => fold(other.name) === folded);
  if (namesake) throw new Refusal(`There is already a character called ${namesake.name}. Choose another name.`);
  return name;
}

/** Whether this is its whole name, apart from case, accents and spacing. */
export const isNamed = (item: { name: string }, name: string): boolean => fold(item.name) === fold(name);
