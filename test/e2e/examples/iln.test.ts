import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SimulatedChain, startSimulatedRpc } from '@starwake/testing';
import { testFolder } from '@starwake/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';
import { C, ILN, inGeneration, invoice, NOW } from '../../../plugins/iln/test/support.js';
import { runCli, startCli } from '../../support/cli.js';

const cwd = fileURLToPath(new URL('../../../examples/iln', import.meta.url));

async function setUp() {
  const chain = new SimulatedChain();
  const rpc = await startSimulatedRpc(chain);
  onTestFinished(() => rpc.close());
  return { chain, env: { RPC_URL: rpc.url, DB_PATH: join(testFolder(), 'iln.db'), PORT: '0' } };
}

it("stands in for the ILN indexer, driven by that service's variables", async () => {
  const { chain, env } = await setUp();
  const one = invoice(1);
  chain.closeLedger([inGeneration('model', one.submit(NOW))]);
  const own = {
    CONTRACT_ID: ILN,
    NETWORK_PASSPHRASE: chain.passphrase,
    POLL_INTERVAL_MS: '50',
  };
  const cli = startCli(['start'], { cwd, env: { ...env, ...own } });

  await expect
    .poll(() => cli.get('/v1/invoices'))
    .toMatchObject({ invoices: [{ id: 1, status: 'Pending' }] });
  chain.closeLedger([inGeneration('model', one.fund(C, 10_000_000n, NOW))]);
  await expect.poll(() => cli.get('/invoice/1')).toMatchObject({ invoice: { status: 'Funded', funder: C } });
  expect(await cli.get('/health')).toMatchObject({ status: 'ok', db: 'ok' });
  expect(await cli.get('/stats')).toMatchObject({ totalInvoices: 1, totalVolume: '10000000' });
  expect((await cli.stop()).code).toBe(0);
});

it('says so when no contract is given', async () => {
  const { code, stderr } = await runCli(['sync'], { cwd, env: (await setUp()).env });
  expect(code).not.toBe(0);
  expect(stderr).toMatch(/contracts.*--contract/);
});
