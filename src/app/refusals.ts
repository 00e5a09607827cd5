/** The reply to a request that was refused. It is private, names the cause, and suggests what to do instead. */
import { Refusal } from '../core/interruptions.ts';
import { withoutSecrets } from '../core/model/secrets.ts';
import type { Suggestion } from '../core/suggestion.ts';
import { publicVisibility, textFor } from '../core/text/message.ts';
import type { Reply } from '../views/reply.ts';
import { ownSuggestions } from '../views/suggestions.ts';
import { wardView } from '../views/ward.ts';
import type { CampaignContext, RequestContext } from './context.ts';
import { hasCampaign } from './context.ts';

/** A button whose work has been done, or overtaken, since it was made. */
export class StaleButton extends Refusal {
  constructor(cause = 'That button is out of date') {
    super(`${cause}, so nothing was done.`);
  }
}

function suggestionsInstead(context: CampaignContext, { advice: { suggestions, patient } }: Refusal): Suggestion[] {
  if (suggestions || !patient) return suggestions ?? [];
  // The refusal holds the patient from the discarded draft, so the stored one is looked up.
  const known = context.caller.gm ? context : withoutSecrets(context);
  const stored = known.ward.characters.filter(({ id }) => id === patient.id);
  return ownSuggestions(known, stored, 4);
}

/** `context` must hold the stored ward, and not the draft that the refused command may have half changed. */
export function refusalReply(context: RequestContext, refusal: Refusal): Reply {
  if (!hasCampaign(context))
    return { title: '', lines: [refusal.message], suggestions: refusal.advice.suggestions, private: true };
  const reason = textFor(refusal.reason, publicVisibility(context.ward));
  if (refusal instanceof StaleButton)
    return { ...wardView(context), lead: [`${reason} This is how things stand now.`, ''], private: true };
  return { title: '', lines: [reason], suggestions: suggestionsInstead(context, refusal), private: true };
}
