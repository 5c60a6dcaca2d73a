import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Config } from '@starwake/core';
import { onTestFinished } from 'vitest';

const main = fileURLToPath(new URL('replica-main.js', import.meta.url));

/** An API in another process, which lasts as long as the running test. Gives its address. */
export async function spawnReplica(config: Config, nodeFlags: string[] = []): Promise<string> {
  const given = JSON.stringify({ ...config, api: { ...config.api, port: 0 } });
  const child = spawn(process.execPath, [...nodeFlags, main, given], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  onTestFinished(async () => void (await (child.kill('SIGKILL'), exited)));
  const died = exited.then(([code]) => Promise.reject(new Error(`The replica exited with ${code}.`)));
  return String(await Promise.race([once(child.stdout, 'data'), died]));
}
