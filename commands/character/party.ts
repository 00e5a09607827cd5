/** What /character roster and /character import share: adding a party, and updating those who are there already. */
import { CONFIRM } from '../../src/app/consent.ts';
import { flag, optional } from '../../src/app/options.ts';
import type { CardDetails } from '../../src/app/save.ts';
import { type RuleContext, say } from '../../src/core/context.ts';
import { within } from '../../src/core/interruptions.ts';
import { addCharacter, editStats } from '../../src/core/model/characters.ts';
import type { Character } from '../../src/core/model/ward.ts';
import { count, nameList, quote } from '../../src/core/text/english.ts';
import { publicMessage } from '../../src/core/text/message.ts';
import { isNamed } from '../../src/core/text/names.ts';
import type { NamedProfile } from '../../src/parse/roster.ts';
import { claimSuggestions } from '../../src/views/suggestions.ts';

export const PARTY_OPTIONS = { hidden: optional(flag('Keep their numbers from the players')), confirm: CONFIRM };

/** The current health on a sheet is left out, because the ward's own record of their wounds is the newer. */
function update(context: RuleContext, character: Character, { profile }: NamedProfile, hidden: boolean): Character {
  character.hidden ||= hidden;
  say(context, publicMessage([character], `${character.name} is updated.`));
  editStats(context, character, { ...profile, health: undefined });
  return character;
}

function askToUpdate(context: RuleContext, present: Character[], hidden: boolean): void {
  if (present.length === 0) return;
  const effect = `The stats that are given replace the old ones, and wounds and injuries stay.${hidden ? ' They will be hidden.' : ''}`;
  const text = `${nameList(present)} ${present.length === 1 ? 'is' : 'are'} in the ward already. ${effect}`;
  context.ask(`Update ${count(present.length, 'character')}`, [{ message: publicMessage(present, text) }]);
}

function titleFor(added: number, updated: number): string {
  const joining = `${count(added, 'character joins', 'characters join')} the ward`;
  if (updated === 0) return joining;
  return added === 0
    ? `${count(updated, 'character is', 'characters are')} updated`
    : `${joining}, and ${count(updated, 'is', 'are')} updated`;
}

/** All of the party is taken, or none. The question comes last, so that a yes is never followed by a refusal. */
export function addParty(context: RuleContext, party: NamedProfile[], hidden: boolean): CardDetails {
  const added: Character[] = [];
  const updated: Character[] = [];
  const present = [...context.ward.characters];
  for (const sheet of party) {
    const known = present.find((character) => isNamed(character, sheet.name));
    within(quote(sheet.name), () => {
      if (known) updated.push(update(context, known, sheet, hidden));
      else added.push(addCharacter(context, sheet.name, sheet.profile, { player: null, hidden }));
    });
  }
  askToUpdate(context, updated, hidden);

  const claims = claimSuggestions(added, 10);
  const advice = `${claims.length > 0 ? 'Players: say who you are. ' : ''}GM: after a fight, use /fight hurt:${added[0]?.name} 4`;
  return {
    title: titleFor(added.length, updated.length),
    remarks: added.length > 0 ? ['', advice] : [],
    suggestions: claims,
    // Discord shows everyone the options of a public command, so a hidden character's stats get a private reply.
    private: hidden || updated.some((character) => character.hidden),
  };
}
