import { action, group } from '../src/app/command.ts';
import { freeText, hinted, inCampaign } from '../src/app/completions.ts';
import type { Completer } from '../src/app/options.ts';
import { integer, label, optional, text } from '../src/app/options.ts';
import { dismissPhysician, hirePhysician } from '../src/core/treatment/physicians.ts';
import { withRuleNotes } from './shared.ts';

const physicians = (away: boolean): Completer =>
  inCampaign(({ ward }, typed) =>
    freeText(
      typed,
      () => undefined,
      ward.physicians.filter((one) => one.away === away).map(({ name, terms }) => hinted(name, `skill ${terms.skill}`)),
    ),
  );

export default group('physician', 'Hire a healer in town', [
  action({
    name: 'hire',
    description: 'Hire a physician, who needs no profile',
    help: withRuleNotes(
      'physician',
      'Players can use a physician for their own characters. A physician is the default healer only when no character can give the treatment, or when taking over daily care would save a day or more. The fee is owed for each treatment, and for each patient taken into care. By our ruling they stay behind at “/rest who:everyone mode:active” and at the next /fight. One who is hired again keeps their skill and their fee.',
    ),
    access: 'gm',
    options: {
      name: optional(text('Their name', { complete: physicians(true) })),
      skill: optional(integer('Their percentage, if not 60', 1, 200)),
      fee: optional(label('What each treatment costs, such as “2 GC”')),
    },
    version: ({ ward }) => ward.physicians.map(({ id, name, away }) => [id, name, away]),
    run: hirePhysician,
  }),
  action({
    name: 'dismiss',
    description: 'Send a physician away, and see their bill',
    access: 'gm',
    options: { name: optional(text('Which one, if there are several', { complete: physicians(false) })) },
    run: (context, { name }) => dismissPhysician(context, name),
  }),
]);
