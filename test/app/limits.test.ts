import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MOST_IMPORT_BYTES } from '../../src/app/index.ts';
import { scratch } from '../support/database.ts';
import { playJson } from '../support/program.ts';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** A limit, the lines that reach it, the lines that pass it, and how each refusal names it. */
const LIMITS = [
  {
    limit: '200 characters',
    reach: [`/character roster list:${times(199, (index) => `Man${index}x W999 T1`).join(';')}`],
    pass: ['/character add name:Extra stats:W5 T3', '/character roster list:Extra W5 T3'],
    named: /200 characters/,
  },
  {
    limit: 'health and damage of 999',
    reach: ['/character edit who:Mara stats:W999', '/wound who:Mara damage:999', '/heal who:Mara amount:999'],
    pass: [
      ...['1000', '9'.repeat(400)].flatMap((amount) => [
        `/character add name:Giant stats:W${amount} T3`,
        `/wound who:Mara damage:${amount}`,
        `/fight hurt:Mara ${amount}`,
        `/heal who:Mara amount:${amount}`,
      ]),
    ],
    named: /\b999\b/,
  },
  {
    limit: '20 injuries',
    reach: times(20, () => '/wound who:Mara damage:0 injury:broken rib'),
    pass: ['/wound who:Mara damage:0 injury:broken rib', '/fight hurt:Mara 1 bleeding'],
    named: /20 injuries/,
  },
  {
    limit: '20 custom clocks',
    reach: times(20, (index) => `/clock add who:Mara label:Pox ${index} time:1`),
    pass: ['/clock add who:Mara label:Ague time:1'],
    named: /20 custom clocks/,
  },
  {
    limit: 'names and labels of 50 characters',
    reach: [`/character add name:${'🐺'.repeat(50)} stats:W5 T3`, `/clock add who:Mara label:${'x'.repeat(50)} time:1`],
    pass: [
      ...[51, 100_000].flatMap((length) => [
        `/character add name:${'x'.repeat(length)} stats:W5 T3`,
        `/character edit who:Mara name:${'x'.repeat(length)}`,
      ]),
      `/clock add who:Mara label:${'x'.repeat(51)} time:1`,
    ],
    named: /1 to 50/,
  },
  {
    limit: 'an advance of 100 years',
    reach: ['/wound who:Mara damage:2', '/rest who:Mara mode:active', '/advance time:100 years'],
    pass: [
      '/advance time:36501 days',
      `/advance time:${'9'.repeat(20)} years`,
      '/clock add who:Mara label:Pox time:101 years',
    ],
    named: /100 years/,
  },
  {
    limit: 'an import of 8 MiB',
    files: { large: ' '.repeat(MOST_IMPORT_BYTES + 1) },
    reach: [],
    pass: ['/campaign import file:large'],
    named: /8 MiB/,
  },
  {
    limit: 'the brackets that an export can have',
    files: { wide: `[${'{},'.repeat(2_700_000)}{}]`, deep: '['.repeat(MOST_IMPORT_BYTES) },
    reach: [],
    pass: ['/campaign import file:wide', '/campaign import file:deep'],
    named: /Sawbones export/,
  },
];

test.each(LIMITS)('past $limit, a refusal names it, within 96 MB of heap', ({ files = {}, reach, pass, named }) => {
  const cwd = scratch();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const allowed = ['/campaign start rules:wfrp1e', '/character add name:Mara stats:W6 T3', ...reach];
  const answers = playJson([...allowed, ...pass], { cwd, node: ['--max-old-space-size=96'] });

  const done = answers.splice(0, allowed.length);
  const { now, characters } = done.at(-1);
  expect(done.filter(({ outcome }) => outcome !== 'done')).toEqual([]);
  expect(answers).toMatchObject(
    pass.map(() => ({ outcome: 'refused', text: expect.stringMatching(named), now, characters })),
  );
});
