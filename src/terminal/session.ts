/** One run of the terminal: turns each line into a request, and remembers the buttons that are on screen. */
import {
  type App,
  type Button,
  type Call,
  type FinishedReply,
  type Origin,
  readButton,
  refused,
  userId,
} from '../app/index.ts';
import { readImport, saveAttachment } from './files.ts';
import { InputError, parseCall, splitSpeaker } from './line.ts';

const TYPIST = 'gm';

export const originOf = (speaker = TYPIST): Origin => ({
  address: { guild: 'terminal', channel: 'terminal', name: 'terminal' },
  user: { id: speaker, roles: [], manager: speaker === TYPIST, gm: speaker === TYPIST },
});

export interface Exchange {
  origin: Origin;
  reply: FinishedReply;
  /** The name of the command that was run, if the line could be read. */
  command?: string;
  /** Where the reply's attachment was saved. */
  saved?: string;
}

/** The terminal has no forms, so it leaves out the buttons that open one. */
export const numberedButtons = ({ buttons }: FinishedReply): Button[] => buttons.filter(({ opensForm }) => !opensForm);

export class TerminalSession {
  #buttons: Button[] = [];
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  async take(line: string): Promise<Exchange> {
    const { speaker, rest } = splitSpeaker(line);
    const origin = originOf(speaker);
    if (!userId.safeParse(origin.user.id).success)
      return { origin, reply: refused('A speaker’s name takes 1 to 50 letters or digits, as in “@ann /status”.') };
    try {
      const call = await this.#callOf(rest);
      const reply = this.#app.execute({ ...origin, ...call }) ?? refused('That was done already.');
      // After a refusal with no buttons of its own, the numbers still press the buttons of the reply before it.
      if (reply.outcome !== 'refused' || reply.buttons.length > 0) this.#buttons = numberedButtons(reply);
      if (reply.pin) reply.lines.push('', 'A board can be pinned only on Discord.');
      while (this.#app.doChore(origin.address.guild));
      const notice = reply.changed && this.#app.describeStalledLog(origin.address);
      if (notice) reply.lines.push('', notice);
      const made = reply.file && (await this.#app.makeFile(reply.file));
      const saved = reply.file && made && saveAttachment(reply.file.name, made.data);
      reply.lines.push(...(made?.remarks ?? []));
      return { origin, reply, command: call.command, saved };
    } catch (error) {
      if (error instanceof InputError) return { origin, reply: refused(error.message) };
      throw error;
    }
  }

  async #callOf(text: string): Promise<Call> {
    const [, number] = text.match(/^\[?(\d+)\]?$/) ?? [];
    if (number) return readButton(this.#button(Number(number)).id);
    const call = parseCall(this.#app.commands, text);
    const options = this.#app.commands.find(({ name }) => name === call.command)?.options;
    for (const [name, path] of Object.entries(call.args))
      if (path && options?.[name]?.type === 'file') call.args[name] = await readImport(path);
    return call;
  }

  #button(number: number): Button {
    const button = this.#buttons[number - 1];
    if (button) return button;
    const { length } = this.#buttons;
    throw new InputError(
      length > 0 ? `The buttons on show go from 1 to ${length}.` : 'No buttons are on show. Try /ward.',
    );
  }
}
