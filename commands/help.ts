import { commandAnywhere } from '../src/app/command.ts';
import { matching, unhinted } from '../src/app/completions.ts';
import { ALL_COMMANDS, commandsFor, helpOn } from '../src/app/help.ts';
import { type Completer, optional, text } from '../src/app/options.ts';

const topics: Completer = (context, typed) =>
  matching([ALL_COMMANDS, ...commandsFor(context).map(({ name }) => name)].map(unhinted), typed);

export default commandAnywhere({
  name: 'help',
  description: 'How to start, and the rule behind each treatment',
  access: 'anyone',
  readOnly: true,
  options: { topic: optional(text('A command or a treatment', { complete: topics })) },
  run: (context, { topic }) => ({ ...helpOn(context, topic), private: true }),
});
