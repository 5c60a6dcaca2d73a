import { definePlugin } from '@starwake/core';
import { call, contract, entry, event, sc, SimulatedChain } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';

const farm = contract('farm');
const LEDGERS = 7;
const PER_LEDGER = 100;
/** In base64, those of one ledger come to 2.1 MB. Postgres compresses them to almost nothing. */
const bulk = sc.bytes(Buffer.alloc(16_000));

const cases = {
  bodies: ['subscribe', () => ({ events: [event(farm, ['big'], bulk)] })],
  topics: ['subscribe', () => ({ events: [event(farm, ['big', bulk])] })],
  entries: [
    'subscribeToEntries',
    (n) => ({ set: [entry.contractData(farm, sc.u32(n), bulk)] }),
    { types: ['contractData'] },
  ],
  calls: ['subscribeToCalls', () => ({ call: call(farm, 'plant', [bulk]) })],
};

async function indexed(dialect, [subscription, transactionOf, filter = {}], ledgers = LEDGERS) {
  const chain = new SimulatedChain();
  for (let ledger = 0; ledger < ledgers; ledger++)
    chain.closeLedger(Array.from({ length: PER_LEDGER }, (_, n) => transactionOf(n)));
  const batches: number[] = [];
  let count = 0;
  const plugin = definePlugin({
    name: 'counting',
    version: 1,
    setup(context) {
      context[subscription](filter, () => void count++);
      context.hooks.beforeWrite.tap('counting', () => {
        batches.push(count);
        count = 0;
      });
    },
  });
  const harness = await testHarness(dialect, { chain, rpc: true, contracts: [farm], plugins: [plugin] });
  await harness.sync();
  return { harness, batches };
}

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

describe.each(dialects)('on %s', (dialect) => {
  it.each(Object.keys(cases))(
    'large %s are handled a few ledgers at a time, and so are replayed',
    async (name) => {
      const { harness, batches } = await indexed(dialect, cases[name]);
      const first = batches.splice(0);
      await harness.rebuild('counting');
      for (const counts of [first, batches]) {
        expect(sum(counts)).toBe(LEDGERS * PER_LEDGER);
        expect(Math.max(...counts)).toBeLessThanOrEqual(3 * PER_LEDGER);
      }
    },
  );
});

it('a page of events that is too large is asked for again in parts', async () => {
  const { harness, batches } = await indexed('sqlite', cases.bodies, 17);
  expect(sum(batches)).toBe(17 * PER_LEDGER);
  expect(JSON.stringify(harness.logs)).toContain('sent over 32 MB');
});
