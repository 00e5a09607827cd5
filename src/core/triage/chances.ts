/** The chance of living, for everyone in danger, if triage is followed. */
import type { RuleContext } from '../context.ts';
import { change } from '../model/change.ts';
import { isBleeding } from '../model/condition.ts';
import type { Character } from '../model/ward.ts';
import type { Danger } from '../time/danger.ts';
import { bleeders, dangersByCharacter } from '../time/danger.ts';
import { fork } from '../time/fork.ts';
import { END_OF_TIME } from '../time/units.ts';
import { staunchingOf } from '../treatment/declaration.ts';
import { attemptOn } from '../treatment/suggestions.ts';
import { planBleeding } from './bleeding.ts';
import type { Need } from './schedule.ts';
import { schedule, treatmentsNeeded } from './schedule.ts';
import { patientsInTriage } from './scope.ts';

export interface Prospect {
  patient: Character;
  /** From 0 to 1. */
  lives: number;
  /** For a bleeder, the chance of being staunched in time. */
  staunched: number | undefined;
  /** A danger to their life that nobody in the plan can treat in time. */
  untreated: Danger | undefined;
  /** They will have an operation whose failure kills. */
  goesUnderTheKnife: boolean;
}

type Course = Omit<Prospect, 'patient' | 'staunched'>;

const SAFE: Course = { lives: 1, untreated: undefined, goesUnderTheKnife: false };

export interface Chances {
  /** Most urgent first. */
  prospects: Prospect[];
  /** There are too many bleeders to work their chances out exactly. */
  estimated: boolean;
  /** Each patient's chance of living once they are staunched, by id, if they had the surgeons to themselves. */
  worth: ReadonlyMap<number, number>;
}

/** The ward as it would be if everyone's bleeding had just been stopped. It is only for reading. */
function onceStaunched(real: RuleContext): RuleContext {
  if (bleeders(real).length === 0) return real;
  const context = fork(real, 'average');
  const treatment = staunchingOf(context.rules);
  for (const patient of patientsInTriage(context).filter((one) => isBleeding(context.rules, one))) {
    const attempt = attemptOn(context, treatment, patient, patient);
    change(context, patient, () => treatment.conclude(attempt, true, context.ward.now));
  }
  return context;
}

const chanceOfOutliving = (danger: Danger): number => 1 - (danger.chanceOfDeath?.(END_OF_TIME) ?? 1);

/** How each patient in a ward where nobody bleeds would fare, by id, if `treatments` were all that they got. */
function coursesOf(
  context: RuleContext,
  treatments: { need: Need; chance: number | undefined }[],
): Map<number, Course> {
  const courses = new Map<number, Course>();
  for (const [patient, dangers] of dangersByCharacter(context)) {
    const own = treatments.filter(({ need }) => need.subject.patient === patient);
    const isTreated = ({ affliction }: Danger): boolean =>
      own.some(({ need }) => need.subject.injuries.includes(affliction));
    const untreated = dangers.filter((danger) => danger.kills && !isTreated(danger));
    let lives = untreated.reduce((chance, danger) => chance * chanceOfOutliving(danger), 1);
    for (const { need, chance = 100 } of own) {
      const ifFailed = need.treatment.fatal || !need.danger ? 0 : chanceOfOutliving(need.danger);
      lives *= (chance + (100 - chance) * ifFailed) / 100;
    }
    const goesUnderTheKnife = own.some(({ need }) => need.treatment.fatal);
    if (own.length > 0 || untreated.length > 0)
      courses.set(patient.id, { lives, untreated: untreated[0], goesUnderTheKnife });
  }
  return courses;
}

const lifeSavingNeeds = (context: RuleContext): Need[] =>
  treatmentsNeeded(context, patientsInTriage(context)).filter(({ danger }) => danger?.kills);

function worthIn(staunched: RuleContext, needs: Need[]): Map<number, number> {
  const eachByItself = needs.flatMap((need) => [...schedule(staunched, [need])]);
  return new Map([...coursesOf(staunched, eachByItself)].map(([id, { lives }]) => [id, lives]));
}

/** Where the surgeons have too little time for everyone, it is given to those who are likeliest to be staunched. */
export function chancesOf(context: RuleContext): Chances {
  const later = onceStaunched(context);
  const needs = lifeSavingNeeds(later);
  const worth = worthIn(later, needs);
  const { chances, estimated } = planBleeding(context, worth);
  const staunched = chances();
  const reaches = ({ subject }: Need): number => staunched.get(subject.patient.id) ?? 1;
  const queue = needs.toSorted((a, b) => (a.danger?.at ?? 0) - (b.danger?.at ?? 0) || reaches(b) - reaches(a));
  const courses = coursesOf(later, [...schedule(later, queue)]);

  const prospects = patientsInTriage(context)
    .filter(({ id }) => staunched.has(id) || courses.has(id))
    .map((patient): Prospect => {
      const course = courses.get(patient.id) ?? SAFE;
      const isStaunched = staunched.get(patient.id);
      return { ...course, patient, lives: course.lives * (isStaunched ?? 1), staunched: isStaunched };
    });
  return { prospects, estimated, worth };
}
