import { type Child, h } from './dom.js';
import type { Visit } from './location.js';
import { accountPage } from './pages/account.js';
import { apiPage } from './pages/api-docs.js';
import { contractPage } from './pages/contract.js';
import { contractsPage } from './pages/contracts.js';
import { eventPage, eventsPage, transactionPage } from './pages/events.js';
import { marketsPage, pairPage } from './pages/markets.js';
import { overviewPage } from './pages/overview.js';
import { searchPage } from './pages/search.js';
import { tablePage } from './pages/table.js';
import { tablesPage } from './pages/tables.js';
import { empty, keyForm } from './parts/states.js';

type Page = (visit: Visit, first: string, second?: string) => Child;

/** Parameters go on into the API's paths, so they match nothing that would need escaping. */
const routes: readonly (readonly [RegExp, Page])[] = [
  [/^\/$/, overviewPage],
  [/^\/events$/, eventsPage],
  [/^\/events\/([\w-]+)$/, eventPage],
  [/^\/transactions\/(\w+)$/, transactionPage],
  [/^\/contracts$/, contractsPage],
  [/^\/contracts\/(\w+)(?:\/(\w+))?$/, contractPage],
  [/^\/accounts\/(\w+)(?:\/(\w+))?$/, accountPage],
  [/^\/tables$/, tablesPage],
  [/^\/tables\/(\w+)$/, tablePage],
  [/^\/markets$/, marketsPage],
  [/^\/markets\/(\w+)\/(\w+)$/, pairPage],
  [/^\/api$/, apiPage],
  [/^\/search$/, searchPage],
  [/^\/key$/, () => keyForm(false)],
];

export function pageFor(visit: Visit): Child {
  for (const [pattern, page] of routes) {
    const match = pattern.exec(visit.path);
    if (match) return page(visit, match[1] ?? '', match[2]);
  }
  return empty('There is no such page', h('a', { href: '#/' }, 'Go to the overview.'));
}
