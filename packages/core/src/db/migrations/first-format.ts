import { randomBytes } from 'node:crypto';
import type { Knex } from 'knex';

/** Spelled out, not made from declarations, so that it stays what it was when it was released. */
export async function up(knex: Knex): Promise<void> {
  const isPostgres = (knex.client as Knex.Client).dialect === 'postgresql';
  const [text, integer, boolean, time, json, serial, now] = isPostgres
    ? ['text collate "C"', 'bigint', 'boolean', 'timestamptz', 'jsonb', 'bigserial primary key', 'now()']
    : [
        'text',
        'integer',
        'integer',
        'text',
        'text',
        'integer primary key autoincrement',
        `(strftime('%Y-%m-%dT%H:%M:%fZ'))`,
      ];

  const statements = [
    // On SQLite `seq` is the row id, which saves an index.
    `create table events (
      event_id ${text} not null ${isPostgres ? 'primary key' : 'unique'},
      contract_id ${text} not null,
      ledger ${integer} not null,
      ledger_closed_at ${time} not null,
      event_type ${text} not null,
      topics ${json} not null,
      decoded_topics ${json} not null default '[]',
      event_name ${text},
      value ${text} not null,
      decoded_value ${json} not null default 'null',
      enriched ${json},
      tx_hash ${text} not null,
      in_successful_call ${boolean} not null,
      paging_token ${text} not null,
      undecodable ${boolean} not null default false,
      backfilled ${boolean} not null default false,
      seq ${integer} not null ${isPostgres ? 'constraint idx_events_seq unique' : 'primary key'},
      created_at ${time} not null default ${now})`,
    `create table indexer_cursor (
      id integer primary key default 1 constraint single_row check (id = 1),
      last_processed_ledger ${integer} not null,
      chain_tip_ledger ${integer} not null default 0,
      events_ingested_total ${integer} not null default 0,
      errors_total ${integer} not null default 0,
      updated_at ${time} not null default ${now},
      database_id ${text} not null,
      passphrase ${text},
      start_ledger ${integer} not null default 0,
      pruned_below ${integer} not null default 0,
      live_from ${integer} not null default 0,
      last_seq ${integer} not null default 0,
      epoch ${integer} not null default 0,
      revision ${integer} not null default 0,
      indexed ${boolean} not null default false,
      last_error ${text},
      last_hash ${text},
      mark ${json},
      followed ${json},
      prune_blockers ${json} not null default '[]')`,
    `create table held_ranges (
      kind ${text} not null,
      contract_id ${text} not null,
      from_ledger ${integer} not null,
      to_ledger ${integer},
      primary key (kind, contract_id, from_ledger))`,
    `create table queued_ranges (
      from_ledger ${integer} not null,
      to_ledger ${integer} not null,
      primary key (from_ledger, to_ledger))`,
    `create table contract_activity (
      contract_id ${text} primary key,
      event_count ${integer} not null,
      first_seen_ledger ${integer} not null,
      last_seen_ledger ${integer} not null)`,
    `create table entry_changes (
      ledger ${integer} not null,
      key ${text} not null,
      contract_id ${text} not null,
      entry_type ${text} not null,
      ledger_closed_at ${time} not null,
      entry ${text},
      primary key (ledger, key))`,
    `create table plugins (
      name ${text} primary key,
      tables ${json} not null,
      migrations ${json} not null,
      notified_ledger ${integer} not null default 0,
      rebuild_request ${text})`,
    `create table plugin_cursors (
      plugin ${text} not null,
      build ${text} not null,
      generation ${integer} not null,
      version ${integer} not null,
      fingerprint ${text} not null,
      basis ${text} not null,
      scope ${json} not null,
      cursor ${integer} not null,
      row_seq ${integer} not null,
      stale ${boolean} not null,
      partial ${boolean} not null,
      failure ${json},
      primary key (plugin, build))`,
    `create table watched_contracts (
      plugin ${text} not null,
      generation ${integer} not null,
      contract_id ${text} not null,
      from_ledger ${integer} not null,
      primary key (plugin, generation, contract_id))`,
    `create table chain_reads (
      plugin ${text} not null,
      ledger ${integer} not null,
      request ${text} not null,
      result ${json} not null,
      primary key (plugin, ledger, request))`,
    `create table poll_findings (
      id ${serial},
      plugin ${text} not null,
      ledger ${integer} not null,
      poll ${text} not null,
      finding ${text} not null)`,
    'create index idx_poll_findings_ledger on poll_findings (plugin, ledger)',
    `create table notifications (
      id ${serial},
      plugin ${text} not null,
      name ${text} not null,
      contract_id ${text},
      ledger ${integer} not null,
      payload ${json} not null)`,
    `create table sink_cursors (
      plugin ${text} not null,
      sink ${text} not null,
      seq ${integer} not null,
      notification_id ${integer} not null,
      failure ${json},
      primary key (plugin, sink))`,
  ];
  for (const statement of statements) await knex.raw(statement);
  await knex('indexer_cursor').insert({
    last_processed_ledger: 0,
    database_id: randomBytes(8).toString('hex'),
  });
}
