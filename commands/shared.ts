/** The options and the wording that several commands share. */
import { characters, freeText, inCampaign, ownByUrgency, unhinted } from '../src/app/completions.ts';
import {
  type Choice,
  type Completer,
  integer,
  type Option,
  optional,
  percentile,
  revealing,
  text,
} from '../src/app/options.ts';
import type { Wording } from '../src/app/wording.ts';
import { momentText } from '../src/calendars/index.ts';
import { type Die, dieName } from '../src/core/dice.ts';
import type { HelpTopic, Ruleset } from '../src/core/ruleset.ts';
import { capitalise, list } from '../src/core/text/english.ts';
import { byUrgency } from '../src/core/time/danger.ts';
import { durationText } from '../src/core/time/units.ts';
import { parseAdvance } from '../src/parse/time/destination.ts';

export const anyone = (description: string): Option<string> =>
  text(description, { refersTo: 'character', complete: characters(byUrgency) });

export const own = (description: string): Option<string> =>
  text(description, { refersTo: 'character', complete: characters(ownByUrgency) });

export const testOptions = {
  modifier: revealing(optional(integer('Added to the chance', -999, 999, { access: 'trusted' }))),
  roll: revealing(optional(percentile('The d100, if you threw a real one', { access: 'trusted' }))),
};

export const dieOption = ({ count, sides }: Die): Option<number | undefined> =>
  revealing(
    optional(
      integer(`The ${dieName({ count, sides })} as thrown, before anything is added`, count, count * sides, {
        access: 'trusted',
      }),
    ),
  );

const DURATIONS = ['1 day', '3 days', '1 week', '1 hour', '1 turn', '1 round', '1d10 days'].map(unhinted);

export const times = (namedMoments: Choice[] = []): Completer =>
  inCampaign((context, typed) => {
    const describe = (time: string): string | undefined => {
      const target = parseAdvance(context, time);
      if (typeof target === 'string' || 'die' in target) return undefined;
      return 'until' in target ? momentText(context.ward, target.until) : durationText(target.seconds);
    };
    return freeText(typed, describe, [...DURATIONS, ...namedMoments]);
  });

/** "Wounds or hit points lost" */
export const inHealthUnits =
  (words: string): Wording =>
  (rulesets) => {
    const units = rulesets.map(({ health }) => health.aliases?.[0] ?? health.label);
    return `${capitalise(list(units, 'or'))} ${words}`;
  };

/** A line of stats from each rule set, in quotation marks. */
export const statExamples = (rulesets: readonly Ruleset[]): string =>
  list(
    rulesets.map(({ examples }) => `“${examples.stats}”`),
    'or',
  );

/** A shared command's help, followed by whatever each rule set adds to it. */
export const withRuleNotes =
  (topic: HelpTopic, help: string): Wording =>
  (rulesets) =>
    [help, ...rulesets.flatMap((rules) => rules.help[topic] ?? [])].join(' ');
