import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isTrusted } from '../../src/discord/attachments.ts';
import { Discord } from '../stand-in/discord.js';
import { newId } from '../stand-in/payloads.js';
import { scratch } from '../support/database.ts';
import { eventually, host } from '../support/hosting.ts';
import { playJson } from '../support/program.ts';

const IMPORT = '/campaign import file:';

test('a campaign moves from Discord to the terminal and back, with its players', async () => {
  const { gm } = await host('wfrp1e', 'Mara W2/9 T1');
  const ann = gm.neighbour();
  await ann.type('/character claim who:Mara');
  const exported = await gm.type('/campaign export');
  expect(exported.private).toBe(true);

  const cwd = scratch();
  writeFileSync(join(cwd, 'in.json'), exported.file.data);
  const answers = playJson([`${IMPORT}in.json`, '/advance time:3', '/campaign export'], { cwd });
  const channel = { id: newId(), type: 0, name: 'new' };
  const imported = await gm.with({ channel }).type(IMPORT, gm.upload(readFileSync(join(cwd, answers[2].file))));
  await eventually(() => expect(imported.text).toContain('The campaign is imported'));
  expect((await ann.with({ channel }).type('/status')).text).toMatch(/Mara.*Fit on Day 8.*5\/9/s);
});

test('an import over a campaign asks in private, and its yes works after a restart', async () => {
  const hosting = await host('wfrp1e', 'Mara W6 T3');
  const { gm } = hosting;
  const { file } = await gm.type('/campaign export');
  await gm.type('/wound who:Mara damage:2');
  const question = await gm.type(IMPORT, gm.upload(Buffer.from(`\ufeff${file.data}`, 'utf16le')));
  expect(question.private).toBe(true);
  await hosting.restart();
  expect((await gm.press(question, 'Yes')).text).toContain('6/6');
  expect((await gm.type('/undo')).text).toContain('4/6');
});

test('an attached party and the roster form are read alike, and an update waits for a yes', async () => {
  const { gm } = await host('wfrp1e', 'Mara W6 T3');
  const sheet = (name) => `${name}\nT W Int\n4 8 52\nSkills: Surgery, @everyone`;
  const attached = await gm.type('/character import file:', gm.upload(sheet('Anka')));
  const typed = await gm.submit(await gm.type('/character roster'), sheet('Bodo'));
  await eventually(() => expect(attached.text).toContain('Anka: W 8, T 4, Int 52, Surgery.'));
  expect(typed.text).toContain('Bodo: W 8, T 4, Int 52, Surgery.');

  const question = await gm.type('/character import file:', gm.upload('Name,W,T\nMara,9,3'));
  await eventually(() => expect(question.text).toContain('Mara is in the ward already'));
  expect((await gm.press(question, 'Yes')).text).toContain('9/9');
});

test('a long file of characters is read under the campaign’s rules, asked about, and refused with its cause', async () => {
  const { gm } = await host('adnd', 'Man7x hp5');
  const file = Array.from({ length: 200 }, (_, index) => `Man${index}x: hp9 Str12 Con14 Healing60\n`).join('');
  expect(file.length).toBeGreaterThan(6000);
  const refusal = await gm.type('/character import file:', gm.upload(file.replace('hp9', 'hp9 hp8')));
  expect(refusal.text).toContain('“Man0x”: hp is given twice');

  const question = await gm.type('/character import file:', gm.upload(file));
  await eventually(() => expect(question.text).toContain('Man7x is in the ward already'));
  expect((await gm.press(question, 'Yes')).text).toContain('199 characters join the ward, and 1 is updated');
  expect((await gm.type('/status who:Man199x')).text).toContain('hp 9, Str 12');
});

test('a long roster is read as a short one is, and a refused form gives it back', async () => {
  const { gm } = await host('wfrp1e', 'Mara W6 T3');
  const list = Array.from({ length: 150 }, (_, index) => `Jürgen${index}x W7 T3 Int30`).join('\n');
  expect(list.length).toBeGreaterThan(3000);
  const refusal = await gm.submit(await gm.type('/character roster'), list.replace('T3', 'T33'));
  await eventually(() => expect(refusal.text).toMatch(/“Jürgen0x”: T is a whole number.*Jürgen149x W7/s));
  expect((await gm.type(`/character roster list:${list}`)).text).toContain('150 characters join the ward');
});

test.each([
  ['https://cdn.discordapp.com/attachments/1/2/a.json?ex=1', true],
  ['https://media.discordapp.net/ephemeral-attachments/1/2/a.json', true],
  ['http://127.0.0.1:8080/a.json', true],
  ['http://127.0.0.1:8081/a.json', false],
  ['http://cdn.discordapp.com/a.json', false],
  ['https://cdn.discordapp.com.example.org/a.json', false],
  ['https://cdn.discordapp.com@example.org/a.json', false],
  ['file:///a.json', false],
  ['a.json', false],
])('an attachment comes only from Discord’s hosts or the configured origin: %s', (url, trusted) => {
  expect(isTrusted(url, 'http://127.0.0.1:8080/api')).toBe(trusted);
});

test('another origin is never asked, by a link or by a redirect', async ({ onTestFinished }) => {
  const { gm } = await host();
  const other = await Discord.start();
  onTestFinished(() => other.close());
  const url = `${other.origin}/a.json`;
  const redirect = (response) => response.writeHead(302, { location: url }).end();
  expect((await gm.type(IMPORT, gm.upload('{}', { url }))).text).toContain('not on Discord’s own hosts');
  expect((await gm.type(IMPORT, gm.upload(redirect))).text).toContain('could not be downloaded');
  expect(other.requests).toEqual([]);
});

function endless(response) {
  const pour = () => response.write(Buffer.alloc(2 ** 16, ' '), (error) => error || pour());
  pour();
}

test.each([
  ['says that it is too large', '{}', { size: 9 * 2 ** 20 }, '8 MiB'],
  ['says that it is small, and never ends', endless, { size: 10 }, '8 MiB'],
  ['has expired', (response) => response.writeHead(404).end(), {}, 'Attach it again'],
  ['is cut off', (response) => response.write('{"app"', () => response.destroy()), {}, 'Attach it again'],
  ['is not an export', '{"name":"Mara"}', {}, 'not a Sawbones export'],
])('a file that %s is refused in private, and starts no campaign', async (_, content, claims, cause) => {
  const hosting = await host();
  const refusal = await hosting.gm.type(IMPORT, hosting.gm.upload(content, claims));
  expect(refusal).toMatchObject({ private: true, text: expect.stringContaining(cause) });
  expect(hosting.sql('SELECT * FROM campaigns')).toEqual([]);
});

test('an export is tried without Attach Files, and names that permission if Discord refuses it', async () => {
  const { gm, discord } = await host('wfrp1e', 'Mara W6 T3');
  expect((await gm.with({ botLacks: ['attachFiles'] }).type('/campaign export')).file.name).toMatch(/json$/);
  discord.disrupt(/callback/, { status: 403, code: 50013 });
  expect(await gm.type('/campaign export')).toMatchObject({
    private: true,
    text: expect.stringContaining('Attach Files'),
  });
});
