// One statement that runs a query for each of many keys, so that each can use an index and stop at its limit.

import type { Knex } from 'knex';
import { chunksOf } from '../../base/collections.js';
import type { AnyRow } from '../../tables/codec.js';
import type { Dialect } from '../../tables/queries.js';
import type { Link } from '../../tables/table.js';
import type { Stored } from '../../tables/values.js';
import { SqlColumn } from './conditions.js';
import { postgresType } from './ddl.js';
import { quote } from './expressions.js';

const KEYS_PER_QUERY = 1000;

/** The keys by which some rows lead to those of another table. Our own names begin with `_`, as no column's can. */
export class RelatedKeys {
  private readonly columns: readonly SqlColumn[];
  private readonly distinct = new Map<string, readonly Stored[]>();
  /** The key of each row. One with a null in it is not in `distinct`, and leads nowhere. */
  private readonly ids: readonly string[];

  constructor(
    private readonly dialect: Dialect,
    private readonly knex: Knex,
    private readonly link: Link,
    rows: readonly AnyRow[],
  ) {
    const own = Object.keys(link.on);
    this.columns = Object.values(link.on).map((name) => SqlColumn.of(dialect, link.table, name));
    this.ids = rows.map((row) => {
      const key = this.columns.map((column, part) => column.tryEncode(row[own[part] as string]) ?? null);
      const id = JSON.stringify(key);
      if (!key.includes(null)) this.distinct.set(id, key);
      return id;
    });
  }

  /** For each row, what `page` gives of its related rows. `order` must be that of `page`. */
  rowsOf(page: Knex.QueryBuilder, order: string): Promise<AnyRow[][]> {
    const name = quote(this.link.table.name);
    this.correlate(page);
    // SQLite has no lateral join. It keeps the order of a cross join, and runs the subquery for each key.
    const [join, found] =
      this.dialect === 'postgres'
        ? [`cross join lateral ? as ${name}`, '*']
        : [`cross join ${name} on ${name}._rowid_ in ?`, '_rowid_'];
    page.select(this.knex.raw(`${name}.${found}`));
    return this.run(
      (query) =>
        void query
          .select(this.knex.raw(`${name}.*`))
          .joinRaw('?', [this.knex.raw(join, [page])])
          .orderByRaw(order),
    );
  }

  /** For each row, how many of `matching` it leads to. */
  async countsOf(matching: Knex.QueryBuilder): Promise<number[]> {
    const count = this.correlate(matching).count().as('_count');
    const found = await this.run((query) => void query.select(count));
    return found.map(([row]) => Number(row?._count ?? 0));
  }

  private correlate(query: Knex.QueryBuilder): Knex.QueryBuilder {
    // Both databases call the columns of a list of values column1, column2 and so on. The first is the position.
    this.columns.forEach(({ sql }, part) => void query.whereRaw(`${sql} = _keys.column${part + 2}`));
    return query;
  }

  private async run(complete: (query: Knex.QueryBuilder) => void): Promise<AnyRow[][]> {
    const slots = this.columns.map(({ spec }) =>
      this.dialect === 'postgres' ? `cast(? as ${postgresType(spec).replace(/\(.*/, '')})` : '?',
    );
    const found = new Map<string, AnyRow[]>();
    for (const chunk of chunksOf([...this.distinct], KEYS_PER_QUERY)) {
      const tuples = chunk.map((_, position) => `(${position}, ${slots.join(', ')})`);
      const keys = this.knex.raw(
        `(values ${tuples.join(', ')}) as _keys`,
        chunk.flatMap(([, key]) => key),
      );
      const query = this.knex.select('_keys.column1 as _position').from(keys);
      complete(query);
      const lists = chunk.map((): AnyRow[] => []);
      for (const row of (await query) as AnyRow[]) lists[row._position as number]?.push(row);
      chunk.forEach(([id], position) => found.set(id, lists[position] as AnyRow[]));
    }
    return this.ids.map((id) => found.get(id) ?? []);
  }
}
