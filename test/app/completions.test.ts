import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { publicOptions } from '../../src/app/index.ts';
import { originOf } from '../../src/terminal/session.ts';
import { sit } from '../support/sitting.ts';
import { evening, RULES } from './evenings.ts';

const choices = (table, command, option, args = {}, speaker?) =>
  table.app.complete({ ...originOf(speaker), command, args }, option);

const values = (...request) => choices(...request).map(({ value }) => value);

const OPTIONS = COMMANDS.flatMap((command) =>
  publicOptions(command.options).map(([name, option]) => ({ command: command.name, name, option })),
);

function hurtParty() {
  const table = sit(
    'wfrp1e',
    'Daniel W9 T1; Dan W9 T1; Jürgen von Halle W9 T1; Mara W9 T1; Anna W6 T3 Int30 Heal Wounds',
  );
  table.play('@bob /character add name:Elsa stats:W6 T3 Int55 Surgery', '/clock add who:Mara label:Pox time:2');
  table.play('/fight hurt:Dan 1, Jürgen 8, Mara 1 broken leg dislocated arm, Daniel 1 bleeding');
  return table;
}

test('every option that names something completes', () => {
  const naming = /^(who|patient|healer|from|what|ailment|limb|clock|injury|time|cure|to|holders|campaign|topic|value)$/;
  const silent = OPTIONS.filter(
    ({ name, option }) => naming.test(name) && option.type === 'text' && !option.complete && !option.choices,
  );
  expect(silent).toEqual([]);
});

test.each([...RULES, undefined])('in %s, every option completes any text within Discord’s limits', (rules) => {
  const table = rules ? evening(rules) : sit();
  const found = OPTIONS.flatMap(({ command, name }) =>
    ['', 'g', '#1', '(', '1d', 'x'.repeat(100)].map((typed) =>
      choices(table, command, name, { who: 'Mara', patient: 'Mara', [name]: typed }),
    ),
  );
  expect(Math.max(...found.map(({ length }) => length))).toBe(25);
  expect(
    found
      .flat()
      .flatMap(Object.values)
      .filter((text) => !/^.{1,100}$/.test(text)),
  ).toEqual([]);
});

test.each([
  ['status', 'who', {}, ['Daniel', 'Mara', 'Jürgen von Halle', 'Dan', 'Anna', 'Elsa']],
  ['status', 'who', { who: 'dan' }, ['Dan', 'Daniel']],
  ['status', 'who', { who: 'JURGEN v' }, ['Jürgen von Halle']],
  ['surgery heavy-wounds', 'patient', {}, ['Jürgen von Halle', 'Daniel', 'Mara', 'Dan', 'Anna', 'Elsa']],
  ['surgery care', 'patient', { patient: 'e' }, ['everyone', 'Elsa']],
  ['surgery stop-bleeding', 'healer', {}, ['Elsa', 'Anna']],
  ['surgery set-limb', 'healer', {}, ['Elsa']],
  ['surgery set-limb', 'limb', { patient: 'mar' }, ['broken leg', 'dislocated arm']],
  ['surgery set-limb', 'limb', {}, []],
  ['heal', 'to', { who: 'Mara', cure: 'broken' }, ['strapped', 'permanent']],
  ['clock set', 'clock', { who: 'Mara' }, ['Pox', 'limb-lost (broken leg)', 'limb-lost (dislocated arm)']],
  ['clock remove', 'clock', { who: 'Mara' }, ['Pox']],
  ['wound', 'injury', { injury: 'broken' }, ['broken', 'broken left leg', 'broken ribs']],
  ['advance', 'time', { time: '36h' }, ['36h']],
  ['campaign rule', 'name', { name: 'care' }, ['care-pass', 'care-fail']],
  ['campaign rule', 'value', { name: 'trust-players' }, ['off', 'on']],
  ['character spare', 'injury', { who: 'Mara' }, ['broken leg', 'dislocated arm']],
  ['surgery cure-disease', 'ailment', { patient: 'Mara' }, ['Pox']],
  ['remedy use', 'what', { what: 'sev' }, ['Cure Severe Wound']],
])('/%s %s with %j suggests %j', (command, option, args, expected) => {
  expect(values(hurtParty(), command, option, args)).toEqual(expected);
});

test('an empty query has suggestions for injuries, times and house rules', () => {
  const table = hurtParty();
  const asked = [
    ['wound', 'injury'],
    ['advance', 'time'],
    ['clock add', 'time'],
    ['campaign rule', 'name'],
  ];
  expect(asked.map((request) => values(table, ...request)[0])).toEqual([
    'broken left leg',
    '1 day',
    '1 day',
    'bleed-out',
  ]);
});

test('a player is suggested only what they may use', () => {
  const table = hurtParty();
  expect(values(table, 'rest', 'who', {}, 'bob')).toEqual(['Elsa']);
  expect(values(table, 'surgery stop-bleeding', 'healer', {}, 'bob')).toEqual(['Elsa']);
  expect(values(table, 'character claim', 'who', {}, 'bob')).not.toContain('Elsa');
  expect(values(table, 'clock set', 'clock', { who: 'Mara' }, 'bob')).toEqual([]);
});

test('a suggestion that comes back with its hint still names the character', () => {
  const table = hurtParty();
  const [{ name }] = choices(table, 'wound', 'who', { who: 'Mara' });
  expect(name).toMatch(/8\/9, severely wounded/);
  expect(table.call({ command: 'wound', args: { who: name, damage: '1' } }).title).toBe('Mara is wounded');
});

test('two injuries of one name can each be chosen', () => {
  const table = sit('wfrp1e', 'Mara W9 T1');
  table.play(...Array(2).fill('/wound who:Mara damage:0 injury:broken rib'));
  const [first] = table.ward().characters[0].afflictions;
  table.play(`/heal who:Mara cure:${values(table, 'heal', 'cure', { who: 'Mara' })[1]}`);
  expect(table.ward().characters[0].afflictions).toEqual([first]);
});

test.each([
  ['heal', 'cure', {}],
  ['clock set', 'clock', { time: '1 day' }],
])('a suggestion for /%s works when Discord sends its label, for twins too', (command, option, rest) => {
  const after = (index, part) => {
    const table = sit('wfrp1e', 'Mara W6 T3');
    table.play('/wound who:Mara damage:1 injury:broken arm', '/wound who:Mara damage:1 injury:broken arm');
    const choice = table.app.complete({ ...originOf(), command, args: { who: 'Mara' } }, option)[index];
    expect(table.call({ command, args: { who: 'Mara', [option]: choice[part], ...rest } }).outcome).toBe('done');
    return table.ward();
  };
  for (const index of [0, 1]) expect(after(index, 'name')).toEqual(after(index, 'value'));
  expect(after(0, 'name')).not.toEqual(after(1, 'name'));
});
