/** `npm run bench [part…]`: prints the tables of docs/performance.md. */
import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { throughDiscord, throughPlay } from './commands.js';
import { isolation, isolationOnWorkers } from './isolation.js';
import { compare, timed } from './rig.js';
import { crowded, growth, roundTrips, scaling, starting } from './targets.js';

const targets = { isolation, isolationOnWorkers, roundTrips, starting, crowded, scaling, growth };
const wanted = (part) => process.argv.length === 2 || process.argv.includes(part);
const figure = (value) => (value === undefined ? '' : Number(value.toPrecision(3)).toLocaleString('en'));
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function header(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
}

const folder = mkdtempSync(join(tmpdir(), 'sawbones-bench-'));
const file = openSync(join(folder, 'sync'), 'w');
const { sync } = await compare(
  { sync: () => timed(() => writeSync(file, Buffer.alloc(4096), 0, 4096, 0) && fsyncSync(file)) },
  201,
);
closeSync(file);
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${figure(sync)} ms to sync a page to disk`,
);

header('Measure', 'Sawbones', 'Against', 'Ratio', 'Target');
for (const [, measure] of Object.entries(targets).filter(([name]) => wanted(name)))
  for await (const [what, ours, theirs, unit, target = ''] of measure()) {
    const [sign, bound] = target.split(' ');
    const met = { '≤': ours / theirs <= bound, '≥': ours / theirs >= bound }[sign] ?? true;
    row(
      what,
      `${figure(ours)} ${unit}`,
      `${figure(theirs)} ${unit}`,
      (ours / theirs).toFixed(2),
      met ? target : `${target}, missed`,
    );
  }

for (const rules of ['wfrp1e', 'adnd'].filter(wanted)) {
  const columns = [];
  for (const through of [throughDiscord, throughPlay])
    for (const size of [8, 200]) columns.push(await through(rules, size, folder));
  header(`${rules}, in ms`, 'Discord, 8', 'Discord, 200', 'play, 8', 'play, 200');
  for (const name of columns[0].keys()) row(name, ...columns.map((times) => figure(times.get(name))));
}
rmSync(folder, { recursive: true });
