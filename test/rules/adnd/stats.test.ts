import { expect, test } from 'vitest';
import { party, sit } from './party.ts';

test.each(['Healing49 Chirurgery60', 'Chirurgery60'])('Chirurgery needs Healing 50: %s is refused', (stats) => {
  expect(sit('adnd').refuses(`/character add name:Odo stats:hp10 ${stats}`).text).toContain('Healing score of 50');
});

test('Healing 50 is enough for Chirurgery, and an edit cannot take it lower', () => {
  const table = sit('adnd', 'Odo hp10 Healing50 Chirurgery60');
  table.refuses('/character edit who:Odo stats:Healing49');
  expect(table.who('Odo').stats).toMatchObject({ healing: 50, chirurgery: 60 });
});

test('Str 18/76 counts as 18', () => {
  expect(sit('adnd', 'Berra hp27 Str18/76').who('Berra')).toMatchObject({ health: 27, stats: { str: 18 } });
});

test('a sheet holds the kit and the supplies', () => {
  const { stats } = party('Chirurgery72 advanced kit bandages10 silk100 anaesthetic2').who('Odo');
  expect(stats).toMatchObject({ kit: 'advanced', bandages: 10, silk: 100, anaesthetic: 2 });
});

test('a level 1 character cannot have Enemy Reading, and a level 2 one can', () => {
  const table = sit('adnd', 'Berra hp9 Level2 Enemy Reading 40');
  expect(table.refuses('/character add name:Pip stats:hp6 Level1 Enemy Reading 40').text).toContain('level 1');
  expect(table.refuses('/character edit who:Berra stats:Level1').text).toContain('level 1');
});

test.each([
  ['adnd', '/surgery heavy-wounds patient:Pip', '/chirurgery'],
  ['wfrp1e', '/chirurgery operate patient:Pip', '/surgery'],
  ['wfrp1e', '/chirurgery buy who:Pip item:silk', '/surgery'],
  ['wfrp1e', '/skill forage who:Pip', '/surgery'],
])('under %s, %s points to %s', (rules, line, pointer) => {
  expect(sit(rules).refuses(line).text).toContain(`use ${pointer}`);
});

test('the house rules begin at their defaults', () => {
  expect(sit('adnd').ward().settings).toEqual({
    'death-at': -10,
    'bone-days': 28,
    'third-of': 'current',
    week: 7,
    'trust-players': false,
  });
});

test.each(['death-at value:1', 'death-at value:-101', 'bone-days value:0', 'care-pass value:2'])(
  'the house rule %s is refused',
  (setting) => {
    expect(sit('adnd').refuses(`/campaign rule name:${setting}`).text).toMatch(/death-at|bone-days/);
  },
);

test.each([
  ['1 round', 60],
  ['1 turn', 600],
  ['1 week', 7 * 86_400],
])('%s is %i seconds', (time, seconds) => {
  const table = sit('adnd');
  table.play(`/advance time:${time}`);
  expect(table.now).toBe(seconds);
});

test('the house rule week sets the length of a week here too', () => {
  const table = sit('adnd');
  table.play('/campaign rule name:week value:10', '/advance time:1 week');
  expect(table.now).toBe(10 * 86_400);
});
