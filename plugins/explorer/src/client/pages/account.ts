import { get } from '../data/api.js';
import { catalog, tableNamed } from '../data/catalog.js';
import type { Page, Row } from '../data/shapes.js';
import { type Child, h } from '../dom.js';
import { href, type Visit } from '../location.js';
import { eventBrowser } from '../parts/feed.js';
import { card, choices, copyable, heading, pager } from '../parts/layout.js';
import { pick, rowGrid } from '../parts/rows.js';
import { empty, later, withPlugin } from '../parts/states.js';

const TRANSFER_COLUMNS = [
  'kind',
  'amount',
  'from_addr',
  'to_addr',
  'contract_id',
  'event_id',
  'ledger_closed_at',
];

export function transfersOf(visit: Visit, address: string): Child {
  const body = withPlugin('sep41', 'Transfers', async () => {
    const page = await get<Page<Row>>(
      `/accounts/${address}/transfers`,
      { after: visit.query.after },
      visit.signal,
    );
    if (page.data.length === 0)
      return empty('No transfers', 'It has sent and received none of the tokens in scope.');
    const columns = pick((await tableNamed('token_transfers'))?.columns, TRANSFER_COLUMNS);
    return [await rowGrid(columns, page.data), pager(visit, page.next_cursor)];
  });
  return card('Sent and received', body);
}

/** Links to each table that could name this address, filtered by it. */
export function relatedTables(address: string): Child {
  const body = later(async () => {
    const lines = (await catalog()).map(({ name: table, columns }) => {
      const links = columns
        .filter(({ kind }) => kind === 'address')
        .map(({ name }) =>
          h('a', { class: 'badge', href: href(`/tables/${table}`, { [name]: address }) }, name),
        );
      return links.length > 0 && h('li', '', h('strong', '', table), links);
    });
    return h('ul', 'lines', lines);
  });
  return card('Look for this address in a column', body);
}

export function accountPage(visit: Visit, address: string, tab?: string): Child {
  const tabs = {
    Events: () => eventBrowser(visit, { topic: address }),
    Transfers: () => transfersOf(visit, address),
    Tables: () => relatedTables(address),
  };
  const names = Object.keys(tabs) as (keyof typeof tabs)[];
  const current = names.find((name) => name.toLowerCase() === tab) ?? 'Events';
  const items = names.map(
    (name) => [name, href(`/accounts/${address}/${name.toLowerCase()}`), name === current] as const,
  );
  return [heading('Account', copyable(address)), choices('tabs', 'Account', items), tabs[current]()];
}
