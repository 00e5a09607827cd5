/** Takes a text through every step up to the choosing of values: its terms, tables, sections and claims. */
import type { Ruleset } from '../../core/ruleset.ts';
import { BLANK_LINE, CLOSING, isIn, OPENING, setOf, type Token, tokenise } from '../tokens.ts';
import { type Claim, claimsIn } from './claims.ts';
import { withLabelsSettled } from './labels.ts';
import { isFullHealth, isSmallCharacteristic, type Section } from './lexicon.ts';
import { type Standing, standingOf } from './standing.ts';
import { withTables } from './tables.ts';
import { endsItem, endsSegment, isColon, type Term, termsOf } from './terms.ts';

export interface Finding extends Claim {
  standing: Standing;
}

export interface Sheet {
  tokens: Token[];
  terms: Term[];
  /** The section that each term is in. */
  sections: Section[];
  findings: Finding[];
}

const BETWEEN_NEIGHBOURS = setOf(', ; | / .');

function areNeighbours(terms: Term[], first: Claim | undefined, second: Claim | undefined): boolean {
  if (!first || !second || second.from - first.to > 3) return false;
  const isBetween = (term: Term): boolean =>
    term.kind === 'break' || term.kind === 'dash' || isIn(BETWEEN_NEIGHBOURS, term);
  return terms.slice(first.to, second.from).every(isBetween);
}

/** A list ends where the sheet's figures begin again. */
const endsList = (rules: Ruleset, { stat, given, standing, label }: Finding, opensSegment: boolean): boolean =>
  label.kind === 'field'
    ? opensSegment
    : standing === 'firm' && Boolean(given) && (isFullHealth(rules, stat) || isSmallCharacteristic(stat));

export function sheetOfTerms(rules: Ruleset, tokens: Token[], terms: Term[]): Sheet {
  const claims = claimsIn(terms);
  const sheet: Sheet = { tokens, terms, sections: [], findings: [] };
  let section: Section = 'open';
  let [depth, afterChance, listIsEmpty] = [0, false, false];

  for (const [at, term] of terms.entries()) {
    const next = sheet.findings.length;
    const claim = claims[next];
    if (claim?.from === at) {
      const [before, after] = [claims[next - 1], claims[next + 1]];
      const neighbours = [areNeighbours(terms, before, claim) && before, areNeighbours(terms, claim, after) && after];
      const place = { section, bracketed: depth > 0, afterChance, neighbours: neighbours.filter((one) => !!one) };
      const finding = { ...claim, standing: standingOf({ rules, terms, claim, ...place }) };
      sheet.findings.push(finding);
      if (depth === 0 && endsList(rules, finding, endsSegment(terms[at - 1]))) section = 'open';
    }
    if (term.kind === 'heading' && depth === 0) section = term.section;
    else if (term.kind === 'row' || term.kind === 'header' || (term.text === BLANK_LINE && !listIsEmpty))
      section = 'open';
    sheet.sections.push(section);

    listIsEmpty = term.kind === 'heading' || (listIsEmpty && ['mark', 'dash', 'break'].includes(term.kind));
    afterChance = term.text === 'chance' || (afterChance && (!endsItem(term) || isColon(term) || term.text === '&'));
    if (term.kind === 'break') depth = 0;
    else if (isIn(OPENING, term)) depth++;
    else if (isIn(CLOSING, term)) depth = Math.max(0, depth - 1);
  }
  return sheet;
}

export const readTokens = (rules: Ruleset, tokens: Token[]): Sheet =>
  sheetOfTerms(rules, tokens, withLabelsSettled(rules, tokens, withTables(rules, termsOf(rules, tokens))));

export const readSheet = (rules: Ruleset, text: string): Sheet => readTokens(rules, tokenise(text));
