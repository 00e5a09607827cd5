/** discord.js's client: making it, logging in, and telling the host how the connection stands. */
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  DefaultRestOptions,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  Options,
  type RateLimitData,
  RateLimitError,
  type RESTOptions,
  Routes,
} from 'discord.js';
import type { DiscordClock } from './clock.ts';
import type { Log } from './log.ts';
import { MOST_RATE_LIMITED_TRIES } from './retries.ts';

const REJECTED = 'Discord rejected DISCORD_TOKEN. Reset the token on your application’s Bot page, and copy it to .env.';

const secondsText = ({ retryAfter }: RateLimitData): string => `${Math.ceil(retryAfter / 1000)} s`;

/**
 * Whether this is discord.js's own throttle of 50 requests a second. Nothing has been sent then, so waiting is safe.
 */
const isLibraryThrottle = ({ global, scope }: RateLimitData): boolean => global && scope === 'user';

/**
 * Has discord.js throw on a rate limit, so that our own code decides how often to retry. The exception is the login,
 * which discord.js must wait out itself, because a client cannot log in twice.
 */
function rateLimitPolicy(log: Log): (limit: RateLimitData) => boolean {
  let loginTries = 0;
  return (limit) => {
    if (limit.route !== Routes.gatewayBot()) return !isLibraryThrottle(limit);
    if (++loginTries < MOST_RATE_LIMITED_TRIES) {
      log.warn(`Discord is limiting this address. Logging in again in ${secondsText(limit)}`);
      return false;
    }
    return true;
  };
}

/** Makes requests as discord.js would, and sets the clock by the Date header of each response. */
const observedBy =
  (clock: DiscordClock): RESTOptions['makeRequest'] =>
  async (url, request) => {
    const sentAt = performance.now();
    const response = await DefaultRestOptions.makeRequest(url, request);
    clock.observe(response.headers.get('date'), performance.now() - sentAt);
    return response;
  };

/** The client has no intents and caches nothing, because each interaction carries all that is needed to answer it. */
export function createClient(api: string | undefined, clock: DiscordClock, log: Log): Client {
  const origin = api && new URL(api).origin;
  return new Client({
    intents: [],
    shards: 'auto',
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0, ThreadManager: 0 }),
    rest: {
      retries: 1,
      rejectOnRateLimit: rateLimitPolicy(log),
      makeRequest: observedBy(clock),
      ...(api && { api: api.replace(/\/+$/, ''), cdn: origin, mediaProxy: origin }),
    },
  });
}

/**
 * Returns a set that fills with the servers that each shard lists when it connects. They are taken out of the event
 * before discord.js reads it, since it would build a large object for each, which nothing here uses.
 */
export function collectGuildIds(client: Client): Set<string> {
  const ids = new Set<string>();
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData) => {
    for (const { id } of guilds.splice(0)) ids.add(id);
  });
  return ids;
}

const isRejection = ({ code, message }: NodeJS.ErrnoException): boolean =>
  code === DiscordjsErrorCodes.TokenInvalid || /authentication failed/i.test(message);

export async function logIn(client: Client, token: string): Promise<void> {
  await client.login(token).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof RateLimitError)
      throw new Error(`Discord is limiting this address (429). Start Sawbones again in ${secondsText(error)} or more.`);
    throw new Error(isRejection(error) ? REJECTED : `Discord could not be reached: ${error.message || error.code}`);
  });
}

export async function closedForGood(client: Client): Promise<never> {
  const code = await new Promise((resolve) => client.once(Events.ShardDisconnect, (event) => resolve(event.code)));
  throw new Error(
    code === GatewayCloseCodes.AuthenticationFailed ? REJECTED : `Discord closed the connection (${code}).`,
  );
}

/** Waits a second at most, because closing a connection that is already down never finishes. */
export async function logOut(client: Client): Promise<void> {
  client.removeAllListeners(Events.ShardReconnecting);
  await Promise.race([client.destroy(), sleep(1000, undefined, { ref: false })]);
}

/** Logs one line when a shard goes down and one when it is back, however often it tries to reconnect meanwhile. */
export function logOutages(client: Client, log: Log): void {
  const down = new Set<number>();
  const lost = (shard: number, err?: Error): void => {
    if (down.has(shard) || (err && isRejection(err))) return;
    down.add(shard);
    log.warn({ shard, err }, 'The gateway is down. Trying again');
  };
  const back = (shard: number): void => {
    if (down.delete(shard)) log.info({ shard }, 'The gateway is back');
  };
  client.on(Events.ShardReconnecting, (shard) => lost(shard));
  client.on(Events.ShardError, (err, shard) => lost(shard, err));
  client.on(Events.ShardResume, back).on(Events.ShardReady, back);
  client.on(Events.Error, (err) => log.error({ err }, 'discord.js failed'));
}
