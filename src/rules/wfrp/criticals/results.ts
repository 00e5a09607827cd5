/** The sixteen results for each part of the body, by their numbers in the book. The wording is our own. */
import { d } from '../../../core/dice.ts';
import type { Location } from './charts.ts';
import type { CriticalResult } from './steps.ts';
import {
  bleeds,
  bleedsToDeathIn,
  breaks,
  causes,
  DEAD,
  dislocates,
  forRounds,
  SD,
  scars,
  severs,
  unlessToughnessTest,
} from './steps.ts';

const DROPS = 'drops what that hand holds';
const DOWN = 'is knocked down';
const PARRIES_ONLY = 'can only parry for 1 round';
const PARRIES_D4 = forRounds(d(4), 'can only parry for …');
const STUNNED = 'is stunned for 1 round';
const STUNNED_D4 = forRounds(d(4), 'is stunned for …');
const UNCONSCIOUS = 'falls unconscious';
const COLLAPSES = 'collapses';
const NO_AGILITY = 'loses all skills of agility until mended';
const BRAIN_TEST = unlessToughnessTest(scars('brain', 'brain'));

type Results = Record<number, CriticalResult>;

const ARM: Results = {
  1: { says: [DROPS] },
  2: { says: [DROPS] },
  3: { says: [DROPS, 'cannot use the hand for 1 round'] },
  4: { says: [DROPS], leaves: [dislocates('wrist')] },
  5: { says: [DROPS], leaves: [breaks('fingers')] },
  6: { says: ['finds the item in that hand ruined', forRounds(d(6), 'cannot use the arm for …')] },
  7: { leaves: [dislocates('shoulder')] },
  8: { says: [DROPS], leaves: [causes('gash', 'arm')] },
  9: { says: [DROPS], leaves: [breaks('forearm')] },
  10: { says: [DROPS], leaves: [breaks('upper arm')] },
  11: { says: [DROPS], leaves: [breaks('arm'), bleeds('arm', 1, SD)] },
  12: { says: [DROPS, UNCONSCIOUS], leaves: [severs('hand', 4, SD)] },
  13: { says: [COLLAPSES], leaves: [severs('forearm', 4, SD)] },
  14: { says: [COLLAPSES], leaves: [severs('arm', 6, SD)] },
  15: DEAD,
  16: DEAD,
};

const HEAD: Results = {
  1: { says: ['cannot attack for 1 round'], leaves: [scars('lost-part', 'ear tip')] },
  2: { says: [PARRIES_ONLY] },
  3: { says: [PARRIES_D4] },
  4: { says: [STUNNED] },
  5: { says: [STUNNED_D4] },
  6: { says: ['is down for 1 round', PARRIES_D4] },
  7: { leaves: [causes('scalp', 'scalp')] },
  8: { says: [PARRIES_ONLY], leaves: [causes('jaw', 'jaw')] },
  9: {
    says: [STUNNED, 'loses all skills of sight for good'],
    leaves: [causes('eye', 'eye'), scars('lost-eye', 'eye')],
  },
  10: { leaves: [causes('concussion', 'head')] },
  11: { leaves: [causes('bad-concussion', 'head'), BRAIN_TEST] },
  12: { says: [COLLAPSES], leaves: [bleedsToDeathIn(d(4))] },
  13: { says: [COLLAPSES], leaves: [bleedsToDeathIn(d(6)), BRAIN_TEST] },
  14: DEAD,
  15: DEAD,
  16: DEAD,
};

const BODY: Results = {
  1: { says: [PARRIES_ONLY] },
  2: { says: [STUNNED] },
  3: { says: [DOWN, PARRIES_D4] },
  4: { says: [DOWN, 'drops everything', forRounds(d(4), 'can only use a shield for …')] },
  5: { says: [STUNNED_D4, forRounds(d(4), 'then can only parry for …')] },
  6: { says: [STUNNED], leaves: [causes('ribs', 'ribs')] },
  7: { leaves: [causes('collarbone', 'collarbone')] },
  8: { says: ['must pass a test on I each round or fall', NO_AGILITY], leaves: [breaks('hip', { weakens: true })] },
  9: { says: [UNCONSCIOUS], leaves: [bleeds('body', 1)] },
  10: { says: [UNCONSCIOUS], leaves: [bleeds('body', 4), scars('weakened', 'body'), causes('belly-wound', 'body')] },
  11: { says: [DOWN, NO_AGILITY], leaves: [causes('organs', 'organs')] },
  12: { leaves: [causes('spine', 'spine'), unlessToughnessTest(scars('paralysis', 'spine'))] },
  13: { says: [DOWN, NO_AGILITY], leaves: [bleeds('body', 4), causes('deep-wound', 'body')] },
  14: DEAD,
  15: DEAD,
  16: DEAD,
};

const LEG: Results = {
  1: { says: ['must pass a test on Dex or drop everything'] },
  2: { says: [PARRIES_ONLY] },
  3: { says: [DOWN, PARRIES_D4] },
  4: { says: [forRounds(d(4), 'has M and I halved for …')] },
  5: { says: [`${DOWN} unless a test on I passes`], leaves: [dislocates('ankle')] },
  6: { says: [`${DOWN} unless a test on half I passes`], leaves: [dislocates('hip')] },
  7: { says: [DOWN], leaves: [breaks('shin')] },
  8: { says: [DOWN], leaves: [bleeds('leg', 1, SD)] },
  9: { says: [DOWN], leaves: [breaks('thigh'), bleeds('leg', 1, SD)] },
  10: { says: [DOWN], leaves: [breaks('hip'), bleeds('leg', 4, SD)] },
  11: { says: [UNCONSCIOUS], leaves: [severs('foot', 4, SD)] },
  12: { says: [COLLAPSES], leaves: [severs('lower leg', 4, SD)] },
  13: { says: [DOWN, NO_AGILITY], leaves: [bleeds('leg', 4, SD), causes('deep-wound', 'leg')] },
  14: { says: [COLLAPSES], leaves: [severs('leg', 6, SD)] },
  15: DEAD,
  16: DEAD,
};

const BY_LOCATION: Record<Location, Results> = {
  head: HEAD,
  body: BODY,
  arm: ARM,
  'left arm': ARM,
  'right arm': ARM,
  leg: LEG,
  'left leg': LEG,
  'right leg': LEG,
};

export const criticalResult = (location: Location, result: number): CriticalResult =>
  BY_LOCATION[location][result] ?? DEAD;

export const makesVictimFlee = (result: number): boolean => result >= 8 && result <= 14;
