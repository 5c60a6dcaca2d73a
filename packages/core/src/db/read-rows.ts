// The way by which pages and single rows are read. Building and running a knex query costs more than most of them.

import type { Knex } from 'knex';
import type { AnyRow } from '../tables/codec.js';
import { connectionInThread } from './request-reads.js';
import type { Sql } from './sql/conditions.js';

/** A query as a knex client takes it. */
export interface Query {
  readonly sql: string;
  readonly bindings?: readonly unknown[];
  /** The same text is likely to come again, so a connection may keep it prepared. */
  readonly isRepeated?: boolean;
  readonly options?: Readonly<Record<string, unknown>>;
}

/** `isBounded` says that it looks at no more rows than it gives, and gives few. */
export async function readRows(knex: Knex, [sql, bindings]: Sql, isBounded: boolean): Promise<AnyRow[]> {
  const client = knex.client as Knex.Client & { processResponse(answered: unknown): AnyRow[] };
  const direct = isBounded ? connectionInThread(client) : undefined;
  const connection = (await (direct ?? client.acquireConnection())) as object;
  try {
    const query = { method: 'select', sql, bindings, isRepeated: true };
    // As knex does, for the metrics.
    client.emit('start', query);
    const rows = client.processResponse(await client.query(connection, query));
    client.emit('query-response', rows, query, query);
    return rows;
  } finally {
    if (!direct) await client.releaseConnection(connection);
  }
}
