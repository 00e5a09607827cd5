/** Cure Disease: the ailments that it is offered for, and those that it can end. */

import { type AilmentType, customAilment } from '../../core/afflictions/custom-ailment.ts';
import {
  ailmentMessage,
  ailmentsOf,
  possessiveTitle,
  publicTitleOf,
  stageOf,
  titleOf,
} from '../../core/afflictions/lookup.ts';
import { isDeadline } from '../../core/afflictions/timing.ts';
import { say } from '../../core/context.ts';
import { effective } from '../../core/model/effects.ts';
import type { Affliction } from '../../core/model/ward.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { capitalise } from '../../core/text/english.ts';
import { HOUR } from '../../core/time/units.ts';
import { markTreated, type Subject, type Treatment } from '../../core/treatment/declaration.ts';
import { blackPlague } from './afflictions/black-plague.ts';
import { CURE_DISEASE, intTest } from './skills.ts';
import type { Patient, WfrpState } from './state.ts';
import { STATS } from './stats.ts';

/** The built-in illnesses are diseases. Undefined for a GM's ailment that was given no type. */
const getAilmentType = (ailment: Affliction): AilmentType | undefined =>
  customAilment.is(ailment) ? ailment.data.type : 'disease';

/** A hidden ailment is offered whatever its type, since the offer would otherwise reveal the type. */
const isOffered = (ailment: Affliction): boolean => ailment.hidden === true || getAilmentType(ailment) === 'disease';

/** Lower comes first: those that can kill, the others, and then the hidden, whose order must not reveal an ending. */
function getPriority(ailment: Affliction): number {
  if (ailment.hidden) return 2;
  return blackPlague.is(ailment) || (customAilment.is(ailment) && ailment.data.fatal) ? 0 : 1;
}

/** The ailments that have begun and have not run their course, by priority and then oldest first. */
const listActiveAilments = (patient: Patient, rules: Ruleset): Affliction[] =>
  ailmentsOf(rules, patient)
    .filter((ailment) => stageOf(rules, ailment).leadsTo?.treated)
    .sort((a, b) => getPriority(a) - getPriority(b));

const curableAilments = (patient: Patient, rules: Ruleset): Affliction[] =>
  listActiveAilments(patient, rules).filter(isOffered);

function checkAilmentType({ context, injuries: [ailment] }: Subject<WfrpState>, isNamed: boolean): string | undefined {
  const type = ailment && getAilmentType(ailment);
  if (!ailment || type === 'disease' || (!type && isNamed && context.caller.gm)) return undefined;
  if (ailment.hidden) {
    const advice = context.caller.gm ? '' : ' To tell the player, answer their question with No.';
    return `Cure Disease ends a hidden ailment only if it is a disease, or has no type and a GM names it.${advice}`;
  }
  const title = capitalise(titleOf(context.rules, ailment));
  if (!type) return `${title} has no type. Cure Disease ends it only if a GM names it in “ailment”.`;
  return `${title} is of the type “${type}”, and Cure Disease ends only a disease. A GM can end it with /heal.`;
}

/** Whether an ailment may kill, or will never end by itself. */
function needsCure(rules: Ruleset, patient: Patient, ailment: Affliction): boolean {
  if (!customAilment.is(ailment)) return blackPlague.is(ailment);
  return !patient.clocks.some((clock) => clock.affliction === ailment.id && !isDeadline(rules, patient, clock));
}

export const cureDisease: Treatment<WfrpState> = {
  name: 'cure-disease',
  skill: CURE_DISEASE,
  onceADay: true,
  targetOption: 'ailment',
  ruledLength: true,
  verb: { base: 'cure', thirdPerson: 'cures' },
  verbObject: ({ possessive }) => `${possessive} illness`,
  targets: curableAilments,
  otherTargets: (patient, rules) => listActiveAilments(patient, rules).filter((ailment) => !isOffered(ailment)),
  targetBlocker: checkAilmentType,
  isNeededBy: ({ rules }, patient) => curableAilments(patient, rules).some((one) => needsCure(rules, patient, one)),
  dependsOnNumbersOf: ({ patient }) => [patient],
  patientBlocker: ({ patient, injuries }) =>
    injuries.length > 0 ? undefined : `${patient.name} has no illness that Cure Disease could end.`,
  odds(attempt) {
    const { context, patient } = attempt;
    return intTest(attempt, [effective(context.rules, patient, STATS.toughness), 'patient’s T']);
  },
  buttonDetail: ({ context, injuries }) => injuries.map((ailment) => publicTitleOf(context.rules, ailment)).join(),
  length: () => HOUR,
  conclude(attempt, passed) {
    const { context, patient, injuries } = attempt;
    if (!passed) return;
    for (const affliction of injuries) {
      const event = { context, patient, affliction };
      say(
        context,
        ailmentMessage(event, `That ends ${possessiveTitle(event)}.`, `${patient.name} is over what ailed them.`),
      );
    }
    markTreated(attempt, context.ward.now);
  },
};
