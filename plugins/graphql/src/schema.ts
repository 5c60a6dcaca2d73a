import { type Database, events, isFollowable } from '@starwake/core';
import { GraphQLObjectType, GraphQLSchema } from 'graphql';
import type { Field } from './fields.js';
import { lumenqraphFields } from './lumenqraph.js';
import { metaField } from './meta.js';
import { camelCase, pascalCase, UniqueNames } from './names.js';
import { TableView } from './table-view.js';

/** For each public table a list, a row by key and an aggregate, and a subscription if it can be followed. */
export function buildSchema(database: Database): GraphQLSchema {
  const views = new Map<string, TableView>();
  const catalog = { database, views, enumNames: new UniqueNames() };
  const log = new TableView(catalog, events, 'Event', 'Event');
  views.set(events.name, log);
  const queries: Record<string, Field> = { ...lumenqraphFields(database, log), _meta: metaField };

  const fieldNames = new UniqueNames(Object.keys(queries));
  const typeNames = new UniqueNames(['Event', 'Transfer']);
  const lists = new Map([['events', log]]);
  for (const { table } of database.publicTables) {
    if (table.name === events.name) continue;
    const view = new TableView(catalog, table, typeNames.claim(pascalCase(table.name)));
    const name = fieldNames.claim(camelCase(table.name), 'Rows');
    views.set(table.name, view);
    lists.set(name, view);
    queries[name] = view.listField();
  }

  // After the lists, so that none of these can take a table's own name.
  const subscriptions: Record<string, Field> = {};
  for (const [name, view] of lists) {
    queries[fieldNames.claim(`${name}ByKey`)] = view.keyField();
    queries[fieldNames.claim(`${name}Aggregate`)] = view.aggregateField();
    if (isFollowable(view.table)) subscriptions[name] = view.subscriptionField();
  }
  return new GraphQLSchema({
    query: new GraphQLObjectType({ name: 'Query', fields: queries }),
    subscription: new GraphQLObjectType({ name: 'Subscription', fields: subscriptions }),
  });
}
