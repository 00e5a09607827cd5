/** The scene on a card, where a GM will notice that roadside first aid is still counted as in a surgery. */

import type { RuleContext } from '../core/context.ts';
import { placeText, SCENE_SUBJECT, sceneText, suggestPlace } from '../core/model/scene.ts';
import { PLACES } from '../core/model/ward.ts';
import type { Suggestion } from '../core/suggestion.ts';
import type { Block } from './reply.ts';

/** Empty where the rule set does not use places, unless a GM has changed the scene. */
export function getSceneLines(context: RuleContext): Block[] {
  const { place, modifier, settings } = context.ward.scene;
  const isDefault = place === 'surgery' && modifier === 0 && !Object.values(settings).some(Boolean);
  if (isDefault && !context.rules.usesPlaces) return [];
  return [{ subject: SCENE_SUBJECT, heading: [`${sceneText(context)}.`], details: [] }];
}

/** The other places. The likeliest, which is the field or else a surgery, is a button beside the scene. */
export function sceneSuggestions({ ward, rules }: RuleContext): Suggestion[] {
  if (!rules.usesPlaces) return [];
  const likeliest = ward.scene.place === 'field' ? 'surgery' : 'field';
  const others = PLACES.filter((place) => place !== ward.scene.place && place !== likeliest);
  return [
    suggestPlace(likeliest),
    ...others.map((place): Suggestion => ({ label: `We are ${placeText(place)}`, command: 'scene', args: { place } })),
  ];
}
