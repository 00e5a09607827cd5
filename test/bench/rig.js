/** Bots to measure, each with a stand-in and a database of its own, and the stopwatch. */
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Discord } from '../stand-in/discord.js';
import { Member } from '../stand-in/member.js';
import { BotProcess, MAIN } from '../stand-in/process.js';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const NODE = [process.execPath, '--expose-gc', '--import', beside('probe.js')];
const PROGRAMS = { stock: [beside('stock-bot.js')], sawbones: [MAIN, 'bot'] };

export const LAPS = 7;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each measure, taken in turn over several laps so that all meet the same weather. */
export async function compare(measures, laps = LAPS) {
  const results = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (let lap = 0; lap < laps; lap++)
    for (const [name, measure] of Object.entries(measures)) results[name].push(await measure());
  return Object.fromEntries(Object.entries(results).map(([name, values]) => [name, median(values)]));
}

export class Rig {
  folder = mkdtempSync(join(tmpdir(), 'sawbones-bench-'));
  path = join(this.folder, 'sawbones.db');

  static async open(program, { env, ...settings } = {}) {
    const rig = Object.assign(new Rig(), { program, env, discord: await Discord.start(settings) });
    rig.gm = new Member(rig.discord);
    await rig.start();
    if (program === 'sawbones') await rig.bot.says('Registered the commands');
    return rig;
  }

  /** Returns once it has answered a command, sent as soon as the gateway had said all that it says at a start. */
  async start() {
    const ready = once(this.discord, 'ready');
    this.bot = new BotProcess(this.discord, this.path, {
      command: [...NODE, ...PROGRAMS[this.program]],
      env: this.env,
    });
    await ready;
    await this.gm.send(this.ping());
  }

  ping() {
    return this.gm.prepare(2, { id: '1', type: 1, name: 'status' });
  }

  /** Milliseconds from the event leaving the stand-in to the answer arriving. */
  async trip(exchange) {
    const time = await timed(() => this.gm.send(exchange));
    this.discord.exchanges.delete(exchange.interaction.token);
    return time;
  }

  /** The median of a run of round trips, one at a time. `next` makes the exchange for each count. */
  async roundTrip(next, times = 300) {
    const trips = [];
    for (let count = 0; count < times; count++) trips.push(await this.trip(next(count)));
    return median(trips);
  }

  /** Answers a second, with 50 in flight. */
  async rate(next, total = 2000) {
    let count = 0;
    const lane = async () => {
      while (count < total) await this.trip(next(count++));
    };
    return (1000 * total) / (await timed(() => Promise.all(Array.from({ length: 50 }, lane))));
  }

  /** In MiB. */
  async memory() {
    this.bot.output = '';
    this.bot.child.kill('SIGUSR2');
    await this.bot.says('bytes');
    const [, resident, heap] = this.bot.output.match(/memory (\d+) (\d+)/);
    return { resident: resident / 2 ** 20, heap: heap / 2 ** 20 };
  }

  async close() {
    await this.bot.stop();
    await this.discord.close();
    rmSync(this.folder, { recursive: true });
    if (this.discord.violations.length > 0) throw new Error(this.discord.violations[0]);
  }
}
