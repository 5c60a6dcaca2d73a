import { contractsOption, definePlugin } from '@starwake/core';
import { LateEnricher, LiveEnricher } from './enrichment.js';
import { UPGRADE_TOPIC } from './executables.js';
import { inspect } from './inspect.js';
import { migrations } from './migrations.js';
import { addCallRoutes } from './routes/calls.js';
import { addInterfaceRoutes } from './routes/interfaces.js';
import { newContractsPoll, noteContract, noteUpgrade, upgradePoll } from './sightings.js';
import { SpecStore } from './spec-store.js';
import { tables } from './tables.js';
import { views } from './explorer.js';
import { noteJoining, versionsPoll } from './versions.js';

export const specs = definePlugin({
  name: 'specs',
  version: 1,
  description: 'Contract interfaces and their upgrades, named event parameters, and typed calls.',
  mount: '/',
  options: {
    type: 'object',
    properties: {
      contracts: contractsOption('The contracts to follow.'),
      watchUpgrades: {
        type: 'boolean',
        default: true,
        affectsRows: false,
        description: 'Also look for upgrades that no event announced.',
      },
      checkSeconds: {
        type: 'number',
        minimum: 1,
        default: 60,
        affectsRows: false,
        description: 'How often to look for them.',
      },
      callCacheSeconds: { type: 'integer', minimum: 0, default: 5, affectsRows: false },
      callCacheEntries: {
        type: 'integer',
        minimum: 0,
        maximum: 1_000_000,
        default: 1000,
        affectsRows: false,
      },
    },
  },
  env: {
    UPGRADE_WATCH: 'watchUpgrades',
    CALL_CACHE_TTL_SECS: 'callCacheSeconds',
    CALL_CACHE_MAX_ENTRIES: 'callCacheEntries',
  },
  tables,
  views,
  migrations,
  commands: [inspect],
  setup({ options, subscribe, poll, sink, hooks, routes, database, chain, network }) {
    const { contracts } = options;
    const specStore = new SpecStore(database);
    const live = new LiveEnricher({ database, chain, network }, specStore);
    const late = new LateEnricher(database, specStore);
    const chosen = contracts && new Set(contracts);

    subscribe({ contracts }, (event, context) => noteContract(event, context, network().passphrase));
    // A contract can emit the same topics, but not as a system event.
    subscribe({ contracts, type: 'system', topics: [UPGRADE_TOPIC] }, noteUpgrade);

    async function configured(): Promise<readonly string[]> {
      const scope = contracts ?? (await database.status()).log?.scope ?? 'all';
      return scope === 'all' ? [] : scope;
    }
    poll(newContractsPoll(database, configured));
    if (options.watchUpgrades) poll(upgradePoll(database, options.checkSeconds));
    poll(versionsPoll(database, specStore, late));

    hooks.start.tapPromise('specs', async ({ roles }) => {
      if (roles.includes('ingest')) await noteJoining(database);
    });
    hooks.batch.tapPromise('specs', ({ events }) =>
      live.prepare(chosen ? events.filter(({ contractId }) => chosen.has(contractId)) : events),
    );
    hooks.enrich.tap('specs', (event) => live.enrich(event));
    // An event can be committed bare just after its contract's backlog was cleared.
    sink({
      name: 'enrich',
      from: 'now',
      write: ({ events }) => late.revise(events.filter(({ enriched }) => enriched === null)),
    });

    addInterfaceRoutes(routes, database);
    addCallRoutes(routes, { database, chain, specStore, options });
  },
});
