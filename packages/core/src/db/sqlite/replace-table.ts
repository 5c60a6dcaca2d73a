import type { Knex } from 'knex';
import { carryOver, type Replacement } from '../driver.js';
import { quote } from '../sql/expressions.js';

interface SchemaObject {
  readonly type: string;
  readonly name: string;
  readonly tbl_name: string;
  readonly sql: string;
}

export async function replaceSqliteTable(
  transaction: Knex.Transaction,
  { name, source, isOwnIndex }: Replacement,
): Promise<void> {
  const objects = await transaction.raw<SchemaObject[]>('select * from sqlite_master where sql is not null');
  const check = async (view: SchemaObject): Promise<unknown> =>
    transaction.raw(`select * from ${quote(view.name)} limit 0`);
  const views: SchemaObject[] = [];
  for (const view of objects.filter(({ type }) => type === 'view'))
    await check(view).then(
      () => views.push(view),
      // It was broken before.
      () => undefined,
    );
  const added = objects.filter(
    (object) =>
      object.tbl_name === name &&
      (object.type === 'trigger' || (object.type === 'index' && !isOwnIndex(object.name))),
  );

  // Otherwise the rename would fail on the views, whose table is missing for a moment.
  await transaction.raw('pragma legacy_alter_table = on');
  try {
    await transaction.raw(`drop table ${quote(name)}`);
    await transaction.raw(`alter table ${quote(source)} rename to ${quote(name)}`);
  } finally {
    await transaction.raw('pragma legacy_alter_table = off');
  }
  for (const object of added)
    await carryOver(`the ${object.type} ${object.name}`, name, () => transaction.raw(object.sql));
  for (const view of views) await carryOver(`the view ${view.name}`, name, () => check(view));
}
