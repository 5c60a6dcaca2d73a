// Each generation of a plugin's tables has the declarations of the code that made it.

import { isDeepStrictEqual } from 'node:util';
import type { Knex } from 'knex';
import { HttpError, isHttpError } from '../base/errors.js';
import { type BuildState, pluginCursors, plugins, type StoredDeclaration } from '../db/core-tables.js';
import { columnType } from '../db/sql/ddl.js';
import type { Store } from '../db/store.js';
import type { PublicTable } from '../plugin/database.js';
import { derivedTablesOf, type PluginDefinition, tablesOf } from '../plugin/definition.js';
import { parseDirection } from '../tables/codec.js';
import { Column, type ColumnKind, type ColumnSpec } from '../tables/column.js';
import type { Table } from '../tables/table.js';

const KINDS_BY_SQL_TYPE: Readonly<Record<string, ColumnKind>> = {
  integer: 'integer',
  bigint: 'integer',
  numeric: 'amount',
  boolean: 'boolean',
  'timestamp with time zone': 'timestamp',
  jsonb: 'json',
  uuid: 'uuid',
};

export function toStored(table: Table): StoredDeclaration {
  const columns = Object.entries(table.columns).map(
    ([name, { spec }]) => [name, { ...spec, default: undefined }] as const,
  );
  // Relations are those of the code that runs, whichever generation it serves.
  return { ...table, columns, relations: undefined };
}

function fromStored(stored: StoredDeclaration): Table {
  return {
    ...stored,
    columns: Object.fromEntries(stored.columns.map(([name, spec]) => [name, new Column(spec)])),
  };
}

/** A table as the database describes it. Where one SQL type serves several kinds, `declared` decides. */
export async function inspectTable(store: Store, knex: Knex, name: string, declared?: Table): Promise<Table> {
  const present = await knex(name).columnInfo();
  const names = new Set([...Object.keys(declared?.columns ?? {}), ...Object.keys(present)]);
  const columns = [...names].flatMap((column) => {
    const info = present[column];
    if (!info || column === 'seq') return [];
    const kind = KINDS_BY_SQL_TYPE[info.type.toLowerCase()] ?? 'text';
    const hint = declared?.columns[column]?.spec;
    const sqlType = (spec: ColumnSpec): string => columnType(store.dialect, spec).replace(/\(.*/, '');
    const spec = hint && sqlType(hint) === sqlType({ kind, nullable: false }) ? hint : { kind };
    return [[column, new Column({ ...spec, nullable: info.nullable })] as const];
  });
  const indexes = (declared?.indexes ?? []).filter((index) =>
    index.columns.every((term) => parseDirection(term).name in present),
  );
  const primaryKey = await store.driver.primaryKeyOf(knex, name);
  return {
    durable: false,
    public: false,
    ...declared,
    name,
    columns: Object.fromEntries(columns),
    primaryKey,
    indexes,
  };
}

/** The live generation's derived tables. A plugin that has never run has them as it declares them. */
export async function liveTablesOf(
  store: Store,
  knex: Knex,
  definition: PluginDefinition,
  { afresh = false } = {},
): Promise<Table[]> {
  const declared = derivedTablesOf(definition);
  const live = await store.table(pluginCursors, knex).get({ plugin: definition.name, build: 'live' });
  if (!live) return declared;
  if (live.tables && !afresh) return live.tables.map(fromStored);
  const tables: Table[] = [];
  for (const { name, durable } of (await store.table(plugins, knex).get({ name: definition.name }))?.tables ??
    []) {
    if (!durable && (await knex.schema.hasTable(name)))
      tables.push(
        await inspectTable(
          store,
          knex,
          name,
          declared.find((table) => table.name === name),
        ),
      );
  }
  return tables;
}

/** What a fingerprint holds of a table. */
export function shapeOf({ primaryKey, columns }: Table): unknown {
  const shapes = Object.entries(columns).map(([name, { spec }]) => [
    name,
    [spec.kind, spec.nullable, spec.postgresType ?? null],
  ]);
  return [primaryKey, Object.fromEntries(shapes)];
}

export function isOptional({ spec }: Column): boolean {
  return spec.nullable || spec.default !== undefined || spec.stamp !== undefined;
}

/** Whether a table differs from an older one only by columns that its rows can do without. */
export function onlyAdds(old: Table, table: Table): boolean {
  const kept = Object.entries(table.columns).filter(
    ([name, column]) => name in old.columns || !isOptional(column),
  );
  return isDeepStrictEqual(shapeOf(old), shapeOf({ ...table, columns: Object.fromEntries(kept) }));
}

/** Why rows of an older table cannot be read under this declaration, if they cannot. */
function mismatchIn(old: Table, table: Table): string | undefined {
  if (old.primaryKey.join() !== table.primaryKey.join())
    return `the primary key of ${table.name} has changed`;
  for (const [name, column] of Object.entries(table.columns)) {
    const [was, is] = [old.columns[name]?.spec, column.spec];
    if (!was && !isOptional(column))
      return `${table.name}.${name} is new, and neither nullable nor defaulted`;
    const isSameKind =
      was && (was.kind === is.kind || [was, is].every(({ kind }) => kind === 'text' || kind === 'address'));
    if (was && !isSameKind) return `${table.name}.${name} has changed from ${was.kind} to ${is.kind}`;
  }
  return undefined;
}

/** Why the rows of the live generation cannot be kept under the present declarations, if they cannot. */
export async function whyRowsCannotStay(
  knex: Knex,
  live: readonly Table[],
  definition: PluginDefinition,
): Promise<string | undefined> {
  for (const table of derivedTablesOf(definition)) {
    const old = live.find(({ name }) => name === table.name);
    if (!old || !(await knex(old.name).first('seq'))) continue;
    const mismatch = mismatchIn(old, table);
    if (mismatch) return mismatch;
    for (const [name, { spec }] of Object.entries(table.columns)) {
      if (
        !spec.nullable &&
        old.columns[name]?.spec.nullable &&
        (await knex(old.name).whereNull(name).first('seq'))
      )
        return `${table.name}.${name} is now required, and some rows have none`;
    }
  }
  return undefined;
}

/** Which declaration each plugin's table is read by, while the live generation is that of other code. */
export class ServedTables {
  /** A new array whenever it changes. */
  all: readonly PublicTable[];
  /** Every live generation is as declared, and no other deployment is about to change that. */
  isSettled = false;
  /** The leader's term and the live generations, as of the last look. */
  private seen?: { readonly epoch: number; readonly builds: string };
  private older = new Map<string, Table>();
  private readonly superseded = new WeakSet<Table>();
  private readonly declared: readonly PublicTable[];

  constructor(
    private readonly store: Store,
    private readonly definitions: readonly PluginDefinition[],
  ) {
    this.all = this.declared = definitions.flatMap((definition) =>
      tablesOf(definition).map((table) => ({ table, plugin: definition.name })),
    );
  }

  async refresh(): Promise<void> {
    if (this.isSettled) return;
    const { epoch, successor, followed } = await this.store.logState();
    const lives: Pick<BuildState, 'plugin' | 'generation' | 'fingerprint'>[] = await this.store
      .reader(pluginCursors.name)
      .where({ build: 'live' })
      .orderBy('plugin')
      .select('plugin', 'generation', 'fingerprint');
    const builds = JSON.stringify([epoch, successor?.token, lives]);
    if (builds === this.seen?.builds) return;
    const isChanging =
      successor !== null ||
      lives.some(
        ({ plugin, fingerprint }) => (followed?.fingerprints?.[plugin] ?? fingerprint) !== fingerprint,
      );

    const all: PublicTable[] = [];
    for (const definition of this.definitions) {
      const live = await liveTablesOf(this.store, this.store.driver.reader, definition);
      for (const entry of this.declared.filter(({ plugin }) => plugin === definition.name)) {
        const stored = entry.table.durable ? entry.table : live.find(({ name }) => name === entry.table.name);
        const isSame = stored && isDeepStrictEqual(shapeOf(stored), shapeOf(entry.table));
        // A table that the live generation lacks is empty for now, which is not the truth.
        if (stored) all.push(isSame ? entry : { ...entry, table: { ...stored, public: entry.table.public } });
      }
    }
    if (this.isSettled) return;
    const shapes = (tables: readonly PublicTable[]): unknown =>
      tables.map(({ table }) => [table.name, shapeOf(table)]);
    this.seen = { epoch, builds };
    this.isSettled = !isChanging && isDeepStrictEqual(shapes(all), shapes(this.declared));
    if (isDeepStrictEqual(shapes(all), shapes(this.all))) return;
    this.all = all;
    this.older = new Map(
      all.filter((entry) => !this.declared.includes(entry)).map(({ table }) => [table.name, table]),
    );
    for (const table of this.older.values()) this.superseded.add(table);
  }

  /** Also for settled tables, which only a new leader or its successor can change. */
  async recheck(): Promise<void> {
    if (this.isSettled) {
      const { epoch, successor } = await this.store.logState();
      if (epoch !== this.seen?.epoch || successor) [this.isSettled, this.seen] = [false, undefined];
    }
    await this.refresh();
  }

  /** The declaration to read a table by. The plugin's own code keeps its own, where the older rows fit it. */
  resolve<T extends Table>(table: T): T {
    const older = this.older.get(table.name);
    if (older) return (this.superseded.has(table) || mismatchIn(older, table) ? older : table) as T;
    return this.superseded.has(table)
      ? (this.declared.find((entry) => entry.table.name === table.name)?.table as T)
      : table;
  }

  /** Runs a request's work. If a rebuild was swapped in meanwhile and it is safe to repeat, runs it again. */
  async serve<Result>(work: () => Promise<Result>, canRepeat: boolean): Promise<Result> {
    // One look is enough: afterwards if the work can be repeated, and otherwise beforehand.
    if (!canRepeat && !this.isSettled) await this.refresh();
    const before = this.all;
    const [outcome] = await Promise.allSettled([work()]);
    if (outcome.status === 'rejected' && !isHttpError(outcome.reason))
      await this.recheck().catch(() => Promise.reject(outcome.reason));
    else if (canRepeat && !this.isSettled) await this.refresh();
    if (canRepeat && this.all !== before) return this.serve(work, canRepeat);
    if (outcome.status === 'fulfilled') return outcome.value;
    if (isHttpError(outcome.reason) || this.older.size === 0) throw outcome.reason;
    const message = `This process's version of ${[...this.older.keys()].join(', ')} is not the one that is built, and this answer may need it. See /health.`;
    const refusal = new HttpError(503, 'rebuilding', message, { 'Retry-After': '10' });
    throw Object.assign(refusal, { cause: outcome.reason });
  }
}
