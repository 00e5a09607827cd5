/**
 * Servers take turns at the main thread. Each has a queue, and each turn is one job, so however much a server sends,
 * another waits for one job of it at most. Changes whose turns follow each other share one commit. A job that proves
 * too heavy goes to a worker thread. While a job waits for that or for the network, its server's queue is paused, so
 * that server's jobs keep their order and no other server waits.
 */
import { type App, TooHeavy } from '../app/index.ts';

/** Changes go on joining a commit for this long. */
const LONGEST_SHARING_MS = 4;

/**
 * After a longer turn than this, a server with more waiting sits out for this long, so that others' replies get out.
 */
const LONG_TURN_MS = 10;

/**
 * After a slice of a chore, the lock is left free for this long, so that a worker thread which waits for it gets it.
 */
const CHORE_PAUSE_MS = 2;

interface Work<Result> {
  /**
   * Called when the job is first in its queue. If it returns a promise, the job keeps that position, and this is called
   * again once the promise has settled.
   */
  prepare?(): Promise<unknown> | undefined;
  /** It must throw nothing but `TooHeavy`, as the app's methods do. It may be called again if its commit fails. */
  here(): Result;
  /** The same work, for when `here` is too heavy. */
  onAWorker?(): Promise<Result>;
  /** It may share a commit, and its result comes only once that is on disk. */
  writes?: boolean;
  /** Called with the job's result. If it returns a promise, the server's next job waits until that has settled. */
  getBarrier?(result: Result): Promise<unknown> | undefined;
}

interface Job extends Work<unknown> {
  server: string;
  result?: unknown;
  isTooHeavy?: boolean;
  resolve(result: unknown): void;
}

export class Turns {
  /** The first server has the next turn. */
  readonly #queues = new Map<string, Job[]>();
  /** For each server whose queue is paused, the number of calls of `#pause` that no `#resume` has matched yet. */
  readonly #pauseCounts = new Map<string, number>();
  readonly #app: App;
  #isScheduled = false;

  constructor(app: App) {
    this.#app = app;
  }

  /** Does the work in the server's turn, after any chores. */
  take<Result>(server: string, work: Work<Result>): Promise<Result> {
    return new Promise((resolve) => {
      this.#queues.getOrInsert(server, []).push({ ...work, server, resolve });
      this.#schedule();
    });
  }

  finishChores(server: string): Promise<void> {
    return this.take(server, { here() {} });
  }

  waitingIn(server: string): number {
    return this.#queues.get(server)?.length ?? 0;
  }

  #schedule(): void {
    if (this.#isScheduled || !this.#nextJob()) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#isScheduled = false;
      try {
        this.#runTurns();
      } finally {
        this.#schedule();
      }
    });
  }

  #nextJob(): Job | undefined {
    for (const [server, [job]] of this.#queues) if (!this.#pauseCounts.has(server)) return job;
    return undefined;
  }

  #runTurns(): void {
    const job = this.#nextJob();
    if (!job) return;
    const taken: Job[] = [];
    const isAlone = this.#queues.size === 1 && this.waitingIn(job.server) === 1;
    if (isAlone || !job.writes) this.#runTurn(job, taken);
    else if (!this.#app.together(() => this.#runChanges(taken))) {
      for (const again of taken) this.#run(again);
      if (taken.length === 0) this.#runTurn(job, taken);
    }
    for (const done of taken) done.resolve(done.isTooHeavy ? this.#runOnAWorker(done) : done.result);
  }

  #run(job: Job): void {
    if (job.isTooHeavy) return;
    try {
      job.result = job.here();
      this.#pauseUntil(job.server, job.getBarrier?.(job.result));
    } catch (error) {
      if (!(error instanceof TooHeavy)) throw error;
      job.isTooHeavy = true;
      this.#pause(job.server);
    }
  }

  /** Called only after any shared commit, since the worker must see the server's earlier changes. */
  async #runOnAWorker({ server, onAWorker, getBarrier }: Job): Promise<unknown> {
    try {
      const result = await onAWorker?.();
      this.#pauseUntil(server, getBarrier?.(result));
      return result;
    } finally {
      this.#resume(server);
    }
  }

  #runChanges(taken: Job[]): void {
    const until = performance.now() + LONGEST_SHARING_MS;
    for (let job = this.#nextJob(); job?.writes && performance.now() < until; job = this.#nextJob())
      this.#runTurn(job, taken);
  }

  /**
   * A chore or the job's `prepare` may use up the turn. Otherwise the job leaves its queue, and is added to `taken`.
   */
  #runTurn(job: Job, taken: Job[]): void {
    const { server } = job;
    const startedAt = performance.now();
    const didChore = this.#app.doChore(server);
    const preparation = didChore ? undefined : job.prepare?.();
    const isReady = !didChore && !preparation;
    this.#pauseUntil(server, preparation);
    const queue = this.#queues.get(server)?.slice(isReady ? 1 : 0) ?? [];
    this.#queues.delete(server);
    if (queue.length > 0) this.#queues.set(server, queue);
    if (isReady) {
      taken.push(job);
      this.#run(job);
    }
    if (performance.now() - startedAt > LONG_TURN_MS) this.#sitOut(server, LONG_TURN_MS);
    else if (didChore) this.#sitOut(server, CHORE_PAUSE_MS);
  }

  #sitOut(server: string, milliseconds: number): void {
    this.#pause(server);
    const resume = (): void => this.#resume(server);
    // By the next pass of the event loop its reply has been rendered, and whatever it sent meanwhile has been read.
    setImmediate(() => (this.waitingIn(server) > 0 ? setTimeout(resume, milliseconds) : resume()));
  }

  #pauseUntil(server: string, promise: Promise<unknown> | undefined): void {
    if (!promise) return;
    this.#pause(server);
    const resume = (): void => this.#resume(server);
    promise.then(resume, resume);
  }

  #pause(server: string): void {
    this.#pauseCounts.set(server, (this.#pauseCounts.get(server) ?? 0) + 1);
  }

  #resume(server: string): void {
    const pauseCount = (this.#pauseCounts.get(server) ?? 0) - 1;
    if (pauseCount > 0) this.#pauseCounts.set(server, pauseCount);
    else this.#pauseCounts.delete(server);
    this.#schedule();
  }
}
