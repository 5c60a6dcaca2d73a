import type { Harness } from '@starwake/testing';
import { prerequisites, startRedis, testDatabase } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { ask, statuses, withKeys } from '../test/support.js';

const said = ({ logs }: Harness, words: string) =>
  logs.filter(({ message }) => message.includes(words)).length;

describe.runIf(prerequisites.redis)('rate limits through Redis (needs redis-server)', () => {
  // Patient by default, so that a busy machine is not taken for an outage.
  const replica = async (redis: string, anonymousLimit: number, redisTimeoutMs = 30_000, database?: string) =>
    (await withKeys('sqlite', { anonymousLimit, redisTimeoutMs }, { redis, database })).harness;
  async function twoReplicas(redis: string, limit: number) {
    const database = await testDatabase('sqlite');
    return [
      await replica(redis, limit, undefined, database),
      await replica(redis, limit, undefined, database),
    ] as const;
  }

  it('gives replicas one allowance between them, and another deployment its own', async () => {
    const { url } = await startRedis();
    const replicas = await twoReplicas(url, 10);
    const seen: number[] = [];
    for (let round = 0; round < 5; round++) {
      const answers = await Promise.all([...replicas, ...replicas].map((harness) => ask(harness, '/plain')));
      seen.push(...answers.map(({ status }) => status));
    }
    expect(seen.sort()).toEqual([...Array(10).fill(200), ...Array(10).fill(429)]);
    expect(await statuses(await replica(url, 2), 3, '/plain')).toEqual([200, 200, 429]);
  });

  it('carries the count on while Redis is dead, and shares again when it is back', async () => {
    const redis = await startRedis();
    const [one, other] = await twoReplicas(redis.url, 5);
    await statuses(other, 2, '/plain');
    await statuses(one, 1, '/plain');
    await redis.kill();
    expect(await statuses(one, 3, '/plain')).toEqual([200, 200, 429]);

    await expect.poll(() => said(other, 'counts requests alone')).toBe(1);
    await redis.start();
    await expect
      .poll(() => [one, other].map((harness) => said(harness, 'rate limits are shared again')))
      .toEqual([1, 1]);
    expect(await statuses(one, 5, '/plain')).toEqual([429, 429, 429, 429, 429]);
    expect(await statuses(other, 1, '/plain')).toEqual([429]);
  });

  it('answers while Redis hangs, and when it was never there', async () => {
    const redis = await startRedis();
    const harness = await replica(redis.url, 3, 250);
    await statuses(harness, 1, '/plain');
    redis.freeze();
    expect(await statuses(harness, 3, '/plain')).toEqual([200, 200, 429]);
    expect(said(harness, 'counts requests alone')).toBeGreaterThan(0);

    await redis.kill();
    expect(await statuses(await replica(redis.url, 2), 3, '/plain')).toEqual([200, 200, 429]);
    await redis.start();
  });
});
