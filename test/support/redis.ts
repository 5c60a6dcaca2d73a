import { prerequisites } from '@starwake/testing/vitest';

export { startRedis as ownRedis } from '@starwake/testing/vitest';
export const hasRedisServer = Boolean(prerequisites.redis);
