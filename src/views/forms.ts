/** The forms that stand in for typing a command's options. A reply's lines are for the terminal, which has no forms. */
import type { RuleContext } from '../core/context.ts';
import type { Scene } from '../core/model/scene.ts';
import { placeText } from '../core/model/scene.ts';
import type { Character } from '../core/model/ward.ts';
import { isAlive, isPhysician, PLACES } from '../core/model/ward.ts';
import { capitalise } from '../core/text/english.ts';
import { publicVisibility } from '../core/text/message.ts';
import { ref } from '../core/text/references.ts';
import { conditionText } from './patient.ts';
import type { MenuChoice, Reply } from './reply.ts';

/** The most choices in one of Discord's menus. */
export const MOST_IN_A_MENU = 25;

export function rosterForm({ rules }: RuleContext, hidden: boolean): Reply {
  const example = rules.examples.roster;
  const list = {
    option: 'list',
    label: 'For each: a name, then stats or a sheet',
    placeholder: example.replaceAll('; ', '\n'),
  };
  return {
    title: 'Add the party like this',
    lines: [`/character roster list:${example}`],
    form: { title: 'Add the party', command: 'character roster', args: { hidden: String(hidden) }, fields: [list] },
    private: true,
  };
}

const blankLineFor = ({ name }: Character): string => `${name}:`;

/** The form has a line for each of the party already, so only the damage is left to type. */
export function fightForm({ ward, rules }: RuleContext, current: Scene['place'] = ward.scene.place): Reply {
  const party = ward.characters.filter((one) => isAlive(one) && !one.away && !one.npc && !one.hidden);
  const hurt = {
    option: 'hurt',
    label: 'Damage, then any injury',
    hint: `Such as “6 ${rules.examples.injuries[0]}”. Leave the unhurt as they are.`,
    placeholder: rules.examples.fight,
    value: party.length <= MOST_IN_A_MENU ? party.map((one) => `${blankLineFor(one)} `).join('\n') : '',
  };
  const places = PLACES.map((value) => ({ value, label: capitalise(placeText(value)), chosen: value === current }));
  const place = { option: 'place', label: 'Where are they treated?', choices: places, optional: true };
  return {
    title: 'Record the fight like this',
    lines: [`/fight hurt:${rules.examples.fight}`],
    form: { title: 'Record a fight', command: 'fight', args: {}, fields: rules.usesPlaces ? [hurt, place] : [hurt] },
    private: true,
  };
}

/** Takes out the lines of the fight's form that were left as they came. */
export function withoutBlankLines({ ward }: RuleContext, text: string): string {
  const blanks = new Set(ward.characters.map(blankLineFor));
  return text
    .split('\n')
    .filter((line) => !blanks.has(line.trim()))
    .join('\n');
}

export function characterChoices({ ward, rules }: RuleContext, characters: Character[]): MenuChoice[] {
  const visibility = publicVisibility(ward);
  return characters.slice(0, MOST_IN_A_MENU).map((character) => ({
    value: ref(character),
    label: character.name,
    detail: isPhysician(character) ? 'hired' : conditionText(rules, character, visibility),
  }));
}
