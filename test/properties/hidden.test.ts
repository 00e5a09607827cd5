/** Two tables play the same moves. They differ only in the numbers of Mara, who is hidden, and whom nobody plays. */
import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { lineText, readButton } from '../../src/app/index.ts';
import { parseCall, splitSpeaker } from '../../src/terminal/line.ts';
import { originOf } from '../../src/terminal/session.ts';
import { Sitting } from '../support/sitting.ts';
import { callOf, rolledBack, SEARCH } from './evenings.ts';
import { GAMES, movesOf } from './moves.ts';

const TWINS = [new Sitting(), new Sitting()];

const between = (min, max) => fc.integer({ min, max });

const SHEETS = {
  wfrp1e: fc
    .tuple(between(2, 20), between(1, 6), between(0, 99), between(0, 2))
    .map(([w, t, int, fate]) => `W${w} T${t} Int${int} Fate${fate} Surgery`),
  adnd: fc
    .tuple(between(15, 70), between(1, 20), between(0, 99), between(0, 2), between(0, 2))
    .map(
      ([hp, str, skill, stock, fate]) =>
        `hp${hp} Str${str} Healing${50 + skill} Chirurgery${skill} advanced kit bandages${stock} Fate${fate}`,
    ),
};

/** What ann, who plays Elsa, can try out at any time. Anything that goes ahead is undone. */
const PROBES = {
  wfrp1e: ['/surgery light-wounds patient:Mara', '/surgery stop-bleeding patient:Mara', '/surgery care patient:Mara'],
  adnd: [
    '/chirurgery operate patient:Mara',
    '/chirurgery operate patient:Mara holders:Gunther, Pip',
    '/chirurgery operate patient:Pip holders:Mara, Odo',
    '/chirurgery set-bone patient:Mara',
    '/chirurgery critical patient:Mara',
  ],
};
const LOOKS = ['/ward', '/status', '/status who:Mara', '/log', '/log who:Mara', '/timeline', '/triage'];

const shown = ({ outcome, title, lead = [], lines, buttons, pings, file, postCard }) => ({
  ...{ outcome, pings, postCard },
  // No client shows an injury's serial number, which also counts the clocks that ran before it.
  buttons: buttons.map((button) => ({ ...button, id: button.id.replace(/limb=#\d+/, 'limb') })),
  text: [title, ...lead, ...lines, file?.description ?? ''].map(lineText),
});

/**
 * The time, Mara's state and injuries, whether a critical waits, when those changed, and all there is to know of
 * everyone else.
 */
function inTheOpen(table) {
  const { now, characters } = table.ward();
  const waits = characters.find(({ name }) => name === 'Mara')?.ruleState.criticals?.length;
  const { state, injuries } = table.app.facts(originOf('ann')).characters.find(({ name }) => name === 'Mara') ?? {};
  const events = table.send('@ann /log').text.match(/.*Mara (?:dies|wakes|is fit)\b/g);
  return { now, state, injuries, waits, events, others: characters.filter(({ hidden }) => !hidden) };
}

function lookAround(table, rules) {
  const suggestions = COMMANDS.filter(({ options }) => options.patient).map(({ name }) =>
    table.app.complete({ ...originOf('ann'), command: name, args: {} }, 'patient'),
  );
  const answers = [...LOOKS, ...PROBES[rules]].map((line) => {
    const answer = table.send(`@ann ${line}`);
    if (answer.changed) table.play('/undo confirm:true');
    return { line, ...shown(answer) };
  });
  return { suggestions, answers };
}

/**
 * Makes each move at both tables, and compares all that ann sees. It stops once the numbers have told in the open, as
 * when one Mara is dead and the other is not. Returns how many moves were compared. Looking around is slow, so it is
 * done after the last move and every `lookEvery` moves before that.
 */
function compare(rules, sheets, moves, { lookEvery = 1 } = {}) {
  const tables = TWINS;
  return rolledBack(tables, () => {
    for (const [index, table] of tables.entries()) {
      table.play(`/campaign start rules:${rules}`, `/character add name:Mara stats:${sheets[index]} hidden:true`);
      table.play(`/character roster list:${GAMES[rules].roster.slice(1).join('; ')}`, '@ann /character claim who:Elsa');
    }
    for (const [index, move] of moves.entries()) {
      const answers = tables.map((table) => {
        const answer = table.call(move(table), move.speaker);
        return answer.outcome === 'confirm' && move.yes ? table.call(readButton(answer.buttons[0].id)) : answer;
      });
      const [first, second] = answers;
      const isForGm = first.private && !first.postCard && move.speaker === 'gm';
      if (first.outcome !== second.outcome && (move.speaker === 'gm' || move.yes)) return index;
      if (!isDeepStrictEqual(...tables.map(inTheOpen)) || toldByResult(answers)) return index;
      if (!isForGm && !(first.private && move.yes)) expect(shown(first)).toEqual(shown(second));
      if ((moves.length - 1 - index) % lookEvery !== 0) continue;
      const [one, other] = tables.map((table) => lookAround(table, rules));
      expect(one).toEqual(other);
    }
    return moves.length;
  });
}

/** Whether a test passed, and whether a monster came, are told in the open too. */
function toldByResult(answers) {
  const results = answers.map(({ title, text }) => [title, text.match(/Success|Failure|monster comes!/g)]);
  return answers.every(({ outcome }) => outcome === 'done') && !isDeepStrictEqual(...results);
}

const typed = (line) => {
  const { speaker = 'gm', rest } = splitSpeaker(line);
  return Object.assign(() => parseCall(COMMANDS, rest), { speaker });
};

describe.each(Object.keys(SHEETS))('%s', (rules) => {
  test('wards that differ only in hidden numbers, and show the same states, give a player the same replies and buttons', async () => {
    let compared = 0;
    const property = fc.asyncProperty(SHEETS[rules], SHEETS[rules], movesOf(rules, 20), async (one, other, moves) => {
      const kept = moves.filter(({ line }) => !line.includes('hidden:') && !line.includes('add name:Mara'));
      const made = kept.map((move) => Object.assign((table) => callOf(table, move, []), move));
      compared += await compare(rules, [one, other], made, { lookEvery: 6 });
    });
    await fc.assert(property, SEARCH);
    expect(compared).toBeGreaterThan(4 * SEARCH.numRuns);
  });
});

test.each([
  [
    'who is the better surgeon',
    'wfrp1e',
    ['W6 T3 Int10 Surgery', 'W6 T3 Int99 Surgery'],
    [
      '/wound who:Gunther damage:3',
      '@ann /character edit who:Elsa stats:Int99',
      '/surgery care patient:Gunther',
      '/surgery light-wounds patient:Gunther',
    ],
  ],
  [
    'whether a hidden surgeon has any chance',
    'wfrp1e',
    ['W6 T3 Int10 Surgery', 'W6 T3 Int99 Surgery'],
    [
      '/character remove who:Odo',
      '/character edit who:Elsa stats:no Surgery',
      '/scene place:field',
      '/wound who:Gunther damage:1 injury:broken arm',
    ],
  ],
  [
    'who is rolling for Sudden Death',
    'wfrp1e',
    ['W3 T3', 'W30 T3'],
    [
      '/fight hurt:Mara 3 bleeding, Pip 1 bleeding',
      '/advance time:1 round',
      '/surgery stop-bleeding patient:Pip healer:Elsa roll:100',
      '@ann /surgery stop-bleeding patient:Pip',
      '/surgery stop-bleeding patient:Pip healer:Elsa roll:1 confirm:true',
    ],
  ],
  [
    'who still has blood to lose',
    'wfrp1e',
    ['W3 T3', 'W30 T3'],
    [
      '/campaign rule name:bleed-out value:9',
      '/fight hurt:Mara 3 bleeding, Pip 1 bleeding',
      '/surgery stop-bleeding patient:Pip healer:Elsa roll:100',
      '/surgery stop-bleeding patient:Pip healer:Elsa roll:1 confirm:true',
    ],
  ],
  [
    'who will be heavily wounded on coming round',
    'wfrp1e',
    ['W2 T1', 'W3 T1'],
    ['/wound who:Mara damage:1 injury:concussion'],
  ],
  ['who will mend before another’s deadline', 'wfrp1e', ['W20 T1', 'W20 T9'], ['/fight hurt:Mara 9, Pip 1 broken arm']],
  [
    'who is below half',
    'adnd',
    ['hp30 Str5', 'hp90 Str5'],
    [
      '/wound who:Mara damage:18 injury:broken arm',
      '/chirurgery operate patient:Mara healer:Elsa anaesthetic:true roll:100',
    ],
  ],
  [
    'who was held down',
    'adnd',
    ['hp30 Str5', 'hp90 Str5'],
    ['/wound who:Mara damage:18', '/chirurgery operate patient:Mara healer:Elsa holders:Gunther, Pip roll:1'],
  ],
  ['how strong a patient is', 'adnd', ['hp30 Str9', 'hp30 Str10'], ['/wound who:Mara damage:18']],
  ['how strong a holder is', 'adnd', ['hp30 Str16', 'hp30 Str17'], ['/wound who:Pip damage:6']],
])('a player cannot tell %s', async (_, rules, sheets, lines) => {
  expect(await compare(rules, sheets, lines.map(typed))).toBe(lines.length);
});
