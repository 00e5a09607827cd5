/** The properties are worth only as much as the wards that their moves reach. */
import { expect, test } from 'vitest';
import { originOf } from '../../src/terminal/session.ts';
import { forEveryEvening, playOut, RULES } from './evenings.ts';

/**
 * In angle brackets: an outcome, a state, an injury at a stage, a clock or an ailment. Anything else is part of a
 * reply.
 */
const SIGNS = {
  both: [
    ...['<confirm>', '<refused>', '<dead>', '<bleeding>', '<broken strapped>', 'is spared', 'out of date', 'attends'],
    ...['<custom>', '<onset>', '<unknown>', '’s Cure ', 'left today', ' bill ', 'stays behind'],
  ],
  wfrp1e: [
    ...['<dying>', '<asleep>', '<convalescing>', '<heavy>', '<severed permanent>', '<broken permanent>'],
    ...['column: ', '<trauma mending>', '<scar permanent>', 'nurses', 'is over Red Pox', 'day of plague: ', 'infected'],
  ],
  adnd: [
    '<unconscious>',
    'held down',
    'of anaesthetic (',
    'wound is repaired',
    'has knit',
    'monsters:',
    ' finds ',
    'are weak',
  ],
};

function signsOf(table, { outcome, text }) {
  const facts = table.app
    .facts(originOf())
    .characters.flatMap(({ state, injuries, clocks }) => [
      state,
      ...injuries.map(({ kind, stage }) => `${kind} ${stage}`),
      ...clocks.map(({ kind }) => kind),
    ]);
  const known = table.app
    .facts(originOf('ann'))
    .characters.flatMap(({ ailments = [] }) => ailments.map(({ name }) => name));
  return `<${[outcome, ...facts, ...known].join('><')}>${text}`;
}

test.each(RULES)('random moves reach the deep states of %s', async (rules) => {
  let missing = [...SIGNS.both, ...SIGNS[rules]];
  await forEveryEvening(rules, (table, moves) => {
    playOut(table, moves, (call, speaker) => {
      const signs = signsOf(table, table.call(call, speaker));
      missing = missing.filter((sign) => !signs.includes(sign));
      return table.last;
    });
  });
  expect(missing).toEqual([]);
});
