/** The buttons that begin daily care, and those that have a better healer take it over. */

import type { RuleContext } from '../context.ts';
import { isAble } from '../model/condition.ts';
import { type Character, isPhysician } from '../model/ward.ts';
import type { SuggestionScope } from '../ruleset.ts';
import { type Suggestion, treatmentCall } from '../suggestion.ts';
import { count } from '../text/english.ts';
import { ref } from '../text/references.ts';
import { shortName } from '../text/short-names.ts';
import { attendantFor, benefitsFromCare, hasRoom, wasTested } from './attendance.ts';
import { rankHealers, shortlistHealers } from './healers.ts';
import { feeText } from './physicians.ts';
import { listTakeovers } from './takeovers.ts';

const MAX_TAKEOVER_BUTTONS = 2;

/** The button for `healer` to attend `patient`, or everyone who is waiting if `isForEveryone`. */
function createCareSuggestion(
  context: RuleContext,
  healer: Character,
  patient: Character,
  isForEveryone: boolean,
): Suggestion {
  const { ward, rules } = context;
  const chance = rules.attendance.odds?.({ context, healer, options: {} }).chance;
  const isTested = chance !== undefined && (isForEveryone || !wasTested(healer, patient));
  const fee = feeText(healer);
  return {
    label: `Attend ${isForEveryone ? 'everyone' : shortName(ward, patient)} daily`,
    help: { by: healer, how: `attend ${isForEveryone ? 'everyone' : patient.name} daily` },
    beside: isForEveryone ? undefined : ref(patient),
    detail: fee && isForEveryone ? `${fee} each` : fee,
    ...treatmentCall(rules, 'care', { patient: isForEveryone ? 'everyone' : ref(patient), healer: ref(healer) }),
    tone: 'main',
    odds: isTested ? { chance, about: isForEveryone ? [healer] : [patient, healer] } : undefined,
    owner: isPhysician(healer) ? patient : healer,
  };
}

/** At most one button for the unattended `patients` of one group, with the first of `healers` who can be of use. */
function suggestNewCare(context: RuleContext, patients: Character[], healers: Character[]): Suggestion[] {
  for (const healer of healers) {
    const [first, second] = patients.values().filter((patient) => attendantFor(context, patient, [healer]));
    if (first) return [createCareSuggestion(context, healer, first, second !== undefined)];
  }
  return [];
}

/** Buttons for the attended `patients` who save the most days by a takeover. */
function suggestTakeovers(context: RuleContext, patients: Character[], healers: Character[]): Suggestion[] {
  return listTakeovers(context, patients, healers)
    .slice(0, MAX_TAKEOVER_BUTTONS)
    .map(({ patient, healer, daysSaved }) => {
      const saving = count(daysSaved, 'day');
      const brief = `${shortName(context.ward, patient)}: saves ${saving}`;
      return {
        ...createCareSuggestion(context, healer, patient, false),
        label: `Attend ${brief}`,
        brief,
        help: { by: healer, how: `take over ${patient.name}’s care, and save ${saving}` },
      };
    });
}

export function careSuggestions(context: RuleContext, scope: SuggestionScope): Suggestion[] {
  const { rules } = context;
  const patients = scope.patients.filter((patient) => benefitsFromCare(context, patient));
  if (patients.length === 0) return [];
  const ranked = rankHealers(context, rules.attendance, scope.healers);
  return [...Map.groupBy(patients, ({ away }) => away)].flatMap(([away, group]) => {
    const shortlist = shortlistHealers(
      ranked.filter((healer) => healer.away === away && isAble(rules, healer) && hasRoom(context, healer)),
    );
    const unattended = group.filter(({ care }) => care.healer === null);
    return [...suggestNewCare(context, unattended, shortlist), ...suggestTakeovers(context, group, shortlist)];
  });
}
