import { rollingAction } from '../src/app/command.ts';
import { hinted } from '../src/app/completions.ts';
import { CONFIRM } from '../src/app/consent.ts';
import { text } from '../src/app/options.ts';
import { advance } from '../src/core/time/advance.ts';
import { parseAdvance } from '../src/parse/time/destination.ts';
import { times, withRuleNotes } from './shared.ts';

const NAMED_MOMENTS = [
  hinted('morning', 'the next 08:00'),
  hinted('dawn', '06:00'),
  hinted('noon', '12:00'),
  hinted('dusk', '18:00'),
  hinted('midnight', '00:00'),
  hinted('next', 'the next clock to fall due'),
  hinted('fit', 'until all who are mending are fit'),
  hinted('safe', 'short of a deadline, or as a deadly ailment shows'),
];

export default rollingAction({
  name: 'advance',
  description: 'Let time pass, and hear what happened',
  help: withRuleNotes(
    'advance',
    'A time is “3” (days), “1w 2d”, “90 min”, “2 rounds”, “1.5 days”, “1d10 days”, a time of day such as “dusk” or “9 pm”, a date, or one of morning, next, fit and safe. By our ruling, an hour or more starts when nobody is busy any more. If someone could die or lose a limb meanwhile, you are asked first, with the odds. Real dice go in “dice”, round by round, with the bleeders in the order that they were added. A single round is not asked about if your dice cover every roll for a life.',
  ),
  access: 'gm',
  options: {
    time: text('Such as “3 days”, “2 rounds”, “noon”, “morning” or “fit”', { complete: times(NAMED_MOMENTS) }),
    confirm: CONFIRM,
  },
  version: (context) => context.ward.now,
  run: (context, { time }) => advance(context, parseAdvance(context, time)),
});
