import { contractsOption, definePlugin, schemas, type Subscription, typed } from '@starwake/core';
import { builtInAdapters } from './built-in-adapters.js';
import { discover, olderPoolsPoll, verificationPoll } from './discovery.js';
import { adapters, adaptersOption, namedContracts } from './extension-points.js';
import { Protocols } from './protocols.js';
import { tables } from './tables.js';

export const plugin = definePlugin({
  name: 'pools',
  version: 2,
  description: 'AMM pools, their tokens and their factories, for the swap and liquidity plugins.',
  options: {
    type: 'object',
    properties: {
      contracts: contractsOption('Pools, routers and factories.'),
      factories: typed<Readonly<Record<string, readonly string[]>>>({
        type: 'object',
        additionalProperties: schemas.contracts,
        description: 'More factories and routers to trust and follow, by protocol.',
      }),
      adapters: adaptersOption,
    },
  },
  tables,
  extensionPoints: [adapters, namedContracts],
  extend: ({ options, add }) => add(adapters, ...builtInAdapters, ...(options.adapters ?? [])),
  setup({ options, extensions, subscribe, poll, database }) {
    const protocols = new Protocols(extensions(adapters));
    const added = new Map(Object.entries(options.factories ?? {}));
    const names = [...protocols.adapters.keys()];
    for (const name of added.keys()) {
      if (!names.includes(name))
        throw new Error(
          `The option factories names the protocol "${name}", which has no adapter. Use one of ${names.join(', ')}.`,
        );
    }
    const factories = new Map(
      [...protocols.adapters].map(([name, adapter]) => [
        name,
        [...(adapter.factories ?? []), ...(added.get(name) ?? [])],
      ]),
    );

    const named = [...[...added.values()].flat(), ...extensions(namedContracts).map(({ value }) => value)];
    const config = { protocols, factories, named: new Set([...(options.contracts ?? []), ...named]) };
    const filters: Subscription<typeof tables>[] = [
      { watched: true },
      ...(named.length > 0 ? [{ contracts: named }] : []),
    ];
    for (const filter of filters) {
      subscribe({ ...filter, type: 'contract', topics: [protocols.topics] }, async (event, context) => {
        for (const report of protocols.reports(event)) await discover(report, context, config);
      });
    }
    poll(olderPoolsPoll(database, config, options.contracts === undefined));
    poll(verificationPoll(database, config));
  },
});
