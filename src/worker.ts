/** A worker thread's entry point: the application again, with a connection of its own. discord/workers.ts starts it. */
import { Piscina } from 'piscina';
import { COMMANDS } from '../commands/index.ts';
import { App } from './app/index.ts';
import { createLog } from './discord/log.ts';
import type { Job, JobName, Jobs, Outcome, WorkerSettings } from './discord/workers.ts';
import { BriefLockDb } from './store/brief-lock.ts';

const { path, logLevel, token }: WorkerSettings = Piscina.workerData;
const log = createLog(logLevel, token);
const db = new BriefLockDb(path);
const app: Jobs = new App({ db, commands: COMMANDS, report: (err) => log.error({ err }, 'A command failed') });

export default function work<Name extends JobName>({ name, input }: Job<Name>): Outcome<Name> {
  db.wipePending = false;
  return { result: app[name](...input), deleted: db.wipePending };
}
