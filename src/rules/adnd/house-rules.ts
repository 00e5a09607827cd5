/** The AD&D rulings that a GM may change. */
import { declareKeywords, houseRule, wholeNumber } from '../../core/model/house-rules.ts';

export const LOWEST_DEATH = -100;

export const deathAt = houseRule({
  name: 'death-at',
  description: 'The hit points at which a character dies. 0 is for tables without death’s door.',
  defaultValue: -10,
  ...wholeNumber(LOWEST_DEATH, 0),
});

export const boneDays = houseRule({
  name: 'bone-days',
  description: 'Days that a bone takes to knit, once it is set.',
  defaultValue: 28,
  ...wholeNumber(1, 999),
});

export const thirdOf = houseRule({
  name: 'third-of',
  description:
    'What must be a third of the hp or less to treat a bone or a critical wound: the current loss, or the damage of its melee.',
  ...declareKeywords('current', 'melee'),
});
