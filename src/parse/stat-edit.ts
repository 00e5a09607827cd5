/** Reads the stats of /character edit, in which a number with a sign is a change to the stored value: "W+1". */

import { Refusal, within } from '../core/interruptions.ts';
import type { Profile } from '../core/model/characters.ts';
import { assertInRange, type Stat, statOf } from '../core/model/stats.ts';
import type { Character } from '../core/model/ward.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { quote, signed } from '../core/text/english.ts';
import { isSigned } from './profile/figures.ts';
import { readTokens, sheetOfTerms } from './profile/sheet.ts';
import { isColon, type Term, type TermOf, takesFigure } from './profile/terms.ts';
import { assertReadable, readProfile } from './stats.ts';
import { type Token, tokenise, typedText } from './tokens.ts';

/** Joins the number of "W + 1" to its plus, which the sheet reader would otherwise drop as decoration. */
const joinPlusSigns = (tokens: Token[]): Token[] =>
  tokens.map((token, index) => {
    const isAfterLabelAndPlus = tokens[index - 1]?.text === '+' && tokens[index - 2]?.kind === 'word';
    return token.kind === 'number' && isAfterLabelAndPlus ? { ...token, spaced: false } : token;
  });

/** Refuses "W - 2" as a whole edit, since a sheet's dash before a figure is only a separator. */
function refuseAmbiguousDash(tokens: Token[]): void {
  const [label, [dash, figure]] = [tokens.slice(0, -2), tokens.slice(-2)];
  const isLabel = label.length > 0 && label.every(({ kind }) => kind === 'word');
  if (!isLabel || dash?.text !== '-' || figure?.kind !== 'number' || !figure.spaced) return;
  const [change, value] = ['-', ' '].map((separator) => quote(`${typedText(label)}${separator}${figure.typed}`));
  throw new Refusal(`That dash could be a minus. Give ${change} to take it off, or ${value} to set it.`);
}

interface LabelledFigure {
  term: TermOf<'figure'>;
  index: number;
  stat: Stat;
}

/** Pairs each figure with the label before it or, if that is missing or has a figure already, the label after it. */
function pairFigures(terms: Term[]): LabelledFigure[] {
  const usedLabels = new Set<Term | undefined>();
  return terms.flatMap((term, index) => {
    if (term.kind !== 'figure') return [];
    const before = terms[isColon(terms[index - 1]) ? index - 2 : index - 1];
    const label = takesFigure(before) && !usedLabels.has(before) ? before : terms[index + 1];
    usedLabels.add(label);
    return label?.kind === 'stat' && label.stat.range && !label.loose ? { term, index, stat: label.stat } : [];
  });
}

/** Whether `term` marks the text as a pasted sheet: it is a table's row, or a heading of advances. */
const marksSheet = (term: Term): boolean =>
  term.kind === 'row' || (term.kind === 'heading' && term.role === 'advances');

/**
 * The value of `stat` after `change`. A supply that the sheet lacks counts as 0, and any other such stat is refused.
 */
function applyChange(rules: Ruleset, character: Character, stat: Stat, change: number): number {
  const storedValue = stat === rules.health ? character.max : statOf(character, stat);
  if (typeof storedValue !== 'number' && (stat.characteristic || stat.range?.[0] !== 0))
    throw new Refusal(`${character.name} has no ${stat.label} to add to or take from. Give its number, with no sign.`);
  const value = (typeof storedValue === 'number' ? storedValue : 0) + change;
  within(quote(`${stat.label}${signed(change)}`), () => assertInRange(stat, value));
  return value;
}

/** A signed figure is no change in a sheet with a table or advances, in a list, or if its stat also has a plain one. */
export function parseStatEdit(rules: Ruleset, character: Character, rawText: string): Profile {
  assertReadable(rawText);
  const typedTokens = tokenise(rawText);
  refuseAmbiguousDash(typedTokens);
  const sheet = readTokens(rules, joinPlusSigns(typedTokens));
  const { tokens, terms, sections } = sheet;
  const figures = terms.some(marksSheet) ? [] : pairFigures(terms).filter(({ index }) => sections[index] === 'open');
  const plainStats = new Set(figures.filter(({ term }) => !isSigned(term)).map(({ stat }) => stat));
  const resolvedTerms = [...terms];
  for (const { term, index, stat } of figures)
    if (/^[+-]\d+$/.test(term.value) && !plainStats.has(stat))
      resolvedTerms[index] = { ...term, value: String(applyChange(rules, character, stat, Number(term.value))) };
  return readProfile(rules, sheetOfTerms(rules, tokens, resolvedTerms));
}
