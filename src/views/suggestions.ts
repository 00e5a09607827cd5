/** The buttons under a reply: what can be done next, most urgent first. */
import type { RuleContext } from '../core/context.ts';
import { isBleeding } from '../core/model/condition.ts';
import { controls, isClaimable } from '../core/model/ownership.ts';
import { score } from '../core/model/stats.ts';
import type { Character, Ward } from '../core/model/ward.ts';
import { allHealers, isAlive, isPhysician } from '../core/model/ward.ts';
import { remedySuggestions } from '../core/remedies/use.ts';
import type { SuggestionScope } from '../core/ruleset.ts';
import type { Suggestion } from '../core/suggestion.ts';
import { treatmentCall } from '../core/suggestion.ts';
import { ref } from '../core/text/references.ts';
import { shortName } from '../core/text/short-names.ts';
import { byUrgency } from '../core/time/danger.ts';
import { timeSuggestions } from '../core/time/suggestions.ts';
import { careSuggestions } from '../core/treatment/care-suggestions.ts';
import { hireSuggestion } from '../core/treatment/physicians.ts';
import { treatmentSuggestions } from '../core/treatment/suggestions.ts';
import { isPlannable } from '../core/triage/size.ts';
import type { Viewpoint } from './viewpoint.ts';

export const UNDO: Suggestion = { label: 'Undo', command: 'undo', args: {} };
export const REDO: Suggestion = { label: 'Redo', command: 'redo', args: {} };
export const ROSTER: Suggestion = {
  label: 'Add the party',
  command: 'character roster',
  args: {},
  tone: 'main',
  prominent: true,
};

const RECORD_A_FIGHT: Suggestion = { label: 'Record a fight…', command: 'fight', args: {}, opensForm: true };
const TRIAGE: Suggestion = { label: 'Triage: plan it all', command: 'triage', args: {}, tone: 'main', prominent: true };

/** With more than these, the menu would be too long to read. */
const MOST_TREATMENTS = 10;

export const claimSuggestions = (characters: Character[], most: number): Suggestion[] =>
  characters
    .filter((character) => isAlive(character) && isClaimable(character))
    .slice(0, most)
    .map((one) => ({
      label: `This is me: ${one.name}`,
      command: 'character claim',
      args: { who: ref(one) },
      beside: ref(one),
    }));

const spareSuggestions = ({ ward, rules: { secondChance } }: RuleContext, characters: Character[]): Suggestion[] =>
  characters
    .filter((character) => !isAlive(character) && !character.hidden && score(character, secondChance.stat) > 0)
    .slice(-3)
    .map((character) => ({
      label: `Spend a ${secondChance.name} · ${shortName(ward, character)}`,
      command: 'character spare',
      args: { who: ref(character) },
      beside: ref(character),
      tone: 'urgent',
      owner: character,
    }));

/** What these healers, and these patients' players, can do. */
function helpSuggestions(context: RuleContext, scope: SuggestionScope, mostTreatments: number): Suggestion[] {
  const { rules } = context;
  return [
    ...spareSuggestions(context, scope.patients),
    ...(rules.urgentSuggestions?.(context, scope) ?? []),
    ...treatmentSuggestions(context, scope, mostTreatments),
    ...remedySuggestions(context, scope, 2),
    ...[...careSuggestions(context, scope), ...(rules.suggestions?.(context, scope) ?? [])].slice(0, 4),
  ];
}

/**
 * No hidden healer is named where a player may read it, because that would give away their skill and their supplies.
 */
const knownHealers = (ward: Ward): Character[] => allHealers(ward).filter(({ hidden }) => !hidden);

/** What anyone could do for this patient. */
export const helpFor = (context: RuleContext, patient: Character): Suggestion[] =>
  helpSuggestions(context, { patients: [patient], healers: knownHealers(context.ward) }, 3);

/** The entry that opens the form of treatments, where there is any treatment to change one's mind about. */
export const chooserAfter = ({ rules }: RuleContext, suggestions: Suggestion[]): Suggestion[] =>
  suggestions.some(({ help }) => help)
    ? [{ label: 'Choose patient and healer…', opensForm: true, ...treatmentCall(rules, 'choose', {}) }]
    : [];

/** What the caller can do for these patients, for a private reply. */
export function ownSuggestions(context: RuleContext, patients: Character[], mostTreatments: number): Suggestion[] {
  const { ward, caller } = context;
  const healers = allHealers(ward).filter((one) => isPhysician(one) || controls(caller, one));
  const suggestions = helpSuggestions(context, { patients, healers, gmOnly: caller.gm }, mostTreatments);
  return suggestions.filter(({ owner }) => !owner || controls(caller, owner));
}

/** For a public reply. */
export function wardSuggestions({ context, forecast, missingHelp }: Viewpoint): Suggestion[] {
  const { ward, rules } = context;
  const help = helpSuggestions(context, { patients: byUrgency(context), healers: knownHealers(ward) }, MOST_TREATMENTS);
  const treatments = help.filter(({ command, help }) => help && command.startsWith(rules.command));
  const isWorthPlanning = treatments.length > 1 || treatments.some(({ tone }) => tone === 'urgent');
  // Nobody can be fetched in the rounds that a bleeder has.
  const wantsPhysician = missingHelp.some(({ patient }) => !patient.away && !isBleeding(rules, patient));
  return [
    ...help,
    ...(isWorthPlanning && isPlannable(context) ? [TRIAGE] : []),
    ...chooserAfter(context, help),
    ...(wantsPhysician ? [hireSuggestion(ward)] : []),
    ...timeSuggestions(context, forecast),
    ...(ward.characters.length > 0 ? [RECORD_A_FIGHT] : []),
  ];
}
