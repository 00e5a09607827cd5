import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { action } from '../../src/app/command.ts';
import { App } from '../../src/app/index.ts';
import { heal } from '../../src/core/afflictions/heal.ts';
import { addCharacter, newWard } from '../../src/core/model/characters.ts';
import { validateWard } from '../../src/core/model/validation.ts';
import { wfrp } from '../../src/rules/wfrp/index.ts';
import { originOf } from '../../src/terminal/session.ts';
import { party } from '../rules/wfrp/party.ts';
import { contextOf } from '../support/context.ts';
import { dump } from '../support/database.ts';

test.each([
  ['a clock with no time', (mara) => Object.assign(mara.clocks[0], { due: NaN })],
  ['a repeated clock', (mara) => mara.clocks.push({ id: mara.nextId++, kind: 'rest', due: 5 })],
  ['a stat out of range', (mara) => Object.assign(mara.stats, { int: 5000 })],
  ['too much health', (mara) => Object.assign(mara, { health: 13 })],
  ['a broken rule state', (mara) => Object.assign(mara.ruleState, { treated: 'yes' })],
])('a ward that a faulty rule has left with %s is not saved, and the fault is reported', (_, spoil) => {
  const { db } = party('/wound who:Mara damage:2');
  const faulty = action({
    name: 'spoil',
    access: 'gm',
    options: {},
    run({ ward }) {
      spoil(ward.characters[0]);
      return { title: 'Spoilt' };
    },
  });
  const faults = [];
  const app = new App({ db, commands: [...COMMANDS, faulty], report: (error) => faults.push(error.message) });
  const before = dump(db);
  expect(app.execute({ ...originOf(), command: 'spoil', args: {} }).lines[0]).toContain('Nothing was changed');
  expect(faults).toEqual(['A command left the ward invalid, so it was not saved']);
  expect(dump(db)).toEqual(before);
});

test.each([
  [{ max: 7, stats: { t: 38 } }, 'T is a whole number from 1 to 10'],
  [{ max: 7, stats: { t: 2.5 } }, 'T is a whole number from 1 to 10'],
  [{ max: 0, stats: { t: 3 } }, 'W is a whole number from 1 to 999'],
  [{ max: 7, health: 8, stats: { t: 3 } }, 'Current W is a whole number from 0 to 7'],
  [{ max: 7, stats: { t: 3, surgery: 4 } }, 'Surgery stands alone'],
])('the profile %j is refused where the character is added, whoever parsed it', (profile, cause) => {
  const context = contextOf(newWard(wfrp));
  expect(() => addCharacter(context, 'Mara', profile, { player: null, hidden: false })).toThrow(cause);
});

test('a ward that is older than a house rule plays by its default', () => {
  const ward = party('/wound who:Mara damage:1 injury:bleeding').ward();
  ward.settings = {};
  const context = contextOf(ward);
  heal(context, ward.characters[0], { cure: 'bleeding', to: 'staunched' });
  validateWard(context);
  expect(ward.characters[0].clocks).toMatchObject([{ kind: 'death', due: 86_400 }]);
});

test('a WFRP campaign refuses AD&D’s wandering monsters', () => {
  expect(party().refuses('/scene monsters:30').text).toContain('“monsters” is part of AD&D Chirurgery');
});
