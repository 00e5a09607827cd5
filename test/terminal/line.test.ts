import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { parseCall, splitSpeaker } from '../../src/terminal/line.ts';

const read = (line) => parseCall(COMMANDS, line);

test.each([
  '/wound who:Jürgen von Halle damage:7 injury:broken left leg',
  '/wound injury:broken left leg damage:7 who:Jürgen von Halle',
  '/Wound Who: Jürgen von Halle DAMAGE : 7 injury=broken left leg',
  '/wound who:Jürgen von Halle, damage:7, injury:broken left leg',
  '/wound who:"Jürgen von Halle" damage:7 injury:“broken left leg”',
  'wound Jürgen von Halle damage:7 injury:broken left leg',
])('a value runs to the next option name: %j', (line) => {
  const args = { who: 'Jürgen von Halle', damage: '7', injury: 'broken left leg' };
  expect(read(line)).toEqual({ command: 'wound', args });
});

test.each([
  ['/character add name:Odo stats:hp: 18 silk:100 hidden:true', { stats: 'hp: 18 silk:100', hidden: 'true' }],
  ['/character roster list: lisa: W7 T3', { list: 'lisa: W7 T3' }],
  ['/fight hurt:pip: 2, burt: 3', { hurt: 'pip: 2, burt: 3' }],
  ['/clock add who:Pip label:Trots Stage: 2 time:3', { label: 'Trots Stage: 2' }],
  ['/campaign import c:\\saves\\ward.json', { file: 'c:\\saves\\ward.json' }],
  ['/character add name:"Mad" Hans', { name: '"Mad" Hans' }],
])('a value may hold colons and quotes of its own: %j', (line, args) => {
  expect(read(line).args).toMatchObject(args);
});

test.each([
  ['/wund who:Mara', 'There is no command “/wund”. Did you mean “wound”?'],
  ['/surgery heavy wounds', '/surgery heavy-wounds'],
  ['/wound who:Mara dmg:3', '“dmg” is not an option here. It goes: /wound who:… damage:… [injury]'],
  ['/character add name:Bob Playr:@ann stats:W6 T3', '“Playr” is not an option here. Did you mean “player”?'],
  ['/character add name:Bob stats:W6 T3 hiden:true', 'Did you mean “hidden”?'],
  ['/wound who:Mara who:Pip', '“who” is given twice'],
  ['/redo 2', '“2” is not understood'],
])('a word that is not understood is named: %j', (line, cause) => {
  expect(() => read(line)).toThrow(cause);
});

test.each([
  ['@ann /status', 'ann', '/status'],
  ['@Ann: 2', 'ann', '2'],
  ['/character edit who:Pip player:@ann', undefined, '/character edit who:Pip player:@ann'],
])('only an @name at the start is the speaker: %j', (line, speaker, rest) => {
  expect(splitSpeaker(line)).toEqual({ speaker, rest });
});
