/** Reads an exported campaign, trusting nothing in it. It touches no database. */
import * as z from 'zod';
import { newRuleContext } from '../core/context.ts';
import { keyedDice } from '../core/dice.ts';
import { Refusal, within } from '../core/interruptions.ts';
import { LIMITS, SERVER_LIMITS } from '../core/model/limits.ts';
import { listOf, moment, storedUserId } from '../core/model/schema-parts.ts';
import { validateImportedWard } from '../core/model/validation.ts';
import type { Character } from '../core/model/ward.ts';
import { type Ward, wardSchema } from '../core/model/ward.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { quote, shorten } from '../core/text/english.ts';
import { noteSchema } from '../core/text/message.ts';
import { tidy } from '../core/text/tidy.ts';
import { rulesNamed } from '../rules/index.ts';
import type { LogEntry } from '../store/log.ts';
import { type LogPart, packLog } from '../store/packed-log.ts';
import { FORMAT, upgrade } from '../store/upgrades.ts';
import { MOST_IMPORT_BYTES } from './export.ts';
import { MOST_WARD_SIZE } from './room.ts';

export const TOO_LARGE = `That file is too large: an import can be ${LIMITS.importMiB} MiB at most.`;

const FOREIGN = 'That file is not a Sawbones export. Make one with /campaign export.';

const DEEPEST = 12;
/** The densest real export has one opening bracket in about 15 bytes. */
const MOST_BRACKETS = MOST_IMPORT_BYTES / 12;

/** `ward` and `log` are optional, so that a newer format without them is still recognised as a newer export. */
const envelopeSchema = z.object({
  app: z.literal('sawbones'),
  format: z.int().min(1),
  ward: z.unknown().optional(),
  log: z.unknown().optional(),
});

const entrySchema = z.object({
  at: moment,
  by: storedUserId.nullable(),
  title: z.string().max(4000),
  notes: listOf(noteSchema, 1_000_000),
  undone: z.boolean(),
  secret: z.boolean().optional(),
});

/** Counts brackets in the raw text, because parsing millions of them would use up the memory. */
function validateBrackets(json: string): void {
  let [depth, opened, quoted] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const letter = json[at];
    if (letter === '"') quoted = !quoted;
    else if (quoted) at += Number(letter === '\\');
    else if (letter === ']' || letter === '}') depth--;
    else if (letter === '[' || letter === '{') {
      if (++depth > DEEPEST) throw new Refusal('That file is nested too deeply to be a Sawbones export.');
      if (++opened > MOST_BRACKETS) throw new Refusal(FOREIGN);
    }
  }
}

function parseJson(json: string): unknown {
  validateBrackets(json);
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(
      'That file is not whole JSON: it may be cut short, or not an export. Use /campaign export again.',
    );
  }
}

function parsePart<Type>(schema: z.ZodType<Type>, value: unknown, part: string): Type {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path = [], message = '' } = {}] = error.issues;
  throw new Refusal(`That export is damaged at ${quote([part, ...path].join('.'))}: ${shorten(tidy(message), 200)}.`);
}

/** Replaces the parts whose schema the rule set supplies with their parsed form, which drops any unknown field. */
function parseRuleParts(rules: Ruleset, character: Character, path: string): void {
  character.ruleState = parsePart(rules.stateSchema, character.ruleState, `${path}.ruleState`);
  for (const [index, affliction] of character.afflictions.entries()) {
    const declared = rules.afflictions.find(({ kind }) => kind === affliction.kind);
    if (declared) affliction.data = parsePart(declared.data, affliction.data, `${path}.afflictions.${index}.data`);
  }
}

function readExport(json: string): { ward: Ward; log: LogEntry[] } {
  const { data: file } = envelopeSchema.safeParse(parseJson(json));
  if (!file) throw new Refusal(FOREIGN);
  if (file.format > FORMAT)
    throw new Refusal('That export is from a newer Sawbones. Whoever hosts this one must upgrade it.');
  if (json.includes('\ufffd')) throw new Refusal('That export has garbled letters. Save it again as UTF-8.');

  const ward: Ward = parsePart(wardSchema, upgrade('ward', file.ward, file.format), 'ward');
  const rules = rulesNamed(ward.rules);
  for (const [index, character] of ward.characters.entries())
    parseRuleParts(rules, character, `ward.characters.${index}`);
  for (const [index, physician] of ward.physicians.entries())
    parseRuleParts(rules, physician, `ward.physicians.${index}`);
  within('That export contradicts itself', () =>
    validateImportedWard(newRuleContext(ward, rules, keyedDice('', ward))),
  );
  return { ward, log: parsePart(listOf(entrySchema, 1_000_000), upgrade('log', file.log, file.format), 'log') };
}

/** An export that is fit to import, or else why it is not. */
export type CheckedExport =
  | {
      ward: Ward;
      log: LogPart[];
      /** Everyone whom the log names, so that /forget-me can find them in a question that waits with this file. */
      users: (string | null)[];
    }
  | { refusal: string };

export function checkExport(json: string): CheckedExport {
  try {
    const { ward, log } = readExport(json);
    return { ward, log: packLog(log), users: [...new Set(log.map(({ by }) => by))] };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

/** Real logs deflate to a tenth of their size or less. Storing more than this at once would hold up other servers. */
const MOST_PACKED_BYTES = 2 * 2 ** 20;

/** The same as JSON, refusing also what is too large for a bot that other servers share. */
export function checkExportForAServer(json: string): string {
  const checked = checkExport(json);
  const packed = JSON.stringify(checked);
  const refuse = (why: string): string => JSON.stringify({ refusal: `${why} The terminal can still import it.` });
  if ('ward' in checked && JSON.stringify(checked.ward).length > MOST_WARD_SIZE)
    return refuse(`That ward is over the limit of ${SERVER_LIMITS.wardKiB} KiB.`);
  return packed.length > MOST_PACKED_BYTES ? refuse('That export is over the limit of 2 MiB once compressed.') : packed;
}
