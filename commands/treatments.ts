/** The subcommands that a rule set's treatments and its daily care become. */
import type { Command } from '../src/app/command.ts';
import { action, rollingAction } from '../src/app/command.ts';
import { characters, healersFor, injuryChoices, patientsFor } from '../src/app/completions.ts';
import { CONFIRM } from '../src/app/consent.ts';
import type { Args, Option, OptionSet } from '../src/app/options.ts';
import { optional, text } from '../src/app/options.ts';
import { attemptsAt } from '../src/core/dice.ts';
import type { Ruleset } from '../src/core/ruleset.ts';
import { findCharacter } from '../src/core/text/names.ts';
import { byUrgency } from '../src/core/time/danger.ts';
import { careVersion } from '../src/core/treatment/attendance.ts';
import { beginCare, endCare } from '../src/core/treatment/care-commands.ts';
import type { Treatment, TreatmentOptions } from '../src/core/treatment/declaration.ts';
import { applies, subjectFor } from '../src/core/treatment/suggestions.ts';
import type { TreatmentRequest } from '../src/core/treatment/treat.ts';
import { treat } from '../src/core/treatment/treat.ts';
import { dieOption, testOptions } from './shared.ts';

interface Wording {
  description: string;
  help: string;
}

/** A declaration for each option that a treatment has of its own. */
type OwnOptions<Options> = { [Name in Exclude<keyof Options, keyof TreatmentOptions>]: Option<Options[Name]> };

export function treatmentCommand<RuleState, Options extends TreatmentOptions>(
  rules: Ruleset<RuleState>,
  declared: Treatment<NoInfer<RuleState>, Options>,
  { options, ...wording }: Wording & { options?: OwnOptions<NoInfer<Options>> },
): Command {
  const treatment = declared as Treatment;
  const targets = injuryChoices((rules, patient, context) => [
    ...(treatment.targets?.(patient, rules) ?? []),
    ...(treatment.otherTargets?.(patient, rules) ?? []).filter(
      (target) => !treatment.targetBlocker?.({ context, patient, injuries: [target], options: {} }, true),
    ),
  ]);
  return rollingAction<OptionSet>({
    ...wording,
    name: treatment.name,
    access: 'healer',
    rules,
    options: {
      patient: text('Who is treated', { refersTo: 'character', complete: patientsFor(treatment) }),
      healer: optional(
        text('Who treats them, if not the best of your own', {
          refersTo: 'character',
          complete: healersFor(treatment),
        }),
      ),
      ...(treatment.targetOption === 'limb' && {
        limb: optional(text('Which injury, if not the oldest', { refersTo: 'injury', complete: targets })),
      }),
      ...(treatment.targetOption === 'ailment' && {
        ailment: optional(
          text('Which ailment, if not one that can kill, or else the oldest', {
            refersTo: 'ailment',
            complete: targets,
          }),
        ),
      }),
      ...options,
      ...(treatment.odds && testOptions),
      ...(treatment.die && { die: dieOption(treatment.die) }),
      confirm: CONFIRM,
    },
    version(context, name) {
      const patient = findCharacter(context.ward, name);
      return [attemptsAt(patient, treatment.name), applies(treatment, subjectFor(context, treatment, patient))];
    },
    run: (context, request) => treat(context, treatment, request as Args<OptionSet> & TreatmentRequest),
  });
}

/** `care` and `end-care`. */
export function careCommands(rules: Ruleset, begin: Wording, end: Wording): Command[] {
  const { attendance } = rules;
  const options = {
    patient: text('A character, or everyone', { refersTo: 'character', complete: characters(byUrgency, () => true) }),
    healer: optional(
      text('Who attends them, if not the best of your own', {
        refersTo: 'character',
        complete: healersFor(attendance),
      }),
    ),
  };
  return [
    rollingAction({
      ...begin,
      name: 'care',
      access: 'healer',
      rules,
      options: { ...options, ...(attendance.odds && testOptions), confirm: CONFIRM },
      version: careVersion,
      run: (context, request) => beginCare(context, request as TreatmentRequest),
    }),
    action({ ...end, name: 'end-care', access: 'healer', rules, options, run: endCare }),
  ];
}
