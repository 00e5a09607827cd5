import { expect, test } from 'vitest';
import { completeLine } from '../../src/terminal/complete.ts';
import { sit } from '../support/sitting.ts';

function complete(line) {
  const table = sit('wfrp1e', 'Dan W6 T3; Daniel W6 T3; Jürgen von Halle W8 T4');
  table.play('/wound who:Daniel damage:5', '@ann /character claim who:Dan');
  return completeLine(table.app, line);
}

test.each([
  ['/wo', ['/wound '], '/wo'],
  ['wo', ['wound '], 'wo'],
  ['@ann /surgery st', ['/surgery stop-bleeding '], '/surgery st'],
  ['/wound ', ['who:', 'damage:', 'injury:', 'dice:'], ''],
  ['/wound who:Dan ', ['damage:', 'injury:', 'dice:'], ''],
  ['/wound who:Jürgen von Halle da', ['damage:'], 'da'],
  ['/wound who:von h', ['Jürgen von Halle'], 'von h'],
  ['/rest who:Dan mode:b', ['bed'], 'b'],
  ['/ward pin:t', ['true'], 't'],
])('Tab completes a command, then its unused options, then their values: %j', (line, choices, replaced) => {
  expect(complete(line)).toEqual([choices, replaced]);
});

test('with nothing typed, the most urgent patient comes first', () => {
  expect(complete('/wound who:')[0]).toEqual(['Daniel', 'Dan', 'Jürgen von Halle']);
});

test('a player is offered only their own', () => {
  expect(complete('@ann /wound who:')[0]).toEqual(['Dan']);
});

test.each(['/nonsense ', '/wound nonsense:x'])('a line that cannot be read has no completions: %j', (line) => {
  expect(complete(line)[0]).toEqual([]);
});
