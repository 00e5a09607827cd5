/** The subcommand that opens a form for picking a treatment, its patient and its healer. */
import type { Command } from '../src/app/command.ts';
import { command } from '../src/app/command.ts';
import type { RuleContext } from '../src/core/context.ts';
import { Refusal } from '../src/core/interruptions.ts';
import { isFit } from '../src/core/model/condition.ts';
import { controls } from '../src/core/model/ownership.ts';
import { withoutSecrets } from '../src/core/model/secrets.ts';
import type { Character } from '../src/core/model/ward.ts';
import { allHealers, isAlive, isPhysician } from '../src/core/model/ward.ts';
import type { Ruleset } from '../src/core/ruleset.ts';
import { byUrgency } from '../src/core/time/danger.ts';
import { characterChoices } from '../src/views/forms.ts';
import type { Field } from '../src/views/reply.ts';
import { COMMAND_FIELD } from '../src/views/reply.ts';
import { ownSuggestions } from '../src/views/suggestions.ts';

/** Those whom the caller may set to work, with the ones who have a skill at all before those who can only bind. */
function healersOf({ ward, rules, caller }: RuleContext): Character[] {
  const skills = [rules.attendance, ...rules.treatments].map(({ skill }) => skill);
  const bestRank = (healer: Character): number => Math.max(...skills.map((skill) => skill.rank(rules, healer) ?? -1));
  return allHealers(ward)
    .filter((one) => isAlive(one) && (isPhysician(one) || controls(caller, one)) && bestRank(one) >= 0)
    .sort((a, b) => Number(bestRank(b) > 0) - Number(bestRank(a) > 0));
}

/** `moreFields` are for the options that only this rule set's treatments have. */
export function chooseCommand(rules: Ruleset, moreFields: (context: RuleContext) => Field[] = () => []): Command {
  return command({
    name: 'choose',
    description: 'Pick a treatment, a patient and a healer from menus',
    access: 'anyone',
    readOnly: true,
    rules,
    options: {},
    run(real) {
      const context = withoutSecrets(real);
      const patients = byUrgency(context).filter((one) => isAlive(one) && !isFit(rules, one));
      if (patients.length === 0) throw new Refusal('Nobody needs treating.');
      const treatments = [...rules.treatments.map(({ name }) => name), 'care'].flatMap((name) => {
        const { name: value, description } = real.commands.get(`${rules.command} ${name}`) ?? {};
        return value && description ? { value, label: description } : [];
      });
      const healer = 'Healer, if not the best of your own';
      const fields: Field[] = [
        { option: COMMAND_FIELD, label: 'Treatment', choices: treatments },
        { option: 'patient', label: 'Patient', choices: characterChoices(context, patients) },
        { option: 'healer', label: healer, choices: characterChoices(context, healersOf(context)), optional: true },
        ...moreFields(context),
      ];
      return {
        title: 'The treatments that you can give',
        lines: [`For any other, type it as in /${treatments[0]?.value} patient:${patients[0]?.name}`],
        suggestions: ownSuggestions(context, patients, 12),
        form: {
          title: 'Treat someone',
          command: '',
          args: {},
          fields: fields.filter(({ choices }) => choices?.length !== 0),
        },
        private: true,
      };
    },
  });
}
