import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createHarness, type Harness, type HarnessOptions } from '../harness/harness.js';
import { type ScratchDatabase, scratchPostgres, scratchSqlite } from '../harness/scratch-database.js';
import { prerequisites } from './prerequisites.js';

export type Dialect = 'sqlite' | 'postgres';

/** For `describe.each`: SQLite always, and Postgres when TEST_POSTGRES_URL names a server. */
export const dialects: Dialect[] = prerequisites.postgres ? ['sqlite', 'postgres'] : ['sqlite'];

/** An empty database that the caller drops, for `beforeAll`. */
export function createDatabase(dialect: Dialect): Promise<ScratchDatabase> {
  return dialect === 'sqlite' ? scratchSqlite() : scratchPostgres(prerequisites.postgres ?? '');
}

/** An empty database that lasts as long as the running test. */
export async function testDatabase(dialect: Dialect): Promise<string> {
  const database = await createDatabase(dialect);
  onTestFinished(() => database.drop());
  return database.location;
}

/** A harness on a database of its own, both of which last as long as the running test. */
export async function testHarness(dialect: Dialect, options: HarnessOptions = {}): Promise<Harness> {
  const harness = await createHarness({
    ...options,
    database: options.database ?? (await testDatabase(dialect)),
  });
  // These callbacks run in reverse, so the harness closes before its database is dropped.
  onTestFinished(() => harness.close());
  return harness;
}

/** An empty folder that lasts as long as the running test. */
export function testFolder(): string {
  const path = mkdtempSync(join(tmpdir(), 'starwake-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}
