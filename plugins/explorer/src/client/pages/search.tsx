import type { SearchResults } from '../../search.js';
import { ownUrl } from '../data/api.js';
import { allTables, viewsOn } from '../data/catalog.js';
import { useUrl } from '../data/loading.js';
import type { Row } from '../data/types.js';
import { Card, type Child, Empty, Heading, Notice } from '../parts/layout.js';
import { Redirect } from '../parts/redirect.js';
import { Show } from '../parts/states.js';
import { href } from '../paths.js';
import { Rows } from '../tables/cells.js';
import { TableCards } from './tables.js';

function Results({
  text,
  results: { place, problem, groups },
}: {
  text: string;
  results: SearchResults;
}): Child {
  const tables = allTables().filter(({ name }) => name.includes(text.toLowerCase()));
  const views = viewsOn('search');
  const kinds = ['an address', 'a transaction hash', 'an event id', 'a ledger', 'an asset', 'a table'].join(
    ', ',
  );
  return (
    <>
      <Heading title="Search">
        <code>{text}</code>
        {!problem && <a href={href('/events', { name: text })}>Look for events of this name</a>}
      </Heading>
      {place && (
        <a class="card entry row" href={`#${place.path}`}>
          <strong>{place.title} ›</strong>
        </a>
      )}
      {groups.map(({ slug, rows, hasMore }) => {
        const view = views.find((each) => each.slug === slug);
        return (
          view?.table && (
            <Card title={view.title}>
              {hasMore && (
                <Notice>
                  More rows match. <a href={href(`/tables/${view.table}`)}>Filter the table</a> to see them.
                </Notice>
              )}
              <Rows table={view.table} rows={rows as readonly Row[]} columns={view.columns} />
            </Card>
          )
        );
      })}
      {tables.length > 0 && <TableCards tables={tables} />}
      {groups.length + tables.length === 0 && (
        <Card>
          <Empty title={problem ?? 'Nothing matches'}>
            Search takes {kinds}
            {views.length > 0 && `, and looks in ${views.map(({ title }) => title).join(', ')}`}.
          </Empty>
        </Card>
      )}
    </>
  );
}

export function SearchPage({ text }: { text: string }): Child {
  const loaded = useUrl<SearchResults>(ownUrl('search', { q: text }));
  return (
    <Show loaded={loaded}>
      {(results) =>
        !results.direct ? (
          <Results text={text} results={results} />
        ) : (
          loaded.isFresh && <Redirect to={`#${results.direct}`} />
        )
      }
    </Show>
  );
}
