import type { Knex } from 'knex';
import type { Table } from '../tables/table.js';

/** One plugin's tables as it declares them, each with the table that stands for it in this config. */
export type Renamed = ReadonlyMap<Table, Table>;

/**
 * Which table one plugin means when it passes a declaration, or a declared name. Its code is shared by all of its
 * instances, and so knows nothing of their prefixes.
 */
export class TableNames {
  private readonly byDeclaration = new Map<Table, Table>();
  private readonly byName = new Map<string, Table>();
  private readonly inherited = new Map<string, Table>();

  /** Where two sources have the same table or name, the earlier counts. */
  constructor(own: Renamed = new Map(), ancestors: readonly Renamed[] = [], others: readonly Renamed[] = []) {
    const entriesOf = (sources: readonly Renamed[]): [Table, Table][] =>
      sources.flatMap((source) => [...source]).reverse();
    for (const [declared, table] of entriesOf([own, ...ancestors, ...others]))
      this.byDeclaration.set(declared, table).set(table, table);
    for (const [{ name }, table] of entriesOf([own, ...ancestors])) this.byName.set(name, table);
    for (const [{ name }, table] of entriesOf(ancestors)) this.inherited.set(name, table);
  }

  /** A required plugin's table is also known by its name, since its package may be installed twice. */
  of<T extends Table>(table: T): T {
    return (this.byDeclaration.get(table) ?? this.inherited.get(table.name) ?? table) as T;
  }

  nameOf(declaredName: string): string {
    return this.byName.get(declaredName)?.name ?? declaredName;
  }

  /** The same connection, on which queries and schema changes take declared names. Raw SQL stays as it is. */
  applyTo<K extends Knex>(knex: K): K {
    if ([...this.byName].every(([name, table]) => name === table.name)) return knex;
    const rename = (table: unknown): unknown => this.inQuery(table);
    const client = Object.create(knex.client as Knex.Client) as Knex.Client;
    // Subqueries get their builders from the client too.
    client.queryBuilder = () => new Builder(client) as unknown as Knex.QueryBuilder;
    const Builder = renamingBuilder(knex.queryBuilder().constructor as BuilderClass, rename);
    return new Proxy(knex, {
      apply: (_knex, _this, [table, options]) => client.queryBuilder().table(table, options),
      get(_knex, key) {
        if (key === 'queryBuilder') return client.queryBuilder;
        return key === 'schema' ? renamingSchema(knex.schema, rename) : Reflect.get(knex, key);
      },
    });
  }

  /** Knex takes a table as `name`, `name as alias` or `{ alias: name }`. */
  private inQuery(table: unknown): unknown {
    if (typeof table === 'string') return table.replace(/^\w+(?=$|\s)/, (name) => this.nameOf(name));
    if (!table || Object.getPrototypeOf(table) !== Object.prototype) return table;
    return Object.fromEntries(Object.entries(table).map(([alias, name]) => [alias, this.inQuery(name)]));
  }
}

type Method = (table: unknown, ...rest: unknown[]) => unknown;
type BuilderClass = new (client: Knex.Client) => Record<string, Method>;
type Rename = (table: unknown) => unknown;

/** Every kind of join goes through `join`. */
function renamingBuilder(Base: BuilderClass, rename: Rename): BuilderClass {
  class Builder extends Base {}
  for (const name of ['table', 'from', 'into', 'join']) {
    const original = (Base.prototype as Record<string, Method>)[name] as Method;
    Builder.prototype[name] = function (table, ...rest) {
      return original.call(this, rename(table), ...rest);
    };
  }
  return Builder;
}

/** Knex makes a new schema builder for each use, so this one is ours to change. */
function renamingSchema(schema: Knex.SchemaBuilder, rename: Rename): Knex.SchemaBuilder {
  const methods = schema as unknown as Record<string, Method>;
  for (const name of [
    'table',
    'alterTable',
    'createTable',
    'dropTable',
    'dropTableIfExists',
    'hasTable',
    'hasColumn',
  ]) {
    const original = methods[name] as Method;
    methods[name] = (table, ...rest) => original.call(schema, rename(table), ...rest);
  }
  const { renameTable } = schema;
  schema.renameTable = (from, to) => renameTable.call(schema, rename(from) as string, rename(to) as string);
  return schema;
}
