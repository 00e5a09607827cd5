/** Two tables play the same moves. They differ only in a secret that the GM has given Mara, whom bob plays. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lineText, readButton } from '../../src/app/index.ts';
import { originOf } from '../../src/terminal/session.ts';
import { Sitting } from '../support/sitting.ts';
import { callOf, RULES, rolledBack, SEARCH } from './evenings.ts';
import { GAMES, movesOf } from './moves.ts';

const TWINS = [new Sitting(), new Sitting()];

const { constantFrom: oneOf } = fc;

const ailments = (label, options) =>
  fc
    .tuple(oneOf('9 days', '40 days', '30 days ends:dead', '1 hour ends:dead', 'until cured'), options)
    .map(([time, rest]) => `/clock add who:Mara label:${label} time:${time} ${rest}`);

const NOT_BEGUN = ailments('Nightshade', oneOf('onset:8 days', 'onset:20 days effect:helpless', 'onset:30 min'));
const EXPOSURES = oneOf('red-pox roll:100', 'black-plague roll:100', 'black-plague roll:1').map(
  (rest) => `/expose who:Mara to:${rest}`,
);

/** For each table, the lines that a player must not be able to tell apart. */
const secretsOf = (rules) =>
  fc.oneof(
    fc.tuple(rules === 'wfrp1e' ? fc.oneof(NOT_BEGUN, EXPOSURES) : NOT_BEGUN).map((lines) => [lines, []]),
    oneOf('hidden:true', 'hidden:true effect:half healing').chain((options) =>
      fc.tuple(...['Nightshade', 'Tomb Rot'].map((label) => fc.tuple(ailments(label, fc.constant(options))))),
    ),
  );

/** No client shows a button's id, whose serial numbers and stamp count the commands that came before. */
const shown = ({ outcome, title, lead = [], lines, buttons, pings, file }) => ({
  ...{ outcome, pings, labels: buttons.map(({ label }) => label) },
  text: [title, ...lead, ...lines, file?.description ?? ''].map(lineText),
});

const LOOKS = ['/ward', '/status', '/log', '/log who:Mara', '/timeline', '/triage', '/heal who:Mara cure:Nightshade'];
const SUGGESTED = [
  ['surgery cure-disease', 'ailment'],
  ['surgery cure-disease', 'patient'],
  ['status', 'who'],
];

const seenByBob = (table) => ({
  facts: table.app.facts(originOf('bob')),
  answers: LOOKS.map((line) => shown(table.send(`@bob ${line}`))),
  suggestions: SUGGESTED.map(([command, option]) =>
    table.app.complete({ ...originOf('bob'), command, args: { patient: 'Mara' } }, option),
  ),
});

/** What happens in the open when a secret begins or ends: Mara falls ill, recovers or dies. */
function courseOf(table) {
  const { characters } = table.ward();
  const mara = characters.find(({ name }) => name === 'Mara');
  const begun = mara?.afflictions.filter(({ stage }) => stage !== 'incubating');
  const ended = table.send('@bob /log who:Mara').text.match(/.*(?:is over|comes down).*/g);
  return JSON.stringify([mara?.diedAt, begun?.map(({ kind, stage }) => [kind, stage]), ended]);
}

/**
 * Moves that name a clock or an affliction by its place in a list, or that take the secret back, are not the same at
 * both.
 */
const isSameAtBoth = ({ line, button }) => button !== undefined || !/<\w+>|undo|redo|expose who:Mara/.test(line);

/** After these, Elsa is busy for an hour or more, and Pip and Gunther are waiting for treatment. */
const BUSY_OPENINGS = {
  wfrp1e: [
    '/fight hurt:Pip 2 broken arm, Gunther 3 broken arm and broken leg',
    '/surgery set-limb patient:Gunther roll:1',
  ],
  adnd: [
    '/fight hurt:Pip 2 broken arm, Gunther 9 broken arm and broken leg',
    '/chirurgery set-bone patient:Gunther roll:1',
  ],
};

/** Moves that let time pass by an amount that nobody typed. */
const createWaitingMoves = (rules) =>
  oneOf(
    ...['next', 'fit', 'safe'].map((time) => ({ speaker: 'gm', line: `/advance time:${time}` })),
    { speaker: 'gm', line: '/triage go:true' },
    { speaker: 'ann', line: `/${rules === 'adnd' ? 'chirurgery set-bone' : 'surgery set-limb'} patient:Pip` },
  );

const isSeenByChannel = (answer) => !answer.private || Boolean(answer.postCard);

/** Makes `call`, with a GM's yes to each question. Returns the last answer, and the questions that the channel saw. */
function callWithApproval(session, call, speaker) {
  const publicQuestions = [];
  let answer = session.call(call, speaker);
  const isGmsAnswer = speaker === 'gm' || answer.outcome === 'confirm';
  while (answer.outcome === 'confirm') {
    if (isSeenByChannel(answer)) publicQuestions.push(shown(answer));
    const yes = [...answer.buttons, ...session.send('/status').buttons].find(({ id }) => id.startsWith('yes|'));
    answer = session.call(readButton(yes.id));
  }
  return { answer, publicQuestions, isGmsAnswer };
}

/** Returns how many moves were compared before the secret came out by its own course. */
function compare(rules, secrets, moves, isBusy) {
  for (const [index, table] of TWINS.entries()) {
    table.play(`/campaign start rules:${rules}`, `/character roster list:${GAMES[rules].roster.join('; ')}`);
    table.play('@ann /character claim who:Elsa', '@bob /character claim who:Mara');
    for (const line of secrets[index]) expect(table.play(line)).toMatchObject({ private: true, pings: [] });
    table.play('/scene modifier:5', ...(isBusy ? BUSY_OPENINGS[rules] : []));
  }
  for (const [index, move] of moves.entries()) {
    const calls = TWINS.map((table) => callOf(table, move, []));
    if (calls.some(({ command }) => command === 'undo')) return index;
    const earlierCourse = courseOf(TWINS[0]);
    const results = TWINS.map((table, side) => callWithApproval(table, calls[side], move.speaker));
    const answers = results.map(({ answer }) => answer);
    expect(results[0].publicQuestions).toEqual(results[1].publicQuestions);
    if (new Set(TWINS.map(courseOf)).size > 1) return index;
    if (TWINS[0].now !== TWINS[1].now) {
      // The same event came about in the open at both, each at its own time.
      if (courseOf(TWINS[0]) !== earlierCourse) return index;
      // The GM stopped time at a secret. That secret is the earlier stop, unless the other command was refused.
      const [earlier, later] = TWINS[0].now < TWINS[1].now ? answers : answers.toReversed();
      expect(calls[0].command).toBe('advance');
      // Its typed options stay private. A card is posted only for public events, and names no secret.
      const stopped = earlier.outcome === 'refused' ? later : earlier;
      expect(stopped.private).toBe(true);
      if (stopped.postCard) {
        expect(stopped.text).toMatch(/^Day \d+, [\d:]+ · /m);
        expect(stopped.text).not.toMatch(/secret|Nightshade|Tomb Rot|Plague|Pox/);
      }
      return index;
    }
    const isForGm = results.every(({ isGmsAnswer }) => isGmsAnswer) && !answers.some(isSeenByChannel);
    if (!isForGm) expect(shown(answers[0])).toEqual(shown(answers[1]));
    if ((moves.length - 1 - index) % 4 === 0) expect(seenByBob(TWINS[0])).toEqual(seenByBob(TWINS[1]));
  }
  return moves.length;
}

describe.each(RULES)('%s', (rules) => {
  test('nothing that a player sees tells of an ailment that has not begun, or of what a hidden one is', async () => {
    let compared = 0;
    const property = fc.asyncProperty(secretsOf(rules), movesOf(rules, 12), async (secrets, moves) => {
      compared += await rolledBack(TWINS, () => compare(rules, secrets, moves.filter(isSameAtBoth)));
    });
    await fc.assert(property, SEARCH);
    expect(compared).toBeGreaterThan(3 * SEARCH.numRuns);
  });

  test('a player’s wait, a triage, and an advance to next, fit or safe show the channel nothing of a secret', async () => {
    let comparedCount = 0;
    const waitingMoves = fc.array(createWaitingMoves(rules), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(secretsOf(rules), waitingMoves, async (secrets, moves) => {
      comparedCount += await rolledBack(TWINS, () => compare(rules, secrets, moves, true));
    });
    await fc.assert(property, SEARCH);
    expect(comparedCount).toBeGreaterThan(SEARCH.numRuns / 2);
  });
});
