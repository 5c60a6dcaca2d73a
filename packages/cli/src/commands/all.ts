import type { Command } from 'commander';
import { addDrop } from './drop.js';
import { addRebuild } from './rebuild.js';
import { addServe } from './serve.js';
import { addStart } from './start.js';
import { addStatus } from './status.js';
import { addSync } from './sync.js';

/** One to a line, in the order of `--help`. A command imports what is slow to load only when it runs. */
// prettier-ignore
export const commands: readonly ((program: Command) => void)[] = [
  addStart,
  addSync,
  addServe,
  addStatus,
  addRebuild,
  addDrop,
];
