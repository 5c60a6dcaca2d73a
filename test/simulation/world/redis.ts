import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { startProxy } from './proxy.js';

/** A Redis of the run's own, behind a proxy that keeps its port while it is down. */
export async function startRedis(folder: string) {
  const path = join(folder, 'redis.sock');
  const launch = () => {
    const child = spawn('redis-server', ['--port', '0', '--unixsocket', path, '--save', ''], {
      stdio: 'ignore',
    });
    return { child, exited: once(child, 'exit') };
  };
  let server = launch();
  const proxy = await startProxy({ path });
  async function kill(): Promise<void> {
    server.child.kill('SIGKILL');
    await server.exited;
  }
  return {
    url: `redis://127.0.0.1:${proxy.port}`,
    /** Loses the connections or, with `crash`, all data too. Says whether anyone was connected. */
    async lose(crash: boolean, meanwhile: () => Promise<unknown>): Promise<boolean> {
      if (crash) server.child.kill('SIGSTOP');
      const wasInUse = proxy.dropAll();
      if (crash) await kill();
      await meanwhile();
      if (crash) server = launch();
      return wasInUse;
    },
    close: () => kill().then(proxy.close),
  };
}
