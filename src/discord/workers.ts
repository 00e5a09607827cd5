/** The worker threads, which do what is too heavy for the main one. They run only while some server needs them. */
import type { Piscina } from 'piscina';
import type { App } from '../app/index.ts';
import { packagePath } from '../package.ts';
import type { Log } from './log.ts';

/** A server uses one thread at a time, so with two there is always one ready for another server. */
const THREADS = { minThreads: 2, maxThreads: 4 };

/** A thread takes tens of megabytes, and a few tenths of a second to start. This outlasts a table's pause for talk. */
const IDLE_MS = 600_000;

/** A thread's space for new objects, which V8 would otherwise let grow to several times this. */
const YOUNG_MIB = 16;

export type JobName = 'execute' | 'complete' | 'board' | 'readFile';
type Input<Name extends JobName> = Parameters<App[Name]>;
type Result<Name extends JobName> = ReturnType<App[Name]>;

/** The methods of the app that a worker runs. */
export type Jobs = { [Name in JobName]: (...input: Input<Name>) => Result<Name> };

export interface Job<Name extends JobName> {
  name: Name;
  input: Input<Name>;
}

export interface Outcome<Name extends JobName> {
  result: Result<Name>;
  /** The job deleted something that must be wiped from disk. */
  deleted: boolean;
}

export interface WorkerSettings {
  /** The database's. */
  path: string;
  logLevel: string;
  /** To be kept out of the log. */
  token: string;
}

export class Workers {
  #pool: Promise<Piscina> | undefined;
  #idle: NodeJS.Timeout | undefined;
  readonly #app: App;
  readonly #log: Log;
  readonly #settings: WorkerSettings;

  constructor(app: App, log: Log, settings: WorkerSettings) {
    this.#app = app;
    this.#log = log;
    this.#settings = settings;
  }

  /** Calls one of the app's methods on a worker. If it rejects, the worker may have stopped at any point. */
  async run<Name extends JobName>(name: Name, ...input: Input<Name>): Promise<Result<Name>> {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    this.#pool ??= this.#start();
    // A worker that is lost may have deleted something first.
    let mustWipe = true;
    try {
      const { result, deleted }: Outcome<Name> = await (await this.#pool).run({ name, input });
      mustWipe = deleted;
      return result;
    } finally {
      this.#app.wipe(mustWipe);
    }
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const pool = new Piscina({
      ...THREADS,
      filename: packagePath('dist/worker.js'),
      workerData: this.#settings,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MIB },
      // With atomics, a thread sleeps between jobs and so does not write out its log.
      atomics: 'disabled',
    });
    // Piscina leaves jobs waiting for ever if its threads cannot start. This fails them, and the next job starts
    // afresh.
    return pool.on('error', async (err) => {
      this.#log.error({ err }, 'A worker thread failed');
      if ((await this.#pool) === pool) await this.stop();
    });
  }

  async stop(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await (await pool)?.destroy();
  }
}
