import { once } from 'node:events';
import { StarwakeError } from '@starwake/core';
import { type Command, InvalidArgumentError } from 'commander';
import { createLogger } from '../process/logger.js';
import { stopSignal } from '../process/stop-signal.js';
import { print } from '../terminal/status-line.js';

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a port from 0 to 65535.');
}

async function simulate({ port }: { port: number }): Promise<void> {
  const { contract, startDemoNetwork } = await import('@starwake/testing');
  const stopped = once(stopSignal(createLogger()), 'abort');
  const network = await startDemoNetwork({ port }).catch((error: NodeJS.ErrnoException) => {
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

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .summary('serve the simulated network as a Stellar RPC')
    .description("Serves the demo's simulated network as a Stellar RPC, to try other commands on offline.")
    .option('--port <number>', 'where it listens; 0 takes a free one', parsePort, 8000)
    .action(simulate);
}
