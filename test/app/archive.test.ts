import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MOST_IMPORT_BYTES } from '../../src/app/index.ts';
import { dump, scratch } from '../support/database.ts';
import { playJson } from '../support/program.ts';
import { sit } from '../support/sitting.ts';
import { EVENINGS, evening, exported, importing, RULES } from './evenings.ts';

describe.each(RULES)('a round trip in %s', (rules) => {
  test('keeps the ward and the log, and the campaign goes on alike', async () => {
    const [home, away] = [evening(rules), sit()];
    const file = await exported(home);
    expect(importing(away, file).outcome).toBe('done');
    expect(away.ward()).toEqual(home.ward());
    expect(JSON.parse(await exported(away)).log.slice(0, -1)).toEqual(JSON.parse(file).log);
    const [here, there] = [home, away].map((table) => table.play('/advance time:60 confirm:true').text);
    expect(there).toBe(here);
  });

  test('is private, and carries no dice secret', async () => {
    const [home, away] = [evening(rules), sit(undefined, undefined, { seed: 'another' })];
    const file = await exported(home);
    importing(away, file);
    const [secret, newSecret] = [home, away].map(({ db }) => db.get('SELECT secret FROM campaigns').secret);
    expect(home.last.private).toBe(true);
    expect(file).not.toContain(secret);
    expect(newSecret).not.toBe(secret);
  });
});

test('whoever imports where there is no campaign becomes its GM', async () => {
  const table = sit();
  importing(table, await exported(evening('adnd')), 'cat');
  expect(['cat', 'ann'].map((name) => table.send(`@${name} /advance time:1`).outcome)).toEqual(['done', 'refused']);
});

test('an import over a campaign asks first, and an undo brings back the ward and its log', async () => {
  const [table, other] = [evening('wfrp1e'), evening('adnd')];
  const before = table.ward();
  const question = importing(table, await exported(other));
  expect(question).toMatchObject({ outcome: 'confirm', private: true });
  expect(table.ward()).toEqual(before);

  table.press('Yes');
  expect(table.ward()).toEqual(other.ward());
  expect(await exported(table)).not.toContain('Gunther');
  table.play('/undo');
  expect(table.ward()).toEqual(before);
  expect(await exported(table)).toContain('Gunther takes 8 damage');
  expect(await exported(table)).not.toContain('Hrolf');
});

test('a file saved again by Notepad or a formatter imports the same', () => {
  const cwd = scratch();
  const original = playJson(['/campaign start rules:wfrp1e', ...EVENINGS.wfrp1e, '/campaign export'], { cwd }).at(-1);
  const text = readFileSync(join(cwd, original.file), 'utf8');
  const notepad = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const files = {
    bom: notepad,
    utf16le: Buffer.from(notepad, 'utf16le'),
    utf16be: Buffer.from(notepad, 'utf16le').swap16(),
    formatted: JSON.stringify(JSON.parse(text), reversed, '\t'),
    ascii: text.replace(/[^\n -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);

  const lines = Object.keys(files).map((name) => `/campaign import file:${name} confirm:true`);
  for (const { outcome, text: said, now, characters } of playJson(lines, { cwd }))
    expect({ outcome, now, characters }, said).toEqual({
      outcome: 'done',
      now: original.now,
      characters: original.characters,
    });
});

const edited = (edit) => (text) => {
  const file = JSON.parse(text);
  edit(file, file.ward.characters[1]);
  return JSON.stringify(file);
};
const withMara = (change) => edited((_, mara) => Object.assign(mara, change));

test.each([
  ['is empty', () => '', /not whole JSON/],
  ['is cut short', (text) => text.slice(0, -40), /cut short/],
  ['is a picture', () => '\ufffdPNG\r\n', /not an export/],
  ['is another program’s', () => '{"name":"sawbones"}', /not a Sawbones export/],
  ['is only null', () => 'null', /not a Sawbones export/],
  ['is deeply nested', () => '['.repeat(1_000_000), /nested too deeply/],
  ['is millions of brackets', () => `[${'{},'.repeat(2_000_000)}`, /not a Sawbones export/],
  ['was saved as ANSI', (text) => text.replace('ü', '\ufffd'), /UTF-8/],
  ['is newer', edited((file) => file.format++), /newer Sawbones/],
  ['is newer, and laid out differently', () => '{"app":"sawbones","format":99}', /newer Sawbones/],
  ['has unknown rules', (text) => text.replace('"wfrp1e"', '"gurps"'), /no rule set called “gurps”/],
  ['has no log', edited((file) => delete file.log), /damaged at “log”/],
  ['has a word for health', withMara({ health: 'fine' }), /characters\.1\.health/],
  ['has no rule state', withMara({ ruleState: null }), /characters\.1\.ruleState/],
  ['has too much health', withMara({ health: 7 }), /Mara.*above its maximum/],
  ['has namesakes', withMara({ name: 'gunther' }), /already a character/],
  ['has a repeated id', withMara({ id: 1 }), /ids are repeated/],
  ['has lost a clock', withMara({ clocks: [] }), /no strapped clock/],
  ['has an overdue clock', edited(({ ward }) => Object.assign(ward, { now: 1e9 })), /overdue/],
  ['has a bad house rule', (text) => text.replace('"week":7', '"week":0'), /week takes/],
  ['has 201 characters', edited(({ ward }, mara) => ward.characters.push(...Array(194).fill(mara))), /200/],
])('a file that %s is refused with the cause, and changes nothing', async (_, spoil, cause) => {
  const home = evening('wfrp1e');
  const file = spoil(await exported(home));
  for (const table of [home, sit()]) {
    const before = dump(table.db);
    expect(importing(table, file)).toMatchObject({
      outcome: 'refused',
      private: true,
      text: expect.stringMatching(cause),
    });
    expect(dump(table.db)).toEqual(before);
  }
});

test('an export drops its oldest log entries to fit in 8 MiB, and says so', async () => {
  const file = JSON.parse(await exported(evening('adnd')));
  file.log = Array.from({ length: 2200 }, (_, at) => ({
    at,
    by: null,
    title: 'é'.repeat(2000),
    notes: [],
    undone: false,
  }));
  const table = sit();
  importing(table, JSON.stringify(file));

  const text = await exported(table);
  const { log, dropped } = JSON.parse(text);
  expect(Buffer.byteLength(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toBeLessThanOrEqual(MOST_IMPORT_BYTES);
  expect((await table.app.makeFile(table.last.file)).remarks[0]).toContain(
    `8 MiB, it leaves out the oldest ${dropped} log entries`,
  );
  expect([log[0].at, log.length + dropped]).toEqual([dropped, 2201]);
  expect(importing(sit(), text).outcome).toBe('done');
});

test('a ward that could never be imported again is not exported', async () => {
  const table = sit('adnd', 'Giant hp1/999');
  const file = JSON.parse(await exported(table));
  const [giant] = file.ward.characters;
  giant.ruleState.melees = Array(998).fill({ ...giant.ruleState.melees[0], damage: 1, open: 1 });
  Object.assign(giant, { rest: 'active', clocks: [] });
  file.ward.characters = Array.from({ length: 120 }, (_, index) => ({
    ...giant,
    id: index + 1,
    name: `Giant ${index}`,
  }));
  file.ward.nextId = 200;
  const crowded = sit();
  importing(crowded, JSON.stringify(file));
  expect(crowded.send('/campaign export').text).toMatch(/ward is over 8 MiB/);
});

test('a log entry of 150,000 notes is imported whole, in parts that can be read', async () => {
  const file = JSON.parse(await exported(sit('adnd')));
  file.log[0].notes = Array(150_000).fill({ text: 'Drip.', about: [], at: 0 });
  const table = sit();
  importing(table, JSON.stringify(file));
  expect(table.play('/log').text).toContain('Drip.');
  expect(JSON.parse(await exported(table)).log.flatMap(({ notes }) => notes)).toHaveLength(150_000);
});

test.each(['ß'.repeat(50), 'ﷺ'.repeat(50), '\u0301'])(
  'a speaker that 0.1.0 saved comes through an export: %s',
  async (name) => {
    const table = sit('wfrp1e', 'Mara W6 T3');
    table.play(`@${name} /character claim who:Mara`);
    const file = String(await table.file('/campaign export'));
    const elsewhere = sit();
    expect(elsewhere.call({ command: 'campaign import', args: { file } }).outcome).toBe('done');
    expect(elsewhere.ward()).toEqual(table.ward());
  },
);
