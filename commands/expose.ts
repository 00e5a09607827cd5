import { rollingAction } from '../src/app/command.ts';
import { choice } from '../src/app/options.ts';
import { findCharacter } from '../src/core/text/names.ts';
import { DISEASES, expose, exposureVersion } from '../src/rules/wfrp/disease.ts';
import { wfrp } from '../src/rules/wfrp/index.ts';
import { anyone, testOptions } from './shared.ts';

export default rollingAction({
  name: 'expose',
  description: 'Test whether someone catches an infection or a disease',
  help: 'The test is on T × 10, +10 with Immunity to Disease. An infection halves healing until they have all their W. Red Pox shows after 2 days and Black Plague after 2D10, and until then only GMs know: the answer is private, and players’ log leaves it out.',
  access: 'gm',
  rules: wfrp,
  options: { who: anyone('Who is exposed'), to: choice('What they may catch', DISEASES), ...testOptions },
  version: ({ ward }, who) => exposureVersion(findCharacter(ward, who)),
  run: (context, { who, to, ...options }) => expose(context, findCharacter(context.ward, who), to, options),
});
