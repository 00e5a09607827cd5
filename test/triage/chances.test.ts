import { expect, test } from 'vitest';
import { carryOutTriage } from '../../src/core/triage/triage.ts';
import { originOf } from '../../src/terminal/session.ts';
import { contextOf } from '../support/context.ts';
import { sit } from '../support/sitting.ts';

const survival = (table) =>
  Object.fromEntries(
    table.app
      .facts(originOf(), true)
      .characters.flatMap(({ name, survival }) => (survival === undefined ? [] : [[name, survival]])),
  );

const PARTY = 'Johann W7 T3; Harbull W5 T2 Int39 Surgery';
const ON_ZERO = '/wound who:Johann damage:7 injury:bleeding';
const STAUNCH = '/surgery stop-bleeding patient:Johann roll:1';

test.each([
  ['is staunched 56% of the time and then passes 39%', [ON_ZERO], 22],
  ['has only the operation left', [ON_ZERO, STAUNCH], 39],
  ['must live through a round first, after a failure', [ON_ZERO, '/surgery stop-bleeding patient:Johann roll:100'], 11],
  ['is operated on in the field, which does not touch staunching', [ON_ZERO, '/scene place:field'], 11],
  ['needs two operations', ['/wound who:Johann damage:1 injury:bleeding, severed hand', STAUNCH], 15],
  ['has two rounds under bleed-out 2', ['/campaign rule name:bleed-out value:2', ON_ZERO], 24],
  ['has a physician who asks no fee', [ON_ZERO, STAUNCH, '/physician hire skill:80'], 80],
  ['has a better physician who asks a fee', [ON_ZERO, STAUNCH, '/physician hire skill:80 fee:2 GC'], 80],
  ['has a worse physician', [ON_ZERO, STAUNCH, '/physician hire skill:30 fee:2 GC'], 39],
  ['has no surgeon', [ON_ZERO, '/character edit who:Harbull stats:no Surgery, Heal Wounds'], 0],
  ['has a surgeon who is away', [ON_ZERO, STAUNCH, '/character edit who:Harbull away:true'], 0],
  ['has a surgeon who is hidden', [ON_ZERO, STAUNCH, '/character edit who:Harbull hidden:true'], 0],
  [
    'has a disease that one try at Cure Disease may end',
    [
      '/character edit who:Harbull stats:Cure Disease',
      '/clock add who:Johann label:Fever time:3 hours ends:dead type:disease',
    ],
    42,
  ],
])('Johann, who %s, has that chance of living', (_, lines, percent) => {
  const table = sit('wfrp1e', PARTY);
  const plan = table.play(...lines, '/triage');
  expect(survival(table)).toEqual({ Johann: percent });
  expect(plan.text).toContain(`Johann: ${percent}% to live`);
});

test('where no surgeon is at hand, the plan still staunches, and says what is missing', () => {
  const { text } = sit('wfrp1e', 'Johann W7 T3; Pip W5 T2 Int39 Heal Wounds').play(ON_ZERO, '/triage');
  expect(text).toMatch(/0% to live \(56% to stop bleeding in time\)\. Needs an operation.*1\. Pip stops Johann’s/s);
});

test.each([
  ['hidden', '/character edit who:Johann hidden:true'],
  ['away', '/character edit who:Johann away:true'],
])('someone %s gets no odds and no treatment, and the plan says that they bleed on', (_, line) => {
  const table = sit('wfrp1e', `${PARTY}; Mara W3/6 T3`);
  const { text } = table.play(ON_ZERO, line, '/triage');
  expect(survival(table)).toEqual({});
  expect(text).toContain('Triage leaves out Johann, who may bleed to death meanwhile.');
  expect(text).not.toMatch(/Johann’s|Johann:/);
});

test('in AD&D, those whom a free hand reaches in time live, and the rest do not', () => {
  const table = sit('adnd', 'Odo hp9; Ada hp9; Bo hp9; Cy hp9');
  table.play('/fight hurt:Ada 9, Bo 18, Cy 18');
  expect(survival(table)).toEqual({ Ada: 100, Bo: 100, Cy: 0 });
});

test('a plan rolls none of the campaign’s dice, and is the same under any secret', () => {
  const plans = ['one', 'two'].map((seed) => sit('wfrp1e', PARTY, { seed }).play(ON_ZERO, '/triage'));
  expect(plans[0].rolls).toEqual([]);
  expect(plans[0].text).toBe(plans[1].text);
});

const crowd = (size) => Array.from({ length: size }, (_, index) => `Man ${index + 1}`);

test.each([
  ['three bleeders', 'Johann 6 bleeding d4, Man 1 9 bleeding, Man 2 4 severed hand', 600, 0.06],
  ['a head wound that kills in rounds', 'Johann 7 critical head 12, Man 1 9 bleeding', 600, 0.06],
  [
    'nine bleeders, who are too many to search',
    crowd(9)
      .map((name, index) => `${name} ${9 - index} bleeding`)
      .join(', '),
    200,
    0.15,
  ],
])('with %s, each chance is how often carrying out the plan saves them', (_, hurt, plays, tolerance) => {
  const men = crowd(9).map((name) => `${name}: W9 T3`);
  const table = sit('wfrp1e', `Johann W7 T3; Elsa W6 T3 Int60 Surgery; Pip W5 T2 Int35 Heal Wounds; ${men.join('; ')}`);
  table.play(`/fight hurt:${hurt}`);
  const [shown, start] = [survival(table), table.ward()];
  const lived = {};
  for (let play = 0; play < plays; play++) {
    const context = { ...contextOf(structuredClone(start), { secret: `play ${play}` }), ask() {} };
    carryOutTriage(context, false);
    for (const { name, diedAt } of context.ward.characters)
      lived[name] = (lived[name] ?? 0) + Number(diedAt === null) / plays;
  }
  expect(Object.keys(shown).length).toBeGreaterThan(1);
  for (const [name, percent] of Object.entries(shown))
    expect(Math.abs(lived[name] - percent / 100), `${name}: ${percent}% against ${lived[name]}`).toBeLessThan(
      tolerance,
    );
});
