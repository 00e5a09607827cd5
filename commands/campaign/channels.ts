import * as campaigns from '../../src/app/campaigns.ts';
import { startCampaign } from '../../src/app/campaigns.ts';
import { command, commandAnywhere } from '../../src/app/command.ts';
import { matching } from '../../src/app/completions.ts';
import { CONFIRM } from '../../src/app/consent.ts';
import { type Completer, choice, text } from '../../src/app/options.ts';
import { newWard } from '../../src/core/model/characters.ts';
import { count, quote } from '../../src/core/text/english.ts';
import { publicMessage } from '../../src/core/text/message.ts';
import { ref } from '../../src/core/text/references.ts';
import { RULESETS, rulesNamed } from '../../src/rules/index.ts';
import type { Reply } from '../../src/views/reply.ts';
import { ROSTER } from '../../src/views/suggestions.ts';

export const start = commandAnywhere({
  name: 'start',
  description: 'Start a campaign in this channel, with you as its GM',
  help: 'A thread uses its channel’s campaign, unless it starts its own. Starting in a forum post covers the whole forum, if the forum has no campaign yet.',
  access: 'anyone',
  options: {
    rules: choice(
      'The rule set',
      RULESETS.map(({ name }) => name),
      { labelOf: (name) => rulesNamed(name).title },
    ),
  },
  run(context, args) {
    const rules = rulesNamed(args.rules);
    const title = `A campaign begins, under ${rules.title}`;
    startCampaign(context, newWard(rules));
    const party = `Next, add the party: a name and then its stats for each, as in “${rules.examples.roster}”.`;
    const reply: Reply = {
      title,
      lines: [[{ user: context.user.id }, ' is its GM.'], party, 'Players can also add their own with /character add.'],
      suggestions: [ROSTER, { label: 'How it works', command: 'help', args: {} }],
    };
    return { change: { title }, reply: () => reply };
  },
});

const ownCampaignNames: Completer = (context, typed) =>
  matching(
    campaigns.ownCampaigns(context).map((campaign) => ({ name: campaign.name, value: ref(campaign) })),
    typed,
  );

export const link = commandAnywhere({
  name: 'link',
  description: 'Share one of your campaigns with this channel or post',
  help: 'You must be a GM of that campaign, and it must be in this server. It can be linked even if its first channel was deleted.',
  access: 'anyone',
  options: { campaign: text('The campaign, by the channel that it began in', { complete: ownCampaignNames }) },
  run: (context, { campaign }) => ({
    title: `This channel now shares the campaign ${quote(campaigns.link(context, campaign))}`,
    lines: ['Every command works here as it does there. /ward shows everyone.'],
  }),
});

export const unlink = command({
  name: 'unlink',
  description: 'Stop sharing the campaign with this channel',
  access: 'gm',
  options: {},
  run: (context) => ({
    oldBoard: campaigns.unlink(context),
    title: 'This channel is unlinked',
    lines: ['The campaign goes on in its other channels.'],
  }),
});

export const erase = command({
  name: 'erase',
  description: 'Delete the campaign for good',
  help: 'It asks first. The characters, the log and the undo history are all deleted, in every linked channel. This is the one thing that cannot be undone.',
  access: 'manager',
  onlyDeletes: true,
  options: { confirm: CONFIRM },
  version: ({ campaign }) => campaign.entry,
  run(context) {
    const { ward, campaign, user } = context;
    const what = `${quote(campaign.name)}, with its ${count(ward.characters.length, 'character')} and its log`;
    const warning = `This deletes the campaign ${what}. It cannot be undone. To keep a copy, use /campaign export first.`;
    context.ask('Erase this campaign', [{ message: publicMessage([], warning), player: user.id }]);
    return {
      oldBoard: campaigns.erase(context),
      title: 'The campaign is erased',
      lines: ['Nothing of it is stored any more.'],
    };
  },
});
