/** format-2/facts.json is what the release that wrote these campaigns gave for them, at once and ten days on. */
import { describe, expect, test } from 'vitest';
import { fromDatabase, fromExport, frozenText, openCopy } from './frozen.ts';

const FACTS = JSON.parse(frozenText('format-2/facts.json'));

/** A forecast is worked out and not stored, so a later release may make a better one. */
const stored = ({ now, characters }) => ({ now, characters: characters.map(({ fit, about, ...rest }) => rest) });

const OPENERS = [
  ['database', fromDatabase],
  ['export', fromExport],
];

describe.each(Object.keys(FACTS))('a %s campaign with ailments, remedies and a physician', (rules) => {
  test.each(OPENERS)('opens whole from the %s', (_, open) => {
    const [table, gm] = open('format-2', rules);
    expect(table.app.facts(gm.origin)).toMatchObject(stored(FACTS[rules].now));
  });

  test('goes on with the same dice, and is undone to its start', () => {
    const [table, gm] = fromDatabase('format-2', rules);
    gm.play('/advance time:10 days confirm:true');
    expect(table.app.facts(gm.origin)).toMatchObject(stored(FACTS[rules].later));
    while (gm.send('/undo confirm:true').outcome === 'done');
    expect(table.app.facts(gm.origin)).toEqual({ now: 0, characters: [] });
  });
});

test.each(OPENERS)('from the %s, secrets stay secret and a bill is still owed', (_, open) => {
  const [, gm, player] = open('format-2', 'wfrp1e');
  expect(gm.play('/status who:Mara').text).toContain('Tomb Rot');
  for (const line of ['/status', '/ward', '/log']) expect(player.play(line).text).not.toMatch(/Tomb Rot|Nightshade/);
  expect(gm.play('/physician dismiss').text).toContain('The bill comes to 2 GC');
});

test('a database that was stopped part of the way through an import finishes it', async () => {
  const table = openCopy('format-2/importing.sqlite');
  const { log } = JSON.parse(await table.file('/campaign export'));
  expect(log.map(({ title }) => title)).toEqual([
    ...Array.from({ length: 600 }, (_, index) => `Entry ${index}`),
    'A campaign is imported',
  ]);
});
