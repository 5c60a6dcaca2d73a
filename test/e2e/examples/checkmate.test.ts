import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { SimulatedChain, startSimulatedRpc } from '@starwake/testing';
import { testFolder } from '@starwake/testing/vitest';
import { expect, onTestFinished, test } from 'vitest';
import { begin, escrow, play } from '../../../plugins/checkmate/test/support.js';
import { runCli, startCli } from '../../support/cli.js';

async function setUp() {
  const cwd = testFolder();
  cpSync(
    new URL('../../../examples/checkmate/indexer.config.yaml', import.meta.url),
    join(cwd, 'indexer.config.yaml'),
  );
  const chain = new SimulatedChain();
  const rpc = await startSimulatedRpc(chain);
  onTestFinished(() => rpc.close());
  return { cwd, chain, rpc };
}

test("the Checkmate example follows the chain, set up by the service's variables alone", async () => {
  const { cwd, chain, rpc } = await setUp();
  const match = begin(chain, 0);
  const env = {
    STELLAR_RPC_URL: rpc.url,
    CONTRACT_ESCROW: escrow,
    EVENT_INDEXER_DB_PATH: 'data/chess.db',
    EVENT_INDEXER_BIND_ADDR: '127.0.0.1',
    EVENT_INDEXER_PORT: '0',
    EVENT_INDEXER_CACHE_SIZE: '1',
    EVENT_INDEXER_POLL_INTERVAL: '1',
  };
  const service = startCli(['start'], { cwd, env });
  expect(await service.url()).not.toMatch(/:8080\b/);
  await expect
    .poll(() => service.get('/match/0'))
    .toMatchObject({ success: true, data: { status: 'active' } });
  play(chain, match.complete('Player1'));
  await expect
    .poll(() => service.get('/matches?status=completed'))
    .toMatchObject({ data: [{ match_id: 0, winner: 'player1', platform: 'lichess' }] });
  await service.get('/match/0');
  expect(await service.get('/health')).toMatchObject({ db: 'ok' });
  expect(await service.get('/stats')).toEqual({
    success: true,
    data: { total_events: 9, cache_size: 1 },
    error: null,
  });
  expect(existsSync(join(cwd, 'data/chess.db'))).toBe(true);
  expect((await service.stop()).code).toBe(0);
});

test('the Checkmate example names the variable that it cannot do without', async () => {
  const { cwd, rpc } = await setUp();
  const { code, stderr } = await runCli(['start'], { cwd, env: { STELLAR_RPC_URL: rpc.url } });
  expect(code).not.toBe(0);
  expect(stderr).toContain('CONTRACT_ESCROW');
});
