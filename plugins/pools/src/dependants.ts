// What `amm`, `liquidity` and plugins like them share.

import { type ExtendContext, type FromSchemas, schemas, type SetupContext } from '@starwake/core';
import { adapters, adaptersOption, namedContracts } from './extension-points.js';
import { plugin as pools } from './plugin.js';
import { Protocols, Trust } from './protocols.js';

export const dependantOptions = {
  type: 'object',
  properties: {
    contracts: {
      ...schemas.contracts,
      // With a default, it is not filled in from the top-level list, which is for `pools` to take.
      default: [],
      description: 'Keeps it to these pools, routers and factories. Default: those of the pools plugin.',
    },
    verifiedOnly: {
      type: 'boolean',
      affectsRows: false,
      description:
        'The default of `verified` on its routes. Without it: true, unless the request names the pool.',
    },
    adapters: adaptersOption,
  },
} as const;

type Options = FromSchemas<(typeof dependantOptions)['properties']>;

/** Their `extend`: it hands `contracts` and `adapters` on to `pools`. */
export function extendPools({ options, add }: ExtendContext<Options>): void {
  add(namedContracts, ...options.contracts);
  add(adapters, ...(options.adapters ?? []));
}

export interface PoolsView {
  readonly protocols: Protocols;
  readonly trust: Trust;
  /** What to subscribe to, with `watched`. Undefined for every contract in scope. */
  readonly contracts: readonly string[] | undefined;
}

/** For their `setup`: the protocols and contracts of the `pools` instance that they require. */
export function viewOfPools({
  options,
  database,
  extensions,
  optionsOf,
}: Pick<SetupContext<Options>, 'options' | 'database' | 'extensions' | 'optionsOf'>): PoolsView {
  const protocols = new Protocols(extensions(adapters));
  const contracts = options.contracts.length > 0 ? options.contracts : optionsOf(pools).contracts;
  return { protocols, contracts, trust: new Trust(database, protocols, { ...options, contracts }) };
}
