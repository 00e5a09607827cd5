/** A stand-in for Discord on 127.0.0.1. Whatever Discord would reject is listed in `violations`. */
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { Gateway } from './gateway.js';
import { newId } from './payloads.js';
import { BOT_ROUTES, INTERACTION_ROUTES, INVALID_BODY, Rejection } from './routes.js';

const ROUTES = Object.entries({ ...INTERACTION_ROUTES, ...BOT_ROUTES }).map(([name, handle]) => ({
  pattern: new RegExp(`^${name.replaceAll(':', '([^/]+)')}$`),
  needsToken: name in BOT_ROUTES,
  handle,
}));

async function contentOf(request, url) {
  const chunks = [];
  await once(
    request.on('data', (chunk) => chunks.push(chunk)),
    'end',
  );
  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'];
  if (!type?.startsWith('multipart'))
    return { body: bytes.length > 0 ? JSON.parse(bytes) : Object.fromEntries(url.searchParams), files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const read = async (file) => ({ name: file.name, data: Buffer.from(await file.arrayBuffer()) });
  const files = [...form].filter(([name]) => name.startsWith('files[')).map(([, file]) => read(file));
  return { body: JSON.parse(form.get('payload_json')), files: await Promise.all(files) };
}

export class Discord extends EventEmitter {
  token = 'stand-in.bot.token';
  application = newId();
  /** Ids, in ascending order. */
  guilds = [newId()];
  /** Servers that have the commands, without the bot as a member. */
  commandsOnly = [];
  shards = 1;
  rejectsIdentify = false;
  /** How far Discord's clock is ahead of this machine's. */
  aheadMs = 0;

  /** As the bot last registered them. */
  commands = [];
  /** One that is listed here has a `type`, and is `closed` if the bot may not write in it. */
  channels = new Map();
  /** Those that the bot posted in channels by itself. */
  messages = new Map();
  /** Interactions and their answers, by token. */
  exchanges = new Map();
  /** What to do with a request for each attachment's path. */
  uploads = new Map();
  /** "POST /channels/1/messages", for every request so far. */
  requests = [];
  violations = [];
  #faults = [];

  static async start(settings = {}) {
    const discord = Object.assign(new Discord(), settings);
    discord.server = createServer((request, response) =>
      discord.#serve(request, response).catch(() => response.destroy()),
    );
    discord.server.keepAliveTimeout = 0;
    discord.gateway = new Gateway(discord.server, discord);
    await once(discord.server.listen(0, '127.0.0.1'), 'listening');
    discord.origin = `http://127.0.0.1:${discord.server.address().port}`;
    return discord;
  }

  /**
   * The next `times` requests that match wait for `held`, and then fail with `status`, if there is one: with
   * Discord's `code`, or with a proxy's `html`. With `carriedOut`, they take effect all the same.
   */
  disrupt(pattern, { times = 1, ...how }) {
    this.#faults.push({ pattern, times, ...how });
  }

  now() {
    return Date.now() + this.aheadMs;
  }

  count(pattern) {
    return this.requests.filter((name) => pattern.test(name)).length;
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.origin);
    if (this.uploads.has(url.pathname)) return this.uploads.get(url.pathname)(response);
    const name = `${request.method} ${decodeURIComponent(url.pathname).replace('/api/v10', '')}`;
    const content = await contentOf(request, url);
    this.requests.push(name);
    const fault = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(name));
    if (fault) fault.times--;
    await fault?.held;

    const result = fault?.status && !fault.carriedOut ? undefined : this.#route(name, request, content);
    const { status, body } = fault?.status
      ? { status: fault.status, body: { code: fault.code, message: 'Fault' } }
      : result;
    const wait = status === 429 && { 'retry-after': '0.05', 'x-ratelimit-scope': 'shared' };
    const type = body && { 'content-type': fault?.html ? 'text/html' : 'application/json' };
    response.writeHead(status, { date: new Date(this.now()).toUTCString(), ...type, ...wait });
    response.end(fault?.html ?? (body && JSON.stringify(body)));
  }

  #route(name, { headers }, { body, files }) {
    try {
      const route = ROUTES.find(({ pattern }) => pattern.test(name));
      if (!route) throw new Rejection(404, INVALID_BODY, 'There is no such route');
      if (route.needsToken && headers.authorization !== `Bot ${this.token}`)
        throw new Rejection(401, 0, 'Unauthorized');
      const result = route.handle(this, name.match(route.pattern).slice(1), body, files);
      return { status: result ? 200 : 204, body: result };
    } catch (error) {
      const { status = 400, code = INVALID_BODY, message } = error;
      if (code === INVALID_BODY) this.violations.push(`${name}: ${message}`);
      return { status, body: { code, message } };
    }
  }

  async close() {
    this.gateway.drop();
    this.server.closeAllConnections();
    await new Promise((resolve) => this.server.close(resolve));
  }
}
