import graphql from '@starwake/plugin-graphql';
import sep41 from '@starwake/plugin-sep41';
import { createHarness, type Harness } from '@starwake/testing';
import type { Knex } from 'knex';
import type { Site } from './indexer.js';

/** It polls often, so that the wait for the next poll hides little. */
function open({ rpc, database }: Site): Promise<Harness> {
  return createHarness({
    network: 'mainnet',
    source: { rpc, pollSeconds: 0.1 },
    plugins: [sep41, graphql],
    database,
  });
}

/** Indexes the chain, and copies its events into earlier ledgers until the log has enough. Gives their number. */
export async function fillLog(site: Site & { events: number; ledgers: number }): Promise<number> {
  const harness = await open(site);
  try {
    await harness.sync();
    const { database } = harness;
    const isPostgres = database.dialect === 'postgres';
    const size = (await harness.status()).log!.eventsIngested;
    const copies = Math.ceil(site.events / size) - 1;
    await database.transaction(async (transaction) => {
      const indexes = await indexesOf(transaction, isPostgres);
      for (const { name } of indexes) await transaction.raw('drop index ??', [name]);
      await transaction.raw('create temporary table seed as select * from events order by seq');
      await transaction('events').delete();
      const columns = Object.keys(await transaction('events').columnInfo());
      for (let copy = 0; copy <= copies; copy++) {
        const changed = changes(isPostgres, (copies - copy) * site.ledgers, copy * size);
        const values = columns.map((name) => changed[name] ?? name);
        await transaction.raw(`insert into events (${columns.join()}) select ${values.join()} from seed`);
      }
      await transaction('indexer_cursor').increment('last_seq', copies * size);
      for (const { sql } of indexes) await transaction.raw(sql);
    });
    // Or the server would do this by itself, in the middle of a measurement.
    if (isPostgres) await database.knex.raw('vacuum analyze events');
    return (copies + 1) * size;
  } finally {
    await harness.close();
  }
}

/** The log's indexes, but for those of its constraints. */
function indexesOf(knex: Knex, isPostgres: boolean): Promise<{ name: string; sql: string }[]> {
  return isPostgres
    ? knex('pg_indexes')
        .select({ name: 'indexname', sql: 'indexdef' })
        .where({ tablename: 'events' })
        .whereNotIn('indexname', knex('pg_constraint').select('conname'))
    : knex('sqlite_schema')
        .select('name', 'sql')
        .where({ type: 'index', tbl_name: 'events' })
        .whereNotNull('sql');
}

/** SQL for the columns in which a copy differs. */
function changes(isPostgres: boolean, ledgersBack: number, seqAhead: number): Record<string, string> {
  const place = `cast(substr(event_id, 1, 19) as bigint) - ${BigInt(ledgersBack) << 32n}`;
  const id = `${isPostgres ? `lpad(cast(${place} as text), 19, '0')` : `printf('%019d', ${place})`} || substr(event_id, 20)`;
  return {
    event_id: id,
    paging_token: id,
    ledger: `ledger - ${ledgersBack}`,
    tx_hash: `substr(tx_hash, 1, 56) || '${ledgersBack.toString(16).padStart(8, '0')}'`,
    seq: `seq + ${seqAhead}`,
  };
}

/** Follows the chain, and gives the API's address. */
export async function serveLoaded(site: Site): Promise<string> {
  const harness = await open(site);
  harness.start();
  return harness.url();
}
