/** Finds the name that a segment could begin with, and says in what style it is written. */
import { LIMITS } from '../../core/model/limits.ts';
import { CURRENT_HEALTH, FULL_HEALTH, standsAlone } from '../profile/lexicon.ts';
import type { Finding, Sheet } from '../profile/sheet.ts';
import { isColon, type Term } from '../profile/terms.ts';
import { isCapitalised, isIn, setOf, skipBullet, type Token, typedText } from '../tokens.ts';
import { isBelieved, type Segment } from './segments.ts';

/** The ways to write a name, from the surest. */
export const STYLES = [
  /** "Name: Mara" */
  'labelled',
  /** Markdown's "# Mara" to "### Mara", and anything deeper */
  ...(['#', '##', '###', '####'] as const),
  /** "Mara: W6 T3" */
  'colon',
  /** "**Mara**" on a line of its own */
  'bold',
  /** The first line of a paragraph */
  'paragraph',
  /** "Mara W6 T3" */
  'inline',
  /** Any other line that holds no stats */
  'line',
] as const;

export type Style = (typeof STYLES)[number];

export interface NameFound {
  name: string;
  styles: Style[];
  segment: Segment;
  /** The index of the term after the name. */
  end: number;
}

/** A line with one of these words heads a party or a part of a sheet, and names nobody. */
const TITLE_WORDS = setOf(`party characters roster npcs pcs cast session players adventurers heroes campaign sheet
  abilities scores stats attributes characteristics throws details information proficiencies`);
const BEFORE_NAME = setOf(': = | ,');
const BEFORE_DESCRIPTION = setOf(', ( [ -');
const MOST_WORDS_BEFORE_FULL_STOP = 3;
const SENTENCE_OPENERS = setOf('he she they it his her their its a an');

export const isTitle = (tokens: Token[]): boolean => tokens.some((token) => isIn(TITLE_WORDS, token));

/** Whether a line is too long for a name, or is a sentence. */
export const isProse = (name: string, tokens: Token[]): boolean =>
  name.length > LIMITS.nameLength ||
  (/^[.!?]$/.test(tokens.at(-1)?.text ?? '') && name.split(' ').length > MOST_WORDS_BEFORE_FULL_STOP);

/** The hashes of "## Mara" are Markdown's, but that of "#2" is a part of the name. */
const isBeforeName = (token: Token | undefined, next: Token | undefined): boolean =>
  token?.text === '#' ? Boolean(next?.spaced) || next?.text === '#' : isIn(BEFORE_NAME, token);

/** The name without the punctuation and Markdown around it. One that is too long loses its description. */
export function nameIn(tokens: Token[]): string {
  let from = skipBullet(tokens, 0);
  while (isBeforeName(tokens[from], tokens[from + 1])) from++;
  let name = tokens.slice(from, from + 2 * LIMITS.nameLength);
  const unclosed = name.findLastIndex(({ text }) => text === '(' || text === ')');
  if (name[unclosed]?.text === '(') name = name.slice(0, unclosed);
  const description = name.findIndex(
    (token) => isIn(BEFORE_DESCRIPTION, token) && (token.spaced || token.text === ','),
  );
  if (description > 0 && typedText(name).length > LIMITS.nameLength) name = name.slice(0, description);
  return withoutDecoration(typedText(name));
}

/** Stars and quotation marks go only if they are around the whole name, so that "Mad" Hans keeps his. */
function withoutDecoration(text: string): string {
  const marks = [...text.replaceAll('**', '').replaceAll('__', '')];
  while (/^[ ,:：，=\-–—([|.#]$/.test(marks.at(-1) ?? '')) marks.pop();
  const name = marks
    .join('')
    .replace(/^[: ]+/, '')
    .replace(/(?<=[ ,])["*]$/, '')
    .replace(/[ ,]$/, '');
  return name.replace(/^"([^"]+)"$/, '$1');
}

/** A skill with no figure, whose name could not as well be a plain word, as "kit" could. */
export const isSureSkill = ({ stat, given, label }: Finding): boolean =>
  stat !== undefined && standsAlone(stat) && !given && label.kind === 'stat' && !label.loose;

/** A skill is the start of the stats unless it opens the name, as in "Kobold 2", or follows "the". */
function beginsStats(terms: Term[], finding: Finding, first: number): boolean {
  const { stat, given, from } = finding;
  const next = terms[from + 2];
  // The label of "Hit points: max 18" has no figure of its own.
  const leadsToHealth = next?.kind === 'stat' && (next.stat === FULL_HEALTH || next.stat === CURRENT_HEALTH);
  if (!stat || (finding.hasColon && leadsToHealth)) return true;
  if (given) return finding.numberFirst ? isBelieved(finding) || from > first : true;
  const couldEndName = from === first || terms[from - 1]?.text === 'the';
  return standsAlone(stat) && !couldEndName && (isBelieved(finding) || isSureSkill(finding));
}

/** The index of the term at which a segment's stats begin, or else of the one after its last. */
function statsStart(terms: Term[], { to, findings }: Segment, first: number): number {
  const finding = findings.find((one) => one.from >= first && beginsStats(terms, one, first));
  for (let at = first; at < (finding?.from ?? to); at++)
    if (['heading', 'header', 'row'].includes(terms[at]?.kind ?? '')) return at;
  return finding?.from ?? to;
}

/** The index of a colon that ends a name, even one that looks like a stat: "Guard A1: W6", "Doctor Surgery: W6". */
function colonAfterName({ terms }: Sheet, segment: Segment, stats: number): number | undefined {
  const colon = terms.slice(segment.from, Math.min(segment.to, stats + 5)).findIndex(({ text }) => text === ':');
  if (colon <= 0) return undefined;
  const at = segment.from + colon;
  if (at < stats) return at;
  const lookalikes = segment.findings.filter(({ from }) => from < at);
  const isOfName = ({ stat, given, to, label }: Finding): boolean =>
    to <= at && (given ? label.text.length === 1 && !terms[to - 1]?.spaced : stat !== undefined && standsAlone(stat));
  const opensStats = at + 1 === segment.to || statsStart(terms, segment, at + 1) === at + 1;
  return lookalikes.length === 1 && lookalikes.every(isOfName) && terms[at - 1]?.kind !== 'heading' && opensStats
    ? at
    : undefined;
}

/** The index of the first token of the term at `at`, or of the token after the segment if that term is beyond it. */
const tokenIndexOf = (terms: Term[], segment: Segment, at: number): number =>
  at < segment.to ? (terms[at]?.from ?? 0) : segment.endToken;

/** "Name: Mara Race: Human" */
function labelledName(sheet: Sheet, segment: Segment): NameFound | undefined {
  const { tokens, terms } = sheet;
  const isLabel = (term: Term, at: number): boolean =>
    term.kind === 'heading' &&
    term.role === 'name' &&
    (isColon(terms[at + 1]) || (terms[at + 1]?.text === '|' && terms[at + 2]?.kind === 'word'));
  const label = terms.slice(segment.from, segment.to).findIndex((term, at) => isLabel(term, segment.from + at));
  if (label < 0) return undefined;
  const first = segment.from + label + 2;
  const stats = statsStart(terms, segment, first + 1);
  const nextLabel = terms
    .slice(first + 1, stats)
    .findIndex((term, at) => term.text === '|' || isColon(terms[first + at + 2]));
  const end = Math.min(segment.to, nextLabel < 0 ? stats : first + 1 + nextLabel);
  const name = nameIn(tokens.slice(terms[first - 1]?.to, tokenIndexOf(terms, segment, end)));
  return name ? { name, styles: ['labelled'], segment, end } : undefined;
}

function markdownStyles(tokens: Token[]): Style[] {
  const level = tokens.findIndex(({ text }) => text !== '#');
  if (level > 0 && tokens[level]?.spaced) return STYLES.filter((style) => style === '#'.repeat(Math.min(level, 4)));
  return tokens[0]?.text === '*' && tokens[1]?.text === '*' ? ['bold'] : [];
}

/**
 * Whether a segment is more about the character before it: a skill by itself, a sentence ("He has a dog, W 3"), a
 * label with words for its value ("Int Average"), an aside in brackets, or an item of a list after a semicolon
 * ("long sword").
 */
function continuesCharacter({ tokens, terms }: Sheet, segment: Segment): boolean {
  const [first, second] = terms.slice(segment.from, segment.to);
  const [finding] = segment.findings;
  if (finding && isSureSkill(finding) && finding.from === segment.from && finding.to === segment.to) return true;
  if (isIn(SENTENCE_OPENERS, first) && second?.kind === 'word' && !isCapitalised(tokens[second.from])) return true;
  if (first?.text === '(' && !segment.opensParagraph) return true;
  if (!first || segment.givesHealth) return false;
  if (segment.opensParagraph) return first.kind === 'word' && first.couldHaveBeen === 'heading';
  const isLabel = first.kind === 'stat' ? !standsAlone(first.stat) : first.kind === 'word' && first.couldHaveBeen;
  if (isLabel) return second !== undefined && !isColon(second);
  return !segment.opensLine && !finding && /^\p{Ll}/u.test(tokens[first.from]?.typed ?? '');
}

export function nameOf(sheet: Sheet, segment: Segment): NameFound | undefined {
  const { tokens, terms, sections } = sheet;
  const labelled = labelledName(sheet, segment);
  if (labelled) return labelled;

  if (continuesCharacter(sheet, segment)) return undefined;

  const stats = statsStart(terms, segment, segment.from);
  const colon = colonAfterName(sheet, segment, stats);
  const end = colon ?? stats;
  const typed = tokens.slice(segment.firstToken, tokenIndexOf(terms, segment, end));
  const name = nameIn(typed);
  if (!/[\p{L}\p{N}\p{So}]/u.test(name) || (colon === undefined && isListNumber(typed))) return undefined;

  const hasStats = stats < segment.to && !(colon !== undefined && colon + 1 === segment.to);
  if (!segment.givesHealth && (isProse(name, typed) || (!hasStats && isTitle(typed)))) return undefined;
  const styles = markdownStyles(typed);
  const isField = colon !== undefined && colon + 1 < segment.to && stats > colon + 1;
  const isInList = sections[segment.from] !== 'open';
  if (hasStats) styles.push(colon === undefined || isField ? 'inline' : 'colon');
  else styles.push('line');
  if (segment.opensParagraph && !isInList && (hasStats || !isField)) styles.push('paragraph');
  return { name, styles, segment, end };
}

const isListNumber = (tokens: Token[]): boolean =>
  tokens.length === 2 && tokens[0]?.kind === 'number' && tokens[1]?.kind === 'mark';
