import { once } from 'node:events';
import { StarwakeError } from '@starwake/core';
import { contract, startDemoNetwork } from '@starwake/testing';
import { scenes } from '../config/scenes.js';
import { createLogger } from '../process/logger.js';
import { stopSignal } from '../process/stop-signal.js';
import { print } from '../terminal/status-line.js';

export async function simulate({ port }: { port: number }): Promise<void> {
  const stopped = once(stopSignal(createLogger()), 'abort');
  const network = await startDemoNetwork({ port, scenes }).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== 'listen') throw error;
    throw new StarwakeError(
      'port_unavailable',
      `Cannot listen on port ${port} (${error.code}). Choose another with --port.`,
    );
  });
  print(
    `This network is simulated, and its data is made up.\nVault contract: ${contract('vault')}\nRPC: ${network.url}`,
  );
  await stopped;
  await network.close();
}
