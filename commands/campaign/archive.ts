import { checkExport, checkExportForAServer } from '../../src/app/check-export.ts';
import { CHECKED } from '../../src/app/check-file.ts';
import { command, commandAnywhere } from '../../src/app/command.ts';
import { CONFIRM } from '../../src/app/consent.ts';
import { hasCampaign } from '../../src/app/context.ts';
import { exportOf } from '../../src/app/export.ts';
import { importCampaign } from '../../src/app/import.ts';
import { file } from '../../src/app/options.ts';
import { wardView } from '../../src/views/ward.ts';

export const exportFile = command({
  name: 'export',
  description: 'Get the whole campaign as a file, in private',
  help: 'It holds the ward, the house rules, the calendar and the log, with the numbers of hidden characters. It holds no GMs, channels, undo history or dice secret.',
  access: 'gm',
  readOnly: true,
  options: {},
  run: (context) => ({
    title: 'Here is the campaign',
    lines: [
      '/campaign import brings it back, here, in another server or in the terminal. It shows hidden characters in full.',
    ],
    file: exportOf(context),
    private: true,
  }),
});

export const importFile = commandAnywhere({
  name: 'import',
  description: 'Load a campaign from an exported file',
  help: 'Where there is no campaign, anyone may import one, and becomes its GM. Over a campaign it asks first, and can be undone.',
  access: 'gm',
  options: {
    file: file('A file from /campaign export', { check: checkExportForAServer }),
    confirm: CONFIRM,
    checked: CHECKED,
  },
  version: ({ campaign }) => campaign.entry,
  run(context, args) {
    // Starting a campaign takes the lock, which a second validation would hold for long. A file that waited for a yes
    // may have been checked by an older release, but that is only ever over a campaign.
    const isValidated = !hasCampaign(context);
    const imported = importCampaign(context, args.checked ? JSON.parse(args.checked) : checkExport(args.file));
    return {
      change: { title: 'A campaign is imported' },
      isValidated,
      reply() {
        const view = wardView(imported);
        return { ...view, title: `The campaign is imported. ${view.title}` };
      },
    };
  },
});
