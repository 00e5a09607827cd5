/** How long one server can hold up another, under a heap of 256 MB. Yields rows as targets.js does. */
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../stand-in/payloads.js';
import { HEAVY_LINES, HEAVY_SHEETS, heavyWards } from './heavy-wards.js';
import { Rig } from './rig.js';
import { setUp, write } from './wards.js';

const inNewServer = ({ gm }) => gm.with({ guild: newId(), channel: { id: newId(), type: 0, name: 'load' } });

/** The longest that the rig's own table waits for a write while `load` runs. It sends one every 2 ms or so. */
async function longestWait(rig, load) {
  let [longest, isOver] = [0, false];
  const loaded = load().finally(() => {
    isOver = true;
  });
  for (let count = 0; !isOver || count % 2; count++) {
    longest = Math.max(longest, await rig.trip(rig.gm.command(write(count))));
    await sleep(2);
  }
  await loaded;
  return longest;
}

/** Some of a flood comes too late to be answered, so it is over when a later command has been. */
async function flood(gm, size, line) {
  for (let sent = 0; sent < size; sent++) gm.type(line);
  for (let isAnswered = false; !isAnswered;) {
    const answer = await Promise.race([gm.type('/help'), sleep(1000)]);
    isAnswered = answer && !answer.text.includes('too many commands');
  }
}

async function playHeavyWard(gm, setUpLines) {
  await gm.play(...setUpLines);
  for (const line of HEAVY_LINES) {
    const answer = await gm.type(line);
    if (answer.labels.includes('Undo')) await gm.type('/undo');
  }
  await flood(gm, 30, '/ward');
}

/** An export of the largest ward that a server can import. */
async function largestWard(rig) {
  const gm = inNewServer(rig);
  await gm.play(...heavyWards(200)['15 broken bones each']);
  return (await gm.type('/campaign export')).file.data;
}

async function importAndErase(gm, file) {
  for (const line of ['/campaign import file:x', '/campaign import file:x confirm:true'])
    await gm.type(line, gm.upload(file));
  await gm.play('/undo', '/campaign erase confirm:true');
}

/** An export of about 8 MiB whose log is mostly of `entry`, with numbers that differ. */
async function largeExport(rig, entry) {
  const gm = inNewServer(rig);
  await gm.play(...setUp('wfrp1e', 8), '/character edit who:Pip a hidden:true');
  const file = JSON.parse((await gm.type('/campaign export')).file.data);
  const count = Math.floor((7.8 * 2 ** 20) / (JSON.stringify(entry(99_999)).length + 1));
  file.log = Array.from({ length: count }, (_, at) => ({
    at,
    by: null,
    undone: false,
    title: '',
    notes: [],
    ...entry(at),
  }));
  return Buffer.from(JSON.stringify(file));
}

const note = (at) => ({ at, text: `Pip bleeds for ${at % 7} W: d6 rolled ${at % 7}.`, about: [5], redacted: '' });

const LOGS = {
  'short entries': (at) => ({ at, by: String(at % 5000), title: 'x', notes: [], undone: false }),
  'long entries': (at) => ({
    at,
    by: null,
    title: 'x',
    notes: Array.from({ length: 9000 }, (_, n) => note(n)),
    undone: false,
  }),
};

/** The stand-in throws the upload away. It would take longer to decode it than any wait that is being measured. */
function exportUnread(gm) {
  const exchange = gm.command('/campaign export');
  const { application_id, token } = exchange.interaction;
  gm.discord.uploads.set(`/api/v10/webhooks/${application_id}/${token}/messages/@original`, (response) =>
    response.req.resume().on('end', () => response.end(exchange.settle)),
  );
  return gm.send(exchange);
}

/** Each goes to a new campaign as a file, and as much of it as Discord allows as a typed option. */
async function readSheets(rig) {
  for (const text of HEAVY_SHEETS) {
    const gm = inNewServer(rig);
    await gm.play('/campaign start rules:wfrp1e', `/character roster list:${text.slice(0, 6000)}`);
    await gm.type('/character import file:x confirm:true', gm.upload(Buffer.from(text)));
  }
}

async function useLargeLog(gm, file) {
  const attachment = gm.upload(file);
  await gm.type('/campaign start rules:adnd');
  for (let round = 0; round < 3; round++) {
    await gm.type('/campaign import file:x confirm:true', attachment);
    await flood(gm, 0);
    await gm.play('/log', '/log who:Mara a', '/character remove who:Pip a');
    await flood(gm, 0);
    await exportUnread(gm);
    await gm.play('/undo', '/undo');
  }
  await flood(gm, 0);
  await gm.type('/campaign erase confirm:true');
  await flood(gm, 0);
}

/** Each load, by its name. Whatever a load needs is made before it is yielded, and so is not timed. */
async function* loads(rig, sizes) {
  yield ['Nothing, for 20 s', () => sleep(20_000)];
  yield ['The longest sheets', () => readSheets(rig)];
  for (const size of sizes)
    for (const [name, lines] of Object.entries(heavyWards(size)))
      yield [`${name} (${size})`, () => playHeavyWard(inNewServer(rig), lines)];
  const ward = await largestWard(rig);
  yield ['The largest ward, imported', () => importAndErase(inNewServer(rig), ward)];
  for (const [name, entry] of Object.entries(LOGS)) {
    const file = await largeExport(rig, entry);
    yield [`8 MiB of ${name}`, () => useLargeLog(inNewServer(rig), file)];
  }
  const gm = inNewServer(rig);
  await gm.play(...setUp('wfrp1e', 8));
  yield ['100 writes at once', () => flood(gm, 100, '/advance time:1 round')];
  yield ['10 timelines at once', () => Promise.all(Array.from({ length: 10 }, () => gm.type('/timeline')))];
}

async function* waits(wardSize, sizesOfLoads) {
  const rig = await Rig.open('sawbones', { env: { NODE_OPTIONS: '--max-old-space-size=256' } });
  await rig.gm.play(...setUp('wfrp1e', wardSize));
  await rig.roundTrip((count) => rig.gm.command(write(count)));
  for await (const [name, load] of loads(rig, sizesOfLoads))
    yield [`A ward of ${wardSize} behind: ${name}`, await longestWait(rig, load), 100, 'ms', '≤ 1'];
  await rig.close();
}

/** A party runs on the main thread, as do the loads of 8 and some of 40. */
export const isolation = () => waits(8, [200, 40, 8]);

/** A ward of 160 runs on the worker threads, as do the loads of 200. */
export const isolationOnWorkers = () => waits(160, [200]);
