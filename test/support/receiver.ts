export { type Received, startReceiver } from '@starwake/testing/vitest';
