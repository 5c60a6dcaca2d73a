import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { definePlugin } from '@starwake/core';
import { account, createHarness } from '@starwake/testing';
import { INPUT_CASES } from './input-cases.js';
import { recordedFolder } from './looped-events.js';
import { type Timing, timed } from './timing.js';

const ACTIVE_ADDRESSES = 10;

function addressesOf(count: number): string[] {
  const text = gunzipSync(readFileSync(join(recordedFolder, 'mainnet-transactions.jsonl.gz'))).toString();
  const senders = [...new Set(text.match(/(?<="source_account": ?")G\w+/g))];
  return Array.from({ length: count }, (_, at) =>
    at < ACTIVE_ADDRESSES ? senders[at]! : account(`idle ${at}`),
  );
}

/** A backfill whose handlers only count, so that it shows the cost of reading, storing and delivering the input. */
export async function syncInputs({
  name,
  lake,
  database,
}: {
  name: string;
  lake: string;
  database: string;
}): Promise<Timing> {
  const { contracts, addresses, also } = INPUT_CASES[name]!;
  const counts = { events: 0, transactions: 0, entries: 0 };
  const counter = definePlugin({
    name: 'counter',
    version: 1,
    setup({ subscribe, subscribeToTransactions, subscribeToEntries }) {
      subscribe({}, () => void counts.events++);
      if (also === 'transactions')
        subscribeToTransactions({ nested: true }, () => void counts.transactions++);
      if (also === 'entries')
        subscribeToEntries({ types: ['contractData', 'account', 'trustline'] }, () => void counts.entries++);
    },
  });
  const harness = await createHarness({
    network: 'mainnet',
    source: { lake },
    contracts,
    addresses: addresses === undefined ? undefined : addressesOf(addresses),
    plugins: [counter],
    database,
  });
  const timing = await timed(() => harness.sync()).finally(() => harness.close());
  if (counts[also ?? 'events'] === 0) throw new Error(`No ${also ?? 'events'} reached a handler.`);
  return timing;
}
