import { tableNamed, viewsOn } from './data/catalog.js';
import type { Visit } from './location.js';
import { AddressPage } from './pages/address.js';
import { ApiPage } from './pages/api-docs.js';
import { ContractsPage } from './pages/contracts.js';
import { EventPage, EventsPage, TransactionPage } from './pages/events.js';
import { JsonPage } from './pages/json.js';
import { OverviewPage } from './pages/overview.js';
import { RowPage } from './pages/row.js';
import { SearchPage } from './pages/search.js';
import { TablePage, TablesPage } from './pages/tables.js';
import { type Child, Empty, Heading, Prose } from './parts/layout.js';
import { PluginView } from './parts/plugin-view.js';

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function tablePage(name: string, parts: readonly string[], key: string): Child {
  const table = tableNamed(name);
  if (!table)
    return (
      <Empty title={`There is no public table ${name}`}>
        <a href="#/tables">See those that there are.</a>
      </Empty>
    );
  return parts.length >= table.primaryKey.length ? (
    <RowPage key={key} table={table} parts={parts} />
  ) : (
    <TablePage key={key} table={table} />
  );
}

function pluginPage(slug: string, rest: readonly string[], key: string): Child {
  const view = viewsOn('menu').find((each) => each.slug === slug);
  if (!view)
    return (
      <Empty title="There is no such page">
        It may belong to a plugin that is not enabled. <a href="#/">Go to the overview.</a>
      </Empty>
    );
  return (
    <div class="slot" key={key}>
      {!view.module && (
        <Heading title={view.title}>
          <Prose text={view.description ?? tableNamed(view.table)?.description} />
        </Heading>
      )}
      <PluginView view={view} id="" path={`/${slug}`} rest={rest} />
    </div>
  );
}

/** Each page has its subject as its key, so that it never shows what was loaded for another. */
export function pageFor({ path, query }: Visit): Child {
  const [section = '', first, ...rest] = path.split('/').slice(1).map(decoded);
  if (section === '') return <OverviewPage />;
  if (section === 'events') return first ? <EventPage key={path} id={first} /> : <EventsPage />;
  if (section === 'transactions' && first) return <TransactionPage key={path} hash={first} />;
  if ((section === 'contracts' || section === 'accounts') && first)
    return <AddressPage key={first} id={first} segments={rest.filter(Boolean)} />;
  if (section === 'contracts') return <ContractsPage />;
  if (section === 'tables') return first ? tablePage(first, rest, path) : <TablesPage />;
  if (section === 'api') return <ApiPage />;
  if (section === 'json') return <JsonPage key={path} path={path.slice('/json'.length)} />;
  if (section === 'search') return <SearchPage key={query.q} text={query.q?.trim() ?? ''} />;
  return pluginPage(section, [first ?? '', ...rest].filter(Boolean), path);
}
