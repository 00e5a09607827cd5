/** The stand-in fails these on any body that breaks one of Discord's limits. */
import { expect, test } from 'vitest';
import { buttonsOf } from '../stand-in/exchange.js';
import { eventually, host } from '../support/hosting.ts';

const NAMES = Array.from({ length: 200 }, (_, index) => `${'*_𝔄'.repeat(15)} N${String(index).padStart(3, '0')}`);
const key = (index) => NAMES[index].slice(-4);
const named = (text) => new Set(text.match(/N\d{3}/g));
const inEighths = (make) =>
  Array.from({ length: 8 }, (_, part) =>
    NAMES.slice(25 * part, 25 * part + 25)
      .map(make)
      .join('; '),
  );

async function fullWard(rules, stats, injury) {
  const hosting = await host();
  const { gm } = hosting;
  await gm.type(`/campaign start rules:${rules}`);
  for (const list of inEighths((name) => `${name}: ${stats}`))
    expect((await gm.type(`/character roster list:${list}`)).text).toContain('25 characters join');
  await gm.type('/ward pin:true');
  const hurt = NAMES.slice(3).map((name) => `${name.slice(-4)} 5 ${injury}`);
  expect((await gm.type(`/fight hurt:${hurt.join(', ')}`)).text).toContain('197 characters hurt');
  return hosting;
}

async function allPages(member, first) {
  const pages = [first];
  while (pages.at(-1).labels.includes('Next page')) pages.push(await member.press(pages.at(-1), 'Next page'));
  return pages.map(({ text }) => text).join('\n');
}

const SAMPLES = {
  damage: 1,
  time: '1 day',
  label: 'Ω'.repeat(50),
  clock: 'rest',
  mode: 'bed',
  item: 'silk',
  to: 'black-plague',
  what: 'Cure Light',
  hurt: 'N004 1',
};

/** Every command that needs only a sample of each required option, and every suggestion for it. */
async function tryEverything({ gm, discord }) {
  const commands = discord.commands.flatMap((command) =>
    command.options[0]?.type === 1
      ? command.options.map((sub) => ({ ...sub, name: `${command.name} ${sub.name}` }))
      : command,
  );
  for (const { name, options } of commands) {
    for (const option of options.filter(({ autocomplete }) => autocomplete))
      await gm.suggest(`/${name} ${option.name}:`);
    const required = options.filter((option) => option.required);
    if (required.some(({ type, name }) => type > 4 || name === 'rules')) continue;
    const line = [`/${name}`, ...required.map((option) => `${option.name}:${SAMPLES[option.name] ?? key(7)}`)];
    await gm.type(line.join(' '));
  }
}

test.each([
  ['wfrp1e', 'W6 T3 Int55 Surgery Fate1', 'broken leg'],
  ['adnd', 'hp9 Str12 Healing60 Chirurgery72 basic kit bandages9', 'broken leg'],
])('in a %s ward of 200, no command breaks a limit, and paging drops nobody', async (rules, stats, injury) => {
  const hosting = await fullWard(rules, stats, injury);
  const { gm, discord } = hosting;
  expect(named(await allPages(gm, await gm.type('/ward'))).size).toBe(200);
  expect(named(await allPages(gm, await gm.type('/status'))).size).toBe(200);
  const [board] = discord.messages.values();
  await eventually(() => expect(buttonsOf(board).length).toBeGreaterThan(5));
  expect((await gm.press(board, 'Next page')).private).toBe(true);

  await gm.play('/wound who:N damage:1', '/rest who:everyone mode:bed', '/surgery care patient:everyone');
  await tryEverything(hosting);
  expect(discord.violations).toEqual([]);
  expect(hosting.bot.output).not.toContain('failed');
});

test('a digest of 197 deaths cuts none, and calls each of 120 players once', async () => {
  const { gm } = await fullWard('wfrp1e', 'W6 T3', 'bleeding');
  const players = Array.from({ length: 120 }, () => gm.neighbour());
  for (const [index, player] of players.entries()) await player.type(`/character claim who:${key(index + 3)}`);

  const question = await gm.type('/advance time:1 day');
  const digest = await gm.press(question, 'Yes');
  await eventually(() => expect(digest.pings.sort()).toEqual(players.map(({ id }) => id)));
  expect(digest.text.replace(/^<@.*/gm, '').match(/N\d{3} dies/g)).toHaveLength(197);
  const whole = await allPages(gm, await gm.press(digest, 'Read all'));
  expect(whole.match(/N\d{3} dies/g)).toHaveLength(197);
});
