import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { column, definePlugin, table } from '@starwake/core';
import apiKeys from '@starwake/plugin-api-keys';
import mcp from '@starwake/plugin-mcp';
import specs from '@starwake/plugin-specs';
import transactions from '@starwake/plugin-transactions';
import { contract, event, generateChain, type Harness, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';

const secrets = table('secrets', { columns: { id: column.integer() }, primaryKey: ['id'], durable: true });
const orders = table('orders', {
  columns: {
    id: column.integer(),
    kind: column.oneOf('sale', 'refund'),
    paid: column.amount(),
    note: column.text(),
  },
  primaryKey: ['id'],
  relations: {
    secret: { table: secrets, on: { id: 'id' } },
    alike: { table: 'orders', on: { kind: 'kind' } },
  },
});
const shop = definePlugin({
  name: 'shop',
  version: 1,
  tables: { orders, secrets },
  setup: ({ subscribe }) =>
    subscribe({}, ({ value }, { db }) => {
      const id = Number(value);
      db.orders.insert({
        id,
        kind: id % 2 ? 'sale' : 'refund',
        paid: 2n ** 100n + BigInt(id),
        note: 'x'.repeat(20_000),
      });
    }),
});

async function connect(api: Harness, headers = {}) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${await api.url()}/mcp`), { requestInit: { headers } }),
  );
  onTestFinished(() => client.close());
  /** The answer, or the text of a refusal. */
  async function call(name: string, input = {}) {
    const { isError, content } = await client.callTool({ name, arguments: input });
    return isError ? content[0].text : JSON.parse(content[0].text);
  }
  return { client, call };
}

it.each(dialects)('lists, queries and aggregates any public table, on %s', async (dialect) => {
  const api = await testHarness(dialect, { plugins: [mcp, shop] });
  api.chain.emit(...[1, 2, 3, 4, 5].map((id) => event(contract('shop'), ['order'], sc.u32(id))));
  await api.sync();
  const { client, call } = await connect(api);
  const { tools } = await client.listTools();
  expect(tools.filter(({ annotations }) => annotations.readOnlyHint)).toHaveLength(6);

  const listed = await call('list_tables');
  expect(listed).toMatchObject({ indexed_ledger: 1001, has_gaps: false });
  expect(listed.tables.map(({ name }) => name)).toEqual(['events', 'contract_activity', 'orders']);
  expect((await call('list_tables', { tables: ['orders'] })).tables).toMatchObject([
    { primary_key: ['id'], relations: [{ name: 'alike', table: 'orders', many: true }] },
  ]);

  const query = { table: 'orders', where: { kind: 'sale' }, order: ['-paid'], select: ['paid'], limit: 2 };
  const paid = (...ids: bigint[]) => ids.map((id) => ({ paid: String(2n ** 100n + id) }));
  const page = await call('query', { ...query, count: true });
  expect(page).toMatchObject({ data: paid(5n, 3n), total: 3 });
  expect(await call('query', { ...query, after: page.next_cursor })).toEqual({
    data: paid(1n),
    next_cursor: null,
  });
  expect(
    await call('aggregate', { table: 'orders', group_by: ['kind'], measures: ['sum:paid'], limit: 1 }),
  ).toEqual({
    data: [{ kind: 'refund', sum_paid: String(2n ** 101n + 6n) }],
    truncated: true,
  });

  const [stored] = (await api.get('/events')).data;
  expect(await call('get_event', { event_id: stored.event_id })).toEqual(stored);
  expect(await call('get_transaction', { hash: stored.tx_hash.toUpperCase() })).toMatchObject({
    has_all_events: null,
    events: { total: 5 },
  });

  const refusals = [
    ['query', { table: 'secrets' }, /^invalid table: must be one of events, contract_activity, orders$/],
    ['query', { table: 'orders', include: ['secret'] }, /^invalid include/],
    ['query', { table: 'orders', where: { payed: 1 } }, /^invalid where.payed: .*did you mean paid/],
    ['query', { table: 'orders', kind: 'sale' }, /Unrecognized key.*kind/],
    ['query', { table: 'orders', limit: 101 }, /limit/],
    ['query', { table: 'orders', after: 'x' }, /^invalid after/],
    ['query', { table: 'orders', include: ['alike'] }, /over 200000 characters/],
    ['aggregate', { table: 'orders', measures: ['sum:note'] }, /^invalid measures/],
    ['get_event', { event_id: '1' }, /no event/],
    ['get_transaction', { hash: '0'.repeat(64) }, /no transaction/],
    ['get_interface', { contract_id: contract('shop') }, /specs plugin/],
  ] as const;
  for (const [name, input, message] of refusals) expect(await call(name, input)).toMatch(message);
  expect(api.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

it('looks up a transaction and an interface, with a key', async () => {
  const plugins = [mcp, apiKeys({ requireKey: true }), specs, transactions({ tablePrefix: 'own_' })];
  const api = await testHarness('sqlite', { chain: generateChain({ ledgers: 5 }), plugins });
  await api.sync();
  await expect(connect(api)).rejects.toThrow(/missing API key/);
  const headers = { 'X-API-Key': (await api.command('keys create', { name: 'assistant' }))[0] };
  const get = async (path: string) => (await api.fetch(path, { headers })).json();
  const { call } = await connect(api, headers);

  const [{ tx_hash }] = (await get('/tables/events?event_name=transfer')).data;
  const { fee_charged, operations, events } = await get(`/transactions/${tx_hash}`);
  expect(await call('get_transaction', { hash: tx_hash })).toMatchObject({
    fee_charged,
    has_all_events: true,
    operations: { data: operations, next_cursor: null },
    events: { data: events },
  });

  const [spec] = (await get('/tables/contract_specs')).data;
  const { contract_id, version } = spec;
  expect(await call('get_interface', { contract_id })).toMatchObject({ version, interface: spec.interface });
  expect(await call('get_interface', { contract_id: 'C' })).toMatch(/^invalid input.contract_id/);

  const batch = await api.fetch('/mcp', {
    method: 'POST',
    headers,
    body: '[{"jsonrpc":"2.0","id":1,"method":"ping"}]',
  });
  expect(batch.status).toBe(400);
});
