import { action } from '../../src/app/command.ts';
import { flag, label, optional, text, user } from '../../src/app/options.ts';
import { say } from '../../src/core/context.ts';
import { Refusal } from '../../src/core/interruptions.ts';
import { editStats } from '../../src/core/model/characters.ts';
import { ownCharacter } from '../../src/core/model/ownership.ts';
import { allHealers, isAlive } from '../../src/core/model/ward.ts';
import { publicMessage } from '../../src/core/text/message.ts';
import { validateName } from '../../src/core/text/names.ts';
import { parseStatEdit } from '../../src/parse/stat-edit.ts';
import { playerLines } from '../../src/views/patient.ts';
import { own } from '../shared.ts';

export const edit = action({
  name: 'edit',
  description: 'Change a character’s stats, name or player',
  help: 'Only what is given changes, “W+1” adds to a stat, and “no” before a skill takes it away. The points that /character spare spends, the dead and a hidden character’s stats are a GM’s to edit. Current health changes with /wound and /heal: with a new maximum, the unhurt stay full and the hurt keep their health, which it must stay above. A player needs a GM’s yes to change the maximum while hurt, or to raise supplies or a kit.',
  access: 'own',
  options: {
    who: own('Who changes'),
    stats: optional(text('The stats that change, written as for /character add', { prose: true })),
    name: optional(label('A new name')),
    player: optional(user('Who plays them', { access: 'gm' })),
    hidden: optional(flag('Keep their numbers from the players', { access: 'gm' })),
    away: optional(flag('They are apart from the party, with whoever else is away')),
    release: optional(flag('Leave them without a player')),
  },
  run(context, { who, stats, name, player, hidden, away, release }) {
    const character = ownCharacter(context, who);
    const tell = (news: string): void => say(context, publicMessage([character], `${character.name} ${news}.`));
    if ([stats, name, player, hidden, away].every((given) => given === undefined) && !release)
      throw new Refusal('Say what changes: stats, name, player, hidden, away or release.');
    if (player !== undefined && release) throw new Refusal('Give a player, or release them, but not both.');
    if (!isAlive(character) && !context.caller.gm)
      throw new Refusal(`${character.name} is dead. Only a GM can edit the dead.`);

    // Otherwise their player could find the hidden numbers by seeing which edits are refused.
    if (stats !== undefined && character.hidden && !context.caller.gm)
      throw new Refusal(`${character.name} is hidden, so only a GM can change their stats.`);

    if (name !== undefined) {
      const validated = validateName(
        name,
        allHealers(context.ward).filter((other) => other !== character),
      );
      tell(`is now called ${validated}`);
      character.name = validated;
    }
    if (hidden !== undefined) {
      character.hidden = hidden;
      tell(hidden ? 'is hidden: players see only their state and injuries' : 'is not hidden');
    }
    if (away !== undefined) {
      character.away = away;
      tell(away ? 'is away from the party' : 'is with the party');
    }
    if (player !== undefined || release) {
      character.player = player ?? null;
      tell(release ? 'has no player' : 'has a new player');
    }
    if (stats !== undefined) editStats(context, character, parseStatEdit(context.rules, character, stats));
    const remarks = player === undefined ? [] : playerLines(character);
    // Discord shows everyone the options of a public command, so a hidden character's stats get a private reply.
    return { title: `${character.name} is changed`, remarks, private: character.hidden && stats !== undefined };
  },
});
