import { command } from '../src/app/command.ts';
import { logEntry, logPage } from '../src/app/log.ts';
import { flag, integer, optional } from '../src/app/options.ts';
import { requireCompleteLog } from '../src/app/room.ts';
import { findCharacter } from '../src/core/text/names.ts';
import { anyone } from './shared.ts';

const entryId = optional(integer('An entry', 1, Number.MAX_SAFE_INTEGER, { internal: true }));

export default command({
  name: 'log',
  description: 'Read who did what and when, with every roll',
  help: 'Only you see the answer. Undone entries stay, marked, and only a GM sees secret ones. The numbers of hidden characters are left out, and a GM gets a button that shows them.',
  access: 'anyone',
  readOnly: true,
  options: {
    who: optional(anyone('Only what concerns this character')),
    before: entryId,
    entry: entryId,
    reveal: optional(flag('Show the numbers of hidden characters', { internal: true, access: 'gm' })),
  },
  run(context, { who, entry, ...query }) {
    requireCompleteLog(context);
    if (entry !== undefined) return logEntry(context, entry, query);
    return logPage(context, who === undefined ? undefined : findCharacter(context.ward, who), query);
  },
});
