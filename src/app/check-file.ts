/**
 * A long file is checked before its command runs, and the result stands in for it. That is much smaller than the file,
 * which a question would otherwise have to store.
 */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../core/interruptions.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { type NamedProfile, parseRoster } from '../parse/roster.ts';
import { RULESETS } from '../rules/index.ts';
import type { RawArgs } from './arguments.ts';
import type { Services } from './context.ts';
import { MAIN_THREAD, requireShortText } from './main-thread.ts';
import { file, optional } from './options.ts';

/** The `checked` option of a command that takes a file. It stands in for the file's text. */
export const CHECKED = optional(file('What the file option’s `check` made of the file', { internal: true }));

/** By the name of each rule set, since which is in play is not yet known: the party, or else why it was refused. */
type CheckedParty = Record<string, NamedProfile[] | string>;

export function checkParty(text: string): string {
  const checked: CheckedParty = {};
  for (const rules of RULESETS) {
    try {
      checked[rules.name] = parseRoster(rules, text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      checked[rules.name] = error.message;
    }
  }
  return JSON.stringify(checked);
}

/** The party in a text, which is read now unless it has been `checked` already. */
export function partyIn(rules: Ruleset, text: string, checked: string | undefined): NamedProfile[] {
  if (!checked) return parseRoster(rules, text);
  const party = (JSON.parse(checked) as CheckedParty)[rules.name];
  if (!Array.isArray(party)) throw new Refusal(party ?? 'Send that again.');
  return party;
}

export function readFile(
  { commands, allowance }: Services,
  command: string,
  option: string,
  bytes: Uint8Array,
): RawArgs {
  requireShortText(allowance, bytes.length);
  const text = legacyHookDecode(bytes);
  const check = commands.get(command)?.options[option]?.check;
  return check && bytes.length > MAIN_THREAD.textLength ? { [option]: '', checked: check(text) } : { [option]: text };
}
