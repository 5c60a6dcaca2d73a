export { testHarness } from '@starwake/testing/vitest';
