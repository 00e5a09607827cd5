import { describe, expect, test } from 'vitest';
import { INTO, party } from '../rules/wfrp/party.ts';

const ailment = (who, label) => `/clock add who:${who} label:${label} time:1 day`;

describe('clocks that fall due on one second', () => {
  test('fire by character in the order added, and then by clock in the order started', () => {
    const table = party(
      ailment('Otto', 'Ague'),
      ailment('Mara', 'Pox'),
      ailment('Kurt', 'Gout'),
      ailment('Mara', 'Flux'),
    );
    expect(table.play('/advance time:1 day').text.match(/\w+ is over \w+/g)).toEqual([
      'Mara is over Pox',
      'Mara is over Flux',
      'Kurt is over Gout',
      'Otto is over Ague',
    ]);
  });

  test('stop with their owner’s death, so one that was started later does not fire', () => {
    const table = party(ailment('Mara', 'Pox'), ...INTO.dying('Mara'), ailment('Mara', 'Flux'));
    const { text } = table.play('/advance time:1 day confirm:true');
    expect(text).toContain('Mara dies');
    expect(text.match(/is over \w+/g)).toEqual(['is over Pox']);
  });
});
