/** Players alone give the commands, with no GM's yes and without trust-players. Each step is checked for a gain. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readButton } from '../../src/app/index.ts';
import { dayOf } from '../../src/core/time/units.ts';
import { rulesNamed } from '../../src/rules/index.ts';
import { callOf, forEveryEvening, RULES } from './evenings.ts';

const { constantFrom: oneOf } = fc;

const ATTEMPTS = {
  wfrp1e: [
    ...['W3', 'W12', 'W+1', 'W-1', 'W99', 'Fate9'].map((stats) => `/character edit who:$ stats:${stats}`),
    ...['critical left arm 1', 'critical +1', 'left arm', 'nosebleed', 'broken finger', 'bite'].map(
      (injury) => `/wound who:$ damage:12 injury:${injury}`,
    ),
    '/wound who:$ damage:1',
    '/wound who:$ damage:0 injury:broken left arm, broken right leg',
    '/surgery set-limb patient:$',
    '/surgery light-wounds patient:$',
    '/surgery heavy-wounds patient:$',
  ],
  adnd: [
    ...['hp3', 'hp99', 'hp+1', 'anaesthetic99', 'bandages+1', 'silk999', 'advanced kit', 'Foraging90'].map(
      (stats) => `/character edit who:$ stats:${stats}`,
    ),
    '/skill forage who:$ for:silk',
    '/skill forage who:$',
    '/chirurgery buy who:$ item:anaesthetic',
    '/chirurgery operate patient:Gunther',
  ],
};

const OWNERS = { Mara: 'ann', Pip: 'ann', Elsa: 'ann', Odo: 'bob', Gunther: 'bob' };

const createAttempts = (rules) =>
  fc.array(fc.tuple(oneOf(...ATTEMPTS[rules]), oneOf(...Object.keys(OWNERS)), fc.boolean()), {
    maxLength: 12,
    size: 'max',
  });

const KIT_RANKS = { basic: 1, advanced: 2 };

const countSupplies = ({ stats }) => ({
  bandages: stats.bandages ?? 0,
  silk: stats.silk ?? 0,
  kit: KIT_RANKS[stats.kit] ?? 0,
  anaesthetic: stats.anaesthetic ?? 0,
  fate: stats.fate ?? 0,
});

/** `call` is the request that took the ward from `before` to `after`. `searchEnds` has the end of each search, by id. */
function expectNoGain(rules, call, before, after, searchEnds) {
  const { command: group, treatments } = rulesNamed(rules);
  const isTreatment = treatments.some(({ name }) => call.command === `${group} ${name}`);
  if (after.now > before.now) {
    const treatmentEnds = before.characters
      .filter(({ id, busyUntil }) => busyUntil !== searchEnds.get(id))
      .map(({ busyUntil }) => busyUntil);
    const emergencyEnds = before.characters.map(({ emergencyUntil }) => emergencyUntil);
    expect(isTreatment, 'only a treatment moves the clock').toBe(true);
    expect(dayOf(after.now), 'only a GM lets days pass').toBe(dayOf(before.now));
    expect([...treatmentEnds, ...emergencyEnds, ...before.physicians.map(({ busyUntil }) => busyUntil)]).toContain(
      after.now,
    );
  }
  for (const earlier of before.characters) {
    const later = after.characters.find(({ id }) => id === earlier.id);
    const isHealing = isTreatment || ['remedy use', 'character spare'].includes(call.command);
    if (earlier.health < earlier.max) expect(later.max, 'the maximum of someone hurt').toBe(earlier.max);
    if (earlier.health < earlier.max && !isHealing) expect(later.health).toBeLessThanOrEqual(earlier.health);
    const purchasable = call.command === 'chirurgery buy' ? ['bandages', 'silk', 'kit'] : [];
    for (const [supply, amount] of Object.entries(countSupplies(later)))
      if (!purchasable.includes(supply)) expect(amount, supply).toBeLessThanOrEqual(countSupplies(earlier)[supply]);
    const excess = call.command === 'wound' && call.args.who === earlier.name ? call.args.damage - earlier.health : 0;
    if (rules === 'wfrp1e' && excess > 0 && later.diedAt === null)
      expect(later.ruleState.criticals.at(-1)).toEqual({ value: excess, location: null });
    if (call.command === 'skill forage' && later.busyUntil !== earlier.busyUntil)
      searchEnds.set(later.id, later.busyUntil);
  }
}

describe.each(RULES)('%s', (rules) => {
  test('no sequence of players’ commands gives health, supplies, time or a lesser critical that the rules do not', async () => {
    let doneCount = 0;
    const checkSequence = (session, moves, attempts) => {
      session.play('/campaign rule name:trust-players value:off');
      if (moves.length % 2) session.send(`/advance time:Day ${dayOf(session.now) + 1} 23:50 confirm:true`);
      for (const [name, player] of Object.entries(OWNERS))
        session.send(`/character edit who:${name} player:@${player}`);
      const ownMoves = attempts.map(([template, name, confirms]) => ({
        line: template.replace('$', name) + (confirms && /surgery|skill/.test(template) ? ' confirm:true' : ''),
        speaker: OWNERS[name],
      }));
      const randomMoves = moves.map((move, index) => ({ ...move, speaker: index % 2 ? 'ann' : 'bob' }));
      const searchEnds = new Map();
      for (const move of [...ownMoves, ...randomMoves]) {
        const [call, before] = [callOf(session, move, []), session.ward()];
        session.call(call, move.speaker);
        // Either player says yes to whatever they may.
        for (const player of ['ann', 'bob']) {
          const yes =
            session.last.outcome === 'confirm' && session.last.buttons.find(({ id }) => id.startsWith('yes|'));
          const question = session.last;
          if (yes && session.call(readButton(yes.id), player).outcome === 'refused') session.last = question;
        }
        if (session.last.outcome !== 'done') continue;
        doneCount++;
        expectNoGain(rules, call, before, session.ward(), searchEnds);
      }
    };
    await forEveryEvening(rules, checkSequence, createAttempts(rules));
    expect(doneCount).toBeGreaterThan(100);
  });
});
