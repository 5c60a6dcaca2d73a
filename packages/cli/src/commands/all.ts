import type { Command } from 'commander';
import { addBackfill } from './backfill.js';
import { addCheck } from './check.js';
import { addCodegen } from './codegen.js';
import { addCreatePlugin } from './create-plugin.js';
import { addDev } from './dev.js';
import { addDrop } from './drop.js';
import { addInit } from './init.js';
import { addPlugins } from './plugins.js';
import { addRebuild } from './rebuild.js';
import { addRecord } from './record.js';
import { addServe } from './serve.js';
import { addSimulate } from './simulate.js';
import { addStart } from './start.js';
import { addStatus } from './status.js';
import { addSync } from './sync.js';
import { addVerify } from './verify.js';

/** One to a line, in the order of `--help`. A command imports what is slow to load only when it runs. */
// prettier-ignore
export const commands: readonly ((program: Command) => void)[] = [
  addInit,
  addStart,
  addSync,
  addServe,
  addStatus,
  addBackfill,
  addVerify,
  addRebuild,
  addDrop,
  addCreatePlugin,
  addCodegen,
  addSimulate,
  addPlugins,
  addDev,
  addRecord,
  addCheck,
];
