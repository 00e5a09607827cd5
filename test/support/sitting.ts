/** A group at a table, for tests: lines as `sawbones play` takes them, through the real app and real SQLite. */
import { expect, onTestFinished } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { App, lineText, readButton } from '../../src/app/index.ts';
import { campaignAt } from '../../src/store/campaigns.ts';
import { Db } from '../../src/store/database.ts';
import { wardAt } from '../../src/store/snapshots.ts';
import { parseCall, splitSpeaker } from '../../src/terminal/line.ts';
import { numberedButtons, originOf } from '../../src/terminal/session.ts';
import { dump } from './database.ts';

export { DAY, HOUR, MINUTE } from '../../src/core/time/units.ts';

function rethrow(error) {
  throw error;
}

export class Sitting {
  db;
  app;
  /** The latest answer, with its `text`, the `labels` of its buttons, and the users who are `pinged`. */
  last;

  constructor({ path = ':memory:', seed = 'test', Connection = Db, ...settings } = {}) {
    this.db = new Connection(path);
    this.app = new App({ db: this.db, commands: COMMANDS, report: rethrow, seed, ...settings });
  }

  /** Any request. It comes from the GM unless it has a `user` or a `address` of its own. */
  call(request, speaker?) {
    const answer = this.app.execute({ ...originOf(speaker), ...request });
    const lines = [answer.title, ...(answer.lead ?? []), ...answer.lines, answer.footer ?? ''].map(lineText);
    const labels = numberedButtons(answer).map(({ label }) => label);
    const pinged = answer.pings?.map(({ user }) => user);
    this.last = { ...answer, text: lines.join('\n').trim(), labels, pinged };
    return this.last;
  }

  /** `@ann /status` speaks as the player ann. */
  send(line) {
    const { speaker, rest } = splitSpeaker(line);
    return this.call(parseCall(COMMANDS, rest), speaker);
  }

  #expect(outcome, line) {
    const answer = this.send(line);
    expect(answer.outcome, `${line}\n${answer.text}`).toBe(outcome);
    return answer;
  }

  /** Each line must be carried out. Returns the last answer. */
  play(...lines) {
    for (const line of lines) this.#expect('done', line);
    return this.last;
  }

  /** The line must be answered with a question, and leave the ward as it was. */
  asks(line) {
    const before = this.ward();
    const answer = this.#expect('confirm', line);
    expect(this.ward()).toEqual(before);
    return answer;
  }

  /** The line must be refused in private, and leave the whole database as it was. */
  refuses(line) {
    const before = dump(this.db);
    const answer = this.#expect('refused', line);
    expect(answer.private).toBe(true);
    expect(dump(this.db)).toEqual(before);
    return answer;
  }

  /** Presses the first button whose label has this text, or matches this pattern. */
  press(label, { as = undefined, on = this.last } = {}) {
    const button = on.buttons.find((one) => (label.test ? label.test(one.label) : one.label.includes(label)));
    expect(button, `${label} among ${on.labels.join(' | ')}`).toBeDefined();
    return this.call(readButton(button.id), as);
  }

  /** The bytes of the file that the line is answered with. */
  async file(line) {
    return (await this.app.makeFile(this.play(line).file)).data;
  }

  get now() {
    return this.app.facts(originOf()).now;
  }

  /** A character as `play --json` shows them. */
  who(name, viewer?) {
    const found = this.app.facts(originOf(viewer)).characters.find((character) => character.name === name);
    expect(found, name).toBeDefined();
    return found;
  }

  /** When each of their clocks of this kind falls due. */
  due(name, kind) {
    return this.who(name).clocks.flatMap((clock) => (clock.kind === kind ? clock.due : []));
  }

  /** The stored document. */
  ward() {
    const campaign = campaignAt(this.db, originOf().address);
    return campaign && wardAt(this.db, campaign);
  }
}

/** The chance of each test in an answer. */
export const chances = ({ rolls }) => rolls.flatMap(({ chance }) => chance ?? []);

/** A sitting that ends with the test. Given rules, it has a campaign, and given a roster, a party. */
export function sit(rules?, roster?, options?) {
  const sitting = new Sitting(options);
  onTestFinished(() => sitting.db.close());
  if (rules) sitting.play(`/campaign start rules:${rules}`);
  if (roster) sitting.play(`/character roster list:${roster}`);
  return sitting;
}
