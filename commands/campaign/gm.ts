import { command } from '../../src/app/command.ts';
import { flag, mentionable, optional } from '../../src/app/options.ts';
import { Refusal } from '../../src/core/interruptions.ts';
import { addGm, gmsOf, removeGm } from '../../src/store/gms.ts';
import { separated } from '../../src/views/reply.ts';

export const gm = command({
  name: 'gm',
  description: 'Make a user or a role a GM, or take that away',
  access: 'manager',
  options: { who: mentionable('A user or a role'), remove: optional(flag('Take it away')) },
  run({ db, campaign }, { who, remove }) {
    const gms = gmsOf(db, campaign.id);
    const listed = gms.some(({ kind, id }) => kind === who.kind && id === who.id);
    if (remove && !listed)
      throw new Refusal('They are not listed as a GM. If a role makes them one, remove the role instead.');
    if (remove && gms.length === 1) throw new Refusal('The last GM cannot be removed. Appoint another first.');
    (remove ? removeGm : addGm)(db, campaign.id, who);
    const mentions = gmsOf(db, campaign.id).map(({ kind, id }) => (kind === 'user' ? { user: id } : { role: id }));
    return {
      title: remove ? 'A GM steps down' : listed ? 'They are a GM already' : 'A GM is appointed',
      lines: [['The GMs: ', ...separated(mentions, ', ')]],
    };
  },
});
