import { once } from 'node:events';
import { request } from 'node:http';
import apiKeys from '@starwake/plugin-api-keys';
import checkmate from '@starwake/plugin-checkmate';
import graphql from '@starwake/plugin-graphql';
import { event, type Harness, sc, SimulatedChain } from '@starwake/testing';
import { dialects, openStream, testDatabase, testHarness } from '@starwake/testing/vitest';
import { createClient } from 'graphql-ws';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { begin, escrow, play } from '../../../plugins/checkmate/test/support.js';
import { impatientApi } from './support/impatient.js';
import { alice, bob, jar, tip, tipsPlugin } from './support/tips.js';

/** Rejects with the status and body of a refused handshake. */
async function connect(url: string, protocols: string[] = [], options = {}) {
  const socket = new WebSocket(url, protocols, options);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on('message', (text) => messages.push(JSON.parse(String(text))));
  const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve(`${code} ${reason}`)));
  await new Promise((resolve, reject) => {
    socket.on('open', resolve).on('error', reject);
    socket.on('unexpected-response', async (_, answer) =>
      reject(new Error(`${answer.statusCode} ${await answer.toArray()}`)),
    );
  });
  return {
    socket,
    messages,
    closed,
    named: (name: string) => messages.filter(({ event }) => event === name),
  };
}

async function graphqlClient(api: Harness, connectionParams?: Record<string, unknown>) {
  const client = createClient({
    url: `${await api.url()}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams,
    retryAttempts: 0,
    lazyCloseTimeout: 10_000,
  });
  onTestFinished(() => client.terminate());
  const ask = async (query: string, variables?) => (await client.iterate({ query, variables }).next()).value;
  return { client, ask };
}

const openStreams = async (url: string) =>
  Number(/^starwake_open_streams (\d+)/m.exec(await (await fetch(`${url}/metrics`)).text())[1]);
const errorsIn = (api: Harness) => api.logs.filter(({ level }) => level === 'error');

describe.each(dialects)('sockets on %s', (dialect) => {
  it('carry the messages of server-sent events, resume, and close when the server stops', async () => {
    const api = await testHarness(dialect, {
      database: await testDatabase(dialect),
      plugins: [tipsPlugin()],
    });
    await api.sync();
    const url = await api.url();
    const paths = [`/stream/events?topic1=${alice}`, '/stream/tables/tippers?total.lt=5'];
    const sockets = await Promise.all(paths.map((path) => connect(url + path)));
    const streams = await Promise.all(paths.map((path) => openStream(url + path)));
    const [events, rows] = sockets;
    api.chain.emit(tip(alice, 2n), tip(bob, 30n));
    await api.sync();
    await expect.poll(() => rows.named('row')).toMatchObject([{ data: { address: alice, total: '2' } }]);
    await expect.poll(() => streams[1].named('row')).toHaveLength(1);
    api.chain.emit(tip(alice, 7n));
    await api.sync();
    await expect.poll(() => rows.named('remove').at(-1)?.data).toEqual({ address: alice });
    await expect.poll(() => events.named('event').map(({ data }) => data.decoded_value)).toEqual(['2', '7']);
    for (const [at, name] of [
      [0, 'event'],
      [1, 'row'],
      [1, 'remove'],
    ] as const)
      await expect.poll(() => streams[at].named(name)).toEqual(sockets[at].named(name));

    const resumed = await connect(`${url}${paths[0]}&after=${events.named('event')[0].id}`);
    await expect.poll(() => resumed.named('event')).toEqual(events.named('event').slice(1));
    await api.rebuild('tips');
    await expect.poll(() => rows.named('reset')).toMatchObject([{ data: { reason: 'replaced' } }]);
    await api.restart();
    expect(await events.closed).toMatch(/^1001 /);
    expect(errorsIn(api)).toEqual([]);
  });

  it('run GraphQL queries and subscriptions side by side', async () => {
    const api = await testHarness(dialect, { plugins: [graphql, tipsPlugin()] });
    await api.sync();
    const { client, ask } = await graphqlClient(api);
    const tippers = client.iterate({
      query: 'subscription { tippers(where: { total: { gt: "2" } }) { row { total } } }',
    });
    expect((await tippers.next()).value).toEqual({ data: { tippers: { row: null } } });
    api.chain.emit(tip(alice, 2n ** 100n), tip(bob, 1n));
    await api.sync();
    expect((await tippers.next()).value.data.tippers.row).toEqual({ total: String(2n ** 100n) });
    expect(await ask('query ($n: Int) { tippers(first: $n) { totalCount } }', { n: 1 })).toEqual({
      data: { tippers: { totalCount: 2 } },
    });
    expect(await openStreams(await api.url())).toBe(2);
    await tippers.return();
    await expect.poll(async () => openStreams(await api.url())).toBe(1);
    expect(errorsIn(api)).toEqual([]);
  });
});

it('refuses a handshake as it would a request, and pages of other origins', async () => {
  const api = await testHarness('sqlite', {
    plugins: [graphql, tipsPlugin()],
    api: { cors: ['https://app.example'], maxStreams: 3 },
  });
  const url = await api.url();
  const refusals = {
    '/stream/events?contract=x': /^400 .*invalid contract/,
    '/stream/events?after=nonsense': /^400 .*invalid after/,
    '/stream/tables/tip_secrets': /^404 /,
    '/tables/tippers?format=csv': /^400 .*takes no WebSocket/,
    '/graphql': /^400 .*must include graphql-transport-ws/,
    '/nowhere': /^404 /,
  };
  for (const [path, refusal] of Object.entries(refusals))
    await expect(connect(url + path), path).rejects.toThrow(refusal);
  const from = (origin?: string) => connect(`${url}/stream/events`, [], { origin });
  for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1'])
    await expect(from(origin)).rejects.toThrow(/^403 .*api\.cors/);
  const [first] = await Promise.all([from('https://app.example'), from(url), from()]);
  await expect(from()).rejects.toThrow(/^503 .*too_many_streams/);
  first.socket.send(Buffer.alloc(300_000));
  expect(await first.closed).toMatch(/^1009/);
  await expect.poll(() => openStreams(url)).toBe(2);
  expect(errorsIn(api)).toEqual([]);
});

it('reads the body of a request that offers to upgrade to HTTP/2', async () => {
  const api = await testHarness('sqlite', { plugins: [graphql] });
  const headers = { Connection: 'Upgrade', Upgrade: 'h2c' };
  const [answer] = await once(
    request(`${await api.url()}/graphql`, { method: 'POST', headers }).end('{"query": "{ __typename }"}'),
    'response',
  );
  expect(String(await answer.toArray())).toBe('{"data":{"__typename":"Query"}}');
});

it('holds each GraphQL operation on a socket to the limits of a request', async () => {
  const api = await testHarness('sqlite', { plugins: [graphql, tipsPlugin()] });
  await api.sync();
  const { client, ask } = await graphqlClient(api);
  const cases = [
    ['{', /^Syntax Error/],
    ['{ nothing }', /^Cannot query field/],
    [
      '{ tippers(first: 1000) { nodes { a: tips b: tips c: tips d: tips e: tips f: tips g: tips h: tips i: tips j: tips } } }',
      /maxCost/,
    ],
    ['subscription { tippers(after: "nonsense") { cursor } }', /^invalid after/],
    [`{ __typename }${' '.repeat(40_000)}`, /^invalid query: must have at most/],
    ['{ __typename }', /^invalid variables.n: is too large/, { n: 2 ** 60 }],
  ] as const;
  for (const [query, message, variables] of cases)
    await expect(ask(query, variables), query.slice(0, 40)).rejects.toMatchObject([
      { message: expect.stringMatching(message) },
    ]);

  const subscriptions = Array.from({ length: 100 }, () =>
    client.iterate({ query: 'subscription { tippers { cursor } }' }),
  );
  await Promise.all(subscriptions.map((each) => each.next()));
  await expect(ask('{ __typename }')).rejects.toMatchObject([
    { extensions: { code: 'too_many_operations' } },
  ]);
  client.terminate();
  await client.dispose();
  const raw = await connect(`${await api.url()}/graphql`, ['graphql-transport-ws']);
  raw.socket.send('not JSON');
  expect(await raw.closed).toMatch(/^4400 /);
  await expect.poll(async () => openStreams(await api.url())).toBe(0);
  expect(errorsIn(api)).toEqual([]);
});

it('needs a key on a socket too, counts each operation, and closes when the key is revoked', async () => {
  const api = await testHarness('sqlite', { plugins: [apiKeys({ requireKey: true }), graphql] });
  await api.sync();
  const url = await api.url();
  const [key] = await api.command('keys create', { name: 'app' });
  const [scarce] = await api.command('keys create', { name: 'scarce' }, { limit: '3' });

  await expect(connect(`${url}/stream/events`)).rejects.toThrow(/^401 /);
  await expect(connect(`${url}/stream/events`, ['bearer', 'wrong'])).rejects.toThrow(
    /^401 .*invalid API key/,
  );
  const sockets = [
    await connect(`${url}/stream/events`, ['bearer', key]),
    await connect(`${url}/stream/events`, [], { headers: { 'X-API-Key': key } }),
  ];
  expect(sockets[0].socket.protocol).toBe('bearer');

  for (const params of [undefined, { 'x-api-key': 'wrong' }])
    await expect((await graphqlClient(api, params)).ask('{ __typename }')).rejects.toMatchObject({
      code: 4401,
    });
  const limited = await graphqlClient(api, { headers: { Authorization: `Bearer ${scarce}` } });
  // The limit starts afresh each minute, which may begin amid these.
  const answers = await Promise.allSettled(Array.from({ length: 8 }, () => limited.ask('{ __typename }')));
  expect(answers[0]).toMatchObject({ value: { data: { __typename: 'Query' } } });
  expect(answers).toContainEqual({
    status: 'rejected',
    reason: [expect.objectContaining({ extensions: { code: 'rate_limited' } })],
  });

  const events = (await graphqlClient(api, { 'X-API-Key': key })).client.iterate({
    query: 'subscription { events { cursor } }',
  });
  await events.next();
  const ended = events.next().catch((closing) => closing.code);
  await api.command('keys revoke', { key });
  expect(await ended).toBe(1001);
  for (const { closed } of sockets) expect(await closed).toMatch(/^1001 /);
  expect(errorsIn(api)).toEqual([]);
});

it('drops a client that stops reading', async () => {
  const database = await testDatabase('sqlite');
  const writer = await testHarness('sqlite', { database });
  writer.chain.emit(...Array.from({ length: 300 }, () => event(jar, ['big'], sc.string('x'.repeat(30_000)))));
  await writer.sync();
  const api = await impatientApi(database);

  const { socket, named, closed } = await connect(`${api.url}/stream/events?after=0`);
  socket.pause();
  await expect.poll(() => openStreams(api.url)).toBe(0);
  socket.resume();
  expect(await closed).toMatch(/^1006/);
  expect(named('event').length).toBeLessThan(300);
});

it("pushes Checkmate's events as its /events lists them", async () => {
  const chain = new SimulatedChain();
  const api = await testHarness('sqlite', {
    chain,
    plugins: [checkmate({ contracts: [escrow], mount: '/' })],
  });
  const [first] = [begin(chain, 0), begin(chain, 1)];
  await api.sync();
  const url = await api.url();
  await expect(connect(`${url}/ws?status=won`)).rejects.toThrow(/^400 {"success":false.*invalid status/);
  const [all, done] = [
    await connect(`${url}/ws?match_id=0&after=0`),
    await connect(`${url}/ws?status=completed`),
  ];
  play(chain, first.complete('Player1'));
  await api.sync();
  const { data: listed } = await api.get('/events/0');
  await expect.poll(() => all.named('event').map(({ data }) => data)).toEqual(listed);
  await expect.poll(() => done.named('event')).toMatchObject([{ data: { match_id: 0, winner: 'player1' } }]);
});
