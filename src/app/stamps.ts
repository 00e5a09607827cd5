/** A stamp is a checksum of what a button or a waiting question acts on. It tells when that has since changed. */

import { crc32 } from 'node:zlib';
import { publicTitleOf } from '../core/afflictions/lookup.ts';
import { Refusal } from '../core/interruptions.ts';
import { allHealers, type Character } from '../core/model/ward.ts';
import { candidates } from '../core/text/names.ts';
import { isRef, referred } from '../core/text/references.ts';
import { characterNames, type RawArgs, subjectOf, valuesWhere } from './arguments.ts';
import type { Command } from './command.ts';
import { onlyReads } from './command.ts';
import type { CampaignContext, RequestContext } from './context.ts';
import { hasCampaign } from './context.ts';
import type { Option } from './options.ts';

/** Six characters at most, because a button's id has little room. */
export const checksum = (text: string): string => (crc32(text) >>> 2).toString(36);

/** The names behind a button's character numbers, because an undo or an import can give a number to somebody else. */
function namesReferredTo({ ward }: CampaignContext, command: Command, args: RawArgs): (string | undefined)[] {
  const refs = characterNames(command, args).join(' ').match(/#\d+/g) ?? [];
  return refs.map((wanted) => referred(allHealers(ward), wanted)?.name);
}

/**
 * What the numbers of injuries, ailments and remedies in `args` refer to, because an undo frees a number for reuse.
 * It holds only what a button's label may say, since a stamp is public.
 */
function identifyTargets({ ward, rules }: CampaignContext, command: Command, args: RawArgs): unknown[] {
  const listReferences = (...kinds: Option['refersTo'][]): string[] =>
    valuesWhere(command, args, ({ refersTo }) => kinds.includes(refersTo)).filter(isRef);
  const findOwner = (name = ''): Character | undefined =>
    isRef(name) ? referred(ward.characters, name) : candidates(ward.characters, name, (one) => one.name)[0];
  const names = characterNames(command, args);
  return [
    ...listReferences('injury', 'ailment').map((reference) => {
      const affliction = referred(findOwner(names[0])?.afflictions ?? [], reference);
      return affliction && publicTitleOf(rules, affliction);
    }),
    ...listReferences('remedy').map((reference) => {
      const remedy = referred(findOwner(names.at(-1))?.remedies ?? [], reference);
      return remedy && [remedy.name, remedy.heals];
    }),
  ];
}

function versionOf(context: CampaignContext, command: Command, args: RawArgs): unknown {
  if (command.rules && command.rules !== context.rules) return 'gone';
  try {
    return command.version?.(context, subjectOf(command, args));
  } catch (error) {
    if (error instanceof Refusal) return 'gone';
    throw error;
  }
}

/** Empty for a button that cannot go stale. */
export function stampOf(context: RequestContext, command: Command, args: RawArgs): string {
  if (onlyReads(command, args) || command.internal || !hasCampaign(context)) return '';
  const version = [context.campaign.id, namesReferredTo(context, command, args), versionOf(context, command, args)];
  return checksum(JSON.stringify([...version, ...identifyTargets(context, command, args)]));
}
