// Turns the relations that tables declare into links that can be followed, inverses included.

import { StarwakeError } from '../base/errors.js';
import type { PublicTable } from '../plugin/database.js';
import type { ColumnKind } from '../tables/column.js';
import { type Link, type Relation, specOf, type Table } from '../tables/table.js';

/** The links of each table, by its name. */
export type Links = ReadonlyMap<string, readonly Link[]>;

const ALIKE: Partial<Record<ColumnKind, ColumnKind>> = { address: 'text', serial: 'integer' };

/** Every link that the declarations give. It throws, with every reason, if one is declared wrongly. */
export function declaredLinks(tables: readonly PublicTable[]): Links {
  const links = new Map(tables.map(({ table }): [string, Link[]] => [table.name, []]));
  const inverses: { owner: PublicTable; target: PublicTable; name: string; on: Link['on'] }[] = [];
  const problems: string[] = [];
  const refuse = ({ table, plugin }: PublicTable, problem: string): void =>
    void problems.push(`The table ${table.name} of the plugin ${plugin} has ${problem}.`);

  for (const owner of tables) {
    for (const [name, relation] of Object.entries(owner.table.relations ?? {})) {
      const target = targetOf(relation, owner, tables);
      const on = relation.on as Link['on'];
      const link = target && linkTo(target.table, name, on, relation.where);
      const misfit = link
        ? misfitOf(owner.table, link)
        : 'that table is not one of its own or of a plugin that it requires';
      // Any plugin may go by the name that an optional relation gives, and have other tables.
      if (misfit && relation.plugin === undefined) refuse(owner, `the relation ${name}, but ${misfit}`);
      if (misfit || !link) continue;
      links.get(owner.table.name)?.push(link);
      if (relation.inverse) inverses.push({ owner, target, name: relation.inverse, on });
    }
  }

  for (const { owner, target, name: wanted, on } of inverses) {
    const others = links.get(target.table.name) as Link[];
    const isFree = (name: string): boolean =>
      !specOf(target.table, name) && !others.some((link) => link.name === name);
    // Plugins that know nothing of each other may want the same name.
    const names = owner.plugin === target.plugin ? [wanted] : [wanted, `${owner.table.name}_${wanted}`];
    const name = names.find(isFree);
    const back = Object.fromEntries(Object.entries(on).map(([own, theirs]) => [theirs, own]));
    if (name) others.push(linkTo(owner.table, name, back));
    else refuse(owner, `the inverse ${wanted}, but ${target.table.name} already uses that name`);
  }
  if (problems.length > 0) throw new StarwakeError('bad_plugin', problems.join('\n'));
  return links;
}

/** The links that lead to a public table and fit the tables as they are served, which may be an older generation. */
export function servedLinks(declared: Links, served: readonly PublicTable[]): Links {
  const tables = new Map(served.map(({ table }) => [table.name, table]));
  const linksOf = (from: Table): Link[] =>
    (declared.get(from.name) ?? []).flatMap(({ name, table, on, where }) => {
      const target = tables.get(table.name);
      const link = target?.public && linkTo(target, name, on, where);
      return link && !specOf(from, name) && !misfitOf(from, link) ? link : [];
    });
  return new Map(served.map(({ table }) => [table.name, linksOf(table)]));
}

function targetOf(
  { table, plugin }: Relation,
  owner: PublicTable,
  tables: readonly PublicTable[],
): PublicTable | undefined {
  if (typeof table !== 'string') return tables.find((each) => each.table.name === table.name);
  return tables.find((each) => each.plugin === (plugin ?? owner.plugin) && each.table.name === table);
}

function linkTo(table: Table, name: string, on: Link['on'], where?: Link['where']): Link {
  const matched = Object.values(on);
  return { name, table, on, where, many: !table.primaryKey.every((column) => matched.includes(column)) };
}

/** Why a link cannot be followed from this table, if it cannot. */
function misfitOf(from: Table, { table, on, where = {} }: Link): string | undefined {
  const missing = [...Object.values(on), ...Object.keys(where)].find(
    (name) => !Object.hasOwn(table.columns, name),
  );
  if (missing !== undefined) return `${table.name} has no column ${missing}`;
  if (new Set(Object.values(on)).size < Object.keys(on).length)
    return `it names a column of ${table.name} twice`;
  for (const [own, theirs] of Object.entries(on)) {
    const [here, there] = [specOf(from, own), specOf(table, theirs)].map(
      (spec) => spec && (ALIKE[spec.kind] ?? spec.kind),
    );
    if (here !== there || here === 'json')
      return `${own} (${here}) cannot be matched with ${table.name}.${theirs} (${there})`;
  }
  return undefined;
}
