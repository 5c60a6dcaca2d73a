import { readdirSync } from 'node:fs';
import type { ConfiguredPlugin, Plugin } from '@starwake/core';
import { openIndexer, resolveConfig } from '@starwake/core/internal';
import apiKeys from '@starwake/plugin-api-keys';
import webhooks from '@starwake/plugin-webhooks';
import { account, contract, event, type Harness, sc } from '@starwake/testing';
import { type Dialect, dialects, startReceiver, testDatabase, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';

/** Routes that take a body but only read. Any other that is not a GET must be for admins. */
const readOnlyPosts = ['/graphql', '/mcp', '/contracts/:id/call', '/contracts/:id/simulate'];

const token = contract('token');
const encryptionKey = 'the passphrase of this test';
const guarded = Object.values({ ...webhooks.tables, ...apiKeys.tables });

async function builtInPlugins(): Promise<ConfiguredPlugin[]> {
  const overrides: Record<string, object> = {
    'api-keys': { anonymousLimit: 0, bulkLimit: 0, rpcLimit: 0 },
    webhooks: { allowPrivateTargets: true, encryptionKey },
  };
  const plugins: ConfiguredPlugin[] = [];
  const folders = readdirSync(new URL('../../../plugins', import.meta.url), { withFileTypes: true });
  for (const { name } of folders.filter((entry) => entry.isDirectory())) {
    const plugin: Plugin<object> | undefined = (await import(/* @vite-ignore */ `@starwake/plugin-${name}`))
      .default;
    const needsContracts = plugin?.definition.options?.required?.includes('contracts');
    if (plugin) plugins.push(plugin(overrides[name] ?? (needsContracts ? { contracts: [token] } : {})));
  }
  return plugins;
}

/** The plugins' routes as they were declared, hidden ones included, and the host's own from OpenAPI. */
async function routesOf(harness: Harness, database: string, plugins: ConfiguredPlugin[]) {
  const log = { debug() {}, info() {}, warn() {}, error() {}, child: () => log };
  const config = await resolveConfig({ database, plugins, contracts: 'all' }, { folder: process.cwd() });
  const indexer = await openIndexer(config, { log, roles: [] });
  await indexer.close();
  const routes = new Map<string, { method: string; path: string; admin: boolean }>();
  const add = (method: string, path: string, admin: boolean) =>
    routes.set(`${method} ${path}`, { method, path, admin });
  for (const [path, methods] of Object.entries<object>((await harness.get('/openapi.json')).paths))
    for (const method of Object.keys(methods))
      add(method.toUpperCase(), path.replace(/{(\w+)}/g, ':$1'), false);
  for (const { method, path, options } of indexer.routes.flatMap((plugin) => plugin.routes))
    add(method, path, options.access === 'admin');
  return [...routes.values()];
}

/** Of a stream, only the status and its first piece. */
async function send(harness: Harness, method: string, path: string, key?: string, body?: object) {
  const headers = { 'content-type': 'application/json', ...(key && { 'x-api-key': key }) };
  const response = await harness.fetch(path, {
    method,
    headers,
    redirect: 'manual',
    body: method === 'GET' ? undefined : JSON.stringify(body),
  });
  const head = JSON.stringify([...response.headers]);
  if (!head.includes('text/event-stream'))
    return { status: response.status, head, text: await response.text() };
  const reader = response.body!.getReader();
  const text = Buffer.from((await reader.read()).value ?? []).toString();
  await reader.cancel();
  return { status: response.status, head, text };
}

async function setUp(dialect: Dialect) {
  const plugins = await builtInPlugins();
  const database = await testDatabase(dialect);
  const harness = await testHarness(dialect, { database, plugins });
  await harness.sync();
  const create = async (name: string, admin: boolean) =>
    (await harness.command('keys create', { name }, { admin, limit: '0' }))[0]!;
  const keys = {
    admin: await create('a', true),
    reader: await create('b', false),
    revoked: await create('c', true),
  };
  await harness.command('keys revoke', { key: 'c' });
  const url = `${(await startReceiver()).url}/a-secret-path`;
  const hook = JSON.parse((await send(harness, 'POST', '/webhooks', keys.admin, { url })).text);
  harness.chain.emit(event(token, ['transfer', account('alice'), account('bob')], sc.i128(5)));
  await harness.sync();

  const secrets: string[] = [
    ...[hook.secret, hook.standard_secret, 'a-secret-path', encryptionKey, ...Object.values(keys)],
    ...(await harness.rows(apiKeys.tables.keys)).map(({ key_hash }) => key_hash),
    ...(await harness.rows(webhooks.tables.subscriptions)).map(({ encrypted_secret }) => encrypted_secret),
  ];
  const leaks = (answer: object) => secrets.filter((secret) => JSON.stringify(answer).includes(secret));
  // The search does find a secret where there is one.
  expect(leaks(hook)).toContain(hook.secret);
  expect(leaks(await send(harness, 'GET', '/webhooks', keys.admin))).toEqual([]);
  return { harness, database, plugins, keys, hook, url, leaks };
}

describe.each(dialects)('access to every built-in plugin, on %s', (dialect) => {
  it('lets no route change anything or show a secret without an admin key', async () => {
    const { harness, database, plugins, keys, hook, url, leaks } = await setUp(dialect);
    const routes = await routesOf(harness, database, plugins);
    expect(routes.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['/tables/:name', '/stream/tables/:name', '/webhooks/:id/redrive', '/metrics']),
    );
    const writers = routes.filter(({ method, path }) => method !== 'GET' && !readOnlyPosts.includes(path));
    expect(writers.filter(({ admin }) => !admin)).toEqual([]);

    const tables = plugins.flatMap(({ definition }) => Object.values(definition.tables ?? {}));
    const contents = () => Promise.all(tables.map((table) => harness.rows(table)));
    const before = await contents();
    const body = { url, active: false, function: 'name', query: '{ __typename }' };
    async function walk(key?: string) {
      for (const { method, path, admin } of routes) {
        const values = path.includes('tables') ? guarded.map(({ name }) => name) : [hook.id, token, '1'];
        for (const filled of new Set(values.map((value) => path.replace(/[:*]\w+/g, value)))) {
          const answer = await send(harness, method, filled, key, body);
          expect(leaks(answer), `${method} ${filled}`).toEqual([]);
          if (admin) expect([401, 403], `${method} ${filled}`).toContain(answer.status);
          if (path.includes('tables/:')) expect([401, 404], filled).toContain(answer.status);
        }
      }
    }
    for (const key of [undefined, keys.reader, keys.revoked]) await walk(key);
    expect(await contents()).toEqual(before);

    // With no plugin to vouch for it, even an admin key opens nothing.
    await harness.restart({ plugins: plugins.filter(({ definition }) => definition.name !== 'api-keys') });
    await walk(keys.admin);
    expect(await contents()).toEqual(before);
  });

  it('keeps private tables out of /tables and GraphQL, which has no mutations', async () => {
    const { harness, plugins, keys, leaks } = await setUp(dialect);
    const privateNames = /api_?keys?|webhook|secret/i;
    const listed = JSON.stringify(await harness.get('/tables'));
    expect(listed).toContain('token_transfers');
    expect(listed).not.toMatch(privateNames);
    if (!plugins.some(({ definition }) => definition.name === 'graphql')) return;

    const graphql = async (query: string) =>
      JSON.parse((await send(harness, 'POST', '/graphql', keys.reader, { query })).text);
    const { data } = await graphql('{ __schema { mutationType { name } types { name fields { name } } } }');
    expect(data.__schema.mutationType).toBeNull();
    expect(JSON.stringify(data)).toMatch(/token_?transfers/i);
    expect(JSON.stringify(data)).not.toMatch(privateNames);
    for (const field of ['apiKeys', 'webhookSubscriptions', 'webhookDeliveries']) {
      const answer = await graphql(`{ ${field} { __typename } }`);
      expect(answer.errors[0].message).toContain(field);
      expect(leaks(answer)).toEqual([]);
    }
  });
});
