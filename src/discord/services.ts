/** What the parts of a running bot share. */
import type { REST } from 'discord.js';
import type { App } from '../app/index.ts';
import type { DiscordClock } from './clock.ts';
import type { Log } from './log.ts';
import type { Turns } from './turns.ts';
import type { Workers } from './workers.ts';

export interface BotServices {
  app: App;
  turns: Turns;
  workers: Workers;
  rest: REST;
  log: Log;
  clock: DiscordClock;
  /** It is empty until the commands have been registered. */
  commandIds: Map<string, string>;
  /** A proxy or a stand-in, in place of Discord's own API. */
  api: string | undefined;
}
