import { createHarness, type Harness, type HarnessOptions } from '@starwake/testing';
import {
  type Dialect,
  dialects,
  prerequisites,
  startRedis,
  testDatabase,
  testHarness,
} from '@starwake/testing/vitest';
import { describe, expect, it, onTestFinished } from 'vitest';
import { alice, bob, carol, tip, tipsPlugin } from './support/tips.js';

/** As `total hit` or `total miss`. */
async function ask(harness: Harness, address: string): Promise<string> {
  const response = await harness.fetch(`/tips/${address}`);
  const { total = response.status } = await response.json();
  return `${total} ${response.headers.get('x-cache')}`;
}

async function commit(harness: Harness, from: string, amount: bigint): Promise<void> {
  harness.chain.emit(tip(from, amount));
  await harness.sync();
}

/** Harnesses on one database, each with its own connections and cache. Only the first ingests. */
async function deployment(dialect: Dialect, ...members: HarnessOptions[]): Promise<Harness[]> {
  const database = await testDatabase(dialect);
  const harnesses: Harness[] = [];
  for (const options of members) {
    const harness = await createHarness({ database, plugins: [tipsPlugin()], ...options });
    onTestFinished(() => harness.close());
    harnesses.push(harness);
  }
  harnesses[0]!.chain.emit(tip(alice, 1n), tip(bob, 1n));
  await harnesses[0]!.sync();
  await Promise.all(harnesses.map((harness) => harness.url()));
  return harnesses;
}

/** Waits until what one computes, the other finds. Each try has a URL that neither has seen. */
async function expectShared(one: Harness, other: Harness): Promise<void> {
  const isShared = async () => {
    const path = `/tips/${bob}?try=${crypto.randomUUID()}`;
    await one.get(path);
    return (await other.fetch(path)).headers.get('x-cache');
  };
  await expect.poll(isShared).toBe('hit');
}

describe.each(dialects)('the response cache on %s', (dialect) => {
  it('drops only the tags that a commit names, all at a rebuild, and never keeps a 404', async () => {
    const [api] = await deployment(dialect, {});
    expect([await ask(api, alice), await ask(api, alice)]).toEqual(['1 miss', '1 hit']);
    expect([await ask(api, carol), await ask(api, carol)]).toEqual(['404 miss', '404 miss']);
    await ask(api, bob);
    await commit(api, alice, 2n);
    expect([await ask(api, alice), await ask(api, bob)]).toEqual(['3 miss', '1 hit']);
    await api.rebuild('tips');
    expect(await ask(api, bob)).toBe('1 miss');
  });

  it('empties the cache of a replica at each commit of another', async () => {
    const [leader, replica] = await deployment(dialect, {}, {});
    expect([await ask(replica, alice), await ask(replica, alice)]).toEqual(['1 miss', '1 hit']);
    await commit(leader, alice, 2n);
    await expect.poll(() => ask(replica, alice)).toBe('3 hit');
  });

  it('holds no more than api.cacheEntries answers', async () => {
    const api = await testHarness(dialect, { plugins: [tipsPlugin()], api: { cacheEntries: 1 } });
    api.chain.emit(tip(alice, 1n), tip(bob, 2n));
    await api.sync();
    const answers = [await ask(api, alice), await ask(api, bob), await ask(api, bob), await ask(api, alice)];
    expect(answers).toEqual(['1 miss', '2 miss', '2 hit', '1 miss']);
  });

  it.for(['memory', 'Redis'])(
    'does not store in %s what was computed before a commit',
    async (store, test) => {
      test.skip(store === 'Redis' && !prerequisites.redis, 'no redis-server');
      const redis = store === 'Redis' ? (await startRedis()).url : undefined;
      const duringRead: (() => Promise<void>)[] = [];
      const plugins = [tipsPlugin(() => duringRead.pop()?.())];
      const [api, replica] = await deployment(dialect, { redis, plugins }, { redis });
      if (redis) await expectShared(api, replica);
      duringRead.push(() => commit(api, alice, 2n));
      expect([await ask(api, alice), await ask(api, alice)]).toEqual(['1 miss', '3 miss']);
    },
  );

  describe.skipIf(!prerequisites.redis)('with Redis (needs redis-server)', () => {
    it('shares answers and invalidations between replicas', async () => {
      const { url: redis } = await startRedis();
      const [leader, replica] = await deployment(dialect, { redis }, { redis });
      // Again if Redis was slow, which rightly empties the cache.
      let total = 1;
      const round = async () => {
        await expectShared(leader, replica);
        await Promise.all([ask(leader, alice), ask(leader, bob)]);
        await commit(leader, alice, 1n);
        total++;
        await expect.poll(() => ask(replica, alice)).toBe(`${total} hit`);
        await expectShared(leader, replica);
        return ask(replica, bob);
      };
      await expect.poll(round).toBe('1 hit');
    });

    it('notices the commits of an ingester that cannot reach Redis', async () => {
      const { url: redis } = await startRedis();
      const [leader, one, other] = await deployment(dialect, {}, { redis }, { redis });
      await expectShared(one, other);
      await ask(one, alice);
      await commit(leader, alice, 2n);
      await expect.poll(() => ask(one, alice)).toBe('3 hit');
      await expectShared(one, other);
      expect([await ask(one, alice), await ask(other, alice)].join()).toMatch(/^3 \w+,3 \w+$/);
    });

    it.each([
      ['kill', 'start'],
      ['freeze', 'thaw'],
    ] as const)('stays right through a %s, and shares again afterwards', async (fault, repair) => {
      const server = await startRedis();
      const [leader, replica] = await deployment(dialect, { redis: server.url }, { redis: server.url });
      await expectShared(leader, replica);
      await ask(replica, alice);
      await server[fault]();
      await commit(leader, alice, 2n);
      expect(await ask(leader, alice)).toBe('3 miss');
      await expect.poll(() => ask(replica, alice)).toBe('3 hit');
      expect(leader.logs.some(({ message }) => message.startsWith('Redis is not answering'))).toBe(true);

      await server[repair]();
      await expectShared(leader, replica);
      expect([await ask(replica, alice), await ask(leader, alice)].join()).toMatch(/^3 \w+,3 \w+$/);
    });

    it('starts and answers while Redis hangs, and uses it once it answers', async () => {
      const server = await startRedis();
      server.freeze();
      const [leader, replica] = await deployment(dialect, { redis: server.url }, { redis: server.url });
      expect([await ask(leader, alice), await ask(leader, alice)]).toEqual(['1 miss', '1 hit']);
      server.thaw();
      await expectShared(leader, replica);
    });
  });
});
