import { describe, expect, test } from 'vitest';
import { readButton } from '../../src/app/index.ts';
import { sit } from '../support/sitting.ts';
import { EVENINGS, RULES } from './evenings.ts';

const PARTY = 'Mara W6 T3; Pip W5 T2; Elsa W6 T3 Int55 Surgery';

describe('undo and redo', () => {
  test.each(RULES)('go back and forth over every change in %s', (rules) => {
    const table = sit(rules);
    const wards = [table.ward()];
    for (const line of EVENINGS[rules].filter((one) => one !== '/undo')) wards.push(table.play(line) && table.ward());
    for (const ward of wards.toReversed().slice(1))
      expect(table.play('/undo confirm:true') && table.ward()).toEqual(ward);
    expect(table.refuses('/undo').text).toBe('There is nothing left to undo.');
    for (const ward of wards.slice(1)) expect(table.play('/redo') && table.ward()).toEqual(ward);
  });

  test('an undo says in public what it took back, and shows only those who read differently', () => {
    const table = sit('wfrp1e', PARTY);
    const undone = table.play('/wound who:Mara damage:2', '/surgery light-wounds patient:Mara roll:1', '/undo');
    expect(undone.private).toBeFalsy();
    expect(undone.title).toBe('Undone: Elsa treats Mara’s light wounds');
    expect(undone.text).toMatch(
      /Rolled 1 \(entered\): success.*Mara regains \d W.*\n\nMara [^\n]* 4\/6 \(was [56]\/6\)[^\n]*$/s,
    );
  });

  test('an undo that changes a full ward shows the 40 most urgent, and says where the rest are', () => {
    const table = sit('adnd', Array.from({ length: 50 }, (_, index) => `Man${index}x hp1/9`).join(';'));
    const { text } = table.play('/advance time:1 day', '/undo');
    expect(text.match(/was 2\/9/g)).toHaveLength(40);
    expect(text).toContain('And more, whom /ward shows.');
  });

  test('a new change ends what could be redone', () => {
    const table = sit('wfrp1e', PARTY);
    table.play('/wound who:Mara damage:2', '/undo', '/wound who:Pip damage:1');
    expect(table.refuses('/redo').text).toMatch(/nothing to redo/);
  });

  test('an undo is never a reroll', () => {
    const table = sit('wfrp1e', PARTY);
    const { rolls } = table.play('/wound who:Mara damage:2', '/surgery light-wounds patient:Mara');
    expect(table.play('/undo', '/scene place:surgery', '/surgery light-wounds patient:Mara').rolls).toEqual(rolls);
  });

  test('history is pruned to 500 steps, and the log is kept', () => {
    const table = sit('wfrp1e', PARTY);
    table.play(...Array(510).fill('/advance time:1'));
    expect(table.db.get('SELECT count(*) AS kept FROM snapshots').kept).toBe(501);
    table.play(...Array(500).fill('/undo'));
    expect(table.now).toBe(10 * 86_400);
    expect(table.refuses('/undo').text).toMatch(/500 steps/);
    expect(table.play('/log who:Mara').text).toMatch(/3 characters join/);
  });
});

describe('the log', () => {
  test('says who did what and when, with every roll, in private', () => {
    const table = sit('wfrp1e', PARTY);
    table.play('/wound who:Mara damage:2', '/surgery light-wounds patient:Mara roll:41 die:2', '@ann /log');
    expect(table.last.private).toBe(true);
    expect(table.last.text).toMatch(/light wounds · Day 1, 08:00 · @gm\n.*Rolled 41 \(entered\).*d3 rolled 2/s);
  });

  test('marks an entry while it is undone', () => {
    const table = sit('wfrp1e', PARTY);
    expect(table.play('/wound who:Mara damage:2', '/undo', '/log').text).toMatch(/\(Undone\) Mara is wounded/);
    expect(table.play('/redo', '/log').text).not.toMatch(/\(Undone\)/);
  });

  test('of one character leaves out the others', () => {
    const { text } = sit('wfrp1e', PARTY).play('/fight hurt:Mara 1, Pip 2', '/log who:Pip');
    expect(text.match(/\w+ takes/g)).toEqual(['Pip takes']);
  });

  test('is paged newest first, dropping and repeating nothing', () => {
    const table = sit('wfrp1e', 'Giant W999 T3');
    const hits = Array.from({ length: 40 }, (_, index) => index + 1);
    const pages = [table.play(...hits.map((hit) => `/wound who:Giant damage:${hit}`), '/log').text];
    while (table.last.labels.includes('Older entries')) pages.push(table.press('Older entries').text);
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.join().match(/(?<=takes )\d+/g)).toEqual(hits.toReversed().map(String));
    expect(table.press('Newest entries').text).toBe(pages[0]);
  });

  test('holds the whole of a card that was too long to show', () => {
    const table = sit('wfrp1e', PARTY);
    const { overflow } = table.play('/fight hurt:Mara 1, Pip 2');
    expect(table.call(readButton(overflow.id), 'ann').text).toMatch(/Mara takes 1 damage.\nPip takes 2/);
  });
});
