import type { ContractEvent, Database, HandlerContext, ListQuery, Table } from '@starwake/core';
import type { Protocols, Report } from './protocols.js';
import { factories } from './tables.js';
import { whereVerified } from './verified.js';

/** The schema of a `verifiedOnly` option. */
export const verifiedOnlyOption = {
  type: 'boolean',
  affectsRows: false,
  description:
    'The default of `verified` on its routes. Without it: true, unless the request names the pool.',
} as const;

/** The schema of a route's `verified` parameter. */
export const verifiedFilter = {
  type: 'boolean',
  description: 'True counts only pools that a known factory or the config vouches for. False counts all.',
} as const;

/** Whose word counts for a plugin that builds on the pools: a known factory's, and that of a named contract. */
export class Trust {
  constructor(
    private readonly database: Database,
    private readonly protocols: Protocols,
    private readonly options: { readonly contracts?: readonly string[]; readonly verifiedOnly?: boolean },
  ) {}

  /** What an event says, unless a stranger says it of another contract's pool. */
  reports(event: ContractEvent, read: HandlerContext['read']): Promise<readonly Report[]> {
    return this.protocols.distinctReports(event, async ({ event: { contractId: contract_id }, protocol }) => {
      if (this.options.contracts?.includes(contract_id)) return true;
      if (this.protocols.adapters.get(protocol)?.factories?.includes(contract_id)) return true;
      // The config decides who gets a row there, and a router's first event makes it, so time plays no part.
      return (await read(factories, { at: 'latest' }).get({ contract_id }))?.protocol === protocol;
    });
  }

  /** The condition for a route's `verified`. A request that names a contract gets what that one says of itself. */
  where(verified: boolean | undefined, contract?: string): ListQuery<Table>['modify'] {
    const isStrict = verified ?? this.options.verifiedOnly ?? contract === undefined;
    return whereVerified(this.database, isStrict, this.options.contracts);
  }
}
