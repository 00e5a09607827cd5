import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './support/database.ts';
import { sawbones } from './support/program.ts';

test('--help and --version answer, and exit with 0', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(sawbones(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(sawbones(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('sawbones backup file') });
});

test.each([['dance'], ['backup'], ['play a b'], ['bot --json'], ['--fast']])('“%s” is refused in one line', (line) => {
  expect(sawbones(line.split(' '))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^sawbones: .*\n$/),
  });
});

test('with the example settings it says how to get a token, and opens the ward', () => {
  const cwd = scratch();
  copyFileSync('.env.example', join(cwd, '.env'));
  const { status, stdout, stderr } = sawbones([], { cwd, input: '/campaign start rules:adnd' });
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringContaining('A campaign begins'),
    expect.stringContaining('DISCORD_TOKEN'),
  ]);
});

test('by default its data is in one place, which it names, whatever the working folder', () => {
  const HOME = scratch();
  const first = sawbones(['play'], { env: { HOME }, input: '/campaign start rules:adnd' });
  const second = sawbones(['play'], { env: { HOME }, input: '/ward' });
  expect(first.stderr).toContain(`Campaigns are kept in ${HOME}`);
  expect(second).toMatchObject({ stderr: first.stderr, stdout: expect.stringContaining('Nobody is here yet') });
});

test.each([
  ['plain', 'DATABASE_PATH=data/jürgen.db\n', 'utf8'],
  ['spaced and quoted', 'DATABASE_PATH = "data/jürgen.db" \n', 'utf8'],
  ['by Notepad', '\ufeffDATABASE_PATH=data/jürgen.db\r\nLOG_LEVEL=Info\r\n', 'utf8'],
  ['by PowerShell', '\ufeffDATABASE_PATH=data/jürgen.db\r\n', 'utf16le'],
])('a .env that is saved %s is read the same, and the environment comes before it', (_, text, encoding) => {
  const cwd = scratch();
  writeFileSync(join(cwd, '.env'), text, encoding);
  sawbones(['play'], { cwd, env: { DATABASE_PATH: ':memory:' } });
  expect(existsSync(join(cwd, 'data'))).toBe(false);
  sawbones(['play'], { cwd });
  expect(existsSync(join(cwd, 'data/jürgen.db'))).toBe(true);
});

test.each([
  ['Dockerfile', /^ENV (\w+)=\/(.+)/m, 'data/sawbones.db'],
  ['docs/sawbones.service', /^Environment=(\w+)=\/(.+)/m, 'var/lib/sawbones/sawbones.db'],
])('a blank DATABASE_PATH leaves the database where %s keeps it', (file, setting, path) => {
  const cwd = scratch();
  const [, name, value] = readFileSync(file, 'utf8').match(setting);
  // Docker and systemd both lay the host's settings over their own, blank or not.
  sawbones(['play'], { cwd, env: { [name]: join(cwd, value), DATABASE_PATH: '' } });
  expect(existsSync(join(cwd, path))).toBe(true);
});

test('a blank in the environment does not hide a setting in .env', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, '.env'), 'DATABASE_PATH=mine.db');
  sawbones(['play'], { cwd, env: { DATABASE_PATH: '' } });
  expect(existsSync(join(cwd, 'mine.db'))).toBe(true);
});

/** Makes os.homedir throw, as it does for a user with no HOME and no entry in the password database. */
const WITHOUT_HOME = [
  '--import',
  'data:text/javascript,import os from "node:os"; os.homedir = () => { throw new Error("ENOENT"); };',
];

test('a user with no home directory needs only SAWBONES_DATA_DIR', () => {
  const dataDirectory = scratch();
  const options = { node: WITHOUT_HOME, env: { SAWBONES_DATA_DIR: dataDirectory } };
  expect(sawbones(['play'], { ...options, input: '/help' }).status).toBe(0);
  expect(existsSync(join(dataDirectory, 'sawbones.db'))).toBe(true);
  expect(sawbones(['bot'], options).stderr).toContain('DISCORD_TOKEN is not set');
  expect(sawbones(['play'], { node: WITHOUT_HOME }).stderr).toContain('no home directory. Set SAWBONES_DATA_DIR');
});
