/** How many days a patient saves if a better healer takes over their daily care. */

import { type RuleContext, remembered } from '../context.ts';
import { withoutSecrets } from '../model/secrets.ts';
import { type Character, presentPhysicians } from '../model/ward.ts';
import { fitMoment, forecastOf } from '../time/forecast.ts';
import { findCounterpart, fork } from '../time/fork.ts';
import { dayOf } from '../time/units.ts';
import { attend, attendantFor } from './attendance.ts';
import { rankHealers } from './healers.ts';

interface Takeover {
  patient: Character;
  healer: Character;
  /** At least 1. It assumes that the healer's test passes. */
  daysSaved: number;
}

/**
 * The takeovers of `patients` by the first suitable of `healers` that save a day or more, most days first. Hidden
 * patients have none, since the days saved would reveal their health.
 */
export function listTakeovers(context: RuleContext, patients: Character[], healers: Character[]): Takeover[] {
  const pairs = patients.flatMap((patient) => {
    const healer = patient.care.healer !== null && !patient.hidden && attendantFor(context, patient, healers);
    return healer ? { patient, healer } : [];
  });
  if (pairs.length === 0) return [];
  const trial = fork(context, 'lowest');
  for (const { patient, healer } of pairs)
    attend(trial, findCounterpart(trial.ward, healer), findCounterpart(trial.ward, patient), {});
  const forecasts = [remembered(context, forecastOf), forecastOf(trial)];

  return pairs
    .map(({ patient, healer }) => {
      const [current, improved] = forecasts.map((forecast) => fitMoment(forecast, patient));
      return { patient, healer, daysSaved: current && improved ? dayOf(current) - dayOf(improved) : 0 };
    })
    .filter(({ daysSaved }) => daysSaved > 0)
    .sort((a, b) => b.daysSaved - a.daysSaved);
}

/** The ids of the attended `patients` who save a day or more under a physician, as far as players know. */
export function findPatientsForPhysician(context: RuleContext, patients: Character[]): Set<number> {
  if (patients.length === 0 || presentPhysicians(context.ward).length === 0) return new Set();
  const known = withoutSecrets(context);
  const physicians = rankHealers(known, known.rules.attendance, presentPhysicians(known.ward));
  const counterparts = patients.map((patient) => findCounterpart(known.ward, patient));
  return new Set(listTakeovers(known, counterparts, physicians).map(({ patient }) => patient.id));
}
