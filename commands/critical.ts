import { rollingAction } from '../src/app/command.ts';
import { choice, integer, optional, percentile, revealing } from '../src/app/options.ts';
import { LIMITS } from '../src/core/model/limits.ts';
import { ownCharacter } from '../src/core/model/ownership.ts';
import { findCharacter } from '../src/core/text/names.ts';
import { HIGHEST_RESULT, LOCATIONS } from '../src/rules/wfrp/criticals/charts.ts';
import { settleCritical } from '../src/rules/wfrp/criticals/settle.ts';
import { criticalVersion, deathPercentAnywhere } from '../src/rules/wfrp/criticals/waiting.ts';
import { wfrp } from '../src/rules/wfrp/index.ts';
import { own } from './shared.ts';

/** A critical that is given by its value is rolled at once, so its odds are shown where the value is typed. */
const ODDS = [1, 2, 3, 4, 5, 6].map((value) => `+${value} ${deathPercentAnywhere(value)}%`).join(', ');

export default rollingAction({
  name: 'critical',
  description: 'Roll a critical hit that is waiting, or record a new one',
  help: 'Damage past 0 W is a critical of that value, and waits until it is rolled here. The location is rolled, then the chart, then any dice of the result. While a wound that is marked for it is open or staunched, a critical goes to the Sudden Death chart. With none waiting, a GM gives “value” or “result”, and they drop to 0 W. By our ruling, each critical gives an Insanity Point.',
  access: 'own',
  rules: wfrp,
  options: {
    who: own('Who was hit'),
    value: revealing(
      optional(
        integer(`The damage past 0 W. Rolled at once, it kills: ${ODDS}`, 1, LIMITS.health, { access: 'trusted' }),
      ),
    ),
    location: optional(choice('Where it landed, if that is known', LOCATIONS, { access: 'trusted' })),
    roll: revealing(optional(percentile('The d100 on the chart, if you threw a real one', { access: 'trusted' }))),
    result: revealing(
      optional(integer('The number of the result, if you looked it up', 1, HIGHEST_RESULT, { access: 'trusted' })),
    ),
    chart: optional(
      choice('Use Sudden Death, or none for one dealt with at the table', ['sudden-death', 'none'], {
        access: 'trusted',
      }),
    ),
  },
  version: (context, who) => criticalVersion(findCharacter(context.ward, who)),
  run: (context, { who, ...request }) => settleCritical(context, ownCharacter(context, who), request),
});
