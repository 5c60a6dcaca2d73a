import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { contract, event, sc, SimulatedChain } from '@starwake/testing';
import { prerequisites, testDatabase } from '@starwake/testing/vitest';
import { expect, test } from 'vitest';
import { startCli } from '../../support/cli.js';
import { alice, bob, query, testRpc } from '../../support/tips.js';

const cwd = fileURLToPath(new URL('../../../examples/postgres', import.meta.url));

test.runIf(prerequisites.postgres)("the Postgres example runs on its compose file's variables", async () => {
  const [chain, token] = [new SimulatedChain(), contract('token')];
  chain.emit(event(token, ['transfer', alice, bob], sc.i128(2n ** 100n)));
  const env = {
    DATABASE_URL: await testDatabase('postgres'),
    NETWORK: chain.passphrase,
    RPC_URL: (await testRpc(chain)).url,
    CONTRACT_IDS: token,
  };
  const [, service] = readFileSync(join(cwd, 'compose.yaml'), 'utf8').split('\n  starwake:');
  expect(service!.match(/(?<=^ +)[A-Z_]+(?=:)/gm)).toEqual(Object.keys(env));

  const starwake = startCli(['start', '--port', 0], { cwd, env });
  const url = await starwake.url();
  await expect
    .poll(() => query(env.DATABASE_URL, 'select amount from token_transfers'))
    .toEqual([{ amount: String(2n ** 100n) }]);
  await expect.poll(async () => (await fetch(`${url}/readyz`)).status).toBe(200);
  expect((await starwake.stop()).code).toBe(0);
});
