import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readButton } from '../../src/app/index.ts';
import { dump, scratch } from '../support/database.ts';
import { DAY, sit } from '../support/sitting.ts';

const PARTIES = {
  wfrp1e: 'Mara W9 T1 Fate2; Pip W9 T1; Elsa W6 T3 Int55 Surgery',
  adnd: 'Mara hp30 Str5; Pip hp20 Str16; Berra hp9 Str9 Foraging50; Odo hp18 Healing60 Chirurgery60 advanced kit bandages9',
};
const BLEED = '/wound who:Mara damage:1 injury:bleeding';
const STAUNCH = '/surgery stop-bleeding patient:Mara roll:1';
const BREAK = '/wound who:Mara damage:1 injury:broken leg';

const STEPS = {
  wfrp1e: [
    ['55% Stop Mara’s bleeding · Elsa', BLEED],
    ['65% Set Mara’s leg · Elsa', BREAK],
    ['55% Try again · Elsa', BREAK, '/surgery set-limb patient:Mara roll:100'],
    ['55% Treat Mara’s heavy wounds · Elsa', '/wound who:Mara damage:8'],
    ['55% Treat Mara’s light wounds · Elsa', '/wound who:Mara damage:1', '/ward'],
    ['55% Attend Mara daily · Elsa', '/wound who:Mara damage:4'],
    ['55% Attend everyone daily · Elsa', '/fight hurt:Mara 4, Pip 4'],
    ['Spend a Fate Point · Mara', BLEED, STAUNCH, '/surgery severe-wounds patient:Mara roll:100'],
    ['This is me: Mara', '@ann /status'],
    ['Get up and about · Mara', '/wound who:Mara damage:4', '/status who:Mara'],
    ['+1 round', BLEED],
    ['GM: carry out this plan', BREAK, '/triage'],
    ['GM: only stop the bleeding', BLEED, '/triage'],
    ['GM: we are in the field (−20)', '/fight hurt:Mara 1'],
    ...['+1 day', 'Until the next event', 'Until all are fit', 'Undo'].map((step) => [
      step,
      '/wound who:Mara damage:4',
    ]),
    ['Stop short of the danger', BREAK, '/advance time:30'],
    ['Yes, go ahead', BREAK, '/advance time:30'],
    ['No', BREAK, '/advance time:30'],
    ['Redo', BREAK, BLEED, '/undo', '/undo'],
    ['Count weeks of 8 days', '/campaign date calendar:imperial'],
    ['⚠ 20% Mara dies · Roll +1 critical', '/wound who:Mara damage:10'],
    ['⚠ 50% Mara dies · Sudden Death', '/wound who:Mara damage:10'],
    ['Mara’s critical is dealt with', '/wound who:Mara damage:10'],
    ['Fate Point: keep Mara’s hand', '/wound who:Mara damage:1 injury:severed hand'],
    ['5% Test Mara for infection', '/wound who:Mara damage:1 injury:bite'],
    ['Cure Severe Wound on Mara · Pip', '/remedy give who:Pip what:Cure Severe count:5', '/wound who:Mara damage:8'],
    ['Hire Schulz again', '/physician hire name:Schulz', '/physician dismiss'],
  ],
  adnd: [
    ['Bind Mara’s wounds · Odo', '/wound who:Mara damage:31'],
    ['60% Operate on Mara · Odo', '/wound who:Mara damage:9'],
    ['40% Operate on Mara, held · Odo', '/wound who:Mara damage:20', '/chirurgery operate patient:Mara'],
    ['60% Set Mara’s leg · Odo', BREAK],
    ['60% Repair Mara’s critical wound · Odo', '/wound who:Mara damage:1 injury:critical chest'],
    ['Buy 10 bandages · Odo', '/character edit who:Odo stats:bandages0'],
    ['Bed rest for everyone', '/fight hurt:Mara 4, Pip 4'],
    ['GM: it is there · Berra', '/skill forage who:Berra'],
    ['GM: it is not there · Berra', '/skill forage who:Berra'],
    ['Try another area', '/skill forage who:Berra present:false'],
  ],
};

describe.each(Object.keys(STEPS))('in %s', (rules) => {
  const rows = STEPS[rules].map(([label, ...lines]) => ({ label, lines }));

  test.each(rows)('“$label” is offered, and two GMs who press it act once', ({ label, lines }) => {
    const table = sit(rules, PARTIES[rules]);
    table.play('/campaign gm who:@gus');
    const card = lines.map((line) => table.send(line)).at(-1);
    expect(card.labels).toContain(label);
    expect(table.press(label, { on: card }).outcome).toBe('done');

    const after = dump(table.db);
    for (const as of ['gm', 'gus']) {
      const again = table.press(label, { on: card, as });
      expect(again).toMatchObject({ outcome: 'refused', private: true });
      expect(again.text).toMatch(/^The ward on .*nothing was done\. This is how things stand now.*Mara/s);
    }
    expect(dump(table.db)).toEqual(after);
  });
});

test('treatments are offered most urgent first, and then triage, time, the scene and undo', () => {
  const table = sit('wfrp1e', `Otto W9 T1; Gunther W9 T1; ${PARTIES.wfrp1e}`);
  const { labels } = table.play('/fight hurt:Otto 1, Gunther 8, Mara 1 broken leg, Pip 1 bleeding');
  expect(labels.map((label) => label.replace(/^\d+% |’.*| daily.*/g, ''))).toEqual([
    ...['Stop Pip', 'Set Mara', 'Treat Gunther', 'Treat Otto'],
    ...['Attend everyone', 'Triage: plan it all', '+1 round', 'GM: we are in the field (−20)'],
    ...['We are in a shelter (−10)', 'We are in a desperate spot', 'Undo'],
  ]);
});

test('a card’s other buttons still work when one has gone stale', () => {
  const table = sit('wfrp1e', PARTIES.wfrp1e);
  const on = table.play('/fight hurt:Mara 8, Pip 1 broken leg');
  const outcomes = ['Treat Mara', 'Treat Mara', 'Set Pip', 'Attend everyone'].map(
    (label) => table.press(label, { on }).outcome,
  );
  expect(outcomes).toEqual(['done', 'refused', 'done', 'done']);
});

test('buttons and questions work days later, after the database has been reopened', () => {
  const path = join(scratch(), 'sawbones.db');
  const before = sit('wfrp1e', PARTIES.wfrp1e, { path });
  const card = before.play(BREAK);
  before.play('/advance time:3');
  const question = before.asks('/advance time:30');
  before.db.close();

  const table = sit(undefined, undefined, { path });
  expect(table.press('Set Mara’s leg', { on: card }).outcome).toBe('done');
  expect(table.press('Yes', { on: question }).outcome).toBe('done');
  expect(table.now).toBeGreaterThanOrEqual(33 * DAY);
});

test('an undo button takes back only the action that it came with', () => {
  const table = sit('wfrp1e', PARTIES.wfrp1e);
  const on = table.play('/wound who:Mara damage:1');
  table.play('/wound who:Pip damage:1');
  expect(table.press('Undo', { on }).outcome).toBe('refused');
});

test.each([
  ['was removed', ['/character remove who:Newt']],
  ['was undone, and whose number is another’s', ['/undo', '/character add name:Other stats:W3/9 T1']],
  ['was in an erased campaign', ['/campaign erase confirm:true', '/campaign start rules:adnd']],
])('a button for someone who %s does nothing', (_, lines) => {
  const table = sit('wfrp1e', PARTIES.wfrp1e);
  const on = table.play('/character add name:Newt stats:W3/9 T1');
  table.play(...lines);
  for (const label of ['This is me', 'Treat Newt']) expect(table.press(label, { on }).outcome).toBe('refused');
});

test('a start button starts one campaign', () => {
  const table = sit();
  const on = table.refuses('/ward');
  expect(['Start: AD&D', 'Start: WFRP'].map((label) => table.press(label, { on }).outcome)).toEqual([
    'done',
    'refused',
  ]);
});

test.each(['', 'nonsense|x', 'advance||time=1', 'wound||who=#1|damage=1', 'yes||id=0', 'ward||x=y', 'log||entry=999'])(
  'the made-up button “%s” is refused',
  (id) => expect(sit('wfrp1e', PARTIES.wfrp1e).call(readButton(id)).outcome).toBe('refused'),
);

test('a request that is delivered twice counts once', () => {
  const table = sit('wfrp1e', PARTIES.wfrp1e);
  const request = { address: { guild: 'terminal', channel: 'terminal' }, user: { id: 'gm', gm: true }, id: '1' };
  const answers = [1, 2].map(() => table.app.execute({ ...request, command: 'advance', args: { time: '1' } }));
  expect([answers[0].outcome, answers[1], table.now]).toEqual(['done', undefined, DAY]);
});
