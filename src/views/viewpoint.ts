/** What every view is drawn from: the ward as its reader may know it, and what follows from that. */
import { type RuleContext, remembered } from '../core/context.ts';
import { withoutSecrets } from '../core/model/secrets.ts';
import type { Visibility } from '../core/text/message.ts';
import { publicVisibility } from '../core/text/message.ts';
import type { Forecast } from '../core/time/forecast.ts';
import { fitMoment, forecastOf } from '../core/time/forecast.ts';
import type { MissingHelp } from '../core/treatment/missing-help.ts';
import { missingHelp } from '../core/treatment/missing-help.ts';

export interface Viewpoint {
  /** For anyone but a GM reading in private, this has no secrets. Characters to be shown must be taken from it. */
  context: RuleContext;
  visibility: Visibility;
  forecast: Forecast;
  missingHelp: MissingHelp[];
}

/** Works out the forecast, so a reply should make one viewpoint and share it. By default it is what anyone may see. */
export function viewpointOf(real: RuleContext, visibility = publicVisibility(real.ward)): Viewpoint {
  const context = visibility === 'all' ? real : withoutSecrets(real);
  const forecast = remembered(context, forecastOf);
  const stuck = context.ward.characters.filter((character) => fitMoment(forecast, character) === null);
  return { context, visibility, forecast, missingHelp: missingHelp(context, stuck) };
}
