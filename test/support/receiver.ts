export { startReceiver } from '@starwake/testing/vitest';
