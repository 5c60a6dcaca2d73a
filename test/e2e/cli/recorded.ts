import { type RpcEvent, SimulatedChain } from '@starwake/testing';
import { dialects, recordedLines, recordedPath, testDatabase } from '@starwake/testing/vitest';
import { expect } from 'vitest';
import { cursorOf, query, testRpc } from '../../support/tips.js';

export const FIRST_LEDGER = 63_092_982;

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
export async function expectExactThroughCursor(database: string) {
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

/** Each database with each source. */
export const runs = dialects.flatMap((dialect) =>
  (Object.keys(sources) as (keyof typeof sources)[]).map((source) => ({ dialect, source })),
);

export async function setUp({ dialect, source }: (typeof runs)[number]) {
  const database = await testDatabase(dialect);
  const flags = ['--network', 'mainnet', '--contract', 'all', '--plugin', 'sep41', '--database', database];
  return { database, sync: ['sync', ...(await sources[source]()), ...flags] };
}
