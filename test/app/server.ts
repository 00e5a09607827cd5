/** Members of Discord servers, who unlike the terminal's typist are GMs only where they were made so. */
import { COMMANDS } from '../../commands/index.ts';
import { readButton } from '../../src/app/index.ts';
import { parseCall } from '../../src/terminal/line.ts';

export function member(table, id, { guild = 'home', channel = 'ward', roles = [], manager = false, ...thread } = {}) {
  const origin = { address: { guild, channel, name: channel, ...thread }, user: { id, roles, manager } };
  return {
    origin,
    send: (line) => table.call({ ...origin, ...parseCall(COMMANDS, line) }),
    click: (button) => table.call({ ...origin, ...readButton(button.id) }),
    async file(line) {
      return (await table.app.makeFile(this.play(line).file)).data;
    },
    play(...lines) {
      for (const line of lines) if (this.send(line).outcome !== 'done') throw new Error(`${line}\n${table.last.text}`);
      return table.last;
    },
  };
}
