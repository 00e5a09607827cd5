/** Near misses: the known word that a misspelt one was meant to be. */
import { closest, distance } from 'fastest-levenshtein';

/** The known word that `word` looks like a misspelling of. Words under four letters are too alike to tell. */
export function nearMiss(word: string, known: Iterable<string>): string | undefined {
  const mostEdits = word.length > 6 ? 2 : 1;
  const isNear = (other: string): boolean =>
    Math.abs(other.length - word.length) <= mostEdits && distance(word, other) <= mostEdits;
  const near = word.length < 4 ? [] : [...known].filter(isNear);
  return near.length > 0 ? closest(word, near) : undefined;
}

export function didYouMean(word: string, known: Iterable<string>): string {
  const meant = nearMiss(word, known);
  return meant && meant !== word ? ` Did you mean “${meant}”?` : '';
}
