import { type PluginDefinition, tablesOf } from '../plugin/definition.js';
import type { AddRoute, RouteOptions, Routes } from '../plugin/routes.js';
import { Column } from '../tables/column.js';
import type { Relation, Table } from '../tables/table.js';
import type { CheckedPlugin, PluginInstance } from './config.js';
import { type Renamed, TableNames } from './table-names.js';

/** The plugins that one requires, and theirs in turn, the nearest first. */
export function ancestorsOf<P extends CheckedPlugin>(plugin: P, all: readonly P[]): P[] {
  const found = new Set([plugin]);
  for (const { requires } of found)
    for (const other of all) if (requires.includes(other.name)) found.add(other);
  return [...found].slice(1);
}

const declaredNames = new WeakMap<Table, string>();

/** The name that an instance's table has without its prefix. */
export function declaredNameOf(table: Table): string {
  return declaredNames.get(table) ?? table.name;
}

/** Index names are unique in a whole database, so they take the prefix too. */
function withPrefix(table: Table, prefix: string): Table {
  const indexes = table.indexes.map((index) =>
    index.name ? { ...index, name: prefix + index.name } : index,
  );
  const renamed = { ...table, name: prefix + table.name, indexes };
  declaredNames.set(renamed, table.name);
  return renamed;
}

/** A relation that names another plugin leads to the first of `candidates` that is an instance of it. */
function relationOf(relation: Relation, names: TableNames, candidates: readonly CheckedPlugin[]): Relation {
  const { table, plugin } = relation;
  if (typeof table !== 'string') return { ...relation, table: names.of(table) };
  if (plugin === undefined) return { ...relation, table: names.nameOf(table) };
  const owner = candidates.find(({ declared }) => declared.name === plugin);
  return owner ? { ...relation, plugin: owner.name, table: owner.tablePrefix + table } : relation;
}

/** What a table says of other tables, pointed at those that its instance sees. */
function linksOf(table: Table, names: TableNames, candidates: readonly CheckedPlugin[]): Partial<Table> {
  const columns = Object.entries(table.columns).map(([name, column]) => {
    const { references } = column.spec;
    const renamed = references && { ...references, table: names.nameOf(references.table) };
    return [name, renamed ? new Column({ ...column.spec, references: renamed }) : column] as const;
  });
  const relations = Object.entries(table.relations ?? {}).map(
    ([name, relation]) => [name, relationOf(relation, names, candidates)] as const,
  );
  return { columns: Object.fromEntries(columns), relations: Object.fromEntries(relations) };
}

/** OpenAPI names a row's schema after its table. */
function withResponseTables(routes: Routes, names: TableNames): Routes {
  function responseOf({ response }: Pick<RouteOptions, 'response'>): RouteOptions['response'] {
    const { row, page } = (response ?? {}) as { row?: Table; page?: Table };
    return row ? { row: names.of(row) } : page ? { page: names.of(page) } : response;
  }
  const adding =
    (add: AddRoute): AddRoute =>
    (path, options, handler) =>
      add(path, { ...options, response: responseOf(options) }, handler);
  const methods = (['get', 'post', 'put', 'patch', 'delete'] as const).map(
    (name) => [name, adding(routes[name])] as const,
  );
  return { ...routes, ...Object.fromEntries(methods) };
}

function definitionOf({ name, declared }: CheckedPlugin, names: TableNames): PluginDefinition {
  const tables = Object.entries(declared.tables ?? {}).map(([key, table]) => [key, names.of(table)] as const);
  const definition: PluginDefinition = {
    ...declared,
    tables: Object.fromEntries(tables),
    setup: (context) => declared.setup({ ...context, routes: withResponseTables(context.routes, names) }),
    migrations: declared.migrations?.map((migration) => ({
      ...migration,
      up: (transaction) => migration.up(names.applyTo(transaction)),
    })),
  };
  if (name === declared.name) return definition;
  const commands = declared.commands?.map((command) => ({ ...command, usage: `${name} ${command.usage}` }));
  return { ...definition, name, mount: name, commands };
}

/**
 * Applies `as` and `tablePrefix`. The rest of the core sees each instance as a plugin of that name, with tables of
 * those names, and `TableNames` translates what the plugin's own code passes in.
 */
export function instancesOf(plugins: readonly CheckedPlugin[]): PluginInstance[] {
  if (plugins.every(({ name, declared, tablePrefix }) => name === declared.name && tablePrefix === ''))
    return plugins.map((plugin) => ({
      ...plugin,
      definition: plugin.declared,
      tableNames: new TableNames(),
    }));

  // Tables without a prefix are copied too, so that none can be mistaken for a declaration that instances share.
  const renamed = new Map(
    plugins.map((plugin) => [
      plugin,
      new Map(tablesOf(plugin.declared).map((table) => [table, withPrefix(table, plugin.tablePrefix)])),
    ]),
  );
  const tablesIn = (plugin: CheckedPlugin): Renamed => renamed.get(plugin) as Renamed;
  // Where a plugin neither owns nor requires a table, it means that of the instance that kept its name.
  const others = plugins.toSorted(
    (a, b) => Number(a.name !== a.declared.name) - Number(b.name !== b.declared.name),
  );
  return plugins.map((plugin) => {
    const own = tablesIn(plugin);
    const ancestors = ancestorsOf(plugin, plugins);
    const tableNames = new TableNames(own, ancestors.map(tablesIn), others.map(tablesIn));
    for (const table of own.values())
      Object.assign(table, linksOf(table, tableNames, [plugin, ...ancestors, ...others]));
    return { ...plugin, definition: definitionOf(plugin, tableNames), tableNames };
  });
}
