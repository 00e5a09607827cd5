/** The two forms of what people type: tidied, to keep, and folded, to compare. */
import { stripVTControlCharacters } from 'node:util';

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
/** No script stacks this many marks on a letter, and normalising a longer run takes quadratic time. */
const SURPLUS_MARKS = /([\p{M}\p{Grapheme_Extend}]{30})[\p{M}\p{Grapheme_Extend}]+/gu;
/** The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. */
const ACCENTS = /(?=\p{Mn})[\u0300-\u036f\u0591-\u065f]/gu;
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};

/** The text as one printable line, with single spaces. */
export const tidy = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(UNPRINTABLE, '')
    .replace(SURPLUS_MARKS, '$1')
    .replace(/ {2,}/g, ' ')
    .trim()
    .normalize('NFC');

function foldUncached(text: string): string {
  return tidy(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''))
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(/[ßæœøłđðþıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[“”„]/g, '"')
    .replace(/[‐-―−]/g, '-');
}

/** Folding is slow, and every command folds the same few names again. */
const folded = new Map<string, string>();

/** The text without case, accents or typographer's punctuation. Marks that make letters in other scripts are kept. */
export function fold(text: string): string {
  const known = folded.get(text);
  if (known !== undefined) return known;
  const result = foldUncached(text);
  if (folded.size >= 2000) folded.clear();
  if (text.length <= 100) folded.set(text, result);
  return result;
}
