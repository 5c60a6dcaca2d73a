import { allTables, type TableInfo } from '../data/catalog.js';
import { colourOf } from '../parts/colours.js';
import { Badge, type Child, Heading, Prose } from '../parts/layout.js';
import { href } from '../paths.js';
import { TableBrowser } from '../tables/browser.js';

export function TableCards({ tables }: { tables: readonly TableInfo[] }): Child {
  return (
    <div class="gallery">
      {tables.map(({ name, plugin, description }) => (
        <a class="card entry row" href={href(`/tables/${name}`)}>
          <span class="title">
            <strong>{name}</strong>
            <Badge tone={plugin ? colourOf(plugin) : ''}>{plugin ?? 'log'}</Badge>
          </span>
          <span class="faint">
            <Prose text={description} />
          </span>
        </a>
      ))}
    </div>
  );
}

export function TablesPage(): Child {
  return (
    <>
      <Heading title="Tables">
        What the plugins have made of the log. Each table is also a REST route.
      </Heading>
      <TableCards tables={allTables()} />
    </>
  );
}

export function TablePage({ table }: { table: TableInfo }): Child {
  return (
    <>
      <Heading title={table.name}>
        <Prose text={table.description} />
      </Heading>
      <TableBrowser table={table} />
    </>
  );
}
