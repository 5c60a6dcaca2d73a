import type { Knex } from 'knex';
import { StarwakeError } from '../../base/errors.js';
import type { Driver } from '../driver.js';
import * as firstFormat from './first-format.js';
import * as secondFormat from './second-format.js';

const TABLE = 'starwake_migrations';

/** In order. Once released, a migration never changes. */
const migrations: Readonly<Record<string, Pick<Knex.Migration, 'up'>>> = {
  '001-first-format': firstFormat,
  '002-second-format': secondFormat,
};

const migrationSource: Knex.MigrationSource<string> = {
  getMigrations: async () => Object.keys(migrations),
  getMigrationName: (name) => name,
  getMigration: async (name) => ({
    up: (migrations[name] as Knex.Migration).up,
    down: () => Promise.reject(new Error('Restore a backup to go back to an earlier format.')),
  }),
};

/** How a database stands to this release's format. It only reads, and throws for one that is not ours to change. */
export async function inspectFormat(driver: Driver): Promise<'empty' | 'older' | 'current'> {
  const { reader, label } = driver;
  // In this order, another process that is creating the tables cannot make them look foreign.
  const hasEvents = await reader.schema.hasTable('events');
  if (!(await reader.schema.hasTable(TABLE))) {
    if (!hasEvents) return 'empty';
    const message = `The database ${label} has an events table that Starwake did not make. Choose an empty database.`;
    throw new StarwakeError('foreign_database', message);
  }
  const applied = await reader(TABLE).pluck<string[]>('name');
  const unknown = applied.find((name) => !(name in migrations));
  if (unknown !== undefined) {
    const message = `The database ${label} was written by a newer release of Starwake (format ${unknown}), and was left untouched. Upgrade Starwake to use it.`;
    throw new StarwakeError('newer_database', message);
  }
  return applied.length === Object.keys(migrations).length ? 'current' : 'older';
}

/** All in one transaction, so that a crash leaves the old format and no lock. */
export async function migrate(driver: Driver): Promise<void> {
  await driver.transaction(async (transaction) => {
    await driver.lockSchema(transaction);
    await transaction.migrate.latest({ migrationSource, tableName: TABLE, disableTransactions: true });
  });
}
