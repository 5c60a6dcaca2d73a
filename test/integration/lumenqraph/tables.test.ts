import { contract, event } from '@starwake/testing';
import { prerequisites, testHarness } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';

const plugins = ['sep41', 'amm', 'nft', 'liquidity', 'specs', 'state', 'webhooks', 'api-keys', 'iln'];

/** The columns that SQL written for Lumenqraph relies on, by type. docs/migrate/lumenqraph.md lists what differs. */
const columns = {
  amm_swaps: {
    int8: 'ledger',
    text: 'event_id contract_id sender sell_token buy_token sell_amount buy_amount raw_event_name',
    timestamptz: 'ledger_closed_at created_at',
  },
  api_keys: {
    int8: 'rate_limit_per_min',
    bool: 'revoked',
    text: 'key_hash name tier',
    timestamptz: 'created_at',
  },
  contract_data: {
    int8: 'ledger',
    jsonb: 'value',
    text: 'contract_id holder key raw_value',
    timestamptz: 'created_at',
  },
  contract_spec_versions: {
    int8: 'id version',
    bool: 'breaking',
    jsonb: 'interface diff',
    text: 'contract_id wasm_hash previous_wasm_hash',
    timestamptz: 'observed_at created_at',
  },
  contract_specs: {
    jsonb: 'interface',
    text: 'contract_id',
    timestamptz: 'created_at updated_at',
  },
  contract_state: {
    int8: 'ledger',
    jsonb: 'value',
    text: 'contract_id key raw_value',
    timestamptz: 'created_at',
  },
  events: {
    int8: 'ledger seq',
    bool: 'in_successful_call',
    jsonb: 'topics decoded_topics decoded_value enriched',
    text: 'event_id contract_id event_type event_name value tx_hash paging_token',
    timestamptz: 'ledger_closed_at created_at',
  },
  indexer_cursor: {
    int8: 'id last_processed_ledger chain_tip_ledger events_ingested_total errors_total',
    timestamptz: 'updated_at',
  },
  liquidity_events: {
    int8: 'ledger',
    jsonb: 'extra_amounts',
    text: 'event_id contract_id event_kind provider amount_a amount_b shares raw_event_name',
    timestamptz: 'ledger_closed_at created_at',
  },
  nft_events: {
    int8: 'ledger',
    text: 'event_id contract_id event_kind from_addr to_addr token_id',
    timestamptz: 'ledger_closed_at created_at',
  },
  token_transfers: {
    int8: 'ledger',
    numeric: 'amount_numeric',
    text: 'event_id contract_id from_addr to_addr amount kind',
    timestamptz: 'ledger_closed_at created_at',
  },
  webhook_deliveries: {
    int8: 'id upgrade_id attempts',
    text: 'event_id status last_error',
    timestamptz: 'next_attempt_at delivered_at created_at',
    uuid: 'subscription_id',
  },
  webhook_state: {
    int8: 'id last_seq last_upgrade_id',
  },
  webhook_subscriptions: {
    int8: 'starting_seq consecutive_failures',
    bool: 'active',
    text: 'url kind contract_id event_name secret encrypted_secret auto_disabled_reason',
    timestamptz: 'auto_disabled_at created_at',
    uuid: 'id',
  },
};

/** The indexes that Lumenqraph and the ILN indexer name, less the prefix `idx_`. */
const indexes = `
  events_contract_ledger events_name events_seq events_decoded_value events_tx_hash specs_updated
  spec_versions_timestamp data_holder_ledger data_contract_ledger transfers_contract transfers_from_to
  transfers_to transfers_ledger swaps_contract swaps_sender swaps_tokens nft_contract nft_token nft_holder
  liquidity_contract liquidity_provider subs_filter subs_auto_disabled deliveries_due
  deliveries_subscription api_keys_active invoices_status invoices_freelancer invoices_payer invoices_funder
  invoices_due_date`;

it.runIf(prerequisites.postgres)(
  'has every promised column with its type, and every index by its name',
  async () => {
    const harness = await testHarness('postgres', { plugins, contracts: [contract('any')] });
    harness.chain.emit(event(contract('any'), ['ping']));
    await harness.sync();
    const { knex } = harness.database;

    const promised = Object.entries(columns).flatMap(([table, byType]) =>
      Object.entries(byType).flatMap(([type, names]) =>
        names.split(' ').map((name) => `${table}.${name} ${type}`),
      ),
    );
    const found = (await knex('information_schema.columns').where({ table_schema: 'public' })).map(
      ({ table_name, column_name, udt_name }) =>
        `${table_name}.${column_name} ${udt_name.replace('int4', 'int8')}`,
    );
    expect(promised).toHaveLength(123);
    expect(promised.filter((column) => !found.includes(column))).toEqual([]);

    const built = await knex('pg_indexes').where({ schemaname: 'public' }).pluck('indexname');
    expect(indexes.match(/\w+/g)!.filter((name) => !built.includes(`idx_${name}`))).toEqual([]);
  },
);
