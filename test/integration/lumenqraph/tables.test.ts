import { readFileSync } from 'node:fs';
import { contract, event } from '@starwake/testing';
import { expect, it } from 'vitest';
import { dialects } from '../../support/databases.js';
import { testHarness } from '../../support/harness.js';
import { describeRecorded, recordedPath } from '../../support/recorded.js';

const plugins = ['sep41', 'amm', 'nft', 'liquidity', 'specs', 'state', 'webhooks', 'api-keys', 'iln'];

function specification(name: string) {
  return readFileSync(recordedPath('..', 'spec', name), 'utf8');
}

/** Postgres has no partial UNIQUE constraint, so the two that the document gives are left out. */
function documentedTables() {
  const tables = specification('lumenqraph-schema.txt').match(/^CREATE TABLE[^]*?^\);/gm)!;
  return tables.map((sql) => sql.replaceAll(/,\s+UNIQUE \(.*\) WHERE .* NULL/g, ''));
}

// What this lets pass is listed in docs/differences.md.
describeRecorded('the documented tables', () => {
  it.skipIf(!dialects.includes('postgres'))(
    'have every column with its type, and every index by its name',
    async () => {
      const harness = await testHarness('postgres', { plugins, contracts: [contract('any')] });
      harness.chain.emit(event(contract('any'), ['ping']));
      await harness.sync();
      await harness.database.transaction(async (transaction) => {
        await transaction.raw('create schema documented; set local search_path = documented');
        for (const sql of documentedTables()) await transaction.raw(sql);
      });
      const { knex } = harness.database;

      const columnsIn = (schema: string) =>
        knex('information_schema.columns')
          .where({ table_schema: schema })
          .select('table_name', 'column_name', { type: knex.raw(`replace(data_type, 'integer', 'bigint')`) });
      const documented = await columnsIn('documented');
      expect(documented).toHaveLength(123);
      expect(await columnsIn('public')).toEqual(expect.arrayContaining(documented));

      const indexes = await knex('pg_indexes').where({ schemaname: 'public' }).pluck('indexname');
      const named = ['lumenqraph-schema.txt', 'iln-data-model.txt'].flatMap((name) =>
        specification(name).match(/(?<=CREATE INDEX )\w+/g)!,
      );
      expect(named.filter((name) => !indexes.includes(name))).toEqual([
        'idx_spec_versions_contract',
        'idx_state_contract_ledger',
        'idx_events_invoice_id',
        'idx_events_ledger',
      ]);
    },
    90_000,
  );
});
