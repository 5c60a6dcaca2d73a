import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';

export const hasRedisServer = spawnSync('redis-server', ['--version']).status === 0;
if (process.env.CI && !hasRedisServer) throw new Error('CI must test Redis: install redis-server.');

/** A Redis of the running test's own, which it may kill or freeze. */
export async function ownRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');

  let child: ChildProcess;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      child = spawn('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', '']);
      let output = '';
      child.stdout!.on('data', (chunk) => (output += chunk));
      await expect.poll(() => output).toContain('Ready to accept');
    },
    kill: async () => void (child.kill('SIGKILL') && (await once(child, 'exit'))),
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
  };
  onTestFinished(redis.kill);
  await redis.start();
  return redis;
}
