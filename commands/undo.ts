import { command } from '../src/app/command.ts';
import { CONFIRM } from '../src/app/consent.ts';
import { undo } from '../src/app/history.ts';

export default command({
  name: 'undo',
  description: 'Take back the last change to the ward',
  help: 'It goes back one step at a time, 500 at most, and the log keeps what was undone. If the last action was someone else’s, it asks first. An undo is never a reroll: the same treatment on the same patient gets the same roll again, whoever gives it.',
  access: 'gm',
  options: { confirm: CONFIRM },
  version: ({ campaign }) => campaign.entry,
  run: undo,
});
