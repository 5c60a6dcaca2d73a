import type { Knex } from 'knex';
import { StarwakeError } from '../base/errors.js';
import { toJsonText } from '../base/json.js';
import type { deletedRows } from '../db/core-tables.js';
import { bulkColumns, replacedColumns, type Store, type Transaction } from '../db/store.js';
import type { TableWriter } from '../plugin/handlers.js';
import { type AnyRow, codecOf, type RowCodec } from '../tables/codec.js';
import { compareDecimals } from '../tables/decimal.js';
import type { Row, Table } from '../tables/table.js';
import type { Stored } from '../tables/values.js';
import { CommittedRows, deepFreeze, idOf } from './committed-rows.js';
import { KeyGuesser, type Outlook } from './key-guesser.js';
import { type RowCache, RowIndex } from './row-cache.js';

interface Write {
  action: 'insert' | 'upsert' | 'delete';
  /** The whole row, or only the key of one that is deleted. */
  readonly values: Stored[];
  /** Decoded when it is first read back. */
  row?: AnyRow;
}

/** What a buffer needs from the run that it belongs to. */
export interface BufferHost {
  /** Throws once the run is over or has timed out. */
  assertOpen(): void;
  /** See `CommittedRows`. */
  beforeRead(ids?: readonly string[]): Promise<void> | undefined;
  /** A handler is about to get a query of its own. */
  beforeSql(): void;
  /** A search by other columns than the key is about to need the table's indexes. */
  beforeSearch(): Promise<void>;
  /** Called before each write. False drops it. */
  acceptsWrite?(): boolean;
  /** The position of the input being handled. With it, the buffer can tell what each write replaced. */
  position?(): string;
  /** Undefined while no input is being handled. */
  outlook(): Outlook | undefined;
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

const SEQ = { name: 'seq', type: 'bigint' };

/** One batch's writes to one table, laid over its committed rows. */
export class TableBuffer implements TableWriter<Table> {
  /** In the order of last writing, which becomes that of `seq`. */
  private readonly writes: Map<string, Write>;
  private readonly committed: CommittedRows;
  /** Of the writes, for each set of columns that `find` has been asked for. */
  private readonly indexes = new Map<string, RowIndex>();
  private readonly journal: { id: string; position: string; write: Write }[] = [];
  private readonly codec: RowCodec;
  private guesser: KeyGuesser;
  private readonly now = new Date();
  private steadyColumns?: string[];

  constructor(
    private readonly store: Store,
    readonly table: Table,
    private readonly storedName: string,
    private readonly host: BufferHost,
    readonly cache: RowCache,
    /** Another plugin's buffer, whose writes this one starts with. */
    base?: TableBuffer,
  ) {
    this.writes = new Map(base?.writes);
    this.codec = codecOf(table);
    this.committed = new CommittedRows(store, table, storedName, cache, host.beforeRead);
    this.guesser = new KeyGuesser(this.codec);
  }

  get size(): number {
    return this.writes.size;
  }

  countUpserts(): number {
    let count = 0;
    for (const { action } of this.writes.values()) if (action === 'upsert') count++;
    return count;
  }

  /** For a batch that has grown, since the guesses so far were for the inputs of its earlier steps. */
  guessAfresh(): void {
    this.guesser = new KeyGuesser(this.codec);
  }

  has(id: string): boolean {
    return this.writes.has(id);
  }

  async get(key: AnyRow): Promise<AnyRow | undefined> {
    this.host.assertOpen();
    const encoded = this.codec.encodeKey(key);
    const id = idOf(encoded);
    const known = this.known(id);
    if (known !== undefined) return this.forReader(known);
    await this.load([encoded]);
    return this.current(id);
  }

  async getMany(keys: readonly AnyRow[]): Promise<(AnyRow | undefined)[]> {
    this.host.assertOpen();
    const encoded = keys.map((key) => this.codec.encodeKey(key));
    const missing = encoded.filter((key) => this.known(idOf(key)) === undefined);
    if (missing.length > 0) await this.load(missing);
    return encoded.map((key) => this.current(idOf(key)));
  }

  async find(where: AnyRow): Promise<AnyRow[]> {
    const { codec, cache, committed } = this;
    this.host.assertOpen();
    const names = Object.keys(where)
      .filter((name) => where[name] !== undefined)
      .sort();
    const valuesOf = (row: AnyRow): string =>
      JSON.stringify(names.map((name) => codec.encodeValue(name, row[name])));
    const values = valuesOf(where);
    if (cache.isWhole === undefined) await committed.survey();
    // Postgres compares JSON by more than its text.
    const hasJson = names.some((name) => codec.field(name).spec.kind === 'json');
    const index = hasJson ? undefined : cache.indexOn(names.join(), valuesOf);
    let stored = index && committed.lookUp(index, values);
    if (!stored) {
      await this.host.beforeSearch();
      stored = await committed.search(where);
      if (index) cache.found(index, values, stored);
    }
    const written = [...(this.indexOn(names.join(), valuesOf).get(values) ?? [])].filter((id) => {
      const row = this.known(id);
      return row && valuesOf(row) === values;
    });
    return [...stored.filter((id) => !this.writes.has(id)), ...written]
      .map((id) => this.current(id) as AnyRow)
      .sort((a, b) => compareKeys(this.table, a, b));
  }

  query(): Knex.QueryBuilder {
    this.host.beforeSql();
    this.host.assertOpen();
    return this.store.table(this.table, undefined, this.storedName).query();
  }

  insert(row: AnyRow): void {
    const { id, values } = this.encode(row);
    if (this.host.acceptsWrite?.() === false) return;
    const earlier = this.writes.get(id);
    if (earlier ? earlier.action !== 'delete' : this.cache.get(id)) {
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
    const keyOf = ({ action, values }: Write): Stored[] =>
      action === 'delete' ? values : this.codec.keyOf(values);
    const replacing = [...this.writes.values()].filter(({ action }) => action !== 'insert');
    await this.committed.load(replacing.map(keyOf), transaction);

    const last = new Map<string, { position: string; write: Write }>();
    return this.journal.flatMap(({ id, position, write }) => {
      const before = last.get(id);
      if (before?.position === position) {
        before.write = write;
        return [];
      }
      const after = { position, write };
      last.set(id, after);
      const previous = this.forReader(before ? this.rowOf(before.write) : this.cache.get(id));
      return {
        id,
        key: keyOf(write),
        position,
        previous,
        row: () => this.forReader(this.rowOf(after.write)),
      };
    });
  }

  /** The columns that were already known to change, and any others in which these writes may change a row. */
  changedColumns(known: readonly string[] = []): string[] {
    const steady = this.compare();
    return replacedColumns(this.table).filter((name) => known.includes(name) || !steady.includes(name));
  }

  /** Gives the last `seq` that it used, and the deletions that took one. */
  async flush(transaction: Transaction, lastSeq: number): Promise<{ seq: number; deletions: Deletion[] }> {
    const { table, storedName, store } = this;
    const rows = { insert: [] as Stored[][], upsert: [] as Stored[][], delete: [] as Stored[][] };
    const seqs = { insert: [] as number[], upsert: [] as number[] };
    const deletions: Deletion[] = [];
    let seq = lastSeq;
    this.compare();
    for (const { action, values } of this.writes.values()) {
      rows[action].push(values);
      if (action !== 'delete' && !table.durable) seqs[action].push(++seq);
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
    if (rows.insert.length > 0)
      await store.driver.insert(transaction, { ...target, rows: withSeqs(rows.insert, seqs.insert) });
    if (rows.upsert.length > 0) {
      const replaced = [...replacedColumns(table), ...extra.map(({ name }) => name)];
      await store.driver.upsert(
        transaction,
        { ...target, rows: withSeqs(rows.upsert, seqs.upsert) },
        table.primaryKey,
        replaced,
      );
    }
    return { seq, deletions };
  }

  /** Brings the cache in line with these writes, unless no handler has read the table. */
  settle(): void {
    const { cache, codec } = this;
    this.compare();
    cache.commits++;
    if (cache.isWhole === undefined) return cache.clear();
    // An upsert keeps the time of creation that the row had.
    const stamps = codec.fields.filter(({ spec }) => spec.stamp === 'created').map(({ name }) => name);
    for (const [id, write] of this.writes) {
      const row = this.rowOf(write) ?? null;
      const before = row && write.action === 'upsert' && stamps.length > 0 ? cache.get(id) : null;
      if (before === undefined) cache.forget(id);
      else if (before === null) cache.write(id, row);
      else
        cache.write(
          id,
          Object.freeze({ ...row, ...Object.fromEntries(stamps.map((name) => [name, before[name]])) }),
        );
    }
  }

  /** Sets the writes against the rows that they replace. Only the first call can, since `settle` changes the cache. */
  private compare(): string[] {
    // Others may write to a durable table meanwhile.
    if (this.steadyColumns || this.table.durable) return this.steadyColumns ?? [];
    this.insertNewRows();
    return (this.steadyColumns = this.unchangedColumns());
  }

  /** An insert is several times as fast as an upsert. */
  private insertNewRows(): void {
    for (const [id, write] of this.writes)
      if (write.action === 'upsert' && this.cache.get(id) === null) write.action = 'insert';
  }

  private unchangedColumns(): string[] {
    const { codec, cache } = this;
    let steady = replacedColumns(this.table).map((name) => ({
      name,
      position: codec.fields.indexOf(codec.field(name)),
    }));
    for (const [id, { action, values }] of this.writes) {
      if (steady.length === 0) break;
      if (action !== 'upsert') continue;
      const before = cache.get(id);
      steady = steady.filter(
        ({ name, position }) => before && codec.encodeValue(name, before[name]) === values[position],
      );
    }
    return steady.map(({ name }) => name);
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
    if (this.indexes.size > 0) for (const index of this.indexes.values()) this.addTo(index, id, write);
  }

  private indexOn(columns: string, valuesOf: RowIndex['valuesOf']): RowIndex {
    let index = this.indexes.get(columns);
    if (index) return index;
    this.indexes.set(columns, (index = new RowIndex(valuesOf)));
    for (const [id, write] of this.writes) this.addTo(index, id, write);
    return index;
  }

  private addTo(index: RowIndex, id: string, write: Write): void {
    const row = this.rowOf(write);
    if (row) index.open(index.valuesOf(row)).add(id);
  }

  /** Null if there is no such row, and undefined if only a query can tell. */
  private known(id: string): AnyRow | null | undefined {
    const write = this.writes.get(id);
    return write ? (this.rowOf(write) ?? null) : this.cache.get(id);
  }

  private current(id: string): AnyRow | undefined {
    return this.forReader(this.known(id));
  }

  /** Freezing does not protect a date, and one that a handler changed would stay changed in the cache. */
  private forReader(row: AnyRow | null | undefined): AnyRow | undefined {
    const { timeColumns } = this.codec;
    if (!row || timeColumns.length === 0) return row ?? undefined;
    const copy = { ...row };
    for (const name of timeColumns) copy[name] &&= new Date(copy[name] as Date);
    return Object.freeze(copy);
  }

  private rowOf(write: Write): AnyRow | undefined {
    if (write.action === 'delete') return undefined;
    // Decoded from the stored form, so that a row reads the same before and after its commit.
    return (write.row ??= deepFreeze(this.codec.decodeValues(write.values)));
  }

  /** Loads these keys, and those that the inputs to come are likely to need. */
  private async load(keys: readonly Stored[][]): Promise<void> {
    await this.committed.survey();
    if (this.cache.isWhole) return;
    const outlook = this.host.outlook();
    const guessed = outlook ? keys.flatMap((key) => [...this.guesser.keysLike(key, outlook)]) : [];
    await this.committed.load([...keys, ...guessed.filter((key) => !this.writes.has(idOf(key)))]);
  }
}

/** Made as they are sent, so that the garbage collector never has to move them. */
function* withSeqs(rows: readonly Stored[][], seqs: readonly number[]): Generator<Stored[]> {
  if (seqs.length === 0) return yield* rows;
  for (let at = 0; at < rows.length; at++) yield [...(rows[at] as Stored[]), seqs[at] as number];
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
