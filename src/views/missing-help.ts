/** Tells a party that cannot treat someone whom to look for, and by when. */
import type { RuleContext } from '../core/context.ts';
import { isBleeding } from '../core/model/condition.ts';
import type { Character } from '../core/model/ward.ts';
import { list } from '../core/text/english.ts';
import { treatmentText } from '../core/treatment/declaration.ts';
import type { MissingHelp } from '../core/treatment/missing-help.ts';
import { whenText } from './moments.ts';
import type { Viewpoint } from './viewpoint.ts';

function deadlineText(context: RuleContext, missing: MissingHelp[]): string {
  if (missing.some(({ patient }) => isBleeding(context.rules, patient))) return ' at once';
  const first = Math.min(...missing.map(({ by }) => by ?? Infinity));
  return first === Infinity ? '' : ` by ${whenText(context, first)}`;
}

/** `formatMissingHelp` for the needs of `patients` alone. */
export const missingHelpLines = ({ context, missingHelp }: Viewpoint, patients: Character[]): string[] =>
  formatMissingHelp(
    context,
    missingHelp.filter(({ patient }) => patients.includes(patient)),
  );

/** One line for each kind of healer that `needs` call for. */
export function formatMissingHelp(context: RuleContext, needs: MissingHelp[]): string[] {
  const practitioners = new Set(needs.map(({ treatment }) => treatment.skill.practitioner));
  return [...practitioners].map((practitioner) => {
    const missing = needs.filter(({ treatment }) => treatment.skill.practitioner === practitioner);
    const work = missing.map(({ treatment, patient, injuries }) => treatmentText(treatment, patient.name, injuries));
    return `Nobody here can ${list(work, 'or', 3)}. Look for ${practitioner} or a physician${deadlineText(context, missing)}.`;
  });
}
