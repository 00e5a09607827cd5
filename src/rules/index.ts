/** Every rule set. A new one is a folder beside these, and an entry here. */
import { Refusal } from '../core/interruptions.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { quote } from '../core/text/english.ts';
import { adnd } from './adnd/index.ts';
import { wfrp } from './wfrp/index.ts';

export const RULESETS: Ruleset[] = [wfrp, adnd];

export function rulesNamed(name: string): Ruleset {
  const rules = RULESETS.find((candidate) => candidate.name === name);
  if (!rules) throw new Refusal(`This version of Sawbones has no rule set called ${quote(name)}.`);
  return rules;
}
