export { testFolder } from '@starwake/testing/vitest';
