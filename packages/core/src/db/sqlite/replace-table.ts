import type Sqlite from 'better-sqlite3';
import { carryOver, type Replacement } from '../driver.js';
import { quote } from '../sql/expressions.js';

interface SchemaObject {
  readonly type: string;
  readonly name: string;
  readonly tbl_name: string;
  readonly sql: string;
}

export function replaceSqliteTable(
  connection: Sqlite.Database,
  { name, source, isOwnIndex }: Replacement,
): Promise<unknown> {
  const objects = connection
    .prepare('select * from sqlite_master where sql is not null')
    .all() as SchemaObject[];
  const check = (view: SchemaObject): unknown => connection.prepare(`select * from ${quote(view.name)}`);
  const views = objects.filter((object) => object.type === 'view' && succeeds(() => check(object)));
  const added = objects.filter(
    (object) =>
      object.tbl_name === name &&
      (object.type === 'trigger' || (object.type === 'index' && !isOwnIndex(object.name))),
  );

  // Otherwise the rename would fail on the views, whose table is missing for a moment.
  connection.pragma('legacy_alter_table = on');
  try {
    connection.exec(`drop table ${quote(name)}; alter table ${quote(source)} rename to ${quote(name)}`);
  } finally {
    connection.pragma('legacy_alter_table = off');
  }
  return Promise.all([
    ...added.map((object) =>
      carryOver(`the ${object.type} ${object.name}`, name, () => connection.exec(object.sql)),
    ),
    ...views.map((view) => carryOver(`the view ${view.name}`, name, () => check(view))),
  ]);
}

function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
