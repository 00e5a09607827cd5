import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { timelineOf, timelineRows } from '../../src/views/timeline.ts';
import { evening } from '../app/evenings.ts';
import { contextOf } from '../support/context.ts';
import { DAY, sit } from '../support/sitting.ts';

function timeline(table) {
  const ward = table.ward();
  return timelineOf(ward, timelineRows(contextOf(ward)));
}

const mending = (patients) =>
  sit('wfrp1e', Array.from({ length: patients }, (_, index) => `Man${index}x W2/${index + 3} T1`).join(';'));

const png = (table) => table.file('/timeline');

async function pixels(table) {
  const image = await loadImage(await png(table));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

describe('the rows', () => {
  test('those who need help come first, then the mending by date, then the hidden; not the fit or the dead', () => {
    const { rows } = timeline(evening('wfrp1e'));
    expect(rows.map(({ name }) => name)).toEqual(['Jürgen', 'Gunther', 'Mara', 'Otto', 'Cultist']);
    expect(rows[0].outlook).toBe('Needs treating by 13 Sigmarzeit');
    expect(rows.at(-1)).toMatchObject({
      condition: 'lightly wounded',
      outlook: '',
      fit: null,
      stages: [],
      deadlines: [],
    });
  });

  test('bars and deadlines end where the clocks and the forecast do', () => {
    const table = evening('wfrp1e');
    const row = (name) => timeline(table).rows.find((one) => one.name === name);
    expect(row('Jürgen').deadlines).toEqual(table.due('Jürgen', 'death'));
    expect(row('Mara')).toMatchObject({
      fit: table.who('Mara').fit,
      stages: [{ label: 'Strapped (broken left leg)', until: table.due('Mara', 'strapped')[0] }],
    });
  });

  test.each([
    ['Day 1', 20, ['Day 6', 'Day 11', 'Day 16', 'Day 21'], 'Fit on Day 21'],
    ['25 December 1888', 20, ['1 January', '8 January'], 'Fit on 14 January'],
    ['30 Sommerzeit 2512', 4, ['32 Sommerzeit', 'Sonnstill'], 'Fit on Sonnstill'],
    ['1 January 1889', 800, ['1 January 1890', '1 January 1891'], 'Fit on 12 March 1891'],
  ])('from %s, %i days have few enough dates to read', (date, days, ticks, outlook) => {
    const table = sit('wfrp1e', 'Mara W6 T3');
    table.play(`/campaign date date:${date}`, `/clock add who:Mara label:Pox time:${days}`);
    expect(timeline(table)).toMatchObject({
      until: days * DAY,
      ticks: ticks.map((label) => ({ label })),
      rows: [{ outlook }],
    });
  });
});

describe('the reply', () => {
  test('has no picture while nobody is mending', () => {
    expect(sit('adnd', 'Hrolf hp30').play('/timeline').file).toBeUndefined();
  });

  test('is public, with alt text that says what the picture does', () => {
    const answer = sit('wfrp1e', 'Mara W3/6 T1; Pip W1/6 T1').play('/timeline');
    expect(answer.private).toBe(false);
    expect(answer.file.description).toBe(
      'Pip: 1/6, heavily wounded. Needs treatment for heavy wounds. Mara: 3/6, lightly wounded. Fit on Day 4.',
    );
  });

  test('shows 40 patients ten to a picture, dropping nobody, with the later pictures in private', () => {
    const table = mending(40);
    const pages = [table.play('/timeline')];
    while (table.last.labels.length > 0) pages.push(table.press('The next patients'));
    expect(pages.map((page) => page.private)).toEqual([false, true, true, true]);
    expect(new Set(pages.flatMap(({ file }) => file.description.match(/Man\d+x/g))).size).toBe(40);
  });

  test('starts again from the first picture if the later patients have mended since', () => {
    const table = mending(12);
    const on = table.play('/timeline');
    table.play('/advance time:11');
    expect(table.press('The next patients', { on }).file.description).toMatch(/^Man11x/);
  });

  test('spells out the names that the picture may have no letters for', () => {
    const table = sit('wfrp1e');
    for (const name of ['Nguyễn', '李小龍', 'Сергей', '🐺', 'Wolf 🐺'])
      table.play(`/character add name:${name} stats:W3/6 T1`);
    expect(table.play('/timeline').lines).toEqual(['[1] 李小龍', '[2] 🐺']);
  });
});

describe('the picture', () => {
  test.each([1, 6, 40])('of %i patients is opaque, and not so tall that Discord shrinks it', async (patients) => {
    const { width, height, data } = await pixels(mending(patients));
    expect(width).toBe(800);
    expect(height / width).toBeLessThan(1.2);
    expect(data.every((value, index) => index % 4 < 3 || value === 255)).toBe(true);
  });

  test('draws each bar in proportion to the time left', async () => {
    const { width, height, data } = await pixels(sit('wfrp1e', 'Mara W2/12 T1; Pip W2/22 T1'));
    const isBar = (x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3).join() === '76,154,106';
    const lengths = Array.from(
      { length: height },
      (_, y) => Array.from({ length: width }, (_, x) => isBar(x, y)).filter(Boolean).length,
    );
    expect(lengths).toEqual(expect.arrayContaining([376, 752]));
  });

  test.each([
    ['Nguyễn', 'Nguyn'],
    ['Иван', 'Олег'],
    ['علي', 'حسن'],
    ['דוד', 'משה'],
  ])('tells %s from %s', async (...names) => {
    const [one, other] = await Promise.all(names.map((name) => png(sit('wfrp1e', `${name} W3/6 T1`))));
    expect(one.equals(other)).toBe(false);
  });

  test('is the same whatever a hidden character’s numbers are', async () => {
    const [one, other] = await Promise.all(
      ['W3/6 T3', 'W20/900 T1'].map((stats) => {
        const table = sit('wfrp1e', 'Mara W3/6 T1');
        table.play(`/character add name:Cultist stats:${stats} hidden:true`);
        return png(table);
      }),
    );
    expect(one.equals(other)).toBe(true);
  });
});
