import type { Json } from '../base/json.js';
import { column } from '../tables/column.js';
import { type Row, table } from '../tables/table.js';

/** The raw log, for reading through `database.table(events)`. Migrations own its DDL. */
export const events = table('events', {
  description: 'Every event of every contract in scope.',
  columns: {
    event_id: column.text(),
    contract_id: column.address(),
    ledger: column.integer(),
    ledger_closed_at: column.timestamp(),
    event_type: column.oneOf('contract', 'system'),
    topics: column.json<readonly string[]>().describe('Base64 XDR.'),
    decoded_topics: column.json<readonly Json[]>(),
    event_name: column
      .text()
      .nullable()
      .describe('The first topic, when it is text of at most 256 characters.'),
    value: column.text().describe('Base64 XDR.'),
    decoded_value: column.json(),
    enriched: column.json().nullable().describe("Named and typed by the contract's interface."),
    tx_hash: column.text(),
    in_successful_call: column.boolean(),
    paging_token: column.text(),
    undecodable: column.boolean().describe('Some of its XDR could not be read, so no handler has seen it.'),
    backfilled: column.boolean().describe('It was history when it was stored.'),
    seq: column.integer().describe('Rises in commit order.'),
    created_at: column.createdAt(),
  },
  primaryKey: ['event_id'],
  indexes: [['contract_id', '-ledger'], ['contract_id', 'event_name'], ['tx_hash'], ['seq']],
  durable: true,
  public: true,
});

export type StoredEvent = Row<typeof events>;

/** A running count of each contract's events in the log, so that listing contracts scans nothing. */
export const contractActivity = table('contract_activity', {
  description: 'The contracts that have events in the log.',
  columns: {
    contract_id: column.address(),
    event_count: column.integer(),
    first_seen_ledger: column.integer(),
    last_seen_ledger: column.integer(),
  },
  primaryKey: ['contract_id'],
  durable: true,
  public: true,
});
