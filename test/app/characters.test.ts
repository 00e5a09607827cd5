import { expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

const playerOf = (table, name) => table.ward().characters.find((one) => one.name === name).player;

test.each([
  ['a player’s character is their own', '@ann /character add name:Mara stats:W6 T3', 'ann'],
  ['a GM’s character has no player', '/character add name:Mara stats:W6 T3', null],
  ['a GM can name the player', '/character add name:Mara stats:W6 T3 player:@bob', 'bob'],
])('%s', (_, line, player) => {
  const table = sit('wfrp1e');
  table.play(line);
  expect(playerOf(table, 'Mara')).toBe(player);
});

test('two characters cannot share a name, whatever its case or accents', () => {
  const table = sit('wfrp1e', 'Jürgen W6 T3; Mara W6 T3');
  for (const line of ['/character add name:JURGEN stats:W6 T3', '/character edit who:Mara name:jürgen'])
    expect(table.refuses(line).text).toMatch(/already a character called Jürgen/);
  expect(table.play('/character edit who:Mara name:MARA').title).toMatch(/MARA/);
});

test('a roster is all or nothing, and names the character at fault', () => {
  expect(sit('wfrp1e').refuses('/character roster list:Mara W6 T3; Pip W5').text).toMatch(/“Pip”: The stats need T/);
});

test('a roster with no list opens a form that runs the same command', () => {
  expect(sit('adnd').play('/character roster').form).toMatchObject({
    command: 'character roster',
    args: { hidden: 'false' },
    fields: [{ option: 'list' }],
  });
});

test('an edit is public, and changes only what is given', () => {
  const table = sit('wfrp1e', 'Elsa W6 T3 Int55 Surgery');
  expect(table.play('/character edit who:Elsa stats:Int60').private).toBe(false);
  expect(table.who('Elsa').stats).toEqual({ w: 6, t: 3, int: 60, surgery: true });
});

test.each([
  ['W6', 'W8', 8],
  ['W3/6', 'W8', 3],
  ['W6', 'W4', 4],
  ['W3/6', 'W4', 3],
])('%s edited to %s has %i health', (was, now, health) => {
  const table = sit('wfrp1e', `Mara ${was} T3`);
  table.play(`/character edit who:Mara stats:${now}`);
  expect(table.who('Mara').health).toBe(health);
});

test.each([
  ['wfrp1e', 'Mara W1/6 T3', 'W1'],
  ['wfrp1e', 'Mara W5/6 T3', 'W4'],
  ['adnd', 'Mara hp9/30', 'hp9'],
])('in %s, %s cannot be edited to %s, as raising it again would heal her', (rules, roster, stats) => {
  const table = sit(rules, roster);
  table.play('@ann /character claim who:Mara');
  for (const speaker of ['@ann', '@gm'])
    expect(table.refuses(`${speaker} /character edit who:Mara stats:${stats}`).text).toContain('While Mara is hurt');
});

test.each([
  '/character add name:Rolf stats:W13 T38',
  '/character add name:Rolf stats:W13 T11',
  '/character add name:Rolf stats:W13 T120',
  '/character roster list:Rolf W13 T38',
  '/character edit who:Mara stats:T38',
])('a T above 10 is refused with a word about editions: %s', (line) => {
  expect(sit('wfrp1e', 'Mara W6 T10').refuses(line).text).toMatch(/from 1 to 10.*later editions/);
});

test('a ward that was stored with a T above 10 still opens, and can be edited', async () => {
  const table = sit('wfrp1e', 'Rolf W13 T3');
  const file = String(await table.file('/campaign export')).replace('"t":3', '"t":38');
  table.call({ command: 'campaign import', args: { file, confirm: 'true' } });
  table.play('/character edit who:Rolf stats:Int30');
  expect(table.who('Rolf').stats).toEqual({ w: 13, t: 38, int: 30 });
});

test.each([
  ['', /Say what changes/],
  ['stats:W2/6', /\/wound and \/heal/],
  ['player:@ann release:true', /not both/],
])('the edit “%s” is refused with the way on', (options, way) => {
  expect(sit('wfrp1e', 'Mara W6 T3').refuses(`/character edit who:Mara ${options}`).text).toMatch(way);
});

test('a character who is released can be claimed again', () => {
  const table = sit('wfrp1e', 'Mara W6 T3');
  table.play('@ann /character claim who:Mara', '@ann /character edit who:Mara release:true');
  table.play('@bob /character claim who:Mara');
  expect(playerOf(table, 'Mara')).toBe('bob');
});

test('removing a surgeon ends their care, and an undo brings both back', () => {
  const table = sit('wfrp1e', 'Mara W2/9 T1; Elsa W6 T3 Int55 Surgery');
  table.play('/surgery care patient:Mara roll:1');
  const before = table.ward();
  expect(table.play('/character remove who:Elsa').text).toMatch(/no longer attend Mara/);
  table.play('/undo');
  expect(table.ward()).toEqual(before);
});
