import { command } from '../src/app/command.ts';
import { nextPosition, redo } from '../src/app/history.ts';

export default command({
  name: 'redo',
  description: 'Put back the last change that was undone',
  access: 'gm',
  options: {},
  version: (context) => nextPosition(context)?.entry,
  run: redo,
});
