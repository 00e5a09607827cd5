/** Reads a house rule's name and value: "Bleed Out", "sudden death", "−5", "1.5", "on", "T". */
import * as z from 'zod';
import { Refusal } from '../core/interruptions.ts';
import type { HouseRule } from '../core/model/house-rules.ts';
import type { Value } from '../core/model/ward.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { quote } from '../core/text/english.ts';
import { pick } from '../core/text/names.ts';
import { fold } from '../core/text/tidy.ts';

const hyphenate = (text: string): string => fold(text).replace(/[ _]/g, '-');

export const findHouseRule = (rules: Ruleset, text: string): HouseRule =>
  pick(rules.houseRules, hyphenate(text), (rule) => rule.name, 'house rule');

export function parseRuleValue(rule: HouseRule, typed: string): Value {
  const text = hyphenate(typed);
  const keywords = rule.keywords ?? [rule.defaultValue].filter((value) => typeof value === 'string');
  const readings = [
    /^[+-]?\d+(?:[.,]\d\d?)?$/.test(fold(typed)) ? Number(text.replace(',', '.')) || 0 : undefined,
    z.stringbool().safeParse(text).data,
    text === 'default' ? rule.defaultValue : keywords.find((keyword) => text && keyword.startsWith(text)),
  ];
  const value = readings.find((reading) => rule.schema.safeParse(reading).success);
  if (value === undefined) throw new Refusal(`The house rule ${rule.name} takes ${rule.takes}, not ${quote(typed)}.`);
  return value;
}
