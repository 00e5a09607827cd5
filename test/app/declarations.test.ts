import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { App } from '../../src/app/index.ts';
import { sit } from '../support/sitting.ts';

test('two commands cannot have one name', () => {
  const commands = [...COMMANDS, { ...COMMANDS.at(-1), name: 'surgery care' }];
  expect(() => new App({ db: sit().db, commands })).toThrow('Two commands are called /surgery care');
});
