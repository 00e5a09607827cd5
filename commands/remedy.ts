import { action, group, rollingAction } from '../src/app/command.ts';
import { freeText, hinted, inCampaign, matching } from '../src/app/completions.ts';
import { CONFIRM } from '../src/app/consent.ts';
import { amount, flag, integer, optional, revealing, text } from '../src/app/options.ts';
import { amountText } from '../src/core/amount.ts';
import { attemptsAt } from '../src/core/dice.ts';
import { LIMITS } from '../src/core/model/limits.ts';
import { controls } from '../src/core/model/ownership.ts';
import { withoutSecrets } from '../src/core/model/secrets.ts';
import { REMEDY_TAKEN } from '../src/core/remedies/apply.ts';
import { giveRemedy } from '../src/core/remedies/stock.ts';
import { useRemedy } from '../src/core/remedies/use.ts';
import { findCharacter } from '../src/core/text/names.ts';
import { anyone, own, withRuleNotes } from './shared.ts';

const known = inCampaign(({ rules }, typed) =>
  freeText(
    typed,
    () => undefined,
    rules.remedies.map(({ name, heals }) => hinted(name, amountText(heals))),
  ),
);

/** The remedies of the caller's own characters, and for a GM the known ones too. */
const usable = inCampaign((context, typed) => {
  const { ward, rules, caller } = withoutSecrets(context);
  const held = ward.characters
    .filter((holder) => controls(caller, holder))
    .flatMap((holder) => holder.remedies.map(({ name, left }) => hinted(name, `${holder.name}, ${left} left`)));
  const others = caller.gm ? rules.remedies.filter(({ name }) => !held.some(({ value }) => value === name)) : [];
  return matching([...held, ...others.map(({ name, heals }) => hinted(name, amountText(heals)))], typed);
});

export default group('remedy', 'Healing spells and draughts', [
  action({
    name: 'give',
    description: 'Give a character a healing spell or draught',
    help: withRuleNotes(
      'remedy',
      'More of a remedy adds to what they have, and count:0 takes it away. A daily one has “count” uses a day. By our ruling, what is left of it just before each 08:00 goes to the worst hurt, unless its holder is unable, away or active, and it is then full again.',
    ),
    access: 'gm',
    options: {
      who: anyone('Who holds it'),
      what: revealing(text('Its name: a known one, or your own with “heals”', { complete: known })),
      count: optional(integer('How many, if not 1. 0 takes it away', 0, LIMITS.remedyUses)),
      heals: optional(amount('What it heals, such as “4” or “1d6+1”')),
      daily: optional(flag('It is full again each morning, as a spell is')),
    },
    run: (context, { who, ...gift }) => giveRemedy(context, findCharacter(context.ward, who), gift),
  }),
  rollingAction({
    name: 'use',
    description: 'Use a healing spell or draught on someone',
    help: 'Its holder must be able to act, and by our ruling it takes no time. A GM may also use a known remedy that nobody holds.',
    access: 'healer',
    options: {
      patient: anyone('Who is healed'),
      what: revealing(text('Which remedy', { refersTo: 'remedy', complete: usable })),
      from: optional(own('Whose it is, if more than one of yours has it')),
      die: revealing(
        optional(integer('Its dice as thrown, before anything is added', 1, 10_000, { access: 'trusted' })),
      ),
      confirm: CONFIRM,
    },
    version: ({ ward }, patient) => attemptsAt(findCharacter(ward, patient), REMEDY_TAKEN),
    run: useRemedy,
  }),
]);
