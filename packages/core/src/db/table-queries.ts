import type { Knex } from 'knex';
import { type AnyRow, codecOf } from '../tables/codec.js';
import type { Dialect, ListQuery, Page, TableQueries, Where } from '../tables/queries.js';
import type { Row, RowKey, Table } from '../tables/table.js';
import { applyWhere } from './sql/conditions.js';
import { Keyset } from './sql/keyset.js';

const DEFAULT_LIMIT = 50;
const SCAN_PAGE = 1000;

export class StoredTable<T extends Table> implements TableQueries<T> {
  constructor(
    private readonly dialect: Dialect,
    private readonly knex: Knex,
    private readonly table: T,
    /** Differs from the declared name for a shadow table. */
    private readonly storedName = table.name,
  ) {}

  async get(key: RowKey<T>): Promise<Row<T> | undefined> {
    // A part left undefined must match nothing, where a filter would ignore it.
    const parts = this.table.primaryKey.map((name) => [name, (key as AnyRow)[name] ?? null]);
    const stored = (await this.query(Object.fromEntries(parts) as Where<T>).first()) as AnyRow | undefined;
    return stored && this.decode(stored);
  }

  async list(query: ListQuery<T> = {}): Promise<Page<Row<T>>> {
    const { limit = DEFAULT_LIMIT, after, offset } = query;
    const keyset = new Keyset(this.dialect, this.table, query.order);
    const select = this.filtered(query)
      .select(`${this.table.name}.*`)
      .limit(limit + 1);
    keyset.sort(select);
    if (after !== undefined) keyset.seek(select, after);
    else if (offset) select.offset(offset);

    const found = (await select) as AnyRow[];
    const data = found.slice(0, limit).map((stored) => this.decode(stored));
    if (keyset.usesSeq) data.forEach((row, position) => Object.assign(row, { seq: found[position]?.seq }));
    const last = found.length > limit ? data.at(-1) : undefined;
    return { data, next_cursor: last ? keyset.cursorOf(last) : null };
  }

  async *scan(query: Omit<ListQuery<T>, 'limit' | 'offset'> = {}): AsyncIterable<Row<T>> {
    let after = query.after;
    do {
      const page = await this.list({ ...query, after, limit: SCAN_PAGE, offset: 0 });
      yield* page.data;
      after = page.next_cursor ?? undefined;
    } while (after !== undefined);
  }

  async count(query: Pick<ListQuery<T>, 'where' | 'anyOf' | 'modify'> = {}): Promise<number> {
    const [row] = await this.filtered(query).count<{ rows: number }[]>({ rows: '*' });
    return Number(row?.rows);
  }

  cursorOf(row: Row<T>, order?: ListQuery<T>['order']): string {
    return new Keyset(this.dialect, this.table, order).cursorOf(row);
  }

  query(where: Where<T> = {}): Knex.QueryBuilder {
    const { name } = this.table;
    const query = this.knex(this.storedName === name ? name : { [name]: this.storedName });
    applyWhere(query, this.dialect, this.table, where);
    return query;
  }

  decode(stored: AnyRow): Row<T> {
    return codecOf(this.table).decode(stored, this.dialect === 'sqlite') as Row<T>;
  }

  private filtered({ where, anyOf, modify }: ListQuery<T>): Knex.QueryBuilder {
    const query = this.query(where);
    if (anyOf) {
      query.where((choices) => {
        if (anyOf.length === 0) choices.whereRaw('1 = 0');
        for (const choice of anyOf) {
          choices.orWhere((group) => applyWhere(group.whereRaw('1 = 1'), this.dialect, this.table, choice));
        }
      });
    }
    modify?.(query);
    return query;
  }
}
