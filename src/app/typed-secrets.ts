/** Discord shows everyone the options of a command that is answered in public, and they may hold hidden numbers. */

import type { RuleContext } from '../core/context.ts';
import { isFit } from '../core/model/condition.ts';
import type { Character } from '../core/model/ward.ts';
import type { Message } from '../core/text/message.ts';
import { candidates } from '../core/text/names.ts';
import { ref } from '../core/text/references.ts';
import type { Reply } from '../views/reply.ts';
import { characterNames } from './arguments.ts';
import type { Command } from './command.ts';
import { withoutHint } from './options.ts';
import type { Call } from './request.ts';

interface Concern {
  /** What the reply says. Each message lists the characters whom it is about. */
  messages: Message[];
  /** The characters whom the command's free text names. */
  named?: Character[] | undefined;
  /** See `ActionResult.hasSecretOptions`. */
  hasSecretOptions?: boolean | undefined;
  /**
   * Time has passed or is about to, so every hidden character who is not fit counts as concerned. If only those who
   * were rolled for counted, a private reply would itself show that they were.
   */
  timePasses: boolean;
}

/**
 * If the command was typed with something about someone hidden, makes the reply private and has its card posted apart.
 */
export function hideTypedSecrets(
  { ward, rules, caller }: RuleContext,
  command: Command,
  { args, stamp }: Call,
  reply: Reply,
  { messages, named = [], hasSecretOptions, timePasses }: Concern,
): Reply {
  const isButton = stamp !== undefined;
  if (reply.private || isButton) return reply;
  const isNamed = (character: Character): boolean =>
    named.includes(character) ||
    characterNames(command, args).some(
      (name) =>
        name === ref(character) ||
        candidates(ward.characters, withoutHint(name), (one) => one.name).includes(character),
    );
  const typed = Object.keys(args).map((name) => command.options[name]);
  const isMentioned = (character: Character): boolean => messages.some(({ about }) => about.includes(character.id));
  const isConcerned = (character: Character): boolean =>
    isMentioned(character) || (timePasses && !isFit(rules, character)) || isNamed(character);
  const showsNumbers =
    typed.some((option) => option?.revealing || option?.type === 'integer') &&
    ward.characters.some((one) => one.hidden && isConcerned(one));
  // A GM may have typed the true name of a hidden ailment. If only those were kept out, the way of replying would tell.
  const showsAilment = caller.gm && typed.some((option) => option?.refersTo === 'ailment');
  return hasSecretOptions || showsNumbers || showsAilment ? { ...reply, private: true, postCard: true } : reply;
}
