import { command, DICE } from '../src/app/command.ts';
import { choice, optional, revealing, text } from '../src/app/options.ts';
import type { CardDetails } from '../src/app/save.ts';
import { recordFight } from '../src/core/afflictions/wounds.ts';
import type { RuleContext } from '../src/core/context.ts';
import { withEnteredDice } from '../src/core/dice.ts';
import { changedScene } from '../src/core/model/scene.ts';
import { isAlive, PLACES } from '../src/core/model/ward.ts';
import { count, nameList } from '../src/core/text/english.ts';
import { parseFight } from '../src/parse/fight.ts';
import { fightForm, withoutBlankLines } from '../src/views/forms.ts';
import { withRuleNotes } from './shared.ts';

function fight(context: RuleContext, hurt: string): CardDetails {
  const { hits, named } = parseFight(context, withoutBlankLines(context, hurt));
  const suggestions = recordFight(context, hits);
  const patients = [...new Set(hits.map(({ patient }) => patient))];
  const who = patients.length > 3 ? count(patients.length, 'character') : nameList(patients);
  const outcome = patients.every(isAlive) ? 'hurt' : patients.some(isAlive) ? 'hurt or dead' : 'dead';
  return {
    title: `The fight leaves ${who} ${outcome}`,
    suggestions,
    named,
    showsScene: true,
  };
}

export default command({
  name: 'fight',
  description: 'Record a whole fight, in one line or in a form',
  help: withRuleNotes(
    'fight',
    'Each part is a name, the damage, and any injury. In place of the damage can stand what is left, as in “down to 2” or “5/9”, or “dead”. “Ulla and Veit 2” is 2 each. If one part is not understood, nothing is recorded. With nothing given, a form opens.',
  ),
  access: 'gm',
  options: {
    hurt: revealing(optional(text('Such as “Gunther 8, Mara 6 broken left leg, Pip 2”', { prose: true }))),
    place: optional(choice('Where they are treated, if the scene has changed', PLACES)),
    dice: DICE,
  },
  run(context, { hurt, place, dice = [] }) {
    const { ward } = context;
    if (hurt === undefined) return fightForm(context, place);
    // The form sends the place even if it was left alone, and that must not reset the scene's other settings.
    if (place && place !== ward.scene.place) ward.scene = changedScene(ward.scene, { place, settings: {} });
    return { change: withEnteredDice(context, dice, () => fight(context, hurt)) };
  },
});
