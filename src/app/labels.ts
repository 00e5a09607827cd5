/**
 * The words on a button. A phone cuts a long label off, so the risk and the odds lead, and the rest must fit after
 * them.
 */
import type { Ward } from '../core/model/ward.ts';
import type { Suggestion } from '../core/suggestion.ts';
import { shorten } from '../core/text/english.ts';
import { shortName } from '../core/text/short-names.ts';

/** Discord's guideline for a label. */
export const LONGEST_LABEL = 38;

export interface Label {
  label: string;
  /** Whatever there was no room for. It is shown beside the button, or under its entry in a menu. */
  detail?: string | undefined;
}

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' · ');

function oddsText({ characters }: Ward, { odds }: Suggestion): string {
  const isHidden = ({ id }: { id: number }): boolean => characters.some((one) => one.id === id && one.hidden);
  return odds && !odds.about.some(isHidden) ? `${odds.chance}% ` : '';
}

/** "⚠ 50% Johann dies · 39% Try again", or "65% Set Mara’s left leg · Elsa". A `risk` is never cut. */
export function labelOf(ward: Ward, suggestion: Suggestion, risk: string | undefined): Label {
  const { label, brief = label, help, detail } = suggestion;
  const warning = risk && `⚠ ${risk}`;
  const odds = oddsText(ward, suggestion);
  const healer = help && shortName(ward, help.by);
  const [whole, short] = [joined(warning, odds + label), joined(warning, odds + brief)];
  const healerAndDetail = joined(healer && `By ${healer}`, detail) || undefined;

  const fullestFirst: Label[] = [
    { label: joined(whole, healer, detail) },
    { label: joined(whole, healer), detail },
    { label: joined(short, healer), detail },
    { label: whole, detail: healerAndDetail },
    { label: short, detail: healerAndDetail },
  ];
  const fitting = fullestFirst.find((choice) => choice.label.length <= LONGEST_LABEL);
  return fitting ?? { label: shorten(short, LONGEST_LABEL), detail: joined(odds + label, healer, detail) };
}
