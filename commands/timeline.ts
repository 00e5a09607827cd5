import { command } from '../src/app/command.ts';
import { integer, optional } from '../src/app/options.ts';
import { LIMITS } from '../src/core/model/limits.ts';
import { timelineView } from '../src/views/timeline.ts';

export default command({
  name: 'timeline',
  description: 'Draw who mends when',
  access: 'anyone',
  readOnly: true,
  options: { skip: optional(integer('Patients on earlier pictures', 0, LIMITS.characters, { internal: true })) },
  run: (context, { skip }) => timelineView(context, skip),
});
