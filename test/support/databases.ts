export { createDatabase, type Dialect, dialects, testDatabase } from '@starwake/testing/vitest';
import { prerequisites } from '@starwake/testing/vitest';

export const hasPostgres = Boolean(prerequisites.postgres);
