import { action } from '../src/app/command.ts';
import { characters, ownByUrgency } from '../src/app/completions.ts';
import { choice, text } from '../src/app/options.ts';
import type { ActionResult } from '../src/core/action.ts';
import { type RuleContext, say } from '../src/core/context.ts';
import { Refusal } from '../src/core/interruptions.ts';
import { isAble, stateOf } from '../src/core/model/condition.ts';
import { ownCharacter } from '../src/core/model/ownership.ts';
import { isAlive, REST_MODES, type RestMode } from '../src/core/model/ward.ts';
import { nameList } from '../src/core/text/english.ts';
import { publicMessage } from '../src/core/text/message.ts';
import { findCharacter, meansEveryone } from '../src/core/text/names.ts';
import { REST_TEXT, setRest } from '../src/core/time/rest.ts';
import { leavePhysiciansBehind } from '../src/core/treatment/physicians.ts';
import { withRuleNotes } from './shared.ts';

/**
 * `active` leaves out those who cannot act. A hidden character who is only helpless is not named, as that is secret.
 */
function setEveryonesRest(context: RuleContext, mode: RestMode): ActionResult {
  const { ward, rules } = context;
  const living = ward.characters.filter(isAlive);
  const unable = mode === 'active' ? living.filter((one) => !isAble(rules, one)) : [];
  for (const patient of living) if (!unable.includes(patient)) setRest(context, patient, mode);
  const named = unable.filter((one) => !one.hidden || !stateOf(rules, one).able);
  if (named.length > 0) say(context, publicMessage([], `That leaves out ${nameList(named)}, who cannot act.`));
  return {
    title: `Everyone ${named.length > 0 ? 'who can act ' : ''}is ${REST_TEXT[mode]}`,
    suggestions: mode === 'active' ? leavePhysiciansBehind(context) : [],
  };
}

export default action({
  name: 'rest',
  description: 'Say whether someone rests, keeps to bed, or is up and about',
  help: withRuleNotes(
    'rest',
    'Everyone is resting until told otherwise. Someone active regains nothing by rest, but their other clocks run on. A change starts the day of rest afresh. Making everyone active leaves out those who cannot act.',
  ),
  access: 'own',
  options: {
    who: text('A character or, for a GM, everyone', {
      refersTo: 'character',
      complete: characters(ownByUrgency, ({ caller }) => caller.gm),
    }),
    mode: choice('How they spend their days', REST_MODES),
  },
  version: ({ ward }, who) =>
    (meansEveryone(who) ? ward.characters : [findCharacter(ward, who)]).map(({ rest }) => rest),
  run(context, { who, mode }) {
    const everyone = meansEveryone(who);
    if (everyone && !context.caller.gm)
      throw new Refusal('Only a GM can say how everyone rests. Name your own character.');
    if (everyone) return setEveryonesRest(context, mode);
    const patient = ownCharacter(context, who);
    setRest(context, patient, mode);
    return { title: `${patient.name} is ${REST_TEXT[mode]}` };
  },
});
