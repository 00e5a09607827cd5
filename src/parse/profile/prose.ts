/** Tells whether a label is only a word of a sentence, as the "Surgery" of "she needs Surgery" is. */
import { isIn, setOf } from '../tokens.ts';
import { isWord, type Term } from './terms.ts';

/** Words before or after a stat's name which show that a sentence is only speaking of it. */
const PROSE_BEFORE =
  setOf(`of or the his her its their my your as to than per vs versus against by for from in on at after
  before under over if had needs need needed wants want chance learning learn learns studying next maybe possibly lacks
  lost loses heals restores regains regenerates drains inflicts causes deals does takes`);
const PROSE_AFTER = setOf(
  'or of on in to was is are per damage tool tools instruments kit test tests check checks spells ?',
);
/** The words of a sentence that are also people's names. Before health and its figure, they are taken for a name. */
export const NAMELIKE = setOf('per chance');
export const ARTICLES = setOf('a an');
/** Words that may open an item of a list, as in "… and a basic kit". */
export const OPENERS = setOf('a an and with plus has');

/** Whether the term before `at` is a word of a sentence. The article "a" may have been taken for a stat's label. */
export const isProseBefore = (terms: Term[], at: number): boolean =>
  isIn(PROSE_BEFORE, terms[at - 1]) ||
  (isIn(ARTICLES, terms[at - 1]) && isWord(terms[at - 2]) && !isIn(OPENERS, terms[at - 2]));

/** A heading does not count, because "Spells" may head the next list. */
export const isProseAfter = (term: Term | undefined): boolean => term?.kind !== 'heading' && isIn(PROSE_AFTER, term);
