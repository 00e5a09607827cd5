/** A better healer takes daily care over from a lesser one. */
import { expect, test } from 'vitest';
import { DAY, sit } from '../support/sitting.ts';

const SURGEON = '/character add name:Elsa stats:W6 T3 Int100 Surgery';
const PHYSICIAN = '/physician hire name:Schulz skill:100 fee:2 GC';

/** Mara nurses Gunther, whose arm is strapped for 21 days. */
function createNursedSession(...commands) {
  const session = sit('wfrp1e', 'Gunther W9 T4; Mara W6 T3 Int45 Heal Wounds');
  session.play('/wound who:Gunther damage:1 injury:broken arm', '/heal who:Gunther cure:arm to:strapped die:2');
  session.play('/surgery care patient:Gunther roll:1', ...commands);
  return session;
}

test.each([
  [SURGEON, '/surgery care patient:everyone'],
  [SURGEON, '/surgery care patient:Gunther'],
  [SURGEON, '/triage go:true'],
  [PHYSICIAN, '/surgery care patient:everyone healer:Schulz'],
  [PHYSICIAN, '/surgery care patient:everyone'],
  [PHYSICIAN, '/surgery care patient:Gunther'],
])('after %s, %s takes over from the nurse', (arrival, command) => {
  expect(createNursedSession(arrival, command).who('Gunther').fit).toBe(7 * DAY);
});

test('a physician who would save no day takes over only by name', () => {
  const session = sit('wfrp1e', 'Gunther W10/12 T3; Mara W6 T3 Int90 Heal Wounds');
  session.play('/surgery care patient:Gunther roll:1', PHYSICIAN);
  session.refuses('/surgery care patient:everyone');
  expect(session.asks('/surgery care patient:Gunther').text).toContain('Mara already attends');
  expect(session.play('/surgery care patient:Gunther healer:Schulz').text).toContain('bill is now 2 GC');
});

test('triage leaves a nurse’s patient to the nurse, where the only surgeon is a physician', () => {
  expect(createNursedSession(PHYSICIAN, '/triage go:true').who('Gunther').fit).toBe(21 * DAY);
});

test.each([SURGEON, PHYSICIAN])('after %s, a button offers the takeover with the days saved', (arrival) => {
  const session = createNursedSession(arrival);
  session.press('Gunther: saves 14 days');
  expect(session.who('Gunther').fit).toBe(7 * DAY);
  expect(session.last.labels.join()).not.toContain('saves');
});

test.each([
  ['a nurse from a surgeon', [SURGEON, '/surgery care patient:Gunther'], 'Mara'],
  ['a surgeon from another', [SURGEON, '/surgery care patient:Gunther', PHYSICIAN], 'Schulz'],
])('under everyone, %s takes nothing over', (_, commands, healer) => {
  const session = createNursedSession(...commands);
  expect(session.refuses(`/surgery care patient:everyone healer:${healer}`).text).toContain('Nobody is waiting');
});

test('in AD&D, a healer with Herbalism takes over from one without', () => {
  const session = sit('adnd', 'Hrolf hp6/30; Odo hp9 Healing60');
  session.play('/chirurgery care patient:Hrolf', '/character add name:Wenna stats:hp9 Healing50 Herbalism');
  expect(session.last.labels).toContain('Attend Hrolf: saves 2 days · Wenna');
  expect(session.play('/chirurgery care patient:everyone').title).toBe('Wenna attends 1 patient daily');
});
