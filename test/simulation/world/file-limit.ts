import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';

export const canLimitFiles = spawnSync('prlimit', ['--version']).status === 0;

/** Makes every write of the process past this offset of any file fail, as on a full disk. */
export async function limitFiles(pid: number, bytes: number | 'unlimited'): Promise<void> {
  await promisify(execFile)('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
}
