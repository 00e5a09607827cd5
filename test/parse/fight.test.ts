import { expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

const NAMES = ['Gunther', 'Mara', 'Jürgen von Halle', 'Guard', 'Guard 2', 'Orc 1', 'Orc 2', 'Broken Tooth'];

const party = (names = NAMES) => sit('wfrp1e', names.map((name) => `${name}: W20 T3`).join('; '));

/** The damage and injuries of everyone who was hurt. */
function outcomeOf(hurt, table = party()) {
  const { outcome, text } = table.call({ command: 'fight', args: { hurt } });
  expect(outcome, text).toBe('done');
  const summary = ({ health, max, afflictions }) =>
    [max - health, ...afflictions.map(({ kind, place }) => `${kind} ${place ?? ''}`.trim())].join(', ');
  const all = table.ward().characters.map((one) => [one.name, summary(one)]);
  return Object.fromEntries(all.filter(([, hits]) => hits !== '0'));
}

test.each([
  'Gunther 8, Mara 6 broken left leg',
  'gun 8;mara 6 BROKEN LEFT LEG;',
  'Gunther: 8\r\nMara: 6 (broken left leg)',
  '- Gunther - 8\n- Mara - 6 - broken left leg',
  '1. Gunther (8)\n2. Mara=6: broken left leg',
  'Gunther takes 8 wounds, and Mara loses 6W, and a broken left leg',
  'Mara 6, left leg broken, Gunther 8',
  'Mara 6 broken left leg and Gunther 8',
  'Mara 6 broken left leg Gunther 8',
  'Gunther 8. Mara 6 broken left leg.',
  'Gunther 8 / Mara 6 broken left leg',
  'Gunther ８，Mara ６ broken left leg',
  'Gunther 5, Mara 6 broken left leg, Gunther 3',
])('a fight is the same however it is written down: %j', (hurt) => {
  expect(outcomeOf(hurt)).toEqual({ Gunther: '8', Mara: '6, broken left leg' });
});

test.each([
  ['Guard 2', { Guard: '2' }],
  ['Guard 2 3', { 'Guard 2': '3' }],
  ['Guard 2 1 bleeding 1', { 'Guard 2': '1, bleeding' }],
  ['Orc 1 2, Orc 2 1', { 'Orc 1': '2', 'Orc 2': '1' }],
  ['von h 0 broken arm', { 'Jürgen von Halle': '0, broken arm' }],
])('the damage is the number after the longest name that exists: %j', (hurt, outcome) => {
  expect(outcomeOf(hurt)).toEqual(outcome);
});

test.each([
  ['Mara 6 broken leg, bleeding, d4, Gunther 1', { Mara: '6, broken leg, bleeding', Gunther: '1' }],
  ['Mara 6, Broken Tooth 2', { Mara: '6', 'Broken Tooth': '2' }],
  ['Mara 6 broken tooth', { Mara: '6, broken tooth' }],
  ['Mara 6 bleeding Gunther 1', { Mara: '6, bleeding', Gunther: '1' }],
  ['Mara 6 bleeding jurgen 1', { Mara: '6, bleeding', 'Jürgen von Halle': '1' }],
])('an injury stays with its patient, and a name begins the next: %j', (hurt, outcome) => {
  expect(outcomeOf(hurt)).toEqual(outcome);
});

test.each(['Smith, John', 'Bonnie and Clyde', '007', '🐺', '李明', '*stars*', '@everyone', "D'Arcy"])(
  'any name can be in a fight: %j',
  (name) => {
    expect(outcomeOf(`Mara 1, ${name} 2`, party(['Mara', name]))).toEqual({ Mara: '1', [name]: '2' });
  },
);

test.each([
  ['Nobody 3', 'no character called “Nobody”'],
  ['Orc 3', '“Orc” could be Orc 1 or Orc 2'],
  ['Orc 1', '“Orc 1”: Give a name and then the damage'],
  ['Mara bleeding', '“Mara bleeding”: Give a name and then the damage'],
  ['Guard 1 broken leg and Mara bleeding', '“Mara bleeding”: Give a name and then the damage'],
  ['Mara 5/10', 'full W is 20, and not 10'],
  ['Mara down to 21', 'cannot raise that to 21'],
  ['Mara takes 4, down to 5', '4 damage does not leave 5'],
  ['Mara broken arm 4', 'Give a name and then the damage'],
  ['Mara 4 broken arm Jo', '“Jo”'],
  ['Mara hit Guard for 4', 'no character called'],
  ['Mara is 4', 'Give a name and then the damage'],
  ['Mara has 4', 'Give a name and then the damage'],
  ['Mara 1.5', '“Mara 1.5”'],
  ['Mara 1d6', '“Mara 1d6”'],
  ['Mara 3 + 4', '“4”'],
  ['Mara 1000', 'up to 999'],
  ['Mara 0', 'needs an injury'],
  ['Mara 2 stuned', '“stuned”'],
])('one bad part is named, and none of the fight is recorded: %j', (part, cause) => {
  expect(party().refuses(`/fight hurt:Gunther 8, ${part}`).text).toContain(cause);
});

test.each([
  ...['Mara hit for 4pts', 'Mara -4', 'Mara was hit for 4 in the body', 'Mara 4 wounds lost', 'Mara down 4'],
  ...['Mara takes 4 points of damage', 'Mara 4 wound points'],
  ...['Mara down to 16', 'Mara 16/20', 'Mara 16 of 20', 'Mara now 16', 'Mara has 16 left', 'Mara 20 -> 16'],
  ...['Mara from 20 to 16', 'Mara takes 4, down to 16', 'Mara 1, Mara down to 16', 'Mara 4, Gunther unhurt'],
  ...[
    'Mara 4 left arm',
    'Mara hit in the left arm for 4',
    'Mara 4 from the troll',
    'Mara 4 by Orc 2',
    'Mara 4 no injury',
  ],
])('damage, or the health that it leaves, is read as it is reported: %j', (hurt) => {
  expect(outcomeOf(hurt)).toEqual({ Mara: '4' });
});

test.each(['Gunther and Mara 2', 'Gunther & Mara take 2', 'Gunther, Mara 2 each', 'Gunther and Mara down to 18'])(
  'names that are joined share one outcome: %j',
  (hurt) => {
    expect(outcomeOf(hurt)).toEqual({ Gunther: '2', Mara: '2' });
  },
);

test.each(['Mara dead', 'Mara is dead. Guard 1.', 'Mara killed by Gunther'])('death needs no damage: %j', (hurt) => {
  const table = party();
  table.play(`/fight hurt:${hurt}`);
  expect([table.who('Mara').state, table.who('Gunther').state]).toEqual(['dead', 'well']);
});

test('a location with no injury is where a waiting critical lands', () => {
  const table = party();
  table.play('/fight hurt:Mara 21 left arm');
  expect(table.play('/critical who:Mara roll:00').text).toContain('left arm');
});

test('in AD&D a bare minus could be the hp that are left, so both spellings are shown, and each works', () => {
  const table = sit('adnd', 'Pip hp9; Brom hp9');
  expect(table.refuses('/fight hurt:Pip -3').text).toContain('“Pip 3” for damage, or “Pip down to -3”');
  table.play('/fight hurt:Pip 3, Brom down to -3');
  expect([table.who('Pip').health, table.who('Brom').health]).toEqual([6, -3]);
});

test('two hits on one patient are one melee', () => {
  const table = sit('adnd', 'Hrolf hp30; Odo hp18 Healing60 Chirurgery60 basic kit bandages1');
  table.play('/fight hurt:Hrolf 4, Hrolf 5', '/chirurgery operate patient:Hrolf roll:1');
  expect(table.who('Hrolf').health).toBe(24);
});
