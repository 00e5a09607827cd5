/** The ward as data, for `sawbones play --json`. docs/terminal.md describes each field. */
import { customAilment } from '../core/afflictions/custom-ailment.ts';
import { ailmentsOf, injuriesOf, titleOf } from '../core/afflictions/lookup.ts';
import { ailmentTimedBy } from '../core/afflictions/timing.ts';
import type { RuleContext } from '../core/context.ts';
import { fightsNow, stateOf } from '../core/model/condition.ts';
import { alteredStats, effective } from '../core/model/effects.ts';
import { withoutSecrets } from '../core/model/secrets.ts';
import type { Affliction, Character, Remedy, RestMode, Stats } from '../core/model/ward.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Visibility } from '../core/text/message.ts';
import { seesNumbersOf } from '../core/text/message.ts';
import { runningClocks } from '../core/time/clocks.ts';
import { fitMoment, outlookOf } from '../core/time/forecast.ts';
import { hasWaitingCritical } from '../core/treatment/waiting-criticals.ts';
import { chancesOf } from '../core/triage/chances.ts';
import type { Viewpoint } from './viewpoint.ts';
import { viewpointOf } from './viewpoint.ts';

interface CharacterFacts {
  name: string;
  health: number | null;
  max: number | null;
  state: string;
  fights: string;
  away: boolean;
  mode: RestMode;
  fit: number | null;
  about: boolean;
  stats: Stats;
  effective: Record<string, number>;
  injuries: Pick<Affliction, 'kind' | 'place' | 'stage'>[];
  criticals: number[];
  ailments: { name: string; stage: string }[];
  remedies: Pick<Remedy, 'name' | 'left'>[];
  clocks: { kind: string; due: number; label?: string | undefined }[];
  survival?: number;
}

export interface Facts {
  now: number;
  characters: CharacterFacts[];
}

function clockFacts(rules: Ruleset, character: Character): CharacterFacts['clocks'] {
  return runningClocks(character)
    .map((clock) => {
      const ailment = ailmentTimedBy(rules, character, clock);
      return { kind: clock.kind, due: clock.due, label: ailment && titleOf(rules, ailment) };
    })
    .sort((a, b) => a.due - b.due);
}

function characterFacts({ context: { rules }, visibility, forecast }: Viewpoint, character: Character): CharacterFacts {
  const { name, health, max, away } = character;
  const publicFacts: CharacterFacts = {
    name,
    health: null,
    max: null,
    state: stateOf(rules, character).name,
    fights: fightsNow(rules, character),
    away,
    mode: character.rest,
    fit: null,
    about: false,
    stats: {},
    effective: {},
    injuries: injuriesOf(rules, character).map(({ kind, place, stage }) => ({ kind, place, stage })),
    criticals: [],
    ailments: [],
    remedies: [],
    clocks: [],
  };
  if (!seesNumbersOf(visibility, character)) return publicFacts;
  return {
    ...publicFacts,
    health,
    max,
    fit: fitMoment(forecast, character),
    about: outlookOf(forecast, character).kind === 'about',
    stats: { [rules.health.key]: max, ...character.stats },
    effective: Object.fromEntries(
      alteredStats(rules, character).map((stat) => [stat.key, effective(rules, character, stat)]),
    ),
    criticals: rules.waitingCriticals?.(character) ?? [],
    ailments: ailmentsOf(rules, character).map((ailment) => ({
      name: customAilment.is(ailment) ? ailment.data.label.toLowerCase() : ailment.kind,
      stage: ailment.stage,
    })),
    remedies: character.remedies.map((remedy) => ({ name: remedy.name, left: remedy.left })),
    clocks: clockFacts(rules, character),
  };
}

/** Each percentage that /triage gives, by id. It gives none while a critical waits. */
function survivalOf(context: RuleContext): Map<number, number> {
  const { prospects } = chancesOf(withoutSecrets(context));
  const settled = prospects.filter(({ patient }) => !hasWaitingCritical(context.rules, patient));
  return new Map(settled.map(({ patient, lives }) => [patient.id, Math.round(100 * lives)]));
}

export function factsOf(context: RuleContext, visibility: Visibility, withSurvival: boolean): Facts {
  const viewpoint = viewpointOf(context, visibility);
  const { now, characters } = viewpoint.context.ward;
  const survival = withSurvival ? survivalOf(context) : undefined;
  return {
    now,
    characters: characters.map((character) => {
      const facts = characterFacts(viewpoint, character);
      return survival?.has(character.id) ? { ...facts, survival: survival.get(character.id) } : facts;
    }),
  };
}
