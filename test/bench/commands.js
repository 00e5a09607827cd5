/** Every command and button of a rule set, timed through Discord and through `play`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { MAIN } from '../stand-in/process.js';
import { compare, LAPS, median, Rig, timed } from './rig.js';
import { CHANGES, ENDING, formsOf, LOOKS, partyFile, setUp } from './wards.js';

const nameOf = (line) =>
  line.replace(/ \w+:.*/, '') + (line.match(/ time:100 years| dice:.*| go:true| \w+:everyone| who:Mara a$/)?.[0] ?? '');

/** `say` runs a line, and resolves to its time. */
async function timeLines(rules, size, say, beforeEnding) {
  const times = new Map();
  const note = async (line, name = nameOf(line)) => times.getOrInsert(name, []).push(await say(line));
  for (const line of setUp(rules, size)) await say(line);
  for (let lap = 0; lap < LAPS; lap++) {
    for (const line of LOOKS) await note(line);
    for (const line of formsOf(rules)) await note(line, `${line}, its form`);
    for (const steps of CHANGES[rules].map((change) => [change].flat())) {
      for (const line of [...steps, '/undo', '/redo', ...steps.map(() => '/undo')]) await note(line);
    }
  }
  const more = (await beforeEnding?.()) ?? [];
  for (const line of ENDING) await note(line);
  return new Map([...[...times].map(([name, values]) => [name, median(values)]), ...more]);
}

/** The slowest of the ward's buttons. Each that changes anything is undone. */
async function slowestButton(rig) {
  const { gm } = rig;
  const slowest = [];
  for (let lap = 0; lap < 3; lap++) {
    const times = [];
    for (const label of (await gm.type('/ward')).labels) {
      const click = gm.click(await gm.type('/ward'), label);
      times.push(await rig.trip(click));
      if (click.labels.includes('Undo')) await gm.type('/undo');
    }
    slowest.push(Math.max(...times));
  }
  return median(slowest);
}

async function linking(rig) {
  const elsewhere = rig.gm.with({ channel: { id: '2', type: 0, name: 'elsewhere' } });
  const lines = ['/campaign link campaign:the-table', '/campaign unlink'];
  const measures = lines.map((line) => [nameOf(line), () => rig.trip(elsewhere.command(line))]);
  return Object.entries(await compare(Object.fromEntries(measures)));
}

/** The longest wait for another answer, from the first picture on. */
async function heldUpByTimeline(rig) {
  await rig.bot.stop();
  await rig.start();
  const waits = [];
  for (let lap = 0; lap < LAPS; lap++) {
    const picture = rig.gm.command('/timeline');
    const elsewhere = rig.gm.with({ channel: { id: '1', type: 0 } });
    rig.gm.send(picture);
    while (!picture.response) waits.push(await rig.trip(elsewhere.command('/help')));
  }
  return Math.max(...waits);
}

/** Any other private answer is a refusal, whose time would say nothing of the command. */
const isPrivateByDesign = (line, { text }) =>
  [...LOOKS, ...ENDING].includes(line) ||
  /^(?:Undone|Redone|A clock starts)|catches Black Plague|is claimed/.test(text);

export async function throughDiscord(rules, size) {
  const rig = await Rig.open('sawbones');
  const party = rig.gm.upload(Buffer.from(partyFile(rules, size)));
  let attachment;
  const say = async (line) => {
    const exchange = rig.gm.command(line, line.includes('party.txt') ? party : attachment);
    const time = await rig.trip(exchange);
    if (line === '/campaign export') attachment ??= rig.gm.upload(exchange.file.data);
    if (exchange.response.type === 4 && exchange.private && !isPrivateByDesign(line, exchange))
      throw new Error(`${line}: ${exchange.text}`);
    return time;
  };
  const times = await timeLines(rules, size, say, async () => [
    ...(await linking(rig)),
    ['The slowest button', await slowestButton(rig)],
    ['Another command, during /timeline', await heldUpByTimeline(rig)],
  ]);
  await rig.close();
  return times;
}

export async function throughPlay(rules, size, folder) {
  const cwd = mkdtempSync(join(folder, 'play-'));
  writeFileSync(join(cwd, 'party.txt'), partyFile(rules, size));
  const args = [MAIN, 'play', '--json', '--db', 'sawbones.db'];
  const child = spawn(process.execPath, args, { cwd, stdio: ['pipe', 'pipe', 'ignore'] });
  const answers = createInterface({ input: child.stdout });
  const times = await timeLines(rules, size, (line) =>
    timed(() => Promise.all([once(answers, 'line'), child.stdin.write(`${line}\n`)])),
  );
  await Promise.all([once(child, 'close'), child.stdin.end()]);
  return times;
}
