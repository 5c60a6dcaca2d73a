import { parseDirection } from './codec.js';
import { CONNECTIVES } from './queries.js';
import { specOf, type Table } from './table.js';

/** Leaves room for the suffix of a shadow table within Postgres's 63 characters. */
const NAME = /^[a-z](?!.*__)[a-z0-9_]{0,49}$/;
const NAME_RULE = 'must be lower-case letters, digits and single underscores, 50 at most';

/** What is wrong with a declaration, each as the end of a sentence about the table. */
export function mistakesIn(table: Table): string[] {
  const columns = Object.entries(table.columns);
  const relations = Object.entries(table.relations ?? {});
  const mentioned = [
    ...relations.flatMap(([, { on }]) => Object.keys(on)),
    ...table.primaryKey,
    ...table.indexes.flatMap(({ columns, whereNotNull }) => [...columns, whereNotNull ?? []].flat()),
    ...(table.retention ? [table.retention.ledger, ...(table.retention.keepLatest ?? [])] : []),
  ].map((term) => parseDirection(term).name);
  const needsDurable =
    table.indexes.some(({ unique }) => unique) ||
    columns.some(([, { spec }]) => spec.kind === 'serial' || spec.references);

  return [
    !NAME.test(table.name) && `has a name that ${NAME_RULE}`,
    table.primaryKey.length === 0 && 'has no primary key',
    !table.durable && 'seq' in table.columns && 'declares seq, which every derived table has already',
    !table.durable &&
      needsDurable &&
      'must be durable to have a serial column, a reference or a unique index',
    ...mentioned.map(
      (name) => !(name in table.columns) && `names the column ${name}, but does not declare it`,
    ),
    ...columns.flatMap(([name, { spec }]) => [
      !/^[a-z]\w{0,62}$/i.test(name) && `has the column "${name}", whose name must be letters, digits and _`,
      CONNECTIVES.includes(name) && `has a column named ${name}, a word that filters need`,
      table.primaryKey.includes(name) &&
        (spec.nullable || spec.kind === 'json') &&
        `has ${name} in its primary key, which can be neither nullable nor JSON`,
      spec.kind === 'serial' &&
        table.primaryKey.join() !== name &&
        `has the serial column ${name}, which must be its whole primary key`,
    ]),
    ...relations.flatMap(([name, { on, where, inverse = name }]) => [
      ![name, inverse].every((each) => NAME.test(each)) &&
        `has the relation "${name}", whose name and inverse ${NAME_RULE}`,
      specOf(table, name) !== undefined && `has both a column and a relation named ${name}`,
      Object.keys(on).length === 0 && `has the relation ${name}, which names no column in "on"`,
      where !== undefined &&
        table.relations?.[name]?.inverse !== undefined &&
        `has the relation ${name}, which cannot have both "where" and "inverse"`,
    ]),
  ].filter((mistake) => mistake !== false);
}
