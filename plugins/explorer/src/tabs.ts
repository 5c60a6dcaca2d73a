import { baseAddressOf, type Database, HttpError, type Routes } from '@starwake/core';
import { addressFault } from './identifiers.js';
import { isMatching, type MatchingView, type PlacedView, whereOf } from './views.js';

export interface Tabs {
  /** The account or contract behind a muxed address, and otherwise the one asked for. */
  readonly address: string;
  /** The slugs of the views that have something to show. */
  readonly slugs: readonly string[];
}

function isIndexed({ table, match }: MatchingView): boolean {
  const leaders = [table.primaryKey[0], ...table.indexes.map(({ columns }) => columns[0]?.replace(/^-/, ''))];
  return match.every((name) => leaders.includes(name));
}

export function addTabsRoute(routes: Routes, database: Database, views: readonly PlacedView[]): void {
  /** Without an index, finding out would scan the table at every visit, so the tab is offered anyway. */
  async function hasRows(view: PlacedView, address: string): Promise<boolean> {
    if (!isMatching(view) || !isIndexed(view)) return true;
    for (const name of view.match) {
      const query = database.table(view.table).query({ and: [whereOf(view), { [name]: address }] });
      if (await query.first(name)) return true;
    }
    return false;
  }

  routes.get(
    '/explorer/tabs/:address',
    {
      summary: "The tabs of an address's page",
      params: { address: { type: 'string', maxLength: 256 } },
      hidden: true,
    },
    async ({ params }): Promise<Tabs> => {
      const fault = addressFault(params.address);
      if (fault) throw new HttpError(400, 'bad_request', fault);
      const address = baseAddressOf(params.address);
      const slugs: string[] = [];
      for (const view of views.filter(({ on }) => on === (address.startsWith('C') ? 'contract' : 'account')))
        if (await hasRows(view, address)) slugs.push(view.slug);
      return { address, slugs };
    },
  );
}
