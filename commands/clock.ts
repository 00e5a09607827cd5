import { action, group, rollingAction } from '../src/app/command.ts';
import { ailmentChoices, clockChoices, hinted } from '../src/app/completions.ts';
import { choice, flag, label, optional, revealing, text } from '../src/app/options.ts';
import type { AilmentRequest } from '../src/core/afflictions/ailments.ts';
import { addAilment, removeAilment, resetClock } from '../src/core/afflictions/ailments.ts';
import { AILMENT_TYPES } from '../src/core/afflictions/custom-ailment.ts';
import { ailmentsOf } from '../src/core/afflictions/lookup.ts';
import type { RuleContext } from '../src/core/context.ts';
import { findCharacter } from '../src/core/text/names.ts';
import { fold } from '../src/core/text/tidy.ts';
import { parseEffects } from '../src/parse/effects.ts';
import { splitSign } from '../src/parse/numbers.ts';
import { parseDuration } from '../src/parse/time/duration.ts';
import { anyone, times } from './shared.ts';

const who = anyone('Whose clock it is');

const ENDLESS = [hinted('until cured', 'it has no end of its own'), hinted('permanent', 'a lasting mark')];

function readAilmentTime(context: RuleContext, typed: string): AilmentRequest['time'] {
  const words = fold(typed).replace(/[.!]$/, '');
  if (/^(?:until|till?) (?:it is |it's )?cured$/.test(words)) return 'until cured';
  return /^(?:permanent(?:ly)?|for good|for ?ever)$/.test(words) ? 'permanent' : parseDuration(context, typed);
}

export default group('clock', 'Time a disease or any other ailment', [
  rollingAction({
    name: 'add',
    description: 'Give someone a disease, a poison or any other ailment',
    help: 'They are not fit until it has ended, unless it is permanent. With “onset” it does nothing at first and only GMs know of it, and “time” counts from then. With “hidden”, players see that something ails them and its effects, but not its name, length or ending. Either is answered in private. If both times are dice, “time” is rolled first.',
    access: 'gm',
    options: {
      who,
      label: revealing(label('What they have, such as “Galloping Trots”')),
      time: revealing(
        text('How long: “3 days”, “1d10 days”, “until cured” or “permanent”', { complete: times(ENDLESS) }),
      ),
      type: optional(choice('What it is. Cure Disease is offered only for a disease', AILMENT_TYPES)),
      effect: optional(text('Such as “Int-10, no healing”, “all halved”, “half healing” or “helpless”')),
      onset: optional(text('How long before it begins', { complete: times() })),
      ends: optional(choice('How it ends, if not in recovery', ['recovered', 'dead'])),
      hidden: optional(flag('Keep what it is from the players')),
    },
    // A button that keeps a refused injury as an ailment works once.
    version: ({ ward, rules }, subject) => ailmentsOf(rules, findCharacter(ward, subject)).map(({ id }) => id),
    run: (context, args) =>
      addAilment(context, findCharacter(context.ward, args.who), {
        label: args.label,
        type: args.type,
        time: readAilmentTime(context, args.time),
        onset: args.onset === undefined ? undefined : parseDuration(context, args.onset),
        effects: args.effect === undefined ? {} : parseEffects(context.rules, args.effect),
        fatal: args.ends === 'dead',
        hidden: args.hidden ?? false,
      }),
  }),
  rollingAction({
    name: 'set',
    description: 'Give any clock a new time left',
    access: 'gm',
    options: {
      who,
      clock: text('Which clock', { complete: clockChoices }),
      time: revealing(text('How long, such as “3 days” or “1d10 days”, or a change: “+2 days”', { complete: times() })),
    },
    run(context, args) {
      const { sign, unsignedText } = splitSign(args.time);
      const duration = parseDuration(context, unsignedText);
      return resetClock(context, findCharacter(context.ward, args.who), args.clock, { duration, sign });
    },
  }),
  action({
    name: 'remove',
    description: 'End an ailment early',
    access: 'gm',
    options: { who, clock: revealing(text('Which ailment', { complete: ailmentChoices })) },
    run: (context, args) => removeAilment(context, findCharacter(context.ward, args.who), args.clock),
  }),
]);
