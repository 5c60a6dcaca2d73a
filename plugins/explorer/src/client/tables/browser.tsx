// The rows of a table, or of a view of it, with filters, order, paging, a chart and export.

import { useRef } from 'preact/hooks';
import { AggregateChart, groupingsOf } from '../charts/aggregate.js';
import { fetchJson, urlOf } from '../data/api.js';
import { type ColumnInfo, routeOf, type TableInfo, type ViewInfo } from '../data/catalog.js';
import { useChanges } from '../data/changes.js';
import { get, useHeld, useLoad } from '../data/loading.js';
import type { ListPage, Row } from '../data/types.js';
import { filtersIn, queryOf, type RowFilter, rowFilterOf } from '../filters/request.js';
import { counted } from '../format.js';
import { changed, visit } from '../location.js';
import { ExportLink, JsonLink } from '../parts/api-links.js';
import { Card, type Child, Empty, type Head, Paged } from '../parts/layout.js';
import { Coverage, Pulse, Show } from '../parts/states.js';
import { href, type Query } from '../paths.js';
import { Rows } from './cells.js';
import { FilterForm } from './filter-form.js';

interface BrowserProps {
  readonly table: TableInfo;
  readonly view?: ViewInfo;
  /** What the view's `match` columns must hold. */
  readonly id?: string;
}

interface Listing extends ListPage {
  readonly filter: RowFilter;
  readonly path: string;
  readonly query: Query;
}

function fixedFilter({ view, id }: BrowserProps): RowFilter {
  const match = (id && view?.match) || [];
  const own = view?.where ? [view.where] : [];
  if (match.length === 1) return { parameters: { [`${match[0]}.eq`]: id ?? '' }, conditions: own };
  return {
    parameters: {},
    conditions: match.length > 0 ? [...own, { or: match.map((name) => ({ [name]: id })) }] : own,
  };
}

async function loadListing(
  props: BrowserProps,
  settings: Readonly<Record<string, string>>,
): Promise<Listing> {
  const { table, view, id = '' } = props;
  const { order, after, limit } = settings;
  if (view?.route) {
    const [path, query] = [routeOf(view, view.route.replace(':id', encodeURIComponent(id))), { after }];
    const page = await get<ListPage>(path, query);
    // A route about one token need not repeat it in each row, but an amount needs it.
    const [only, other] = view.match ?? [];
    const data = page.data.map((row): Row => (only && !other ? { [only]: id, ...row } : row));
    return { ...page, data, path, query, filter: fixedFilter(props) };
  }
  const filter = await rowFilterOf(table, filtersIn(settings), fixedFilter(props));
  const [path, query] = [`/tables/${table.name}`, { ...queryOf(filter), order, after, limit }];
  return { ...(await get<ListPage>(path, query)), path, query, filter };
}

/** Counting costs as much as the rows that match, so it is done apart from them, and only for one address. */
function Total({ listing: { path, filter, data } }: { listing: Listing }): Child {
  const url = urlOf(path, { ...queryOf(filter), count: true, limit: 1 });
  const { value, isOutdated } = useLoad([url, data[0]], () =>
    fetchJson<ListPage>(url).then(
      ({ total }) => total,
      () => undefined,
    ),
  );
  return value !== undefined && !isOutdated && <span class="total">{counted(value, 'row')}</span>;
}

function sortableHead({ name, kind }: ColumnInfo, order: string | undefined): Partial<Head> {
  if (kind === 'json') return {};
  const sort = order === name ? 'ascending' : order === `-${name}` ? 'descending' : undefined;
  return { sort, label: <a href={changed({ order: sort === 'descending' ? name : `-${name}` })}>{name}</a> };
}

function NoRows({ isFiltered, id }: { isFiltered: boolean; id?: string }): Child {
  if (isFiltered) return <Empty title="No row matches">Remove a filter to see more.</Empty>;
  if (id) return <Empty title="No rows">Nothing in the indexed ledgers puts it in this list.</Empty>;
  return (
    <Empty title="No rows yet">
      They appear when a contract in scope emits an event that the plugin reads.
    </Empty>
  );
}

export function TableBrowser(props: BrowserProps): Child {
  const { table, view, id } = props;
  const { query } = visit.value;
  const {
    order = view?.order ?? table.order,
    after,
    limit,
    chart = view?.chart?.by,
    measure = view?.chart?.measure,
  } = query;
  const filters = filtersIn(query);
  const settings = JSON.parse(JSON.stringify({ ...filters, order, after, limit })) as typeof query;
  const held = useHeld(['rows', table.name, view?.on, view?.slug, id, settings], () =>
    loadListing(props, settings),
  );
  const listing = held.value;

  const ofRoute = view?.route !== undefined;
  // Rows of a route are the table's own only if the view says how to find them there.
  const isInTable = !ofRoute || !id || view.match !== undefined;
  const isWatched = table.streams && isInTable && !held.waiting;
  const stream =
    listing && isWatched ? urlOf(`/stream/tables/${table.name}`, queryOf(listing.filter)) : undefined;
  const { isOpen } = useChanges(stream, held.reload);
  const notice = useRef<HTMLSpanElement>(null);
  function refresh(): void {
    notice.current?.focus();
    void held.reload();
    held.release();
  }

  const hasChart = !ofRoute && chart !== undefined && chart !== 'none';
  const groupings = groupingsOf(table).map(([by]) => by);
  const usualChart = view?.chart?.by ?? groupings.find((by) => by.endsWith(':hour')) ?? groupings[0];
  const everyRow = { ...listing?.query, after: undefined, limit: undefined };
  const actions = (
    <>
      <span ref={notice} class="watch" tabindex={-1}>
        {held.waiting ? (
          <button type="button" class="primary" title="The rows have changed" onClick={refresh}>
            Refresh
          </button>
        ) : (
          isWatched && <Pulse isOpen={isOpen} label="Watching" plugin={table.plugin} />
        )}
      </span>
      {ofRoute
        ? isInTable &&
          listing && (
            <a href={href(`/tables/${table.name}`, { ...queryOf(listing.filter), order })}>
              Filter, chart or export
            </a>
          )
        : usualChart && (
            <a href={changed({ chart: hasChart ? 'none' : usualChart, after })}>
              {hasChart ? 'Hide chart' : 'Chart'}
            </a>
          )}
      {listing &&
        !ofRoute &&
        (['csv', 'ndjson'] as const).map((format) => (
          <ExportLink path={listing.path} query={everyRow} name={table.name} format={format} />
        ))}
      {listing && <JsonLink path={listing.path} query={listing.query} />}
    </>
  );
  const title = id && view ? view.title : 'Rows';
  return (
    <>
      {hasChart && listing && (
        <AggregateChart table={table} filter={listing.filter} by={chart} measure={measure} />
      )}
      <Card
        title={
          <>
            {title}
            {listing && id && !ofRoute && view?.match?.length === 1 && <Total listing={listing} />}
          </>
        }
        actions={actions}
      >
        {id && view?.description && <p class="padded faint underlined">{view.description}</p>}
        {!ofRoute && <FilterForm table={table} filters={filters} rows={listing?.data ?? []} />}
        <Show loaded={held} missing={<NoRows isFiltered={false} id={id} />}>
          {(page) => (
            <Paged next={page.next_cursor}>
              <Coverage page={page} plugin={table.plugin} ifIncomplete={view?.ifIncomplete} />
              <Rows
                table={table.name}
                rows={page.data}
                columns={view ? view.columns : table.columns.map(({ name }) => name)}
                linked={isInTable}
                head={ofRoute ? undefined : (column) => sortableHead(column, order)}
              />
              {page.data.length === 0 && <NoRows isFiltered={Object.keys(filters).length > 0} id={id} />}
            </Paged>
          )}
        </Show>
      </Card>
    </>
  );
}
