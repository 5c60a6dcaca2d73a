import { fileURLToPath } from 'node:url';
import { type RpcEvent, SimulatedChain } from '@starwake/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cliOutput, runCli } from '../../support/cli.js';
import { dialects, testDatabase } from '../../support/databases.js';
import { describeRecorded, recordedLines, recordedPath } from '../../support/recorded.js';
import { cursorOf, query, testRpc } from '../../support/tips.js';

const saboteur = fileURLToPath(new URL('fixtures/saboteur.ts', import.meta.url));
const FIRST_LEDGER = 63_092_982;

const sources = {
  lake: async () => ['--lake', recordedPath('mainnet-lake')],
  async 'simulated RPC'() {
    const chain = new SimulatedChain({ passphrase: 'Public Global Stellar Network ; September 2015' });
    chain.loadEvents(recordedLines('mainnet-events.jsonl.gz'));
    chain.loadEntries(recordedLines('mainnet-entries.jsonl.gz'));
    return ['--rpc', (await testRpc(chain)).url, '--from', FIRST_LEDGER];
  },
};

/** The database holds the recorded events and transfers through its cursor, and nothing else. */
async function expectExactThroughCursor(database: string) {
  const cursor = await cursorOf(database);
  const events = recordedLines<RpcEvent>('mainnet-events.jsonl.gz').filter(({ ledger }) => ledger <= cursor);
  const stored = await query(database, 'select * from events order by event_id');
  const listOf = (topics: unknown) => (typeof topics === 'string' ? JSON.parse(topics) : topics);
  expect(
    stored.map((row) =>
      [row.event_id, row.contract_id, row.ledger, row.tx_hash, listOf(row.topics), row.value].join(),
    ),
  ).toEqual(
    events.map((one) => [one.id, one.contractId, one.ledger, one.txHash, one.topic, one.value].join()),
  );

  const ids = new Set(events.map(({ id }) => id));
  const transfers = await query(
    database,
    'select event_id, contract_id, kind, from_addr, to_addr, amount from token_transfers order by event_id',
  );
  const expected = recordedLines<Record<string, string>>('mainnet-transfers.jsonl.gz')
    .filter(({ event_id }) => ids.has(event_id!))
    .map(({ event_id, contract_id, kind, from_addr, to_addr, amount }) => [
      event_id,
      contract_id,
      kind,
      from_addr,
      to_addr,
      amount,
    ]);
  expect(transfers.map((row) => Object.values(row))).toEqual(expected);
  return { events: stored.length, transfers: transfers.length };
}

describeRecorded('starwake sync over the recorded mainnet ledgers', () => {
  describe.each(dialects)('on %s', (dialect) => {
    describe.each(Object.entries(sources))('from the %s', (sourceName, source) => {
      async function setUp() {
        const database = await testDatabase(dialect);
        const flags = [
          '--network',
          'mainnet',
          '--contract',
          'all',
          '--plugin',
          'sep41',
          '--database',
          database,
        ];
        return { database, sync: ['sync', ...(await source()), ...flags] };
      }

      it('stores exactly the expected events and transfers', async () => {
        const { database, sync } = await setUp();
        expect(await cliOutput(sync)).toMatch(/^Indexed 12,960 events in .* ledger 63093001\.\n$/);
        expect(await expectExactThroughCursor(database)).toEqual({ events: 12_960, transfers: 7344 });
      });

      it('stores the same when killed at seeded random moments and restarted', async () => {
        const { database, sync } = await setUp();
        const draws = fc.sample(fc.noBias(fc.nat(299)), {
          seed: dialect.length * 100 + sourceName.length,
          numRuns: 8,
        });
        const args = [...sync, '--plugin', saboteur];
        const env = { PAGE_SIZE: '700' };

        for (const [round, moment] of ['afterCommit', 'event', 'beforeCommit', 'milliseconds'].entries()) {
          const to = FIRST_LEDGER + round * 4 + 1 + (draws.pop()! % 3);
          const KILL_AT = `${moment}:${1 + draws.pop()!}`;
          const { code, stderr } = await runCli([...args, '--to', to], { env: { ...env, KILL_AT } });
          // A timer may lose the race with the end of the run.
          expect(moment === 'milliseconds' ? [null, 0] : [null], `${KILL_AT}\n${stderr}`).toContain(code);
          expect((await expectExactThroughCursor(database)).events).toBeGreaterThan(0);
        }

        await cliOutput(args, { env });
        expect(await expectExactThroughCursor(database)).toEqual({ events: 12_960, transfers: 7344 });
      });
    });
  });
});
