import { chmodSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { messageOf } from '../../base/errors.js';
import type { Logger } from '../../base/logger.js';

const PRIVATE = 0o600;
const OTHERS = 0o007;

/** Creates an empty file unless there is one. SQLite gives a database's -wal and -shm files the same mode. */
export function createFile(file: string, mode = PRIVATE): void {
  try {
    // Opening a file that exists, and closing it, would drop every lock that this process has on it.
    writeFileSync(file, '', { flag: 'wx', mode });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

/** A database holds secrets. Access for a group alone is somebody's choice, and is left as it is. */
export function makePrivate(database: string, log: Logger | undefined): void {
  const path = realpathSync(database);
  const exposed = ['', '-wal', '-shm', '.lock']
    .map((suffix) => path + suffix)
    .filter((file) => (statSync(file, { throwIfNoEntry: false })?.mode ?? 0) & OTHERS);
  // Windows has no such modes, and reports every file as open to all.
  if (exposed.length === 0 || process.platform === 'win32') return;
  const problem = `Every user of this machine could read ${database}`;
  try {
    for (const file of exposed) chmodSync(file, PRIVATE);
    log?.warn(`${problem}, so it is now private. To share it with a group, give it mode 640 or 660.`);
  } catch (error) {
    log?.warn(`${problem}, and still can: ${messageOf(error)}. Have its owner run chmod 600 on it.`);
  }
}
