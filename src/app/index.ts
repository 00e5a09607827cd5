/** The application as the adapters see it. They import nothing else. */
import { hash, randomBytes } from 'node:crypto';
import { TooHeavy } from '../core/budget.ts';
import { BoardStore } from '../store/boards.ts';
import { type ChannelAddress, findBinding, loadCampaign } from '../store/campaigns.ts';
import { doChore, hasChores, hasPendingLogWrites, serversWithChores } from '../store/chores.ts';
import type { Db } from '../store/database.ts';
import { FaultAfterCommit, storageFault } from '../store/faults.ts';
import { HostingStore } from '../store/hosting.ts';
import { type Facts, factsOf } from '../views/facts.ts';
import type { Attachment } from '../views/reply.ts';
import { wardView } from '../views/ward.ts';
import type { RawArgs } from './arguments.ts';
import { readFile } from './check-file.ts';
import { type Command, indexByName, onlyReads } from './command.ts';
import { complete } from './completions.ts';
import {
  attachCampaign,
  callerVisibility,
  hasCampaign,
  newContext,
  type Origin,
  openContext,
  type Services,
} from './context.ts';
import { execute } from './execute.ts';
import { makeExport } from './export.ts';
import { finishReply } from './finish.ts';
import { MAIN_THREAD } from './main-thread.ts';
import type { Choice } from './options.ts';
import { decline } from './questions.ts';
import type { Call, FinishedReply, MadeFile, Request } from './request.ts';
import { STALLED_LOG } from './room.ts';

export { TooHeavy } from '../core/budget.ts';
export { userId } from '../core/model/schema-parts.ts';
export { quote, shorten } from '../core/text/english.ts';
export { fold, tidy } from '../core/text/tidy.ts';
export { didYouMean, nearMiss } from '../parse/words.ts';
export type { Board } from '../store/boards.ts';
export { MOST_IN_A_MENU } from '../views/forms.ts';
export type { Attachment, Field, Form, Line, Mood, Ping, TextPart } from '../views/reply.ts';
export { COMMAND_FIELD, lineText, partsOf, partText, subjectOfLine } from '../views/reply.ts';
export { publicOptions, type RawArgs, usage } from './arguments.ts';
export { buttonId, readButton } from './buttons.ts';
export { TOO_LARGE } from './check-export.ts';
export type { Command } from './command.ts';
export type { Origin, User } from './context.ts';
export { MOST_IMPORT_BYTES } from './export.ts';
export type { Choice, Option } from './options.ts';
export type { Button, Call, FinishedReply, MadeFile, Request } from './request.ts';
export { wordsOf } from './wording.ts';

export interface AppSettings {
  db: Db;
  commands: Command[];
  /** Called with every error that is not the caller's doing. */
  report(error: unknown): void;
  /** Makes the dice of new campaigns repeatable. */
  seed?: string | undefined;
  /** There are worker threads, so any method that reads a ward or a file throws `TooHeavy` rather than take long. */
  hasWorkers?: boolean;
}

const NOBODY: Origin = {
  address: { guild: '', channel: '', name: '' },
  user: { id: '', roles: [], manager: false, gm: true },
};

const NO_CARD =
  'That was stored, but its reply could not be made, and the fault has been logged. See /log before you repeat it.';

/** A private refusal, for what an adapter itself cannot do. */
export const refused = (reason: string): FinishedReply => ({
  outcome: 'refused',
  title: '',
  lines: [reason],
  buttons: [],
  rolls: [],
  private: true,
});

export class App {
  /** The commands that can be typed. */
  readonly commands: Command[];
  readonly boards: BoardStore;
  readonly hosting: HostingStore;
  readonly #services: Services;
  readonly #report: AppSettings['report'];
  #isSharingACommit = false;

  constructor({ db, commands, report, seed, hasWorkers }: AppSettings) {
    this.commands = commands;
    this.boards = new BoardStore(db);
    this.hosting = new HostingStore(db);
    this.#report = report;
    this.#services = {
      db,
      commands: indexByName([...commands, decline]),
      newSecret: () => (seed === undefined ? randomBytes(32).toString('hex') : hash('sha256', seed)),
      allowance: hasWorkers ? MAIN_THREAD : undefined,
    };
  }

  /** Throws no fault, except inside `together`. Undefined for a request that was carried out before. */
  execute(request: Request): FinishedReply | undefined {
    try {
      while (this.doChore(request.address.guild));
      return execute(this.#services, request);
    } catch (error) {
      this.#fault(error);
      if (error instanceof FaultAfterCommit) return { ...refused(NO_CARD), outcome: 'done', changed: true };
      const cause = storageFault(error) ?? 'Something went wrong inside Sawbones, and the fault has been logged.';
      return refused(`${cause} Nothing was changed.`);
    }
  }

  /**
   * Runs `work` so that all the requests which it executes share one commit. If any meets a fault, none is kept, and
   * this returns false. They can then be executed one by one, which reports the fault and refuses only the one that met
   * it.
   */
  together(work: () => void): boolean {
    this.#isSharingACommit = true;
    try {
      this.#services.db.write(work);
      return true;
    } catch {
      return false;
    } finally {
      this.#isSharingACommit = false;
    }
  }

  /** Does one slice of what a command of this server has left to do. Returns false if there is none, or it failed. */
  doChore(guild: string): boolean {
    try {
      return doChore(this.#services.db, guild);
    } catch (error) {
      this.#fault(error);
      return false;
    }
  }

  hasChores(guild: string): boolean {
    return this.#readOr(false, () => hasChores(this.#services.db, guild));
  }

  serversWithChores(): string[] {
    return this.#readOr([], () => serversWithChores(this.#services.db));
  }

  /** What to tell the user if the log of the campaign at `address` still has chores, after those have been tried. */
  describeStalledLog(address: ChannelAddress): string | undefined {
    const { db } = this.#services;
    return this.#readOr(undefined, () => {
      const binding = findBinding(db, address);
      return binding && hasPendingLogWrites(db, binding.id) ? STALLED_LOG : undefined;
    });
  }

  /**
   * Reports an error, unless the caller must have it. `TooHeavy` is no fault, and since SQLite may have rolled a whole
   * transaction back, a fault in one that is shared must end it.
   */
  #fault(error: unknown): void {
    if (this.#isSharingACommit || error instanceof TooHeavy) throw error;
    this.#report(error);
  }

  isReadOnly({ command, args }: Call): boolean {
    return onlyReads(this.#services.commands.get(command), args);
  }

  /**
   * Ends any count towards erasing this server's campaigns, since even a read shows that they are in use. Never throws.
   */
  noteUse(guild: string): void {
    try {
      this.hosting.keepServer(guild);
    } catch (error) {
      this.#report(error);
    }
  }

  complete(request: Request, option: string): Choice[] {
    return this.#readOr([], () => complete(this.#services, request, option));
  }

  /** The options that stand for a file which is attached to a command. Undefined after a fault. */
  readFile(command: string, option: string, bytes: Uint8Array): RawArgs | undefined {
    return this.#readOr(undefined, () => readFile(this.#services, command, option, bytes));
  }

  /** After a worker thread's job: wipes from disk whatever that has `deleted`, and any wipe that its lock held up. */
  wipe(deleted: boolean): void {
    const { db } = this.#services;
    if (deleted) db.wipeDeleted();
    db.wipe();
  }

  /** Makes a reply's attachment. It throws if that fails. */
  async makeFile({ source }: Attachment): Promise<MadeFile> {
    if ('outline' in source) return makeExport(this.#services.db, source.outline);
    const { draw } = await import('../views/picture.ts');
    return { data: await draw(source.timeline), remarks: [] };
  }

  /** The whole ward, as this caller may see it. `withSurvival` adds the chances that /triage gives. */
  facts(origin: Origin, withSurvival = false): Facts {
    const none = { now: 0, characters: [] };
    return this.#readOr<Facts>(none, () => {
      const context = openContext(this.#services, origin);
      return hasCampaign(context) ? factsOf(context, callerVisibility(context), withSurvival) : none;
    });
  }

  /** What a campaign's pinned board should show now. */
  board(id: number): FinishedReply | undefined {
    return this.#readOr(undefined, () => {
      const campaign = loadCampaign(this.#services.db, id);
      const context = campaign && attachCampaign(newContext(this.#services, NOBODY), campaign);
      return context && finishReply(context, { ...NOBODY, args: {} }, 'done', wardView(context));
    });
  }

  /** Runs `work` in a read transaction. After a fault, reports it and returns `otherwise`. */
  #readOr<Result>(otherwise: Result, work: () => Result): Result {
    try {
      return this.#services.db.read(work);
    } catch (error) {
      this.#fault(error);
      return otherwise;
    }
  }
}
