import { createHarness, type Harness, type HarnessOptions } from '@starwake/testing';
import { onTestFinished } from 'vitest';
import { createDatabase, type Dialect } from './databases.js';

/** A harness on a database of its own, both of which last as long as the running test. */
export async function testHarness(dialect: Dialect, options: HarnessOptions = {}): Promise<Harness> {
  const database = await createDatabase(dialect);
  // These run in reverse, so the harness closes first.
  onTestFinished(database.drop);
  const harness = await createHarness({ database: database.location, ...options });
  onTestFinished(() => harness.close());
  return harness;
}
