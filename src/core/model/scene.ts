/** The scene: where treatment happens, and what that does to a test. */

import type { RuleContext } from '../context.ts';
import type { Suggestion } from '../suggestion.ts';
import { signed } from '../text/english.ts';
import { desperateCap } from './house-rules.ts';
import type { PLACES, Ward } from './ward.ts';

export type Scene = Ward['scene'];
type Place = (typeof PLACES)[number];

/** A number that one rule set adds to the scene. It becomes an option of /scene, and is 0 until a GM gives it. */
export interface SceneSetting {
  name: string;
  description: string;
  most: number;
  /** How the scene's description mentions a value above 0. */
  text(value: number): string;
}

/** The highest chance in a desperate spot. A rule set that does not list the house rule uses its default. */
export const getDesperateCap = ({ ward, rules }: Pick<RuleContext, 'ward' | 'rules'>): number =>
  rules.houseRules.includes(desperateCap) ? desperateCap.of(ward) : desperateCap.defaultValue;

const MODIFIERS: Record<Place, number> = { surgery: 0, shelter: -10, field: -20, desperate: 0 };

const WHERE: Record<Scene['place'], string> = {
  surgery: 'in a surgery',
  shelter: 'in a shelter',
  field: 'in the field',
  desperate: 'in a desperate spot',
  other: 'where the GM says',
};

interface SceneChange {
  place?: Place | undefined;
  modifier?: number | undefined;
  settings: Scene['settings'];
}

export const sceneValue = ({ scene }: Ward, { name }: SceneSetting): number => scene.settings[name] ?? 0;

/**
 * A place brings its own modifier and puts the rule set's settings back to 0, except for any that are given with it. A
 * modifier that is given alone replaces the place.
 */
export const changedScene = (scene: Scene, { place, modifier, settings }: SceneChange): Scene => ({
  place: place ?? (modifier === undefined ? scene.place : 'other'),
  modifier: modifier ?? (place ? MODIFIERS[place] : scene.modifier),
  settings: place ? settings : { ...scene.settings, ...settings },
});

/** "in the field (−20)" */
export function placeText(place: Place): string {
  return MODIFIERS[place] === 0 ? WHERE[place] : `${WHERE[place]} (${signed(MODIFIERS[place])})`;
}

/** "Treatment happens in the field (−20 to tests)" */
export function sceneText({ ward, rules }: RuleContext): string {
  const { place, modifier } = ward.scene;
  const effects = [
    modifier !== 0 && `${signed(modifier)} to tests`,
    place === 'desperate' && `${getDesperateCap({ ward, rules })}% at best`,
    ...rules.sceneSettings.map((setting) => sceneValue(ward, setting) > 0 && setting.text(sceneValue(ward, setting))),
  ].filter(Boolean);
  return `Treatment happens ${WHERE[place]} (${effects.join(', ') || 'no modifier'})`;
}

/** The subject of the block that describes the scene on a card. */
export const SCENE_SUBJECT = 'scene';

/** A GM's button beside the scene's block, which moves the scene to `place`. */
export const suggestPlace = (place: Place): Suggestion => ({
  label: `GM: we are ${placeText(place)}`,
  command: 'scene',
  args: { place },
  beside: SCENE_SUBJECT,
  prominent: true,
});
