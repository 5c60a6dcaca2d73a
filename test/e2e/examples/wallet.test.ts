import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { account, cast, SimulatedChain, startSimulatedRpc } from '@starwake/testing';
import { startReceiver, testFolder } from '@starwake/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';
import { startCli } from '../../support/cli.js';
import { commandOutput } from '../../support/in-process.js';

const cwd = fileURLToPath(new URL('../../../examples/wallet', import.meta.url));
const [first, second, payer] = ['first', 'second', 'payer'].map((name) => account(name));

it('sends a webhook for each payment to a listed address, and to one that is added while it runs', async () => {
  const chain = new SimulatedChain();
  const [rpc, receiver] = [await startSimulatedRpc(chain), await startReceiver()];
  onTestFinished(() => rpc.close());
  const env = {
    NETWORK: chain.passphrase,
    RPC_URL: rpc.url,
    DATABASE_URL: join(testFolder(), 'wallet.db'),
    POLL_INTERVAL_SECS: '0.05',
    PORT: '0',
    DEPOSIT_URL: receiver.url,
    DEPOSIT_SECRET: 'a secret of some length',
    WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
  };
  const pay = (to: string, memo: string) =>
    chain.closeLedger([{ memo, events: [cast.usdc.transfer(payer, to, 12_500_000n)] }]);
  const cli = startCli(['start', '--address', first], { cwd, env });
  const isLevel = () =>
    expect.poll(() => cli.get('/health')).toMatchObject({ last_processed_ledger: chain.latestLedger });
  await isLevel();

  pay(first, 'order 17');
  pay(second, 'too early');
  await isLevel();
  await commandOutput(['addresses', 'add', second], { cwd, env });
  pay(second, 'order 18');

  const received = () => receiver.accepted.map(({ body }) => body.data).sort((a, b) => a.ledger - b.ledger);
  const payment = { amount: '12500000', display_amount: '1.25', symbol: 'USDC', from_addr: payer };
  await expect.poll(received).toMatchObject([
    { ...payment, to_addr: first, memo: 'order 17' },
    { ...payment, to_addr: second, memo: 'order 18' },
  ]);
  expect((await cli.get(`/accounts/${second}/transactions`)).data).toMatchObject([{ memo: 'order 18' }]);
  expect((await cli.get('/tables/deposits?memo=order%2017')).data).toHaveLength(1);
  expect((await cli.stop()).code).toBe(0);
});
