import { type Database, events, isFollowable } from '@starwake/core';
import { GraphQLObjectType, GraphQLSchema } from 'graphql';
import type { Field } from './connection.js';
import { lumenqraphFields } from './lumenqraph.js';
import { camelCase, Names, pascalCase } from './names.js';
import { TableView } from './table-view.js';

/** A query field for each public table, and a subscription for each that can be followed. */
export function buildSchema(database: Database): GraphQLSchema {
  const log = new TableView(database, events, 'Event', 'Event');
  const queries = lumenqraphFields(database, log);
  const subscriptions: Record<string, Field> = { events: log.subscriptionField() };

  const fieldNames = new Names(Object.keys(queries));
  const typeNames = new Names(['Event', 'Transfer']);
  for (const { table } of database.publicTables) {
    if (table.name === events.name) continue;
    const name = fieldNames.claim(camelCase(table.name), 'Rows');
    const view = new TableView(database, table, typeNames.claim(pascalCase(table.name)));
    queries[name] = view.queryField();
    if (isFollowable(table)) subscriptions[name] = view.subscriptionField();
  }
  return new GraphQLSchema({
    query: new GraphQLObjectType({ name: 'Query', fields: queries }),
    subscription: new GraphQLObjectType({ name: 'Subscription', fields: subscriptions }),
  });
}
