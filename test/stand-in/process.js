/** A bot as its own process, pointed at a stand-in. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** Nothing of the developer's own settings, so no test finds a real token or a real database. */
export const environment = (home, settings = {}) => ({ PATH: process.env.PATH, HOME: home, ...settings });

export class BotProcess {
  /** Standard output and standard error. */
  output = '';

  constructor(discord, path, { command = [process.execPath, MAIN, 'bot'], env } = {}) {
    const cwd = dirname(path);
    const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: `${discord.origin}/api`, DATABASE_PATH: path };
    this.child = spawn(command[0], command.slice(1), {
      cwd,
      env: environment(cwd, { ...settings, ...env }),
    });
    for (const stream of [this.child.stdout, this.child.stderr])
      stream.setEncoding('utf8').on('data', (text) => {
        this.output += text;
        this.child.emit('output');
      });
    /** Its exit code, or null if a signal ended it. */
    this.exited = once(this.child, 'close').then(([code]) => code);
  }

  async says(text) {
    const failed = this.exited.then(() => 'exited');
    while (!this.output.includes(text))
      if ((await Promise.race([once(this.child, 'output'), failed])) === 'exited')
        throw new Error(`The bot ended before it said “${text}”:\n${this.output}`);
  }

  stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.exited;
  }
}
