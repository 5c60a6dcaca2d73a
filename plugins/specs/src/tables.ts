import { column, table } from '@starwake/core';
import type { ContractInterface, ContractSpec, InterfaceDiff } from './spec/model.js';

// All are durable: an RPC shows only the present, so what was observed cannot be had again.

export const specs = table('contract_specs', {
  description: 'The latest interface of each contract.',
  columns: {
    contract_id: column.address(),
    interface: column.json<ContractInterface>(),
    wasm_hash: column.text().describe('Hex, or "asset" for the contract of a classic asset.'),
    version: column.integer(),
    has_events: column.boolean().describe('The interface declares events.'),
    created_at: column.createdAt(),
    updated_at: column.updatedAt(),
  },
  primaryKey: ['contract_id'],
  indexes: [{ name: 'idx_specs_updated', columns: ['-updated_at'] }],
  durable: true,
  public: true,
});

export const versions = table('contract_spec_versions', {
  description: 'Each executable that a contract has had, and how its interface changed.',
  columns: {
    id: column.integer().describe('Rises in the order in which versions were stored.'),
    contract_id: column.address(),
    version: column.integer().describe('1 is the earliest known.'),
    interface: column.json<ContractInterface>(),
    wasm_hash: column.text(),
    previous_wasm_hash: column.text().nullable(),
    breaking: column.boolean(),
    diff: column.json<InterfaceDiff | null>(),
    problem: column.text().nullable().describe('Why the interface is unknown, and so empty.'),
    event_id: column.text().nullable().describe('The upgrade event, if there was one.'),
    observed_at: column.timestamp().describe('When it took over on chain, or else when it was first seen.'),
    created_at: column.createdAt(),
  },
  primaryKey: ['contract_id', 'version'],
  indexes: [
    { columns: ['id'], unique: true },
    { name: 'idx_spec_versions_timestamp', columns: ['-observed_at'] },
  ],
  durable: true,
  public: true,
  relations: { latest: { table: specs, on: { contract_id: 'contract_id' }, inverse: 'versions' } },
});

export const wasmSpecs = table('wasm_specs', {
  description: 'The spec in each Wasm module, so that none is fetched twice.',
  columns: {
    wasm_hash: column.text(),
    spec: column.json<ContractSpec>().nullable(),
    problem: column.text().nullable(),
  },
  primaryKey: ['wasm_hash'],
  durable: true,
});

export const contracts = table('spec_contracts', {
  description: 'The contracts whose interfaces are followed.',
  columns: {
    contract_id: column.address(),
    first_seen_at: column.timestamp(),
    is_asset: column.boolean(),
    needs_read: column.boolean(),
  },
  primaryKey: ['contract_id'],
  indexes: [['needs_read']],
  durable: true,
});

export const sightings = table('spec_sightings', {
  description: 'What upgrade events and reads have said about the code that a contract runs.',
  columns: {
    contract_id: column.address(),
    position: column.text().describe('An event id, or for a read one that ends its ledger.'),
    ledger: column.integer(),
    source: column.oneOf('event', 'first-read', 'check'),
    wasm_hash: column.text().nullable().describe('Null when an event names only a reference.'),
    previous_wasm_hash: column.text().nullable(),
    observed_at: column.timestamp(),
    settled: column.boolean().describe("The contract's versions reflect it."),
  },
  primaryKey: ['contract_id', 'position'],
  indexes: [['settled']],
  durable: true,
});

export const backlog = table('spec_backlog', {
  description: 'The contracts whose stored events are yet to be enriched with what is now known.',
  columns: { contract_id: column.address(), from_ledger: column.integer(), after: column.text().nullable() },
  primaryKey: ['contract_id'],
  durable: true,
});

export const counters = table('spec_counters', {
  description: 'The last version id, and the ledger that the log had reached when the plugin joined.',
  columns: { name: column.oneOf('version_id', 'joined_at'), value: column.integer() },
  primaryKey: ['name'],
  durable: true,
});

export const tables = { specs, versions, wasmSpecs, contracts, sightings, backlog, counters };
