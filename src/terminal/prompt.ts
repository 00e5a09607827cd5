/** Lines as a person types or pastes them, with completion and history. */
import { clearLine, createInterface, cursorTo } from 'node:readline';
import type { App } from '../app/index.ts';
import { completeLine } from './complete.ts';

const WELCOME = `You are the GM. /help shows how to start, and Tab completes.
A number presses a button, “@ann /status” speaks as the player ann, and “quit” leaves.
`;

export interface Input {
  line: string;
  /** The line is still on screen just above where its reply will go, so it need not be echoed. */
  onScreen: boolean;
}

export async function* typedLines(app: App): AsyncGenerator<Input> {
  const { stdin, stdout } = process;
  const completer = (line: string) => completeLine(app, line);
  const prompt = createInterface({ input: stdin, output: stdout, completer, historySize: 500 });
  let [open, entered, answered] = [true, 0, 0];
  prompt.on('line', () => entered++);
  prompt.on('close', () => {
    open = false;
  });
  // As in a shell, Ctrl-C drops what has been typed. With nothing typed, it leaves.
  prompt.on('SIGINT', () => {
    if (!prompt.line) return prompt.close();
    prompt.write(null, { ctrl: true, name: 'e' });
    prompt.write(null, { ctrl: true, name: 'u' });
  });

  console.log(WELCOME);
  prompt.prompt();
  try {
    let pasted = false;
    for await (const line of prompt) {
      pasted ||= entered > answered + 1;
      // A paste may end in half a line, which the next prompt shows again.
      if (prompt.line) {
        cursorTo(stdout, 0);
        clearLine(stdout, 0);
      }
      yield { line, onScreen: !pasted };
      if (++answered < entered) continue;
      pasted = false;
      if (open) prompt.prompt(true);
    }
    console.log();
  } finally {
    prompt.close();
  }
}
