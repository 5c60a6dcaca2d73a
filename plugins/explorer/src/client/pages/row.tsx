// One row, with the rows that its relations lead to.

import { columnNamed, type TableInfo, tableNamed } from '../data/catalog.js';
import { useApi } from '../data/loading.js';
import type { ListPage, Row } from '../data/types.js';
import { abridge } from '../format.js';
import { JsonLink } from '../parts/api-links.js';
import { Card, type Child, Empty, Facts, Heading } from '../parts/layout.js';
import { Show } from '../parts/states.js';
import { href } from '../paths.js';
import { Cell, relatedPath, Rows } from '../tables/cells.js';

const RELATED_ROWS = 10;

function RelatedRows({ link, row }: { link: TableInfo['links'][number]; row: Row }): Child {
  const joined = Object.entries(link.on).map(([own, theirs]) => [theirs, row[own]] as const);
  const where = JSON.stringify({ ...Object.fromEntries(joined), ...link.where });
  const path = `/tables/${link.table}`;
  const loaded = useApi<ListPage>(
    path,
    { where, order: tableNamed(link.table)?.order, limit: RELATED_ROWS },
    { live: true },
  );
  const columns = tableNamed(link.table)?.brief.filter((name) => !Object.values(link.on).includes(name));
  const all = href(path, {
    ...Object.fromEntries(joined.map(([name, value]) => [`${name}.eq`, String(value)])),
    where: link.where && JSON.stringify(link.where),
  });
  return (
    <Card
      title={link.name}
      actions={
        <a href={all}>
          {loaded.value?.next_cursor ? `The first ${RELATED_ROWS}. See all` : `Open in ${link.table}`}
        </a>
      }
    >
      <Show loaded={loaded}>
        {({ data }) =>
          data.length > 0 ? (
            <Rows table={link.table} rows={data} columns={columns} />
          ) : (
            <p class="padded faint">None.</p>
          )
        }
      </Show>
    </Card>
  );
}

function RowDetails({ table, row, where }: { table: TableInfo; row: Row; where: string }): Child {
  const links = table.links.filter(({ on }) => Object.keys(on).every((name) => row[name] !== null));
  const single = links.flatMap((link) => {
    const path = !link.many && relatedPath(link, row);
    return path ? <a href={href(path)}>{link.name} ›</a> : [];
  });
  const lists = links.filter(({ many }) => many);
  return (
    <div class={lists.length > 0 ? 'columns wide-aside' : 'stack'}>
      <Card
        title="Row"
        actions={
          <>
            {single}
            <JsonLink path={`/tables/${table.name}`} query={{ where }} />
          </>
        }
      >
        <Facts
          entries={table.columns.map((column) => [
            column.name,
            <Cell table={table} column={column} row={row} whole />,
          ])}
        />
      </Card>
      {lists.length > 0 && (
        <div class="stack">
          {lists.map((link) => (
            <RelatedRows link={link} row={row} />
          ))}
        </div>
      )}
    </div>
  );
}

export function RowPage({ table, parts }: { table: TableInfo; parts: readonly string[] }): Child {
  // As a filter, since a part such as ".." cannot stand in a request's path.
  const key = table.primaryKey.map((name, position) => {
    const [kind, part = ''] = [columnNamed(table, name)?.kind, parts[position]];
    return [
      name,
      kind === 'integer' || kind === 'serial' ? Number(part) : kind === 'boolean' ? part === 'true' : part,
    ];
  });
  const where = JSON.stringify(Object.fromEntries(key));
  const loaded = useApi<ListPage>(`/tables/${table.name}`, { where }, { live: true });
  return (
    <>
      <Heading title={parts.map((part) => (part.length > 32 ? abridge(part) : part)).join(' · ')}>
        <span>
          A row of <a href={href(`/tables/${table.name}`)}>{table.name}</a>, by{' '}
          {table.primaryKey.join(' and ')}.
        </span>
      </Heading>
      <Show loaded={loaded}>
        {({ data: [row] }) =>
          row ? (
            <RowDetails table={table} row={row} where={where} />
          ) : (
            <Card>
              <Empty title={`${table.name} has no such row`}>
                It may be out of scope, or have been pruned.
              </Empty>
            </Card>
          )
        }
      </Show>
    </>
  );
}
