/** The built bot, logged in to a stand-in, with a GM in one of its channels. It all ends with the test. */
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, vi } from 'vitest';
import { Discord } from '../stand-in/discord.js';
import { Member } from '../stand-in/member.js';
import { BotProcess } from '../stand-in/process.js';
import { scratch } from './database.ts';

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

class Hosting {
  #bots = [];

  constructor(discord, path) {
    Object.assign(this, { discord, path, gm: new Member(discord) });
  }

  /** A process that may or may not get as far as connecting. */
  launch(options?) {
    this.bot = new BotProcess(this.discord, this.path, options);
    this.#bots.push(this.bot);
    return this.bot;
  }

  async start(options?) {
    await this.launch(options).says('Connected as');
    await eventually(() => expect(this.discord.commands).not.toEqual([]));
  }

  async restart(options?) {
    expect(await this.bot.stop()).toBe(0);
    await this.start(options);
  }

  /** Runs one statement beside the bot, and returns any rows. */
  sql(text, ...parameters) {
    const db = new Database(this.path);
    try {
      db.pragma('secure_delete = ON');
      const statement = db.prepare(text);
      return statement.reader ? statement.all(...parameters) : statement.run(...parameters);
    } finally {
      db.close();
    }
  }

  /** A campaign in the GM's channel, with dice that are the same on every run. */
  async found(rules, roster) {
    await this.gm.type(`/campaign start rules:${rules}`);
    this.sql("UPDATE campaigns SET secret = 'test'");
    return this.gm.type(`/character roster list:${roster}`);
  }

  async close() {
    await Promise.all(this.#bots.map((bot) => bot.stop('SIGKILL')));
    await this.discord.close();
    const output = this.#bots.map((bot) => bot.output).join('');
    expect(this.discord.violations).toEqual([]);
    expect(output).not.toContain(this.discord.token);
    expect(output).not.toContain('interaction-token');
  }
}

/** Before any bot is started. The test fails if Discord would have rejected anything, or a token was logged. */
export async function prepare(settings?) {
  const hosting = new Hosting(await Discord.start(settings), join(scratch(), 'sawbones.db'));
  onTestFinished(() => hosting.close());
  return hosting;
}

export async function host(rules?, roster?) {
  const hosting = await prepare();
  await hosting.start();
  if (rules) await hosting.found(rules, roster);
  return hosting;
}
