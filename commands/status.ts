import { command } from '../src/app/command.ts';
import { callerVisibility } from '../src/app/context.ts';
import { optional } from '../src/app/options.ts';
import { withReminder } from '../src/app/questions.ts';
import { findCharacter } from '../src/core/text/names.ts';
import { byUrgency } from '../src/core/time/danger.ts';
import { statusView } from '../src/views/status.ts';
import { viewpointOf } from '../src/views/viewpoint.ts';
import { claimView, wardView } from '../src/views/ward.ts';
import { anyone } from './shared.ts';

export default command({
  name: 'status',
  description: 'See how your characters stand, and when they can fight again',
  help: 'Only you see the answer. A GM who plays no character gets everyone.',
  access: 'anyone',
  readOnly: true,
  options: { who: optional(anyone('One character, if not your own')) },
  run(context, { who }) {
    const { caller } = context;
    const viewpoint = viewpointOf(context, callerVisibility(context));
    const named = who === undefined ? undefined : findCharacter(viewpoint.context.ward, who);
    if (named) return statusView(viewpoint, [named], named);

    const everyone = byUrgency(viewpoint.context);
    const played = everyone.filter(({ player }) => player === caller.id);
    if (played.length > 0) return withReminder(context, statusView(viewpoint, played));
    if (!caller.gm) return claimView(context);
    if (everyone.length === 0) return { ...wardView(context), private: true };
    return withReminder(context, statusView(viewpoint, everyone));
  },
});
