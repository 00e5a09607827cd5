import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { lineText, readButton } from '../../src/app/index.ts';
import { originOf } from '../../src/terminal/session.ts';
import { timelineRows } from '../../src/views/timeline.ts';
import { contextOf } from '../support/context.ts';
import { sit } from '../support/sitting.ts';

/** No number that a player may see comes near these: health is in the 700s and 800s, and the rest are listed. */
const NUMBERS = /\b([78]\d\d|[67]3|83|93|41|97|17|87)\b(?<!(Day |:)\d+)/;
const ARITHMETIC = /rolled|chance of success|\d%/i;

const PLAYS = {
  wfrp1e: [
    '/character add name:Shade stats:W887 T9 Int73 Surgery Fate41 hidden:true player:@ann',
    '@bob /character add name:Elsa stats:W6 T3 Int55 Surgery',
    '@bob /character add name:Pip stats:W6 T3',
    '/wound who:Shade damage:87 injury:broken leg',
    '@bob /surgery set-limb patient:Shade',
    '/surgery set-limb patient:Shade roll:97',
    '/surgery set-limb patient:Shade roll:41',
    '/surgery light-wounds patient:Shade roll:41',
    '/surgery light-wounds patient:Shade healer:Elsa modifier:-99',
    '/surgery care patient:everyone healer:Elsa roll:41',
    '/wound who:Pip damage:2 injury:severed hand',
    '/surgery stop-bleeding patient:Pip healer:Shade roll:41',
    '@ann /surgery amputation patient:Pip',
    '/surgery amputation patient:Pip healer:Shade modifier:-99',
    '/surgery amputation patient:Pip healer:Shade roll:41',
    '@ann /surgery care patient:Pip',
    '/clock add who:Shade label:Pox time:2d6 days',
    '/fight hurt:Shade 41 bleeding d6',
    '/advance time:1 round',
    '@bob /surgery stop-bleeding patient:Shade',
    '/surgery stop-bleeding patient:Shade healer:Elsa roll:41',
    '@bob /surgery severe-wounds patient:Shade',
    '/surgery severe-wounds patient:Shade roll:97',
    '@ann /character spare who:Shade',
    '/advance time:25 hours',
    '/heal who:Shade amount:17',
    '@ann /character edit who:Shade stats:W893 Int83',
  ],
  adnd: [
    '/character add name:Shade hidden:true player:@ann stats:hp887 Str17 Level41 Healing83 Chirurgery73 advanced kit bandages801 silk870 Foraging63 Feign Sleep63 Enemy Reading63',
    '@bob /character add name:Odo stats:hp18 Str5 Healing60 Chirurgery60 basic kit bandages9',
    '/character roster list:Pip hp30 Str6; Berra hp9 Str2',
    '/scene place:field',
    '/fight hurt:Shade 87 broken arm critical chest, Pip 20',
    '@bob /chirurgery operate patient:Pip holders:Shade',
    '@bob /chirurgery operate patient:Pip holders:Shade, Berra',
    '/chirurgery operate patient:Shade healer:Odo roll:17 turns:1',
    '/chirurgery set-bone patient:Shade healer:Odo roll:97',
    '@bob /chirurgery set-bone patient:Shade',
    '/chirurgery operate patient:Pip healer:Shade roll:41 anaesthetic:true',
    ...['read-enemy', 'feign-sleep', 'detect-sleep', 'forage'].map((skill) => `@ann /skill ${skill} who:Shade`),
    '/skill forage who:Shade present:true roll:41',
    '@ann /chirurgery buy who:Shade item:bandages',
    '/advance time:2 days',
    '/wound who:Shade damage:701',
    '@bob /chirurgery critical patient:Shade',
    '@bob /chirurgery operate patient:Shade',
    '/chirurgery operate patient:Shade healer:Odo holders:Pip, Berra',
  ],
};

const shown = ({ title, lead = [], lines, buttons, file }) =>
  [title, ...lead, ...lines, ...buttons.map(({ label }) => label), file?.description ?? ''].map(lineText);

function suggestions(table, speaker) {
  const args = { who: 'Shade', patient: 'Shade' };
  return COMMANDS.flatMap(({ name, options }) =>
    Object.keys(options).flatMap((option) =>
      table.app.complete({ ...originOf(speaker), command: name, args: { ...args, [option]: '' } }, option),
    ),
  ).map(({ name }) => name);
}

function wholeLog(table, speaker) {
  const lines = shown(table.play(`@${speaker} /log`));
  while (table.last.labels.includes('Older entries'))
    lines.push(...shown(table.press('Older entries', { as: speaker })));
  return lines;
}

/** All that the hidden character's own player, or anyone looking over a GM's shoulder, can find. */
function everythingVisible(table) {
  const looks = ['/ward', '/timeline', '@ann /status', '@bob /status who:Shade', '@bob /log who:Shade'];
  const ward = table.ward();
  const rows = timelineRows(contextOf(ward));
  const facts = table.app.facts(originOf('ann')).characters;
  return [
    ...looks.flatMap((line) => shown(table.send(line))),
    ...shown(table.app.board(1)),
    ...wholeLog(table, 'ann'),
    ...suggestions(table, 'gm'),
    ...[...rows, ...facts].map((item) => JSON.stringify(item)),
  ];
}

const leaks = (lines) =>
  lines.filter((line) => NUMBERS.test(line) || (/Shade/.test(line) && ARITHMETIC.test(line.replace('everyone', ''))));

describe.each(Object.keys(PLAYS))('in %s', (rules) => {
  test('no reply, question, refusal, button, suggestion, log, board or picture has a hidden number', () => {
    const table = sit(rules);
    const outcomes = new Set();
    for (const line of [...PLAYS[rules], '/undo', '/redo', '/character remove who:Shade', '/undo']) {
      const answer = table.send(line);
      outcomes.add(answer.outcome);
      const whole = answer.overflow ? shown(table.call(readButton(answer.overflow.id), 'ann')) : [];
      const isGmsSkillTest = line.startsWith('/skill') && answer.private && !answer.postCard;
      expect(leaks([...(isGmsSkillTest ? [] : shown(answer)), ...whole, ...everythingVisible(table)]), line).toEqual(
        [],
      );
      if (line.startsWith('@') && answer.title.includes('Shade')) expect(answer.rolls, line).toEqual([]);
    }
    expect(outcomes).toEqual(new Set(['done', 'confirm', 'refused']));
  });

  test('the same evening in the open is full of such numbers', () => {
    const table = sit(rules);
    for (const line of PLAYS[rules]) table.send(line.replace('hidden:true', ''));
    expect(leaks(everythingVisible(table)).length).toBeGreaterThan(20);
  });

  test.each([
    ['hidden later', []],
    ['hidden later and then removed', ['/character remove who:Shade']],
  ])('someone %s leaves no numbers behind', (_, afterwards) => {
    const table = sit(rules);
    for (const line of PLAYS[rules]) table.send(line.replace('hidden:true', ''));
    table.play('/character edit who:Shade hidden:true', ...afterwards);
    expect(leaks(everythingVisible(table))).toEqual([]);
  });

  test('undoing a hidden character out of existence leaves their log veiled', () => {
    const table = sit(rules);
    for (const line of PLAYS[rules]) table.send(line);
    while (table.ward().characters.length > 0) table.play('/undo confirm:true');
    table.play(`/character add name:Heir stats:${rules === 'adnd' ? 'hp5' : 'W5 T3'}`);
    expect(leaks([...wholeLog(table, 'ann'), ...wholeLog(table, 'gm')])).toEqual([]);
  });
});

function shade() {
  const table = sit('wfrp1e');
  table.play(PLAYS.wfrp1e[0], '/wound who:Shade damage:87 injury:broken leg');
  return table;
}

test('players see the state word and the injuries', () => {
  const table = shade();
  expect(table.play('/ward').text).toContain('Shade is severely wounded. Broken leg (not set).');
  expect(table.who('Shade', 'ann')).toMatchObject({ health: null, max: null, fit: null, state: 'severe', stats: {} });
});

test('a GM sees the numbers in /status, and in the log on asking', () => {
  const table = shade();
  expect(table.play('/status').text).toMatch(/800\/887/);
  expect(table.play('/log').text).not.toMatch(NUMBERS);
  expect(table.press('Show hidden numbers')).toMatchObject({ private: true, text: expect.stringMatching(/takes 87/) });
  expect(table.play('@ann /log').labels).toEqual([]);
});

test('stats typed for a hidden character are answered in private, as Discord shows a public command’s options', () => {
  const table = sit('wfrp1e');
  const answers = [PLAYS.wfrp1e[0], '/character edit who:Shade stats:T4'].map((line) => table.play(line));
  expect(answers.map((answer) => answer.private)).toEqual([true, true]);
});

test('someone who was never hidden keeps their numbers in the log when they leave', () => {
  const table = sit('wfrp1e', 'Mara W6 T3');
  table.play('/wound who:Mara damage:4', '/character remove who:Mara');
  expect(table.play('@ann /log').text).toMatch(/Mara takes 4 damage.*Mara: W 6, T 3/s);
});

describe('what is typed about someone hidden', () => {
  const table = (...lines) => {
    const sitting = sit('wfrp1e', 'Pip W9 T3; Elsa W6 T3 Int55 Surgery');
    sitting.play('/character add name:Ogre stats:W17 T5 hidden:true', ...lines);
    return sitting;
  };

  test.each([
    ['/wound who:Ogre damage:4'],
    ['/fight hurt:Pip 1, Ogre 4'],
    ['/clock add who:Ogre label:Pox time:3'],
    ['/heal who:Ogre amount:2', '/wound who:Ogre damage:4'],
    ['/surgery light-wounds patient:Ogre roll:9', '/wound who:Ogre damage:4'],
    ['/surgery care patient:everyone roll:9', '/wound who:Ogre damage:4'],
    ['/advance time:1 round dice:3', '/wound who:Ogre damage:0 injury:bleeding d4'],
  ])('%s is answered in private, and its card is posted apart', (line, ...before) => {
    expect(table(...before).play(line)).toMatchObject({ private: true, postCard: true });
  });

  test('so is a question that a player’s real dice raise, and it does not repeat them', () => {
    const sitting = table('/campaign rule name:trust-players value:on', '@bob /character claim who:Elsa');
    sitting.play('/wound who:Ogre damage:0 injury:bleeding d4', '/surgery stop-bleeding patient:Ogre roll:100');
    const question = sitting.asks('@bob /surgery stop-bleeding patient:Ogre roll:12 dice:3');
    expect(question).toMatchObject({ private: true, postCard: true, pinged: ['gm'] });
    expect(question.text).not.toMatch(/12|3/);
  });

  test.each(['/wound who:Pip damage:4', '/surgery light-wounds patient:Ogre', '/advance time:1'])(
    '%s gives nothing away, and is answered in public',
    (line) => expect(table('/wound who:Ogre damage:4').play(line).private).toBe(false),
  );
});

test('a hidden healer treats when nobody else can, and their buttons are in a GM’s /status alone', () => {
  const table = sit('wfrp1e', 'Mara W6 T3');
  table.play('/character add name:Stranger stats:W6 T3 Int70 Surgery hidden:true', '/wound who:Mara damage:2');
  expect(table.last.labels.join()).not.toContain('Stranger');
  expect(table.play('/status').labels).toContain('Treat Mara’s light wounds · Stranger');
  expect(table.play('/surgery care patient:Mara').title).toBe('Stranger attends Mara daily');
});

test('a player’s operation on someone hidden goes ahead on a GM’s yes, and any refusal goes to that GM', () => {
  const table = sit('adnd');
  table.play('/character add name:Ogre stats:hp9/40 Str19 hidden:true');
  table.play('@bob /character add name:Odo stats:hp9 Healing60 Chirurgery60 basic kit bandages9');
  const on = table.asks('@bob /chirurgery operate patient:Ogre');
  expect(table.press('Yes', { on, as: 'bob' }).text).toContain('not yours to answer');
  expect(table.press('Yes', { on })).toMatchObject({
    private: true,
    text: expect.stringContaining('must be put under'),
  });
  table.play('/chirurgery buy who:Odo item:anaesthetic');
  expect(table.press('Yes', { on }).outcome).toBe('done');
});

test.each(['W800', 'W801', 'Fate41', 'Fate40'])('a hidden character’s player learns nothing by editing %s', (stats) => {
  expect(shade().refuses(`@ann /character edit who:Shade stats:${stats}`).text).toBe(
    'Shade is hidden, so only a GM can change their stats.',
  );
});
