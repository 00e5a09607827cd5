/** Black Plague: it shows after 2D10 days, wastes its victim for 2D10 more, and then gives back slowly what it took. */
import * as z from 'zod';
import type { AfflictionEvent, Threat } from '../../../core/afflictions/declaration.ts';
import { say } from '../../../core/context.ts';
import { d, roll, rollText, valueShown } from '../../../core/dice.ts';
import { allCharacteristics, effective } from '../../../core/model/effects.ts';
import { kill } from '../../../core/model/health.ts';
import { moment, recordOf } from '../../../core/model/schema-parts.ts';
import type { Stat } from '../../../core/model/stats.ts';
import { statOf } from '../../../core/model/stats.ts';
import type { Clock } from '../../../core/model/ward.ts';
import { gmMessage, secretMessage } from '../../../core/text/message.ts';
import { DAY } from '../../../core/time/units.ts';
import type { Patient, WfrpState } from '../state.ts';
import { affliction } from '../state.ts';
import { ALL_STATS, STATS } from '../stats.ts';
import { announceIncubation, rollCourse } from './disease.ts';
import type { DaysLeft } from './plague-odds.ts';
import { chanceOfPlagueDeath, UNROLLED_COURSE } from './plague-odds.ts';

const data = z.object({
  /** What it has taken from each characteristic, by key. */
  lost: recordOf(z.int().min(1).max(999)),
  /** The moment from which the two-day steps of recovery are counted. */
  recoveringSince: moment,
});

type Event = AfflictionEvent<WfrpState, z.infer<typeof data>>;

const RECOVERY_STEP = 2 * DAY;

/** Every characteristic but M, W and A, in the order of the profile. */
const TESTED = allCharacteristics(ALL_STATS).filter((stat) => stat !== STATS.movement);

const stepOf = (stat: Stat): number => stat.characteristic?.step ?? 1;

const drains = ({ data }: Event['affliction']): Record<string, number> =>
  Object.fromEntries(Object.entries(data.lost).map(([key, amount]) => [key, -amount]));

const hasLosses = ({ data }: Event['affliction']): boolean => Object.keys(data.lost).length > 0;

/** It kills when all of these are at 0: S and T, or T alone if S was never given. */
const vitalStats = (patient: Patient): Stat[] =>
  [STATS.strength, STATS.toughness].filter((stat) => statOf(patient, stat) !== undefined);

/** Tests each known characteristic, and returns whether the patient lives. */
function endDay({ context, patient, affliction: { data } }: Event): boolean {
  const { rules } = context;
  const results = TESTED.filter((stat) => statOf(patient, stat) !== undefined).map((stat) => {
    const figure = effective(rules, patient, stat);
    const chance = Math.min(100, stepOf(stat) === 1 ? 10 * figure : figure);
    const result = roll(context, { about: [patient], purpose: `plague-${stat.key}`, die: d(100), chance });
    const loss = result.value <= chance ? 0 : Math.min(figure, stepOf(stat));
    if (loss > 0) data.lost[stat.key] = Math.min(999, (data.lost[stat.key] ?? 0) + loss);
    const left = effective(rules, patient, stat);
    const outcome = `${left < figure ? 'falls to' : 'stays at'} ${left}`;
    return `${stat.label} ${outcome}, with ${valueShown(result)} against ${chance}%`;
  });
  say(context, secretMessage([patient], `${patient.name}’s day of plague: ${results.join('; ')}.`));
  if (vitalStats(patient).some((stat) => effective(rules, patient, stat) > 0)) return true;
  kill(context, patient, 'of Black Plague', { secret: patient.hidden });
  return false;
}

/**
 * `firstDay` is the end of the next day of plague, and `lengths` the days that may be left, with the chance of each.
 */
function threatOf({ context, patient }: Event, outcome: string, firstDay: number, lengths: DaysLeft[]): Threat {
  const chanceOfDeath = (until: number): number => {
    const figures = vitalStats(patient).map((stat) => effective(context.rules, patient, stat));
    return chanceOfPlagueDeath(figures, 1 + Math.floor((until - firstDay) / DAY), lengths);
  };
  return { at: firstDay, outcome, chanceOfDeath };
}

/**
 * While it is active, a plague has two clocks: one for its course and one for the day. Given one, returns the other.
 */
const otherClock = ({ patient, affliction }: Event, clock: Clock): Clock | undefined =>
  patient.clocks.find((other) => other.affliction === affliction.id && other !== clock);

function regain({ context, patient, affliction }: Event): 'repeat' | 'cured' {
  const regained = TESTED.filter(({ key }) => affliction.data.lost[key]);
  const left = regained.map((stat) => [stat.key, (affliction.data.lost[stat.key] ?? 0) - stepOf(stat)] as const);
  affliction.data.lost = Object.fromEntries(left.filter(([, amount]) => amount > 0));
  if (hasLosses(affliction)) return 'repeat';
  say(context, secretMessage([patient], `${patient.name} has regained all that the plague took.`));
  return 'cured';
}

const afterCourse = (plague: Event['affliction']): 'recovering' | 'cured' =>
  hasLosses(plague) ? 'recovering' : 'cured';

export const blackPlague = affliction({
  kind: 'black-plague',
  category: 'ailment',
  data,
  title: () => 'Black Plague',
  stages: {
    incubating: {
      text: 'not begun',
      secret: true,
      announce: announceIncubation,
      clocks: {
        onset: {
          outcome: () => 'comes down with Black Plague',
          length({ context, patient }) {
            const result = roll(context, { about: [patient], purpose: 'plague-onset', die: d(10, 2) });
            say(context, gmMessage([patient], `It shows in ${result.value} days: ${rollText(result)}.`));
            return result.value * DAY;
          },
          threat: (event, { due }) => threatOf(event, 'will have Black Plague', due + DAY, UNROLLED_COURSE),
          fire: () => 'active',
        },
      },
    },
    active: {
      text: '',
      effects: (plague) => ({ helpless: true, drains: drains(plague) }),
      leadsTo: { treated: { of: afterCourse }, spared: { of: afterCourse } },
      clocks: {
        custom: {
          outcome: () => 'is past the worst of Black Plague',
          length: rollCourse,
          fire(event) {
            const { context, patient } = event;
            // The last day ends on this very second, and its clock was started later and so has not fired yet.
            const lastDayIsDue = patient.clocks.some(
              ({ affliction, due }) => affliction === event.affliction.id && due === context.ward.now,
            );
            if (lastDayIsDue && !endDay(event)) return 'unchanged';
            say(context, secretMessage([patient], `${patient.name} is past the worst of Black Plague.`));
            return afterCourse(event.affliction);
          },
        },
        'plague-day': {
          secondaryName: 'next day',
          outcome: () => 'is tested for a day of plague',
          length: () => DAY,
          threat(event, day) {
            const end = otherClock(event, day)?.due ?? day.due;
            const days = 1 + Math.floor((end - day.due) / DAY);
            return days > 0 ? threatOf(event, 'has Black Plague', day.due, [{ days, chance: 1 }]) : undefined;
          },
          fire: (event) => (endDay(event) ? 'repeat' : 'unchanged'),
        },
      },
    },
    recovering: {
      text: 'recovering',
      effects: (plague) => ({ drains: drains(plague) }),
      begin({ context, affliction }) {
        affliction.data.recoveringSince = context.ward.now;
      },
      announce({ context, patient }) {
        const text = `By our ruling, every 2 days of rest give ${patient.name} back 1 or 10 of each lowered characteristic.`;
        say(context, secretMessage([patient], text));
      },
      clocks: {
        recovery: {
          // A step that ends while they are active gives nothing, so the clock only runs while they are not.
          when: ({ patient }) => patient.rest !== 'active',
          outcome: () => 'regains some of what the plague took',
          length: ({ context, affliction }) =>
            RECOVERY_STEP - (Math.max(0, context.ward.now - affliction.data.recoveringSince) % RECOVERY_STEP),
          fire: regain,
        },
      },
    },
  },
});
