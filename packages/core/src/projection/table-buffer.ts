import type { Knex } from 'knex';
import { StarwakeError } from '../base/errors.js';
import { toJsonText } from '../base/json.js';
import type { deletedRows } from '../db/core-tables.js';
import { quoteAll } from '../db/sql/expressions.js';
import { bulkColumns, replacedColumns, type Store, type Transaction } from '../db/store.js';
import type { TableWriter } from '../plugin/handlers.js';
import { type AnyRow, codecOf, type RowCodec } from '../tables/codec.js';
import { compareDecimals } from '../tables/decimal.js';
import type { TableQueries } from '../tables/queries.js';
import type { Row, Table } from '../tables/table.js';
import type { Stored } from '../tables/values.js';

interface Write {
  readonly action: 'insert' | 'upsert' | 'delete';
  /** The whole row, or only the key of one that is deleted. */
  readonly values: Stored[];
  /** Decoded when it is first read back. */
  row?: AnyRow;
}

/** What a buffer needs from the run that it belongs to. */
export interface BufferHost {
  /** Throws once the run is over or has timed out. */
  assertOpen(): void;
  /** A search by other columns than the key is about to need the table's indexes. */
  beforeSearch(): Promise<void>;
  /** Called before each write. False drops it. */
  acceptsWrite?(): boolean;
  /** The position of the input being handled. With it, the buffer can tell what each write replaced. */
  position?(): string;
}

/** A row before and after all the writes at one position. */
export interface Replaced {
  readonly id: string;
  readonly key: readonly Stored[];
  readonly position: string;
  readonly previous: AnyRow | undefined;
  row(): AnyRow | undefined;
}

export type Deletion = Pick<Row<typeof deletedRows>, 'seq' | 'key'>;

const KEYS_PER_QUERY = 500;
const SEQ = { name: 'seq', type: 'bigint' };

/** Text holds no NUL, so it can join the parts. */
export function idOf(key: readonly Stored[]): string {
  return key.length === 1 ? String(key[0]) : key.join('\0');
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** One batch's writes to one table, laid over its committed rows. */
export class TableBuffer implements TableWriter<Table> {
  /** In the order of last writing, which becomes that of `seq`. */
  private readonly writes: Map<string, Write>;
  private readonly committed = new Map<string, AnyRow | undefined>();
  private readonly journal: { id: string; position: string; write: Write }[] = [];
  private readonly codec: RowCodec;
  private readonly queries: TableQueries<Table>;
  private readonly now = new Date();

  constructor(
    private readonly store: Store,
    readonly table: Table,
    private readonly storedName: string,
    private readonly host: BufferHost,
    /** Another plugin's buffer, whose writes this one starts with. */
    base?: TableBuffer,
  ) {
    this.writes = new Map(base?.writes);
    this.codec = codecOf(table);
    this.queries = store.table(table, undefined, storedName);
  }

  get size(): number {
    return this.writes.size;
  }

  async get(key: AnyRow): Promise<AnyRow | undefined> {
    this.host.assertOpen();
    const encoded = this.codec.encodeKey(key);
    const id = idOf(encoded);
    if (!this.writes.has(id) && !this.committed.has(id)) await this.load([encoded]);
    return this.current(id);
  }

  async getMany(keys: readonly AnyRow[]): Promise<(AnyRow | undefined)[]> {
    this.host.assertOpen();
    const encoded = keys.map((key) => this.codec.encodeKey(key));
    const ids = encoded.map(idOf);
    const unknown = new Map<string, Stored[]>();
    ids.forEach((id, position) => {
      if (!this.writes.has(id) && !this.committed.has(id)) unknown.set(id, encoded[position] as Stored[]);
    });
    const missing = [...unknown.values()];
    while (missing.length > 0) await this.load(missing.splice(0, KEYS_PER_QUERY));
    return ids.map((id) => this.current(id));
  }

  async find(where: AnyRow): Promise<AnyRow[]> {
    this.host.assertOpen();
    await this.host.beforeSearch();
    // Or a JSON value such as `{ gt: 1 }` would be taken for a comparison.
    const equal = Object.entries(where).map(([name, value]): [string, object] => [name, { eq: value }]);
    const stored = (await this.queries.query(Object.fromEntries(equal))) as AnyRow[];
    const found = stored.map((row) => this.remember(row)).filter((id) => !this.writes.has(id));
    const tests = Object.entries(where)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => ({
        position: this.codec.fields.indexOf(this.codec.field(name)),
        value: this.codec.encodeValue(name, value),
      }));
    for (const [id, { action, values }] of this.writes) {
      if (action !== 'delete' && tests.every(({ position, value }) => values[position] === value))
        found.push(id);
    }
    return found.map((id) => this.current(id) as AnyRow).sort((a, b) => compareKeys(this.table, a, b));
  }

  query(): Knex.QueryBuilder {
    this.host.assertOpen();
    return this.queries.query();
  }

  insert(row: AnyRow): void {
    const { id, values } = this.encode(row);
    if (this.host.acceptsWrite?.() === false) return;
    const earlier = this.writes.get(id);
    if (earlier ? earlier.action !== 'delete' : this.committed.get(id)) {
      const key = toJsonText(this.table.primaryKey.map((name) => row[name]));
      throw new StarwakeError(
        'duplicate_row',
        `${this.table.name} already has a row with the key ${key}. Use upsert to replace it.`,
      );
    }
    this.record(id, { action: earlier ? 'upsert' : 'insert', values });
  }

  upsert(row: AnyRow): void {
    const { id, values } = this.encode(row);
    this.record(id, { action: this.writes.get(id)?.action === 'insert' ? 'insert' : 'upsert', values });
  }

  async update(key: AnyRow, changes: AnyRow): Promise<AnyRow | undefined> {
    await this.get(key);
    // Looked up again after the wait, so that updates that run side by side build on each other.
    const id = idOf(this.codec.encodeKey(key));
    const row = this.current(id);
    if (!row) return undefined;
    const changed = {
      ...row,
      ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
    };
    if (idOf(this.codec.encodeKey(changed)) !== id) {
      throw new StarwakeError(
        'bad_row',
        `update cannot change the key of a row of ${this.table.name}. Delete it and insert another.`,
      );
    }
    this.upsert(changed);
    return this.current(id);
  }

  delete(key: AnyRow): void {
    this.host.assertOpen();
    const values = this.codec.encodeKey(key);
    this.record(idOf(values), { action: 'delete', values });
  }

  /** In the order of writing. Call it before `flush`, which overwrites the committed rows. */
  async replaced(transaction?: Transaction): Promise<Replaced[]> {
    const queries = this.store.table(this.table, transaction, this.storedName);
    const keyOf = ({ action, values }: Write): Stored[] =>
      action === 'delete' ? values : this.codec.keyOf(values);
    const unknown = [...this.writes]
      .filter(([id, { action }]) => action !== 'insert' && !this.committed.has(id))
      .map(([, write]) => keyOf(write));
    while (unknown.length > 0) await this.load(unknown.splice(0, KEYS_PER_QUERY), queries);

    const last = new Map<string, { position: string; write: Write }>();
    return this.journal.flatMap(({ id, position, write }) => {
      const before = last.get(id);
      if (before?.position === position) {
        before.write = write;
        return [];
      }
      const after = { position, write };
      last.set(id, after);
      const previous = before ? this.rowOf(before.write) : this.committed.get(id);
      return { id, key: keyOf(write), position, previous, row: () => this.rowOf(after.write) };
    });
  }

  /** The columns that were already known to change, and any others in which these writes may change a row. */
  changedColumns(known: readonly string[] = []): string[] {
    let steady = replacedColumns(this.table)
      .filter((name) => !known.includes(name))
      .map((name) => ({ name, position: this.codec.fields.indexOf(this.codec.field(name)) }));
    for (const [id, { action, values }] of this.writes) {
      if (action !== 'upsert' || steady.length === 0) continue;
      if (!this.committed.has(id)) return replacedColumns(this.table);
      const before = this.committed.get(id);
      if (before)
        steady = steady.filter(
          ({ name, position }) => this.codec.encodeValue(name, before[name]) === values[position],
        );
    }
    return replacedColumns(this.table).filter((column) => !steady.some(({ name }) => name === column));
  }

  /** Gives the last `seq` that it used, and the deletions that took one. */
  async flush(transaction: Transaction, lastSeq: number): Promise<{ seq: number; deletions: Deletion[] }> {
    const { table, storedName, store } = this;
    const rows = { insert: [] as Stored[][], upsert: [] as Stored[][], delete: [] as Stored[][] };
    const deletions: Deletion[] = [];
    let seq = lastSeq;
    for (const { action, values } of this.writes.values()) {
      rows[action].push(action === 'delete' || table.durable ? values : [...values, ++seq]);
      if (action !== 'delete' || table.durable) continue;
      const key = Object.fromEntries(table.primaryKey.map((name, at) => [name, values[at] as Stored]));
      deletions.push({ seq: ++seq, key });
    }
    const declared = bulkColumns(table);
    const extra = table.durable ? [] : [SEQ];
    const target = { table: storedName, columns: [...declared, ...extra] };
    if (rows.delete.length > 0) {
      const columns = table.primaryKey.flatMap((key) => declared.filter(({ name }) => name === key));
      await store.driver.delete(transaction, { table: storedName, columns, rows: rows.delete });
    }
    if (rows.insert.length > 0) await store.driver.insert(transaction, { ...target, rows: rows.insert });
    if (rows.upsert.length > 0) {
      const replaced = [...replacedColumns(table), ...extra.map(({ name }) => name)];
      await store.driver.upsert(transaction, { ...target, rows: rows.upsert }, table.primaryKey, replaced);
    }
    return { seq, deletions };
  }

  private encode(row: AnyRow): { id: string; values: Stored[] } {
    this.host.assertOpen();
    const values = this.codec.encode(row, this.now);
    const key = this.codec.keyOf(values);
    if (key[0] === null) {
      const message = `A handler cannot add to ${this.table.name}, whose key the database counts. Write it in beforeCommit.`;
      throw new StarwakeError('bad_row', message);
    }
    return { id: idOf(key), values };
  }

  private record(id: string, write: Write): void {
    if (this.host.acceptsWrite?.() === false) return;
    if (this.host.position) this.journal.push({ id, position: this.host.position(), write });
    this.writes.delete(id);
    this.writes.set(id, write);
  }

  private current(id: string): AnyRow | undefined {
    const write = this.writes.get(id);
    return write ? this.rowOf(write) : this.committed.get(id);
  }

  private rowOf(write: Write): AnyRow | undefined {
    if (write.action === 'delete') return undefined;
    // Decoded from the stored form, so that a row reads the same before and after its commit.
    return (write.row ??= deepFreeze(this.codec.decode(this.codec.named(write.values), true)));
  }

  private async load(keys: readonly Stored[][], queries = this.queries): Promise<void> {
    const { primaryKey } = this.table;
    const query = queries.query();
    if (primaryKey.length === 1) query.whereIn(primaryKey[0] as string, keys.flat());
    else query.whereRaw(`(${quoteAll(primaryKey)}) in (${this.keyList(keys.length)})`, keys.flat());
    for (const stored of (await query) as AnyRow[]) this.remember(stored);
    for (const id of keys.map(idOf)) if (!this.committed.has(id)) this.committed.set(id, undefined);
  }

  /** Placeholders for composite keys, in the form for which each database uses the key's index. */
  private keyList(count: number): string {
    const types = new Map(bulkColumns(this.table).map(({ name, type }) => [name, type]));
    const isSqlite = this.store.dialect === 'sqlite';
    const tuple = `(${this.table.primaryKey.map((name) => (isSqlite ? '?' : `?::${types.get(name)}`)).join()})`;
    const list = `values ${Array<string>(count).fill(tuple).join()}`;
    return isSqlite ? `select * from (${list})` : list;
  }

  private remember(stored: AnyRow): string {
    const row = deepFreeze(this.queries.decode(stored));
    const id = idOf(this.codec.encodeKey(row));
    this.committed.set(id, row);
    return id;
  }
}

export function compareKeys({ primaryKey, columns }: Table, a: AnyRow, b: AnyRow): number {
  for (const name of primaryKey) {
    const [left, right] = [a[name], b[name]] as [bigint, bigint];
    if (left !== right && columns[name]?.spec.kind === 'decimal')
      return compareDecimals(String(left), String(right));
    if (left < right) return -1;
    if (left > right) return 1;
  }
  return 0;
}
