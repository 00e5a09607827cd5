import { rollingAction } from '../../src/app/command.ts';
import { characters, injuryChoices, ownByUrgency } from '../../src/app/completions.ts';
import { integer, optional, revealing, text } from '../../src/app/options.ts';
import { injuriesOf } from '../../src/core/afflictions/lookup.ts';
import { ownCharacter } from '../../src/core/model/ownership.ts';
import { spareFromDeath, spareFromInjury } from '../../src/core/model/spare.ts';
import { statOf } from '../../src/core/model/stats.ts';
import { isAlive } from '../../src/core/model/ward.ts';
import { findCharacter } from '../../src/core/text/names.ts';
import { withRuleNotes } from '../shared.ts';

const deadFirst = characters((context) =>
  ownByUrgency(context).sort((a, b) => Number(isAlive(a)) - Number(isAlive(b))),
);

export const spare = rollingAction({
  name: 'spare',
  description: 'Bring someone back from death, or take one injury away',
  help: withRuleNotes(
    'spare',
    'A player must pay for it, and a GM need not. By our ruling, it can also undo one injury of someone alive.',
  ),
  access: 'own',
  options: {
    who: text('Who is spared', { refersTo: 'character', complete: deadFirst }),
    injury: optional(
      text('An injury to take away from someone alive', { refersTo: 'injury', complete: injuryChoices(injuriesOf) }),
    ),
    die: revealing(
      optional(
        integer('The die for the length of their recovery, if you threw a real one', 1, 6, { access: 'trusted' }),
      ),
    ),
  },
  version(context, who) {
    const character = findCharacter(context.ward, who);
    return [character.diedAt, statOf(character, context.rules.secondChance.stat)];
  },
  run(context, { who, injury, die }) {
    const character = ownCharacter(context, who);
    if (injury === undefined) spareFromDeath(context, character, die);
    else spareFromInjury(context, character, injury);
    return { title: `${character.name} is spared` };
  },
});
