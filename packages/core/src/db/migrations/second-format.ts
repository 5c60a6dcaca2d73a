import type { Knex } from 'knex';

/** Spelled out, not made from declarations, so that it stays what it was when it was released. */
export async function up(knex: Knex): Promise<void> {
  const isPostgres = (knex.client as Knex.Client).dialect === 'postgresql';
  const [text, integer, json] = isPostgres
    ? ['text collate "C"', 'bigint', 'jsonb']
    : ['text', 'integer', 'text'];

  const statements = [
    'create index idx_entry_changes_key on entry_changes (key, ledger)',
    `alter table entry_changes add column created ${isPostgres ? 'boolean' : 'integer'} not null default '0'`,
    `alter table plugin_cursors add column kinds ${json} not null default '[]'`,
    `alter table plugin_cursors add column history ${json} not null default '{}'`,
    `alter table plugin_cursors add column tables ${json}`,
    `alter table plugin_cursors add column version_from ${integer}`,
    `alter table plugins add column applied_ledgers ${json}`,
    `alter table notifications add column key ${text} not null default ''`,
    'update notifications set key = cast(id as text)',
    `alter table indexer_cursor add column last_enrichment ${integer} not null default 0`,
    `alter table plugin_cursors add column changing ${json} not null default '{}'`,
    `alter table indexer_cursor add column selectors_revision ${integer} not null default 0`,
    `alter table indexer_cursor add column successor ${json}`,
    `create table address_sets (key ${text} primary key, addresses ${json} not null)`,
    `create table event_addresses (key ${text} not null, ledger ${integer} not null, seqs ${text} not null)`,
    // Without a primary key, logical replication would refuse to delete from it.
    ...(isPostgres ? ['alter table event_addresses replica identity full'] : []),
    `insert into event_addresses (key, ledger, seqs)
      select substr(topic.value, 20, 7), ledger, ${isPostgres ? "string_agg(cast(seq as text), ',')" : 'group_concat(seq)'}
      from events, ${isPostgres ? 'jsonb_array_elements_text' : 'json_each'}(decoded_topics) as topic
      where length(topic.value) in (56, 58, 69) group by 1, 2`,
    `create table ledger_transactions (
      ledger ${integer} primary key,
      count ${integer} not null,
      size ${integer} not null,
      data ${isPostgres ? 'bytea' : 'blob'} not null)`,
    `create table code_runs (
      ledger ${integer} not null,
      tx_hash ${text} not null,
      contract_id ${text} not null,
      wasm ${text} not null,
      primary key (ledger, tx_hash, contract_id))`,
    `create table terms (
      epoch ${integer} primary key,
      token ${text} not null,
      counters ${json} not null)`,
    `create table late_enrichments (
      event_id ${text} primary key,
      ledger ${integer} not null,
      number ${integer} not null unique)`,
    `create table deleted_rows (
      plugin ${text} not null,
      generation ${integer} not null,
      table_name ${text} not null,
      seq ${integer} not null,
      key ${json} not null,
      primary key (plugin, generation, table_name, seq))`,
    `create table applied_inputs (
      plugin ${text} not null,
      position ${text} not null,
      ledger ${integer} not null,
      primary key (plugin, position))`,
    `create table row_history (
      plugin ${text} not null,
      generation ${integer} not null,
      table_name ${text} not null,
      key ${text} not null,
      position ${text} not null,
      ledger ${integer} not null,
      closed_at ${isPostgres ? 'timestamptz' : 'text'},
      key_values ${json} not null,
      previous ${json},
      primary key (plugin, generation, table_name, key, position))`,
    'create index idx_row_history_ledger on row_history (plugin, generation, table_name, ledger)',
    `alter table indexer_cursor add column retained_from ${integer} not null default 0`,
    `create table archive_state (
      id ${integer} primary key,
      location ${json} not null,
      revision ${integer} not null,
      last_seq ${integer} not null,
      error ${text})`,
    `create table archive_segments (
      from_ledger ${integer} primary key,
      to_ledger ${integer} not null,
      files ${json} not null,
      changes ${integer} not null,
      removed ${json} not null,
      lost ${json} not null,
      shared_seq ${integer},
      is_tried ${isPostgres ? 'boolean' : 'integer'} not null,
      is_swept ${isPostgres ? 'boolean' : 'integer'} not null)`,
    'create index idx_archive_segments_swept on archive_segments (is_swept)',
    `create table archive_keys (
      kind ${text} not null,
      shard ${integer} not null,
      ledger ${integer} not null,
      data ${isPostgres ? 'bytea' : 'blob'} not null,
      primary key (kind, shard, ledger))`,
  ];
  for (const statement of statements) await knex.raw(statement);

  const log = await knex('indexer_cursor').first<{ start_ledger: number; indexed: boolean }>();
  if (log.indexed) {
    await knex.raw('create index idx_event_addresses_key on event_addresses (key, ledger)');
    await knex.raw('create index idx_event_addresses_ledger on event_addresses (ledger)');
  }

  // The first format did not list the inputs that wrote to durable tables, so all that were handled count.
  const cursors = await knex('plugin_cursors')
    .select('plugin')
    .max<{ plugin: string; cursor: number }[]>({ cursor: 'cursor' })
    .groupBy('plugin');
  for (const { plugin, cursor } of cursors) {
    const ledgers = { from: Number(log.start_ledger), to: Number(cursor) };
    await knex('plugins')
      .where({ name: plugin })
      .update({ applied_ledgers: JSON.stringify(ledgers) });
  }
}
