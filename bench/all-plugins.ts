import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { contract, createHarness } from '@starwake/testing';
import { recordedFolder } from './looped-events.js';
import { timed } from './timing.js';

/** These index one deployment's contracts, of which mainnet has none in the recorded ledgers. */
const NEED_CONTRACTS = ['iln', 'checkmate'];

/** Every built-in plugin on the recorded ledgers. They are not looped, since a transaction's hash must not repeat. */
export async function ingestWithAll({ database }: { database: string }): Promise<Record<string, number>> {
  const plugins = readdirSync(new URL('../plugins', import.meta.url)).map((name) =>
    NEED_CONTRACTS.includes(name) ? ([name, { contracts: [contract(name)] }] as const) : name,
  );
  const source = { lake: join(recordedFolder, 'mainnet-lake') };
  const harness = await createHarness({ network: 'mainnet', source, contracts: 'all', plugins, database });
  try {
    const [first] = readdirSync(source.lake, { recursive: true, encoding: 'utf8' })
      .flatMap((name) => /--(\d+)\.xdr/.exec(name)?.[1] ?? [])
      .map(Number)
      .sort((a, b) => a - b);
    // The first ledger builds the indexes.
    await harness.sync({ to: first });
    const before = (await harness.status()).log;
    const { seconds } = await timed(() => harness.sync());
    const { log, plugins: states } = await harness.status();
    const behind = states.filter(({ cursor }) => cursor < log.cursor).map(({ name }) => name);
    if (!before.indexed || behind.length > 0)
      throw new Error(`The indexes were not in place, or these plugins are behind: ${behind.join()}.`);
    return {
      allPluginsLedgersPerSecond: (log.cursor - before.cursor) / seconds,
      allPluginsEventsPerSecond: (log.eventsIngested - before.eventsIngested) / seconds,
    };
  } finally {
    await harness.close();
  }
}
