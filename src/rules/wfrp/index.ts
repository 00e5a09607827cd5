/** Surgery under Warhammer Fantasy Roleplay, first edition. docs/wfrp.md has the rules in words. */

import { moveOn } from '../../core/afflictions/transitions.ts';
import { say } from '../../core/context.ts';
import { validateDie } from '../../core/dice.ts';
import { desperateCap, trustPlayers, week } from '../../core/model/house-rules.ts';
import { isAlive } from '../../core/model/ward.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { publicMessage } from '../../core/text/message.ts';
import { MINUTE } from '../../core/time/units.ts';
import { AFFLICTIONS, openWounds } from './afflictions/index.ts';
import { CONVALESCENCE_DIE } from './afflictions/severed.ts';
import { bleed, ROUND } from './blood-loss.ts';
import { chanceOfBleedingOut } from './blood-loss-odds.ts';
import { criticalSuggestions, lapseCriticals } from './criticals/waiting.ts';
import { cureDisease } from './cure-disease.ts';
import { biteSuggestions } from './disease.ts';
import { aid, heavyWounds, lightWounds, stopBleeding } from './first-aid.ts';
import { readActor } from './foundry.ts';
import { applyHit, keepLimbSuggestions } from './hits.ts';
import { bleedOut, careFail, carePass, operationWounds, restRate, surgeryHours } from './house-rules.ts';
import { amputation, setLimb, severeWounds } from './operations.ts';
import { attendance, paceRemarks, restGain } from './recovery.ts';
import { REMEDIES } from './remedies.ts';
import type { Patient, WfrpContext, WfrpState } from './state.ts';
import { newState, stateFromWounds, stateSchema } from './state.ts';
import { ALL_STATS, physicianStats, STATS, validateStats, WOUNDS } from './stats.ts';
import { examples, help, vocabulary } from './wording.ts';

/** Every wound that could have killed the patient counts as operated on, from the end of any operation under way. */
function spare(context: WfrpContext, patient: Patient, die?: number): void {
  validateDie(CONVALESCENCE_DIE, die);
  const from = Math.max(context.ward.now, patient.busyUntil);
  say(context, publicMessage([patient], 'By our ruling, every mortal wound counts as operated on with success.'));
  for (const affliction of new Set([...openWounds(patient), ...patient.afflictions]))
    moveOn({ context, patient, affliction }, 'spared', { from, die });
}

function settle(patient: Patient): void {
  const { ruleState } = patient;
  if (patient.health >= Math.min(2, patient.max)) ruleState.heavy = false;
  if (ruleState.roundsPastZero > 0 && openWounds(patient).length === 0) ruleState.roundsPastZero = 0;
  if (ruleState.treated || patient.health === patient.max) delete ruleState.firstAidLimit;
  if (!isAlive(patient)) ruleState.criticals = [];
}

export const wfrp: Ruleset<WfrpState> = {
  name: 'wfrp1e',
  title: 'WFRP 1e Surgery',
  command: 'surgery',
  round: ROUND,
  turn: MINUTE,
  houseRules: [bleedOut, surgeryHours, restRate, carePass, careFail, operationWounds, desperateCap, week, trustPlayers],
  usesPlaces: true,
  sceneSettings: [],

  vocabulary,
  examples,
  help,
  readActor,

  health: WOUNDS,
  lowestHealth: 0,
  stats: ALL_STATS,
  secondChance: { stat: STATS.fate, name: 'Fate Point' },
  validateStats,

  stateSchema,
  newState,
  afflictions: AFFLICTIONS,
  treatments: [stopBleeding, severeWounds, amputation, setLimb, aid, heavyWounds, cureDisease, lightWounds],
  attendance,
  remedies: REMEDIES,
  physicianStats,

  stateOf: stateFromWounds,
  remarks: paceRemarks,
  waitingCriticals: ({ ruleState }) => ruleState.criticals.map(({ value }) => value),
  urgentSuggestions: criticalSuggestions,
  suggestions: keepLimbSuggestions,

  applyHit,
  suggestionsAfterHit: biteSuggestions,
  bleed,
  chanceOfBleedingOut,
  restGain,
  healed(context, patient, amount) {
    if (amount > 0) lapseCriticals(context, patient);
  },
  spare,
  settle,
};
