/** The command line, and the wiring behind it. Each adapter is loaded only when it is wanted. */
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { COMMANDS } from '../commands/index.ts';
import { App } from './app/index.ts';
import { type Config, getDatabasePath, readConfig } from './config.ts';
import { eraseById, listCampaigns } from './host.ts';
import { loadInLittleMemory } from './loading.ts';
import { packagePath } from './package.ts';
import { backUp } from './store/backup.ts';
import { Db } from './store/database.ts';
import { storageFault } from './store/faults.ts';

const USAGE = `Sawbones runs surgery and wound recovery for tabletop campaigns.

  sawbones                 the bot if there is a token, and otherwise play
  sawbones bot             connect to Discord, and print the invite link
  sawbones play [file]     the same commands in this terminal: typed, piped or from a file
      --seed text          make the dice of a new campaign repeatable
      --json               answer each command with one line of JSON
  sawbones backup file     copy the database, even while the bot runs
  sawbones campaigns       list the campaigns, largest first
  sawbones erase id --yes  delete one of them for good

  --db path                use this database; :memory: keeps nothing
  --help, --version

Settings, from the environment or .env: DISCORD_TOKEN, DATABASE_PATH, SAWBONES_DATA_DIR,
DISCORD_API_URL, LOG_LEVEL.`;

const GET_A_TOKEN =
  'Make an application at https://discord.com/developers/applications, and put the token from its Bot page in .env as DISCORD_TOKEN=…';

const OPTIONS = {
  db: { type: 'string' },
  seed: { type: 'string' },
  json: { type: 'boolean' },
  yes: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

/** Says which database a storage fault is about. */
function inDatabase<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(`${path}: ${storageFault(error) ?? (error as Error).message}`);
  }
}

async function withDatabase(path: string, use: (db: Db) => Promise<void>): Promise<void> {
  const db = inDatabase(path, () => new Db(path));
  try {
    await use(db);
  } finally {
    db.close();
  }
}

async function bot(
  path: string,
  { DISCORD_TOKEN: token, DISCORD_API_URL: api, LOG_LEVEL: level }: Config,
): Promise<void> {
  if (!token) throw new Error(`DISCORD_TOKEN is not set. ${GET_A_TOKEN}`);
  const { createLog, runBot } = await loadInLittleMemory(() => import('./discord/bot.ts'));
  const log = createLog(level, token);
  await withDatabase(path, (db) => {
    console.log(`Campaigns are kept in ${path}`);
    const report = (err: unknown): void => log.error({ err }, 'A command failed');
    // A database in memory is out of a worker thread's reach.
    const app = new App({ db, commands: COMMANDS, report, hasWorkers: path !== ':memory:' });
    return runBot({ app, log, token, path, api });
  }).finally(() => {
    // A shard that is between two tries to connect cannot be stopped, and would keep the process alive.
    setTimeout(() => process.exit(), 100).unref();
  });
}

async function play(
  path: string,
  options: { file?: string | undefined; seed?: string; json?: boolean },
): Promise<void> {
  const terminal = await import('./terminal/play.ts');
  const report = (error: unknown): void => console.error(storageFault(error) ?? error);
  await withDatabase(path, (db) => {
    if (path !== ':memory:') console.error(`Campaigns are kept in ${path}`);
    return terminal.play(new App({ db, commands: COMMANDS, report, seed: options.seed }), options);
  });
}

/** Prints what `job` has to say. Opening a database that is not there would make an empty one. */
function manage(path: string, job: (db: Db) => string | Promise<string>): Promise<void> {
  if (!existsSync(path)) throw new Error(`${path}: There is no database here.`);
  return withDatabase(path, async (db) => console.log(await job(db)));
}

export async function runCommandLine(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help || positionals[0] === 'help') return console.log(USAGE);
  if (values.version) return console.log(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version);

  const config = readConfig();
  const database = values.db ?? (await getDatabasePath(config));
  const path = database === ':memory:' ? database : resolve(database);
  if (positionals.length === 0 && !config.DISCORD_TOKEN)
    console.error(`There is no Discord token, so the ward opens here. To run the bot:\n${GET_A_TOKEN}\n`);

  const [job = config.DISCORD_TOKEN ? 'bot' : 'play', file, surplus] = positionals;
  if (job === 'play' && !surplus) return play(path, { ...values, file });
  if (job === 'bot' && !file && !values.json && values.seed === undefined) return bot(path, config);
  if (job === 'campaigns' && !file) return manage(path, listCampaigns);
  if (job === 'erase' && file && !surplus) return manage(path, (db) => eraseById(db, file, values.yes ?? false));
  if (job !== 'backup' || !file || surplus)
    throw new Error(`“sawbones ${process.argv.slice(2).join(' ')}” is not understood. See sawbones --help.`);
  inDatabase(path, () => backUp(path, file));
  console.log(`Copied ${path} to ${resolve(file)}`);
}
