/**
 * One request in its server's queue. It keeps its position while it is deferred, while its attachment is downloaded and
 * while its export is sent, so that a server's requests take effect in the order that they arrived.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { ChannelType } from 'discord.js';
import { type FinishedReply, type RawArgs, type Request, refused } from '../app/index.ts';
import { type Download, download } from './attachments.ts';
import { type Incoming, isForum } from './interaction.ts';
import type { Responder } from './responder.ts';
import type { BotServices } from './services.ts';

/**
 * Discord takes a response for three seconds. A request no older than this leaves time to commit and to reply, and on a
 * worker also to start the thread. The clock can add over a second to an age, so less would defer fresh requests.
 */
const DEFER_THRESHOLD_MS = { mainThread: 2000, worker: 1500 };

/** A read that arrives late is answered directly if its turn comes within this time. */
const MIN_DEFER_DELAY_MS = 50;

/** How long the next request waits for a deferred reply, which takes two calls, so that their cards appear in order. */
const DEFERRED_REPLY_TIMEOUT_MS = 1000;

/** The commands for which it matters whether a thread is a forum post. */
const FORUM_COMMANDS = ['campaign start', 'campaign import', 'campaign unlink'];

const UNREADABLE_FILE = 'That could not be read, and the fault has been logged.';
const WORKER_LOST =
  'Sawbones lost track of that command, and the fault has been logged. See /log before you repeat it.';

export class QueuedRequest {
  readonly #services: BotServices;
  readonly #responder: Responder;
  readonly #request: Request & Incoming;
  readonly #writes: boolean;
  readonly #release = Promise.withResolvers<void>();
  #needsInputs: boolean;
  #download: Download | undefined;

  constructor(services: BotServices, responder: Responder, request: Request & Incoming) {
    this.#services = services;
    this.#responder = responder;
    this.#request = request;
    this.#writes = !services.app.isReadOnly(request);
    this.#needsInputs = Boolean(request.attachment ?? this.#findPossibleForum());
  }

  /** Resolves to undefined if the request was executed before, or can no longer be answered. `release` must follow. */
  async execute(): Promise<FinishedReply | undefined> {
    const responder = this.#responder;
    if (this.#request.attachment) void responder.defer();
    else responder.deferAfter(Math.max(MIN_DEFER_DELAY_MS, DEFER_THRESHOLD_MS.mainThread - this.#getAge()));
    const reply = await this.#services.turns.take(this.#request.address.guild, {
      prepare: () => this.#prepare(),
      here: () => this.#executeHere(),
      onAWorker: () => this.#executeOnWorker(),
      writes: this.#writes,
      getBarrier: (result) => this.#getBarrier(result),
    });
    await responder.deferral;
    if (!reply && responder.state === 'expired')
      this.#services.log.warn('A command could no longer be answered, so it was not carried out');
    return reply;
  }

  /** Lets the server's next request start. It is called once the reply has been sent, or there is none to send. */
  release(): void {
    this.#responder.cancelDeferTimer();
    this.#release.resolve();
  }

  #getAge(): number {
    return this.#services.clock.ageOf(this.#responder.interaction.id);
  }

  /** The parent channel's id, if the request depends on whether that is a forum and the interaction does not say. */
  #findPossibleForum(): string | undefined {
    const { address, command } = this.#request;
    const mayBePost = this.#responder.interaction.channel?.type === ChannelType.PublicThread && !address.forum;
    return mayBePost && FORUM_COMMANDS.includes(command) ? address.parent : undefined;
  }

  /**
   * A resumed gateway replays commands long after Discord has told their users that they failed, and those users repeat
   * them. A long queue can do the same. So a write older than `thresholdMs` is deferred first, which Discord rejects if
   * it is too late.
   */
  #deferIfLate(thresholdMs: number): void {
    if (this.#writes && this.#getAge() > thresholdMs) void this.#responder.defer();
  }

  #prepare(): Promise<unknown> | undefined {
    this.#deferIfLate(DEFER_THRESHOLD_MS.mainThread);
    const { state, deferral } = this.#responder;
    if (state === 'deferring') return deferral;
    return this.#needsInputs && state !== 'expired' ? this.#fetchInputs() : undefined;
  }

  async #fetchInputs(): Promise<void> {
    const { rest, api } = this.#services;
    const { address, attachment } = this.#request;
    const parent = this.#findPossibleForum();
    this.#needsInputs = false;
    if (parent) address.forum = await isForum(rest, parent);
    if (attachment) this.#download = await download(attachment.file, api);
  }

  /** The parameters of `App.readFile` for the attachment, if one was downloaded. */
  #getFileInput(): [command: string, option: string, bytes: Uint8Array] | undefined {
    const { command, attachment } = this.#request;
    return attachment && this.#download && 'bytes' in this.#download
      ? [command, attachment.option, this.#download.bytes]
      : undefined;
  }

  #addArgs(fileArgs: RawArgs): Request {
    return { ...this.#request, args: { ...this.#request.args, ...fileArgs } };
  }

  #executeHere(): FinishedReply | undefined {
    const { app } = this.#services;
    if (this.#responder.state === 'expired') return undefined;
    if (this.#download && 'fault' in this.#download) return refused(this.#download.fault);
    const fileInput = this.#getFileInput();
    const fileArgs = fileInput ? app.readFile(...fileInput) : {};
    return fileArgs ? app.execute(this.#addArgs(fileArgs)) : refused(UNREADABLE_FILE);
  }

  async #executeOnWorker(): Promise<FinishedReply | undefined> {
    const { workers, log } = this.#services;
    this.#deferIfLate(DEFER_THRESHOLD_MS.worker);
    await this.#responder.deferral;
    if (this.#responder.state === 'expired') return undefined;
    try {
      const fileInput = this.#getFileInput();
      const fileArgs = fileInput ? await workers.run('readFile', ...fileInput) : {};
      this.#download = undefined;
      return fileArgs ? await workers.run('execute', this.#addArgs(fileArgs)) : refused(UNREADABLE_FILE);
    } catch (err) {
      log.error({ err }, 'A command was lost with its worker thread');
      return refused(WORKER_LOST);
    }
  }

  #getBarrier(reply: FinishedReply | undefined): Promise<unknown> | undefined {
    const { promise: released } = this.#release;
    // An export's log is read from the database after the command has run.
    if (reply?.file && 'outline' in reply.file.source) return released;
    if (!this.#responder.deferral) return undefined;
    return Promise.race([released, sleep(DEFERRED_REPLY_TIMEOUT_MS, undefined, { ref: false })]);
  }
}
