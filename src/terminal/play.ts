/** `sawbones play`: the same commands as on Discord, typed, piped or read from a file. */
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { type App, tidy } from '../app/index.ts';
import { readScript } from './files.ts';
import { type Input, typedLines } from './prompt.ts';
import { asJson, asText, colour, noColour, wrap } from './render.ts';
import { TerminalSession } from './session.ts';

const QUIT = /^\/?(?:quit|exit)$/i;

interface Settings {
  file?: string | undefined;
  json?: boolean | undefined;
}

async function* inputs(app: App, { file, json }: Settings): AsyncGenerator<Input> {
  const { stdin } = process;
  if (file === undefined && stdin.isTTY && !json) return yield* typedLines(app);
  const lines = file === undefined ? createInterface({ input: stdin, crlfDelay: Infinity }) : readScript(file);
  for await (const line of lines) yield { line, onScreen: false };
}

async function* replies(app: App, settings: Settings): AsyncGenerator<string> {
  const { stdout } = process;
  const paint = stdout.isTTY && stdout.hasColors() ? colour : noColour;
  const session = new TerminalSession(app);
  for await (const { line: typed, onScreen } of inputs(app, settings)) {
    const line = tidy(typed);
    if (QUIT.test(line)) return;
    if (!line || line.startsWith('#')) continue;
    const exchange = await session.take(line);
    if (settings.json) {
      yield `${asJson(exchange, app)}\n`;
    } else {
      const text = `${onScreen ? '' : `${paint('dim', `> ${line}`)}\n`}${asText(exchange, paint, stdout.columns || 100)}\n`;
      yield stdout.columns ? wrap(text, stdout.columns) : text;
    }
  }
}

/** Ends with the input, or quietly once nobody reads the output, as in `| head -1`. */
export async function play(app: App, settings: Settings): Promise<void> {
  try {
    await pipeline(replies(app, settings), process.stdout, { end: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  } finally {
    process.stdin.destroy();
  }
}
