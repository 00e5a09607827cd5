import { action, command } from '../../src/app/command.ts';
import { flag, label, optional, text, user } from '../../src/app/options.ts';
import { Refusal } from '../../src/core/interruptions.ts';
import { addCharacter } from '../../src/core/model/characters.ts';
import { parseRoster } from '../../src/parse/roster.ts';
import { parseStats } from '../../src/parse/stats.ts';
import { rosterForm } from '../../src/views/forms.ts';
import { playerLines } from '../../src/views/patient.ts';
import { claimSuggestions } from '../../src/views/suggestions.ts';
import { statExamples } from '../shared.ts';
import { addParty, PARTY_OPTIONS } from './party.ts';

export const add = action({
  name: 'add',
  description: 'Add a character',
  help: (rulesets) =>
    `Stats go in any order: ${statExamples(rulesets)}. A health of “3/7” starts them hurt, and a whole sheet or stat block can be pasted: the reply lists what was passed over. A GM’s character has no player unless one is named, and the word NPC keeps it from being claimed.`,
  access: 'anyone',
  options: {
    name: label('Their name'),
    stats: text((rulesets) => `Such as ${statExamples(rulesets)}`, { prose: true }),
    player: optional(user('Who plays them. Only a GM can name someone else')),
    hidden: optional(flag('Keep their numbers from the players')),
  },
  run(context, { name, stats, hidden = false, player = context.caller.gm ? null : context.caller.id }) {
    const { caller, rules } = context;
    if (!caller.gm && player !== caller.id) throw new Refusal('Only a GM can add a character for someone else.');
    if (!caller.gm && hidden) throw new Refusal('Only a GM can add a hidden character.');
    const profile = parseStats(rules, stats);
    if (!caller.gm && profile.npc) throw new Refusal('Only a GM can add an NPC.');
    const character = addCharacter(context, name, profile, { player, hidden });
    // Discord shows everyone the options of a public command, so a hidden character's stats get a private reply.
    const shown = { remarks: playerLines(character), suggestions: claimSuggestions([character], 1), private: hidden };
    return { title: `${character.name} joins the ward`, ...shown };
  },
});

export const roster = command({
  name: 'roster',
  description: 'Add many characters at once',
  help: 'Give a name and then its stats for each, split by semicolons. With no list, a form opens, which also takes a block of lines for each, or a spreadsheet’s cells. If one is not understood, none is added. For a name that is there already it asks, then updates the stats and keeps the wounds.',
  access: 'gm',
  options: {
    list: optional(text('A name and then its stats for each, split by semicolons', { prose: true })),
    ...PARTY_OPTIONS,
  },
  run: (context, { list, hidden = false }) =>
    list === undefined
      ? rosterForm(context, hidden)
      : { change: addParty(context, parseRoster(context.rules, list), hidden) },
});
