import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';

export interface TestRedis {
  readonly url: string;
  /** Starts it again after `kill`, empty and on the same port. */
  start(): Promise<void>;
  kill(): Promise<void>;
  /** Suspends the process, so that its connections stay open and get no answer. */
  freeze(): void;
  thaw(): void;
}

/** A Redis of the running test's own, which it may kill or freeze. */
export async function startRedis(): Promise<TestRedis> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');

  let child: ChildProcess;
  const redis: TestRedis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      child = spawn('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', '']);
      let output = '';
      child.stdout?.on('data', (chunk: Buffer) => (output += chunk));
      await expect.poll(() => output).toContain('Ready to accept');
    },
    kill: async () => void (child.kill('SIGKILL') && (await once(child, 'exit'))),
    freeze: () => void child.kill('SIGSTOP'),
    thaw: () => void child.kill('SIGCONT'),
  };
  onTestFinished(() => redis.kill());
  await redis.start();
  return redis;
}
