/** Cuts a party's sheet at its line breaks and semicolons, which are the only places where a character can begin. */
import type { Ruleset } from '../../core/ruleset.ts';
import { isFullHealth } from '../profile/lexicon.ts';
import { isRowOfScores } from '../profile/rows.ts';
import type { Finding, Sheet } from '../profile/sheet.ts';
import { endsSegment, type Term } from '../profile/terms.ts';
import { BLANK_LINE } from '../tokens.ts';

export interface Segment {
  /** The indexes of its first term, and of the one after its last. */
  from: number;
  to: number;
  /** The same for its tokens, which include marks that no term is made of. */
  firstToken: number;
  endToken: number;
  opensLine: boolean;
  opensParagraph: boolean;
  findings: Finding[];
  /** It gives someone's health. Every character has that, so it shows how many there are. */
  givesHealth: boolean;
}

export const isBelieved = ({ standing }: Finding): boolean => standing !== 'mention';

function isRowWithHealth(rules: Ruleset, terms: Term[], at: number): boolean {
  const row = terms[at];
  return row?.kind === 'row' && row.columns.includes(rules.health) && isRowOfScores(terms, at);
}

export function segmentsOf(rules: Ruleset, { tokens, terms, findings }: Sheet): Segment[] {
  const segments: Segment[] = [];
  let [from, nextFinding, hasRow, opensParagraph] = [0, 0, false, true];
  for (let to = 0; to <= terms.length; to++) {
    hasRow ||= isRowWithHealth(rules, terms, to);
    if (!endsSegment(terms[to])) continue;
    const [before, after] = [terms[from - 1], terms[to]];
    const firstFinding = nextFinding;
    while ((findings[nextFinding]?.from ?? Infinity) < to) nextFinding++;
    const own = findings.slice(firstFinding, nextFinding);
    const [firstToken, endToken] = [before?.to ?? 0, after?.from ?? tokens.length];
    // A ruled line parts paragraphs as a blank one does.
    const isRuled = tokens.slice(firstToken, endToken).every(({ text }) => /^[-=_*|:,."`~+\u2500-\u257f]$/.test(text));
    if (!isRuled)
      segments.push({
        ...{ from, to, firstToken, endToken, opensParagraph, findings: own },
        opensLine: before?.text !== ';',
        givesHealth: hasRow || own.some((one) => isFullHealth(rules, one.stat) && one.given && isBelieved(one)),
      });
    opensParagraph = after?.text === BLANK_LINE || (isRuled && (opensParagraph || before?.kind === 'break'));
    [from, hasRow] = [to + 1, false];
  }
  return segments;
}
