import sep41 from '@starwake/plugin-sep41';
import { createHarness, type Harness } from '@starwake/testing';
import { FIRST_LEDGER } from './looped-events.js';
import { plain } from './plain-handler.js';
import { type Timing, timed } from './timing.js';

/** The built-ins that index events of any contract. Those that need whole ledgers cannot be fed looped pages. */
const OF_EVENTS = [
  'sep41',
  'amm',
  'liquidity',
  'nft',
  'specs',
  'graphql',
  'explorer',
  'webhooks',
  'api-keys',
];

const pluginLists = { sep41: [sep41], plain: [plain], ofEvents: OF_EVENTS };

export interface Site {
  rpc: string;
  database: string;
  /** Default: sep41. */
  plugins?: keyof typeof pluginLists;
  /** Builds the indexes before the timing starts, as they stand while the chain is followed. */
  isIndexed?: boolean;
}

/** Starwake with its default settings, but for the response cache. */
function open({ rpc, database, plugins = 'sep41' }: Site): Promise<Harness> {
  return createHarness({
    network: 'mainnet',
    source: { rpc, pollSeconds: 1 },
    api: { cacheEntries: 0 },
    plugins: pluginLists[plugins],
    database,
  });
}

async function using<Result>(site: Site, work: (harness: Harness) => Promise<Result>): Promise<Result> {
  const harness = await open(site);
  return work(harness).finally(() => harness.close());
}

/** Leaves the empty tables that a first run begins with. */
export function createTables(site: Site): Promise<null> {
  return using(site, async () => null);
}

export interface Ingestion extends Timing {
  events: number;
  peakMegabytes: number;
}

/** A `sync`, through the building of the indexes. */
export function ingest(site: Site): Promise<Ingestion> {
  return using(site, async (harness) => {
    if (site.isIndexed) {
      await harness.sync({ to: FIRST_LEDGER });
      if (!(await harness.status()).log.indexed) throw new Error('The indexes have not been built.');
    }
    const timing = await timed(() => harness.sync());
    const events = (await harness.status()).log.eventsIngested;
    return { ...timing, events, peakMegabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 };
  });
}

export function rebuild(site: Site): Promise<Timing> {
  return using(site, (harness) => timed(() => harness.rebuild(site.plugins ?? 'sep41')));
}

/** Follows the chain, and gives the API's address. */
export async function serve(site: Site): Promise<string> {
  const harness = await open(site);
  harness.start();
  return harness.url();
}
