/** Who should stop whose bleeding next, and each bleeder's chance of being staunched in time. */
import { spendOnMainThread } from '../budget.ts';
import type { RuleContext } from '../context.ts';
import { isAble, isBleeding } from '../model/condition.ts';
import { type Character, isPhysician } from '../model/ward.ts';
import type { BleedingOutlook } from '../treatment/declaration.ts';
import { staunchingOf } from '../treatment/declaration.ts';
import { canAct } from '../treatment/healers.ts';
import { attemptOn, subjectFor } from '../treatment/suggestions.ts';
import { chancesInQueues, firstInQueues } from './queues.ts';
import { type Helper, lastsAnotherRound, type Race } from './race.ts';
import { healersInTriage, patientsInTriage, type Step, sortByChance } from './scope.ts';
import { isSmallEnoughToSearch, NOTICEABLE, positionsIn, searchRace } from './search.ts';

/** Someone for whom there is no surgeon is still worth staunching, since that buys the hours to find one. */
const LEAST_WORTH = 0.01;

const POSITIONS_IN_A_STEP = 3;

export interface BleedingPlan {
  /** Undefined if no attempt can be made before the next round. */
  next: Step | undefined;
  /** An attempt could be made in the next round. */
  isWorthWaiting: boolean;
  /** Each bleeder's chance of being staunched in time, by id. In a large ward, this is most of the work. */
  chances(): Map<number, number>;
  /** The ward was too large to search, so the chances are estimates. */
  estimated: boolean;
}

interface Volunteer extends Helper {
  healer: Character;
}

/** Those of `healers` who can stop bleeding, in order. Their chance is taken to be the same on every patient. */
function volunteersFor(
  context: RuleContext,
  patients: Character[],
  outlooks: BleedingOutlook[],
  healers: Character[],
): Volunteer[] {
  const { ward, rules } = context;
  const treatment = staunchingOf(rules);
  const volunteers: Volunteer[] = [];
  let others = 0;
  for (const healer of healers) {
    const index = patients.indexOf(healer);
    const attempt = attemptOn(context, treatment, patients[index] ?? patients[0] ?? healer, healer);
    if (!canAct(treatment, attempt) || (index < 0 && others >= patients.length)) continue;
    const chance = (treatment.odds?.(attempt).chance ?? 100) / 100;
    const busy = healer.emergencyUntil > ward.now;
    if (chance === 0) continue;
    // More free helpers than bleeders would have nothing to do.
    if (isAble(rules, healer) && !busy) others++;
    const ownOutlook = outlooks[index];
    volunteers.push({ healer, chance, busy, ...(ownOutlook && { self: { index, able: ownOutlook.able } }) });
  }
  return volunteers;
}

type Worth = ReadonlyMap<number, number>;

const getWorth = (worth: Worth, id: number): number => Math.max(LEAST_WORTH, worth.get(id) ?? 1);

function planWithHealers(
  context: RuleContext,
  worth: Worth,
  patients: Character[],
  healers: Character[],
): BleedingPlan {
  const { ward, rules } = context;
  const treatment = staunchingOf(rules);
  const outlooks = patients.map((patient) => treatment.bloodLoss.outlook(ward, patient));
  const helpers = volunteersFor(context, patients, outlooks, healers);
  // With nobody else to help, a bleeder is as good as lost once they can no longer act.
  const lasts = helpers.every(({ self }) => self) ? 'able' : 'alive';
  const race: Race = {
    helpers,
    bleeders: patients.map((patient, index) => ({
      alive: outlooks[index]?.[lasts] ?? { certain: 0, later: [] },
      worth: getWorth(worth, patient.id),
      busy: patient.emergencyUntil > ward.now,
    })),
  };
  const best = isSmallEnoughToSearch(race) ? searchRace(race) : undefined;
  if (best) spendOnMainThread(context, positionsIn(race) / POSITIONS_IN_A_STEP);
  const next = best ? best.next : firstInQueues(race);

  const [patient, healer] = next ? [patients[next.bleeder], helpers[next.helper]?.healer] : [];
  const attempt = patient && healer && attemptOn(context, treatment, patient, healer);
  return {
    next: attempt && { treatment, attempt, chance: treatment.odds?.(attempt).chance, starts: ward.now },
    isWorthWaiting: lastsAnotherRound(race),
    chances() {
      const staunched = best?.staunched ?? chancesInQueues(race);
      return new Map(patients.map(({ id }, index) => [id, staunched[index] ?? 0]));
    },
    estimated: !best,
  };
}

/**
 * `worth` is each patient's chance of living once they are staunched, by id. The plan uses physicians only if that
 * raises the expected number of lives saved.
 */
export function planBleeding(context: RuleContext, worth: Worth): BleedingPlan {
  const treatment = staunchingOf(context.rules);
  const patients = patientsInTriage(context).filter((patient) => isBleeding(context.rules, patient));
  const [first] = patients;
  if (!first) return { next: undefined, isWorthWaiting: false, chances: () => new Map(), estimated: false };

  const healers = healersInTriage(context, treatment.skill);
  const characters = healers.filter((healer) => !isPhysician(healer));
  const unaided = planWithHealers(context, worth, patients, characters);
  if (characters.length === healers.length) return unaided;
  const byChance = sortByChance(treatment, subjectFor(context, treatment, first), healers);
  const aided = planWithHealers(context, worth, patients, byChance);
  const sumLives = ({ chances }: BleedingPlan): number =>
    chances()
      .entries()
      .reduce((sum, [id, chance]) => sum + chance * getWorth(worth, id), 0);
  return sumLives(aided) > sumLives(unaided) + NOTICEABLE ? aided : unaided;
}
