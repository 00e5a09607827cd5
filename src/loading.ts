/** Loading modules without growing the memory that the program then runs in. */
import { flushCompileCache } from 'node:module';
import { setFlagsFromString } from 'node:v8';

/**
 * V8 doubles its space for new objects whenever many of them survive, as all that a module loads does. That would cost
 * a tenth of the bot's memory for good, so the growth is held off until `load` is over.
 */
export async function loadInLittleMemory<Module>(load: () => Promise<Module>): Promise<Module> {
  setFlagsFromString('--semi-space-growth-factor=1');
  const loaded = await load();
  // Node holds on to any compile cache until that is written out.
  flushCompileCache();
  setFlagsFromString('--semi-space-growth-factor=2');
  return loaded;
}
