import { CHECKED, checkParty, partyIn } from '../../src/app/check-file.ts';
import { action } from '../../src/app/command.ts';
import { file } from '../../src/app/options.ts';
import { addParty, PARTY_OPTIONS } from './party.ts';

export const importFile = action({
  name: 'import',
  description: 'Add or update characters from a file',
  help: 'It takes text or Markdown as /character roster does, a spreadsheet’s CSV with a Name column, or the JSON of an actor from Foundry. If one character is not understood, none is added. For a name that is there already it asks, then updates the stats and keeps the wounds.',
  access: 'gm',
  options: {
    file: file('Text, Markdown, CSV, or a Foundry actor’s JSON', { check: checkParty }),
    ...PARTY_OPTIONS,
    checked: CHECKED,
  },
  run: (context, { file: text, checked, hidden = false }) =>
    addParty(context, partyIn(context.rules, text, checked), hidden),
});
