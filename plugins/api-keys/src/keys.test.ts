import { createHash } from 'node:crypto';
import { loadConfig } from '@starwake/core/internal';
import apiKeys from '@starwake/plugin-api-keys';
import { contract, event } from '@starwake/testing';
import { dialects, openStream } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { ask, statuses, withKeys } from '../test/support.js';

describe.each(dialects)('API keys on %s', (dialect) => {
  it('stores only a hash, takes both header forms, and stops at a revoked key', async () => {
    const { harness, create } = await withKeys(dialect, { requireKey: true });
    const key = await create('shop');
    const key_hash = createHash('sha256').update(key).digest('hex');
    const rows = await harness.rows(apiKeys.tables.keys);
    expect(rows).toMatchObject([
      { key_hash, name: 'shop', tier: 'free', rate_limit_per_min: 600, admin: false },
    ]);
    expect(JSON.stringify([rows, harness.logs, await harness.command('keys list')])).not.toContain(key);

    const errorFor = async (headers: Record<string, string>) => (await ask(harness, '/plain', headers)).error;
    expect(await errorFor({})).toBe('missing API key');
    expect(await errorFor({ 'x-api-key': key })).toBeUndefined();
    expect(await errorFor({ authorization: `bEaReR   ${key}` })).toBeUndefined();
    expect(await errorFor({ 'x-api-key': 'wrong', authorization: `Bearer ${key}` })).toBe('invalid API key');
    expect((await harness.fetch('/livez')).status).toBe(200);

    const streamWith = async (given: string) =>
      openStream(`${await harness.url()}/stream/events`, { headers: { 'x-api-key': given } });
    const [revoked, other] = [await streamWith(key), await streamWith(await create('other'))];
    await harness.command('keys revoke', { key: 'shop' });
    await revoked.ended;
    harness.chain.emit(event(contract('token'), ['ping']));
    await harness.sync();
    await expect.poll(() => other.named('event')).toHaveLength(1);
    await expect.poll(() => errorFor({ 'x-api-key': key })).toBe('API key revoked');
  });

  it('explains a wrong tier, limit or name', async () => {
    const { harness, create } = await withKeys(dialect, { tiers: { partner: 5 } });
    await expect(create('a', { tier: 'gold' })).rejects.toThrow('free, pro, enterprise, partner');
    await expect(create('a', { limit: 'many' })).rejects.toThrow('--limit');
    await expect(create(' ')).rejects.toThrow('name');
    const key = await create('twin', { tier: 'Partner' });
    await create('twin');
    await expect(harness.command('keys revoke', { key: 'twin' })).rejects.toThrow('2 keys have that name');
    await expect(harness.command('keys revoke', { key: 'nobody' })).rejects.toThrow('No key matches');
    await harness.command('keys revoke', { key });
    const [json] = await harness.command('keys list', {}, { json: true });
    expect(JSON.parse(json!).filter(({ revoked }: { revoked: boolean }) => revoked)).toMatchObject([
      { tier: 'partner', rate_limit_per_min: 5 },
    ]);
  });
});

describe('protection that was asked for', () => {
  const enabled = async (plugins: unknown[], more: object) => {
    const config = await loadConfig({ cwd: import.meta.dirname, defaults: { plugins } as object, ...more });
    return Object.fromEntries(
      config.plugins.map(({ definition, options }) => [definition.name, options.requireKey]),
    );
  };

  it.each([{ flags: { plugin: 'explorer' } }, { env: { PLUGINS: 'explorer' } }])(
    'outlasts %j',
    async (choice) => {
      expect(await enabled([['api-keys', { requireKey: true }], 'webhooks'], choice)).toStrictEqual({
        'api-keys': true,
        explorer: undefined,
      });
      await expect(enabled([['api-keys', 'requireKey']], choice)).rejects.toThrow('plugins[0]: ');
    },
  );

  it('comes with its variable', async () => {
    expect(await enabled([], { env: { REQUIRE_API_KEY: 'true' } })).toEqual({ 'api-keys': true });
    expect(await enabled([], { env: { REQUIRE_API_KEY: 'false' } })).toStrictEqual({});
    await expect(enabled([], { env: { REQUIRE_API_KEY: 'ture' } })).rejects.toThrow('REQUIRE_API_KEY');
  });
});

describe('rate limits', () => {
  it('limits each address and each key, and bulk and RPC routes more tightly', async () => {
    const { harness, create } = await withKeys('sqlite', { anonymousLimit: 2, bulkLimit: 2, rpcLimit: 1 });
    expect(await statuses(harness, 3, '/plain', { 'x-api-key': 'guess' })).toEqual([401, 401, 429]);
    const { status, headers } = await ask(harness, '/plain');
    expect([status, headers.get('x-ratelimit-limit'), headers.get('x-ratelimit-remaining')]).toEqual([
      429,
      '2',
      '0',
    ]);
    expect(headers.get('retry-after')).toMatch(/^([1-9]|[1-5]\d|60)$/);

    const small = { 'x-api-key': await create('small', { limit: '3' }) };
    expect(await statuses(harness, 4, '/plain', small)).toEqual([200, 200, 200, 429]);
    const usual = { 'x-api-key': await create('usual') };
    expect(await statuses(harness, 2, '/rpc', usual)).toEqual([200, 429]);
    expect(await statuses(harness, 1, '/bulk', usual)).toEqual([200]);
    expect(await statuses(harness, 2, '/events?limit=1000', usual)).toEqual([200, 429]);
    expect(await statuses(harness, 1, '/events?limit=100', usual)).toEqual([200]);
    const unlimited = { 'x-api-key': await create('unlimited', { limit: '0' }) };
    expect(await statuses(harness, 3, '/rpc', unlimited)).toEqual([200, 200, 200]);
  });

  it('believes a forwarded address only from a trusted proxy', async () => {
    const { harness } = await withKeys('sqlite', { anonymousLimit: 1 });
    const from = async (address: string) =>
      (await ask(harness, '/plain', { 'x-forwarded-for': address })).status;
    expect([await from('192.0.2.1'), await from('192.0.2.2')]).toEqual([200, 429]);
    await harness.restart({ api: { trustedProxies: ['127.0.0.1'] } });
    expect([await from('192.0.2.1'), await from('192.0.2.2'), await from('192.0.2.1')]).toEqual([
      200, 200, 429,
    ]);
    expect([
      await from('2001:db8::1'),
      await from('2001:DB8:0:0:5::2'),
      await from('2001:db8:0:1::1'),
    ]).toEqual([200, 429, 200]);
  });
});
