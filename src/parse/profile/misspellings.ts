/** Finds a misspelt name of an essential stat, such as "Surgry", which must be refused and not passed over. */
import { namesOf, type Stat } from '../../core/model/stats.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { builtOnce } from '../phrases.ts';
import { typedText } from '../tokens.ts';
import { nearMiss } from '../words.ts';
import { standsAlone } from './lexicon.ts';
import { isProseBefore } from './prose.ts';
import type { Sheet } from './sheet.ts';
import { isColon, skipColon, type Term } from './terms.ts';

export interface Misspelling {
  typed: string;
  meant: Stat;
}

const LONGEST_NAME_IN_WORDS = 3;

/** The names of the essential stats, without spaces, by their first letter, which a misspelling seldom changes. */
const essentialNames = builtOnce((rules: Ruleset): Map<string, Map<string, Stat>> => {
  const byLetter = new Map<string, Map<string, Stat>>();
  for (const stat of [rules.health, ...rules.stats].filter(({ inessential }) => !inessential))
    for (const name of namesOf(stat).filter(({ length }) => length >= 3))
      byLetter.getOrInsert(name.charAt(0), new Map()).set(name.replaceAll(' ', ''), stat);
  return byLetter;
});

const sortedLetters = (word: string): string => [...word].sort().join('');

/** A short word is too like others to tell by its distance, but two of its letters can be swapped: "Itn". */
function statMeant(names: Map<string, Stat>, word: string): Stat | undefined {
  const isShuffled = (name: string): boolean =>
    name.length === word.length && sortedLetters(name) === sortedLetters(word);
  return names.get(nearMiss(word, names.keys()) ?? [...names.keys()].find(isShuffled) ?? '');
}

const couldBeInName = (term: Term | undefined): term is Term => term?.kind === 'word' || term?.kind === 'stat';

function misspellingAt(rules: Ruleset, { tokens, terms }: Sheet, at: number): Misspelling | undefined {
  const first = terms[at];
  const names = first?.kind === 'word' && !first.lookalike && essentialNames(rules).get(first.text.charAt(0));
  if (!names) return undefined;
  let letters = '';
  for (let end = at; end < at + LONGEST_NAME_IN_WORDS && couldBeInName(terms[end]); end++) {
    letters += terms[end]?.text;
    const meant = statMeant(names, letters);
    const hasFigure =
      terms[skipColon(terms, end + 1)]?.kind === 'figure' ||
      (terms[at - 1]?.kind === 'figure' && !meant?.characteristic && letters.length > 6);
    if (meant && (standsAlone(meant) || hasFigure))
      return { typed: typedText(tokens.slice(first.from, terms[end]?.to)), meant };
  }
  return undefined;
}

/** A word in a sentence, in a list of other things or as a field's value is taken to be the word that it is. */
function couldBeMisspelt({ terms, sections }: Sheet, at: number): boolean {
  const field = terms[isColon(terms[at - 1]) ? at - 2 : at - 1];
  const isFieldValue = field?.kind === 'field';
  const isHyphenated = terms[at - 1]?.kind === 'dash' && !terms[at]?.spaced && !terms[at - 1]?.spaced;
  const isAmongSkills = sections[at] === 'open' || sections[at] === 'skills';
  return isAmongSkills && !isFieldValue && !isHyphenated && !isProseBefore(terms, at);
}

/** The first misspelling among these terms for a stat that is `missing`. */
export function findMisspelling(
  rules: Ruleset,
  sheet: Sheet,
  from: number,
  to: number,
  missing: (stat: Stat) => boolean,
): Misspelling | undefined {
  for (let at = from; at < to; at++) {
    const misspelling = couldBeMisspelt(sheet, at) ? misspellingAt(rules, sheet, at) : undefined;
    if (misspelling && missing(misspelling.meant)) return misspelling;
  }
  return undefined;
}
