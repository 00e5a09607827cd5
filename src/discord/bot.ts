/** `sawbones bot`: connects, answers until it is told to stop, and then finishes what is under way. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIInteraction,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
} from 'discord.js';
import type { App } from '../app/index.ts';
import { DiscordClock } from './clock.ts';
import { closedForGood, collectGuildIds, createClient, logIn, logOut, logOutages } from './connection.ts';
import { Handler } from './handler.ts';
import type { Log } from './log.ts';
import { registerCommands } from './manifest.ts';
import { inviteLink } from './permissions.ts';
import type { BotServices } from './services.ts';
import { Turns } from './turns.ts';
import { listGuilds, runUpkeep } from './upkeep.ts';
import { Workers } from './workers.ts';

export { createLog } from './log.ts';

const DAY_MS = 86_400_000;
const LONGEST_SHUTDOWN_MS = 8000;

export interface BotSettings {
  app: App;
  log: Log;
  token: string;
  /** The database's, for the worker threads to open. */
  path: string;
  /** A proxy or a stand-in, in place of Discord's own API. */
  api?: string | undefined;
}

/** Work that goes on in the background, and that a shutdown waits for. */
class Tasks {
  readonly #running = new Set<Promise<unknown>>();
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  start(failure: string, work: () => Promise<unknown>): void {
    const task = work()
      .catch((err) => this.#log.error({ err }, failure))
      .finally(() => this.#running.delete(task));
    this.#running.add(task);
  }

  finished(): Promise<unknown> {
    return Promise.race([Promise.all(this.#running), sleep(LONGEST_SHUTDOWN_MS, undefined, { ref: false })]);
  }
}

function onFirstReady(client: Client, services: BotServices, tasks: Tasks): void {
  const { rest } = services;
  const guilds = collectGuildIds(client);
  client.ws.once(GatewayDispatchEvents.Ready, ({ application: { id }, user }: GatewayReadyDispatchData) => {
    console.log(`Connected as ${user.username}. Invite it to a server with this link:\n${inviteLink(id)}`);
    tasks.start('The commands could not be registered', () => registerCommands(services, id));
  });
  // ClientReady comes once every shard has listed its servers, including any that are in an outage.
  client.once(Events.ClientReady, ({ application: { id } }) => {
    const tidy = (list: () => Promise<Set<string>>): void =>
      tasks.start('The list of servers could not be checked', async () => runUpkeep(services, id, await list()));
    tidy(async () => guilds);
    setInterval(() => tidy(() => listGuilds(rest)), DAY_MS).unref();
  });
}

export async function runBot({ app, log, token, path, api }: BotSettings): Promise<void> {
  const clock = new DiscordClock();
  const client = createClient(api, clock, log);
  const workers = new Workers(app, log, { path, logLevel: log.level, token });
  const services = { app, turns: new Turns(app), workers, rest: client.rest, log, clock, api, commandIds: new Map() };
  const tasks = new Tasks(log);
  const handler = new Handler(services);
  // Raw events are used because discord.js holds back its own until the last shard is ready, when a reply is too late.
  const onInteraction = (interaction: APIInteraction): void =>
    tasks.start('An interaction failed', () => handler.handle(interaction));
  client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
  // discord.js also builds its own object for each interaction, and throws if Discord has left out a field that it
  // expects. That would end the process, although the interaction has been answered and nothing here uses the object.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was rejected with nothing to catch it'));
  logOutages(client, log);
  onFirstReady(client, services, tasks);

  const stopped = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT'), closedForGood(client)]);
  try {
    await Promise.race([stopped, logIn(client, token).then(() => stopped)]);
    log.info('Stopping, once the work in hand is finished');
  } finally {
    client.ws.off(GatewayDispatchEvents.InteractionCreate, onInteraction);
    await tasks.finished();
    await workers.stop();
    await logOut(client);
  }
}
