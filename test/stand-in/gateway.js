/** Discord's gateway: identifying, heartbeats, shards, and resuming with the events that were missed. */
import { WebSocketServer } from 'ws';
import { guildOf, newId, userOf } from './payloads.js';

const GUILDS_INTENT = 1;
const EVENTS_KEPT = 100;

export class Gateway {
  /** The latest session of each shard. */
  #sessions = new Map();
  #guildBodies = new Map();
  identifies = [];
  resumes = 0;
  /** It turns every new connection away. */
  down = false;

  constructor(server, discord) {
    this.discord = discord;
    this.sockets = new WebSocketServer({ server, verifyClient: (_, admit) => admit(!this.down, 503) }).on(
      'connection',
      (socket) => {
        socket.on('error', () => socket.terminate());
        socket.on('message', (text) => this.#receive(socket, JSON.parse(text)));
        socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
      },
    );
  }

  #receive(socket, { op, d }) {
    if (op === 1) socket.send('{"op":11}');
    else if (d.token !== this.discord.token || this.discord.rejectsIdentify)
      socket.close(4004, 'Authentication failed');
    else if (op === 2) this.#identify(socket, d);
    else if (op === 6) this.#resume(socket, d);
  }

  #shardOf(guild) {
    return Number((BigInt(guild) >> 22n) % BigInt(this.discord.shards));
  }

  #identify(socket, identify) {
    const { application, guilds, origin } = this.discord;
    const [shard] = identify.shard;
    const session = { id: newId(), socket, sequence: 0, sent: [] };
    const own = guilds.filter((id) => this.#shardOf(id) === shard);
    this.identifies.push(identify);
    this.#sessions.set(shard, session);
    const ready = {
      v: 10,
      user: { ...userOf(application), username: 'Sawbones', bot: true },
      application: { id: application, flags: 0 },
      guilds: own.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: origin.replace('http', 'ws'),
      shard: identify.shard,
    };
    this.#send(session, 'READY', JSON.stringify(ready));
    if (identify.intents & GUILDS_INTENT) for (const id of own) this.#send(session, 'GUILD_CREATE', this.guildBody(id));
    this.discord.emit('ready', shard);
  }

  /** Kept, so that a benchmark can make them before its clock starts. */
  guildBody(id) {
    if (!this.#guildBodies.has(id)) this.#guildBodies.set(id, JSON.stringify(guildOf(id, this.discord.application)));
    return this.#guildBodies.get(id);
  }

  #resume(socket, { session_id, seq }) {
    const session = [...this.#sessions.values()].find(({ id }) => id === session_id);
    if (!session) return socket.send('{"op":9,"d":false}');
    this.resumes++;
    session.socket = socket;
    for (const { sequence, text } of session.sent) if (sequence > seq) socket.send(text);
    this.#send(session, 'RESUMED', '{}');
  }

  #send(session, type, json) {
    const sequence = ++session.sequence;
    const text = `{"op":0,"t":"${type}","s":${sequence},"d":${json}}`;
    if (session.sent.push({ sequence, text }) > EVENTS_KEPT) session.sent.shift();
    session.socket.send(text, () => {});
  }

  deliver(interaction) {
    const session = this.#sessions.get(this.#shardOf(interaction.guild_id ?? 0));
    this.#send(session, 'INTERACTION_CREATE', JSON.stringify(interaction));
  }

  /** Without a code, as a network would: with no word. */
  drop(code) {
    for (const socket of this.sockets.clients) code ? socket.close(code) : socket.terminate();
  }
}
