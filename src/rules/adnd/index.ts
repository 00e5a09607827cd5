/** Chirurgery and its neighbouring skills, from a set of AD&D house rules. docs/adnd.md has the rules in words. */
import { customAilment } from '../../core/afflictions/custom-ailment.ts';
import { trustPlayers, week } from '../../core/model/house-rules.ts';
import type { Ruleset, SuggestionScope } from '../../core/ruleset.ts';
import type { Suggestion } from '../../core/suggestion.ts';
import { MINUTE } from '../../core/time/units.ts';
import { broken } from './afflictions/broken.ts';
import { criticalWound } from './afflictions/critical-wound.ts';
import { weakness } from './afflictions/weakness.ts';
import { searchSuggestions } from './foraging.ts';
import { boneDays, deathAt, LOWEST_DEATH, thirdOf } from './house-rules.ts';
import {
  applyHit,
  bleed,
  chanceOfBleedingOut,
  endLastMelee,
  healed,
  meleeRemarks,
  settleMelees,
  spare,
} from './melees.ts';
import { MONSTERS } from './monsters.ts';
import { operate } from './operate.ts';
import { healAtDeathsDoor, REMEDIES } from './remedies.ts';
import { attendance, bedRestSuggestions, careRemarks, countDayInBed, restGain, settleDaysInBed } from './rest.ts';
import { skillSuggestions } from './skill-buttons.ts';
import type { AdndContext, AdndState } from './state.ts';
import { newState, stateFromHitPoints, stateSchema } from './state.ts';
import { HIT_POINTS, physicianStats, STATS, validateStats } from './stats.ts';
import { supplySuggestions } from './supplies.ts';
import { bind, critical, setBone } from './treatments.ts';
import { examples, help, vocabulary } from './wording.ts';

function suggestions(context: AdndContext, scope: SuggestionScope<AdndState>): Suggestion[] {
  const { patients } = scope;
  const searches = patients.flatMap((patient) => searchSuggestions(context, patient, scope.gmOnly));
  return [...searches, ...supplySuggestions(context, scope), ...bedRestSuggestions(context, patients)];
}

export const adnd: Ruleset<AdndState> = {
  name: 'adnd',
  title: 'AD&D Chirurgery',
  command: 'chirurgery',
  round: MINUTE,
  turn: 10 * MINUTE,
  houseRules: [deathAt, boneDays, thirdOf, week, trustPlayers],
  usesPlaces: false,
  sceneSettings: [MONSTERS],

  vocabulary,
  examples,
  help,

  health: HIT_POINTS,
  lowestHealth: LOWEST_DEATH + 1,
  stats: Object.values(STATS),
  secondChance: { stat: STATS.fate, name: 'Fate Point' },
  validateStats,

  stateSchema,
  newState,
  afflictions: [broken, criticalWound, weakness, customAilment],
  treatments: [bind, operate, setBone, critical],
  attendance,
  remedies: REMEDIES,
  physicianStats,

  stateOf: stateFromHitPoints,
  remarks: (context, patient) => [...meleeRemarks(patient), ...careRemarks(context, patient)],
  suggestions,
  skillSuggestions,

  beginFight: endLastMelee,
  applyHit,
  bleed,
  chanceOfBleedingOut,
  restGain,
  rested: countDayInBed,
  healed,
  replaceRemedy: healAtDeathsDoor,
  spare,
  settle(patient) {
    settleMelees(patient);
    settleDaysInBed(patient);
  },
};
