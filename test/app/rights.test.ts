import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { parseCall } from '../../src/terminal/line.ts';
import { dump } from '../support/database.ts';
import { sit } from '../support/sitting.ts';
import { member } from './server.ts';

const SETUPS = {
  wfrp1e: [
    '/character roster list:Elsa W6 T3 Int55 Surgery; Mara W9 T3 Fate1; Pip W5 T2',
    ...['Elsa', 'Mara'].map((name) => `/character edit who:${name} player:@owner`),
  ],
  adnd: [
    '/character add name:Odo player:@owner stats:hp18 Level3 Healing60 Chirurgery72 advanced kit bandages5 Enemy Reading50 Feign Sleep50 Foraging50',
    '/character add name:Pip stats:hp30 Str10',
  ],
};

const GM = ['gm'];
const OWN = ['gm', 'owner'];
const TABLE = ['gm', 'owner', 'player', 'neighbour'];
const ALL = [...TABLE, 'stranger'];

const hurt = (how) => `/wound who:Pip damage:${how}`;
const STAUNCH = '/surgery stop-bleeding patient:Pip roll:1';
const AILMENT = '/clock add who:Pip label:Pox time:3 type:disease';
const OVERKILL = '/wound who:Mara damage:10';
const DRAUGHT = '/remedy give who:Mara what:Draught heals:d4';
const HIRE = '/physician hire name:Schulz';
const KILL = ['/wound who:Mara damage:9 injury:bleeding', '/advance time:1 hour confirm:true'];

/** A line, who may give it, and what the GM does first. */
const LINES = {
  wfrp1e: [
    ['/status who:Mara', TABLE],
    ['/ward', TABLE],
    ['/ward pin:true', GM],
    ['/timeline', TABLE],
    ['/log', TABLE],
    ['/help', ALL],
    ['/wound who:Mara damage:1', OWN],
    ['/fight hurt:Mara 1', GM],
    ['/fight', GM],
    ['/triage', TABLE, hurt(1)],
    ['/triage go:true', GM, hurt(1)],
    ['/surgery choose', TABLE, hurt(1)],
    ['/heal who:Mara amount:1', GM],
    ['/surgery heavy-wounds patient:Pip healer:Elsa', OWN, hurt(5)],
    ['/surgery light-wounds patient:Pip', OWN, hurt(1)],
    ...['roll:1', 'die:1', 'modifier:10'].map((option) => [`/surgery light-wounds patient:Pip ${option}`, GM, hurt(1)]),
    ['/surgery stop-bleeding patient:Pip', OWN, hurt('1 injury:bleeding')],
    ['/surgery severe-wounds patient:Pip', OWN, hurt('1 injury:bleeding'), STAUNCH],
    ['/surgery severe-wounds patient:Pip confirm:true', GM, hurt('1 injury:bleeding'), STAUNCH],
    ['/surgery amputation patient:Pip', OWN, hurt('1 injury:severed hand'), STAUNCH],
    ['/surgery set-limb patient:Pip', OWN, hurt('1 injury:broken leg')],
    ['/surgery care patient:everyone', OWN, hurt(1)],
    ['/surgery end-care patient:Pip', OWN, hurt(1), '/surgery care patient:Pip'],
    ['/surgery aid patient:Pip', OWN, hurt('1 injury:broken ribs')],
    ['/surgery cure-disease patient:Pip', OWN, '/character edit who:Elsa stats:Cure Disease', AILMENT],
    ['/critical who:Mara', OWN, OVERKILL],
    ...['value:1', 'location:head', 'roll:1', 'result:1', 'chart:none', 'dice:1'].map((option) => [
      `/critical who:Mara ${option}`,
      GM,
      OVERKILL,
    ]),
    ['/expose who:Mara to:red-pox', GM],
    [DRAUGHT, GM],
    ['/remedy use patient:Pip what:Draught', OWN, DRAUGHT, hurt(1)],
    ['/remedy use patient:Pip what:Draught from:Mara', OWN, DRAUGHT, hurt(1)],
    ['/remedy use patient:Pip what:Draught die:1', GM, DRAUGHT, hurt(1)],
    ['/remedy use patient:Pip what:Cure Severe Wound', GM, hurt(1)],
    [HIRE, GM],
    ['/physician dismiss', GM, HIRE],
    ['/surgery light-wounds patient:Mara healer:Schulz', OWN, HIRE, '/wound who:Mara damage:1'],
    ['/surgery light-wounds patient:Pip healer:Schulz', GM, HIRE, hurt(1)],
    ['/character spare who:Mara injury:hand', OWN, '/wound who:Mara damage:1 injury:severed hand'],
    ['/rest who:Mara mode:bed', OWN],
    ['/rest who:everyone mode:bed', GM],
    ['/scene place:field', GM],
    ['/advance time:1', GM],
    [AILMENT, GM],
    ['/clock set who:Pip clock:Pox time:1', GM, AILMENT],
    ['/clock remove who:Pip clock:Pox', GM, AILMENT],
    ['/undo', GM],
    ['/redo', GM, '/undo'],
    ['/campaign start rules:adnd', ['stranger']],
    ['/campaign gm who:@player', GM],
    ['/campaign rule', GM],
    ['/campaign rule name:trust-players value:on', GM],
    ['/campaign date date:Day 9', GM],
    ['/campaign unlink', GM],
    ['/campaign export', GM],
    ['/campaign erase', GM],
    ['/character add name:New stats:W5 T3', TABLE],
    ['/character add name:New stats:W5 T3 player:@owner', OWN],
    ['/character add name:New stats:W5 T3 hidden:true', GM],
    ['/character add name:New stats:W5 T3 NPC', GM],
    ['/character roster list:New W5 T3', GM],
    ...['stats:W10', 'name:Marah', 'release:true'].map((change) => [`/character edit who:Mara ${change}`, OWN]),
    ...['stats:Fate2', 'player:@player', 'hidden:true'].map((change) => [`/character edit who:Mara ${change}`, GM]),
    ['/character edit who:Mara stats:T4', GM, ...KILL],
    ['/character claim who:Pip', TABLE],
    ['/character claim who:Mara', []],
    ['/character claim who:Pip', [], '/character edit who:Pip hidden:true'],
    ['/character claim who:Pip', [], '/character edit who:Pip stats:NPC'],
    ['/character remove who:Mara', GM],
    ['/character spare who:Mara', OWN, ...KILL],
    ['/character spare who:Mara die:1', GM, ...KILL],
    ['/character spare who:Mara', GM, '/character edit who:Mara stats:Fate0', ...KILL],
    ['/forget-me', ALL],
  ],
  adnd: [
    ['/chirurgery operate patient:Pip', OWN, hurt(9)],
    ['/chirurgery choose', TABLE, hurt(9)],
    ['/chirurgery operate patient:Pip anaesthetic:true', GM, hurt(20)],
    ['/chirurgery set-bone patient:Pip', OWN, hurt('1 injury:broken arm')],
    ['/chirurgery critical patient:Pip', OWN, hurt('1 injury:critical chest')],
    ['/chirurgery bind patient:Pip', OWN, hurt(30)],
    ['/chirurgery care patient:Pip', OWN, hurt(9)],
    ['/chirurgery end-care patient:Pip', OWN, hurt(9), '/chirurgery care patient:Pip'],
    ['/chirurgery buy who:Odo item:silk', OWN],
    ...['read-enemy', 'feign-sleep', 'detect-sleep', 'forage'].map((skill) => [`/skill ${skill} who:Odo`, OWN]),
    ['/skill forage who:Odo present:true', GM],
  ],
};

const ASKED = ['/wound who:Mara damage:1 injury:bleeding', '/surgery stop-bleeding patient:Mara roll:1'];

/** A button, who may press it, and the GM's lines that lead to it. */
const BUTTONS = {
  wfrp1e: [
    ['Treat Pip’s light wounds', OWN, hurt(1)],
    ['Try again', OWN, hurt('1 injury:broken leg'), '/surgery set-limb patient:Pip roll:100'],
    ['Attend Pip daily', OWN, hurt(1)],
    ['Spend a Fate Point', OWN, ...KILL],
    ['⚠ 20% Mara dies', OWN, OVERKILL],
    ...['⚠ 50% Mara dies', 'Mara’s critical'].map((label) => [label, GM, OVERKILL]),
    ['Draught on Pip', OWN, DRAUGHT, hurt(1)],
    ['Hire Schulz again', GM, HIRE, '/physician dismiss'],
    ['This is me: Pip', TABLE, '/character remove who:Pip', '/character add name:Pip stats:W5 T2'],
    ['Get up and about', OWN, '/wound who:Mara damage:1', '/status who:Mara'],
    ['Triage', TABLE, hurt(1)],
    ['GM: carry out', GM, hurt(1), '/triage'],
    ['GM: we are in the field', GM, '/fight hurt:Pip 1'],
    ['+1 round', GM, hurt('1 injury:bleeding')],
    ...['+1 day', 'Until the next event', 'Until all are fit', 'Undo'].map((label) => [label, GM, hurt(1)]),
    ['Stop short of the danger', GM, ...ASKED, '/advance time:3'],
    ['Redo', GM, '/undo'],
    ['Count weeks of 8 days', GM, '/campaign date calendar:imperial'],
    ['Add the party', GM, ...Array(3).fill('/undo'), '/ward'],
    ['All commands', ALL, '/help'],
    ['Older entries', TABLE, ...Array(15).fill('/advance time:1 round'), '/log'],
    ['Show hidden numbers', GM, '/character edit who:Pip hidden:true', '/log'],
    ...['Yes', 'No'].flatMap((label) => [
      [label, OWN, ...ASKED, '/surgery severe-wounds patient:Mara'],
      [label, GM, ...ASKED, '/advance time:3'],
      [label, GM, '/campaign erase'],
    ]),
  ],
  adnd: [
    ['Operate on Pip', OWN, hurt(9)],
    ['Buy 10 bandages', OWN, '/character edit who:Odo stats:bandages0'],
    ['Bed rest for Odo', OWN, '/wound who:Odo damage:1'],
    ['Bed rest for everyone', GM, '/fight hurt:Odo 1, Pip 1'],
    ['GM: it is there', GM, '/skill forage who:Odo'],
    ['Try another area', OWN, '/skill forage who:Odo present:false'],
  ],
};

/** The neighbour is the GM of another channel. The stranger has the GM's own id, and every right, in another server. */
function seat(rules, name, preparations = []) {
  const table = sit();
  const gm = member(table, 'gm');
  member(table, 'neighbour', { channel: 'next-door' }).play(`/campaign start rules:${rules}`);
  gm.play(`/campaign start rules:${rules}`, ...SETUPS[rules]);
  member(table, 'gm', { channel: 'annexe' }).play('/campaign link campaign:ward');
  for (const line of preparations) expect(gm.send(line).outcome, table.last.text).not.toBe('refused');
  const caller = name === 'stranger' ? member(table, 'gm', { guild: 'abroad', manager: true }) : member(table, name);
  return { table, caller, gm };
}

/** Those who get their way. The rest must be refused in private, with nothing changed. */
async function whoMay(rules, preparations, attempt) {
  const allowed = [];
  for (const name of ALL) {
    const { table, ...seats } = seat(rules, name, preparations);
    const before = dump(table.db);
    const answer = await attempt(seats.caller, table, seats.gm);
    if (answer.outcome !== 'refused') allowed.push(name);
    else expect([answer.private, dump(table.db)]).toEqual([true, before]);
  }
  return allowed;
}

const rowsOf = (rows) => rows.map(([what, who, ...first]) => ({ what, who, first }));

describe.each(Object.keys(SETUPS))('in %s', (rules) => {
  test.each(rowsOf(LINES[rules]))('$what is for $who', async ({ what, who, first }) => {
    expect(await whoMay(rules, first, (caller) => caller.send(what))).toEqual(who);
  });

  test.each(rowsOf(BUTTONS[rules]))('the button $what is for $who', async ({ what, who, first }) => {
    const press = (caller, { last }) =>
      caller.click(last.buttons.find(({ label }) => label.replace(/^\d+% /, '').startsWith(what)));
    expect(await whoMay(rules, first, press)).toEqual(who);
  });
});

const ATTEMPTS = {
  'campaign link': {
    who: GM,
    attempt: ({ origin }, table) =>
      member(table, origin.user.id, { ...origin.address, channel: 'new' }).send('/campaign link campaign:#2'),
  },
  'character import': {
    who: GM,
    attempt: ({ origin }, table) => table.call({ ...origin, command: 'character import', args: { file: 'New W5 T3' } }),
  },
  'campaign import': {
    who: ['gm', 'stranger'],
    async attempt({ origin }, table, gm) {
      const file = String(await gm.file('/campaign export'));
      return table.call({ ...origin, command: 'campaign import', args: { file } });
    },
  },
};

test.each(Object.entries(ATTEMPTS))('/%s over or from a campaign is for its GM', async (_, { who, attempt }) => {
  expect(await whoMay('wfrp1e', [], attempt)).toEqual(who);
});

test('every command has its rights tried', () => {
  const lines = Object.values(LINES).flat();
  const tried = [...lines.map(([line]) => parseCall(COMMANDS, line).command), ...Object.keys(ATTEMPTS)];
  expect(new Set(tried)).toEqual(new Set(COMMANDS.map(({ name }) => name)));
});

test.each([
  ['/heal who:Pip amount:1', 'done'],
  ['/surgery light-wounds patient:Pip roll:1 die:1 modifier:5', 'done'],
  ['/advance time:1', 'refused'],
  ['/wound who:Pip damage:1', 'refused'],
  ['/character edit who:Mara stats:Fate5', 'refused'],
])('with trust-players, a player’s %s is %s', (line, outcome) => {
  const { caller } = seat('wfrp1e', 'owner', [hurt(2), '/campaign rule name:trust-players value:on']);
  expect(caller.send(line).outcome).toBe(outcome);
});
