import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../support/database.ts';
import { environment, MAIN, playJson, sawbones } from '../support/program.ts';

const PLAY = ['play', '--db', ':memory:'];
const EVENING = ['/campaign start rules:wfrp1e', '/character roster list:Jürgen W8 T4', '/wound who:jurgen damage:3'];

function playFile(bytes) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'evening.txt'), bytes);
  const { stdout } = sawbones([...PLAY, '--json', 'evening.txt'], { cwd });
  return stdout.match(/.+/g).map((line) => JSON.parse(line));
}

/** With its input left open. */
function start() {
  const cwd = scratch();
  const child = spawn(process.execPath, [MAIN, ...PLAY], { cwd, env: environment(cwd) });
  onTestFinished(() => child.kill());
  return child;
}

describe('piped', () => {
  test('each line is shown above its answer, without colour', () => {
    const { stdout, stderr } = sawbones(PLAY, { input: EVENING.join('\n') });
    expect(stdout.match(/^> .*/gm)).toEqual(EVENING.map((line) => `> ${line}`));
    expect(stdout).toContain('5/8');
    expect(stdout).not.toContain('\u001b');
    expect(stderr).toBe('');
  });

  test('a terminal escape in a name never comes out again', () => {
    const input = [
      EVENING[0],
      '/character add name:\u001b]0;x\u0007\u001b[31mRed\u009b2J stats:W6 T3',
      '/ward',
      '/log',
    ];
    const { stdout } = sawbones(PLAY, { input: input.join('\n') });
    expect(stdout).toContain('Red joins the ward');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  test('--json prints one line for each command, and none for comments and empty lines', () => {
    const answers = playJson(['# An evening', '/ward', '', ...EVENING, '  ', 'nonsense', '/campaign erase']);
    expect(answers.map(({ outcome }) => outcome)).toEqual(['refused', 'done', 'done', 'done', 'refused', 'confirm']);
    expect(answers[0]).toMatchObject({ now: 0, rolls: [], characters: [] });
    expect(answers[4].characters).toMatchObject([{ name: 'Jürgen', health: 5, max: 8 }]);
  });

  test('“quit” ends it, though the input is still open', async () => {
    const child = start();
    child.stdin.write('quit\n/help\n');
    expect(await Promise.all([text(child.stdout), once(child, 'exit')])).toEqual(['', [0, null]]);
  });

  test('it ends quietly once nobody reads its output', async () => {
    const child = start();
    child.stdout.destroy();
    child.stdin.write('/help\n/help\n');
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });
});

describe('from a file', () => {
  test.each([
    ['a byte-order mark and CRLF', Buffer.from(`\ufeff${EVENING.join('\r\n')}\r\n`)],
    ['UTF-16', Buffer.from(`\ufeff${EVENING.join('\r\n')}`, 'utf16le')],
    ['CR alone', Buffer.from(EVENING.join('\r'))],
    ['indents and no-break spaces', Buffer.from(EVENING.join(' \n\t').replaceAll(' ', '\u00a0'))],
  ])('one saved with %s plays the same', (_, bytes) => {
    expect(playFile(bytes).at(-1).characters).toMatchObject([{ name: 'Jürgen', health: 5 }]);
  });

  test('a name in another encoding is refused, and never stored garbled', () => {
    const [, roster] = playFile(Buffer.from(EVENING.join('\n'), 'latin1'));
    expect(roster).toMatchObject({ outcome: 'refused', text: expect.stringContaining('UTF-8'), characters: [] });
  });

  test('a missing one is named in one line, and is a failure', () => {
    const { stdout, stderr, status } = sawbones([...PLAY, '--json', 'nowhere.txt']);
    expect([stdout, status]).toEqual(['', 1]);
    expect(stderr).toMatch(/^sawbones: “nowhere.txt” cannot be read: no such file.*\n$/);
  });
});

describe('attachments', () => {
  test('/timeline saves a picture, and never over an earlier one', () => {
    const cwd = scratch();
    const answers = playJson([...EVENING, '/timeline', '/timeline'], { cwd }).slice(-2);
    expect(answers.map(({ file }) => file)).toEqual(['timeline.png', 'timeline-2.png']);
    expect(answers[1].text).toContain('Saved as timeline-2.png');
    expect(readFileSync(join(cwd, 'timeline-2.png')).toString('latin1', 1, 4)).toBe('PNG');
  });

  test.each(['', '~/'])('what /campaign export saves, /campaign import reads from %j', (folder) => {
    const cwd = scratch();
    const exported = playJson([...EVENING, '/campaign export'], { cwd }).at(-1);
    const [imported] = playJson([`/campaign import file:${folder}${exported.file}`], { cwd });
    expect(imported).toMatchObject({ outcome: 'done', characters: exported.characters });
  });

  test('an import that cannot be read is refused, and play goes on', () => {
    const [missing, folder, next] = playJson([
      '/campaign import file:lost.json',
      '/campaign import file:.',
      EVENING[0],
    ]);
    expect(missing.text).toContain('“lost.json” cannot be read: no such file');
    expect([missing, folder, next].map(({ outcome }) => outcome)).toEqual(['refused', 'refused', 'done']);
  });
});
