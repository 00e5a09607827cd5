import { group } from '../../src/app/command.ts';
import { exportFile, importFile } from './archive.ts';
import { erase, link, start, unlink } from './channels.ts';
import { gm } from './gm.ts';
import { date, rule } from './settings.ts';

export default group('campaign', 'Set up and look after this channel’s campaign', [
  ...[start, gm, rule, date, link, unlink],
  ...[exportFile, importFile, erase],
]);
