import { generateChain, startSimulatedRpc } from '@starwake/testing';
import { testDatabase } from '@starwake/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';
import { startCli } from '../../support/cli.js';

it('serves probes and metrics, and nothing else, without the api role', async () => {
  const rpc = await startSimulatedRpc(generateChain({ ledgers: 2 }));
  onTestFinished(() => rpc.close());
  const flags = ['--rpc', rpc.url, '--contract', 'all', '--database', await testDatabase('sqlite')];
  const ingester = startCli(['start', '--role', 'ingest', '--port', 0, ...flags]);
  const [, url] = await ingester.printed(/^Probes: (\S+)\n/m);
  await expect.poll(async () => (await fetch(`${url}/readyz`)).status).toBe(200);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain('starwake_rpc_');
  expect((await fetch(`${url}/events`)).status).toBe(404);
});
