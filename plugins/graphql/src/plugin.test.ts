import { column, definePlugin, HttpError, table } from '@starwake/core';
import graphql from '@starwake/plugin-graphql';
import sep41 from '@starwake/plugin-sep41';
import { event, type Harness, sc } from '@starwake/testing';
import { dialects, openStream, prerequisites, testHarness } from '@starwake/testing/vitest';
import { getIntrospectionQuery } from 'graphql';
import { chromium } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { alice, bob, carol, jar, otherJar, tip, tips } from '../test/tips.js';

async function ask(api: Harness, query: string, variables?: object) {
  return (await api.fetch('/graphql', { method: 'POST', body: JSON.stringify({ query, variables }) })).json();
}

const refusalOf = async (api: Harness, query: string) => (await ask(api, query)).errors?.[0].message;

describe.each(dialects)('GraphQL on %s', (dialect) => {
  it("filters, orders and pages a third party's table, with exact amounts", async () => {
    const api = await testHarness(dialect, { plugins: [graphql, tips] });
    api.chain.emit(tip(alice, 2n ** 100n), tip(bob, 2n ** 100n + 1n), tip(carol, 1n));
    await api.sync();
    const query = `query ($after: String) {
      tippers(where: { total: { gte: ${2n ** 100n} }, rank: { isNull: false } }, orderBy: total_DESC, first: 1, after: $after) {
        nodes { address total lastTipAt lastTopics } pageInfo { hasNextPage endCursor } } }`;
    const { nodes, pageInfo } = (await ask(api, query)).data.tippers;
    expect(nodes).toEqual([
      {
        address: bob,
        total: String(2n ** 100n + 1n),
        lastTipAt: '2026-01-01T00:00:05Z',
        lastTopics: ['tip', bob],
      },
    ]);
    expect((await ask(api, query, { after: pageInfo.endCursor })).data.tippers).toMatchObject({
      nodes: [{ address: alice }],
      pageInfo: { hasNextPage: false },
    });

    const schema = JSON.stringify((await ask(api, getIntrospectionQuery())).data);
    expect(schema).toContain('TippersFilter');
    expect(schema).not.toMatch(/tipSecrets/i);
    const refusals = {
      'orderBy: total_ASC, after: "nonsense"': /invalid after/,
      'where: { total: { eq: 1.5 } }': /Amount must be/,
      'where: { address: { gt: "\\u0000" } }': /invalid where.address.gt: must be text without NUL/,
      'where: { lastTipAt: { gt: "2026-02-30T00:00:00Z" } }': /DateTime must be/,
      'orderBy: [tips_ASC, tips_DESC]': /each once/,
    };
    for (const [args, message] of Object.entries(refusals))
      expect(await refusalOf(api, `{ tippers(${args}) { nodes { tips } } }`)).toMatch(message);
    expect(await refusalOf(api, '{ transfers { nodes { amount } } }')).toMatch(/needs the sep41 plugin/);

    await api.database.transaction((transaction) => transaction.schema.dropTable('tippers'));
    expect(await refusalOf(api, '{ tippers { nodes { tips } } }')).toBe('internal error');
  });

  it("serves Lumenqraph's contracts, events and transfers, with the cursors of REST", async () => {
    const api = await testHarness(dialect, { plugins: [graphql, sep41] });
    api.chain.emit(
      event(jar, ['transfer', alice, bob], sc.i128(5)),
      tip(alice, 1n),
      tip(bob, 2n),
      tip(bob, 3n, otherJar),
    );
    await api.sync();
    const { data } = await ask(
      api,
      `query ($id: String!) {
        contracts { contractId eventCount firstSeenLedger lastSeenLedger }
        events(contractId: $id, eventName: "tip", first: 1) {
          edges { cursor node { eventId contractId ledger ledgerClosedAt eventType eventName decodedTopics decodedValue enriched txHash inSuccessfulCall } }
          pageInfo { hasNextPage endCursor } }
        transfers(contractId: null) { edges { node { eventId contractId fromAddr toAddr amount ledger ledgerClosedAt } } } }`,
      { id: jar },
    );
    expect(data.contracts[0]).toEqual({
      contractId: jar,
      eventCount: 3,
      firstSeenLedger: 1001,
      lastSeenLedger: 1001,
    });
    const { next_cursor } = await api.get(`/contracts/${jar}/events?event_name=tip&limit=1`);
    expect(data.events).toMatchObject({
      edges: [
        { cursor: next_cursor, node: { decodedTopics: ['tip', bob], decodedValue: '2', enriched: null } },
      ],
      pageInfo: { hasNextPage: true, endCursor: next_cursor },
    });
    expect(data.transfers.edges).toMatchObject([{ node: { fromAddr: alice, toAddr: bob, amount: '5' } }]);
  });

  it('pushes rows to a subscription, resumes it, and resets it after a rebuild', async () => {
    const api = await testHarness(dialect, { plugins: [graphql, tips] });
    const commit = (amount: bigint) => (api.chain.emit(tip(alice, amount), tip(bob, 1n)), api.sync());
    const subscribe = async (after?: string) => {
      const query = `subscription ($after: String) {
        tippers(where: { address: { eq: "${alice}" } }, after: $after) { cursor reset row { total } } }`;
      const init = { method: 'POST', headers: { Accept: 'text/event-stream' } };
      const stream = await openStream(`${await api.url()}/graphql`, {
        ...init,
        body: JSON.stringify({ query, variables: { after } }),
      });
      const changes = () => stream.named('next').map(({ data }) => data.data.tippers);
      return {
        ...stream,
        changes,
        news: () => changes().flatMap(({ row, reset }) => row?.total ?? reset ?? []),
      };
    };
    await commit(1n);
    const first = await subscribe();
    await commit(2n);
    await expect.poll(first.news).toEqual(['3']);
    first.close();
    await commit(4n);
    const second = await subscribe(first.changes().at(-1).cursor);
    await expect.poll(second.news).toEqual(['7']);
    await api.rebuild('tips');
    await expect.poll(second.news).toEqual(['7', 'replaced']);
    second.close();
    await expect.poll(async () => (await api.fetch('/metrics')).text()).toContain('starwake_open_streams 0');
    expect(api.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });
});

describe('GraphQL', () => {
  it('gives as many rows as `first` asks for, or refuses it by name', async () => {
    const api = await testHarness('sqlite', { plugins: [graphql] });
    api.chain.emit(...Array.from({ length: 1001 }, () => event(jar, ['ping'])));
    await api.sync();
    const page = (first: number) => `{ events(first: ${first}) { nodes { ledger } } }`;
    expect((await ask(api, page(1000))).data.events.nodes).toHaveLength(1000);
    for (const first of [0, 1001]) expect(await refusalOf(api, page(first))).toMatch(/^invalid first: /);
    expect(await refusalOf(api, '{ contracts(limit: 1001) { eventCount } }')).toMatch(/^invalid limit: /);
  });

  it('refuses queries that are too deep or cost too much', async () => {
    const api = await testHarness('sqlite', { plugins: [graphql({ maxDepth: 3 })] });
    const times = (count: number, text: (n: number) => string) =>
      Array.from({ length: count }, (_, n) => text(n)).join(' ');
    expect(await refusalOf(api, '{ events { nodes { ledger } } }')).toBeUndefined();
    expect(await refusalOf(api, '{ events { edges { node { ledger } } } }')).toMatch(/3 levels deep/);
    expect(await refusalOf(api, `{ ${times(100, (n) => `a${n}: contracts { eventCount }`)} }`)).toMatch(
      /costs more/,
    );

    const wide = `query ($n: Int) { events(first: $n) { nodes { ${times(60, (n) => `a${n}: ledger`)} } } }`;
    expect((await ask(api, wide, { n: 20 })).errors).toBeUndefined();
    expect((await ask(api, wide, { n: 200 })).errors[0].extensions.code).toBe('too_costly');

    const doubling = (type: string) =>
      `${times(40, (n) => `fragment f${n} on ${type} { ...f${n + 1} ...f${n + 1} }`)} fragment f40 on ${type} { __typename }`;
    expect(await refusalOf(api, `{ events { ...f0 } } ${doubling('EventConnection')}`)).toMatch(/costs more/);
    expect(await refusalOf(api, `{ __schema { ...f0 } } ${doubling('__Schema')}`)).toMatch(/costs more/);
    expect(await refusalOf(api, '{ __schema { a: types { name } } }')).toMatch(/aliases/);
    expect(await refusalOf(api, '{ ...a } fragment a on Query { ...a }')).toMatch(/within itself/);
  });

  it('is behind the middleware of other plugins, and can hide its schema', async () => {
    const gate = definePlugin({
      name: 'gate',
      version: 1,
      setup: ({ routes }) =>
        routes.use(({ method }) => {
          if (method === 'POST') throw new HttpError(429, 'rate_limited', 'slow down');
        }),
    });
    const api = await testHarness('sqlite', { plugins: [graphql({ introspection: false }), gate] });
    expect(await refusalOf(api, '{ __typename }')).toBe('slow down');
    expect(await api.get('/graphql?query={contracts{contractId}}')).toEqual({ data: { contracts: [] } });
    expect(await (await api.fetch('/graphql?query={__schema{types{name}}}')).text()).toContain('disabled');
    expect((await api.fetch('/graphql', { headers: { Accept: 'text/html' } })).status).toBe(404);
  });

  it('finds other names for tables and columns that spell alike', async () => {
    const shape = { columns: { a_1: column.text(), a1: column.text() }, primaryKey: ['a1'] } as const;
    const tables = { one: table('transfers', shape), other: table('event', shape) };
    const api = await testHarness('sqlite', {
      plugins: [graphql, definePlugin({ name: 'alike', version: 1, tables, setup() {} })],
    });
    expect(await ask(api, '{ transfersRows { nodes { a1 a1_ } } event { nodes { a1 } } }')).toEqual({
      data: { transfersRows: { nodes: [] }, event: { nodes: [] } },
    });
  });

  it.runIf(prerequisites.chromium)(
    'runs a query in GraphiQL with no outside asset (needs Chromium)',
    async () => {
      const api = await testHarness('sqlite', { plugins: [graphql] });
      api.chain.emit(tip(alice, 7654321n));
      await api.sync();
      const url = await api.url();
      const browser = await chromium.launch({ executablePath: prerequisites.chromium });
      onTestFinished(() => browser.close());
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      const outside: string[] = [];
      await page.route(
        ({ href }) => href.startsWith('http') && !href.startsWith(url),
        (route) => (outside.push(route.request().url()), route.abort()),
      );
      page.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && outside.push(message.text()),
      );
      await page.goto(`${url}/graphql`);
      await page.getByText('decodedValue').first().waitFor();
      await page.click('.graphiql-execute-button');
      await page.getByText('7654321').first().waitFor();
      expect(outside).toEqual([]);
    },
  );
});
