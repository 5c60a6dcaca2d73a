import { contract, event, sc } from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { amm, liquidity, liquidityEvents, pools, swaps, x, y } from '../test/support.js';

it('decodes each new event once for pools, amm and liquidity', async () => {
  const [pool, decoded] = [contract('pool'), []];
  const decode = ({ id }) => {
    decoded.push(id);
    return [
      { kind: 'trade', pool, user: null, sellToken: x, buyToken: y, sellAmount: 1n, buyAmount: 2n },
      { kind: 'deposit', pool, user: null, tokens: [x, y], amounts: [1n, 2n], shares: null },
    ];
  };
  const adapters = [{ protocol: 'zap', topics: ['zap'], decode }];
  const harness = await testHarness('sqlite', { plugins: [pools({ adapters }), amm, liquidity] });
  harness.chain.emit(event(pool, ['zap'], sc.void()), event(pool, ['zap'], sc.void()));
  await harness.sync();
  expect(await harness.rows(swaps)).toHaveLength(2);
  expect(await harness.rows(liquidityEvents)).toHaveLength(2);
  expect(decoded).toEqual(harness.chain.events().map(({ id }) => id));
});
