import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {
  describeRecorded,
  dialects,
  recordedLines,
  recordedPath,
  testDatabase,
  testFolder,
} from '@starwake/testing/vitest';
import { createClient } from 'graphql-ws';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { starwakeBin, startCli } from '../../support/cli.js';
import { commandOutput, runCommand } from '../../support/in-process.js';
import { linkModules, run, tsc } from '../../support/packages.js';

const USDC = 'CCW67TSZV3SSS2HXMBQ5JFGCKJNXKZM7UQUWUZPUTHXSTZLEO7SJMI75';
const plugins = ['--contract', USDC, '--plugin', 'sep41,transactions,graphql'];
const sum = (rows) => String(rows.reduce((total, { amount }) => total + BigInt(amount), 0n));

/** USDC's transfers in the recorded files, the largest first. */
function recordedTransfers() {
  const events = new Map(recordedLines('mainnet-events.jsonl.gz').map((event) => [event.id, event]));
  const transactions = new Map(
    recordedLines('mainnet-transactions.jsonl.gz').map((each) => [each.tx_hash, each]),
  );
  return recordedLines('mainnet-transfers.jsonl.gz')
    .filter(({ contract_id, kind }) => contract_id === USDC && kind === 'transfer')
    .map((transfer) => {
      const { txHash, ledgerClosedAt } = events.get(transfer.event_id);
      return {
        ...transfer,
        minute: `${ledgerClosedAt.slice(0, 16)}:00Z`,
        transaction: transactions.get(txHash),
      };
    })
    .sort((a, b) => Number(BigInt(b.amount) - BigInt(a.amount)) || b.event_id.localeCompare(a.event_id));
}

function exampleFolder(): string {
  const cwd = testFolder();
  linkModules(cwd);
  cpSync(new URL('../../../examples/client/app.ts', import.meta.url), join(cwd, 'app.ts'));
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  return cwd;
}

describeRecorded('real clients of a process that serves the recorded mainnet ledgers', () => {
  it.each(dialects)("get USDC's largest transfers and its volume by minute, on %s", async (dialect) => {
    const flags = [...plugins, '--database', await testDatabase(dialect)];
    await commandOutput(['sync', '--network', 'mainnet', '--lake', recordedPath('mainnet-lake'), ...flags]);
    const service = startCli(['serve', '--port', 0, ...flags, '--plugin', 'mcp']);
    const transfers = recordedTransfers();
    const minutes = [...new Set(transfers.map(({ minute }) => minute))].sort();
    expect(minutes.length).toBeGreaterThan(1);
    const volumes = minutes.map((start) => ({
      ledger_closed_at: start,
      sum_amount: sum(transfers.filter(({ minute }) => minute === start)),
    }));
    const url = await service.url();

    expect(
      await service.get(
        `/tables/token_transfers/aggregate?contract_id=${USDC}&kind=transfer&group_by=ledger_closed_at:minute&measures=sum:amount`,
      ),
    ).toEqual({ data: volumes });

    const where = `where: { contractId: { eq: "${USDC}" }, kind: { eq: transfer } }`;
    const query = `{
      tokenTransfers(${where}, orderBy: amount_DESC, first: 10) {
        totalCount nodes { eventId amount token { symbol decimals } transaction { sourceAccount feeCharged } } }
      tokenTransfersAggregate(${where}) { nodes { sum { amount } } } }`;
    const nodes = transfers.slice(0, 10).map(({ event_id, amount, transaction }) => ({
      eventId: event_id,
      amount,
      token: { symbol: 'USDC', decimals: 7 },
      transaction: { sourceAccount: transaction.source_account, feeCharged: String(transaction.fee_charged) },
    }));
    const data = {
      tokenTransfers: { totalCount: transfers.length, nodes },
      tokenTransfersAggregate: { nodes: [{ sum: { amount: sum(transfers) } }] },
    };
    expect(await service.get(`/graphql?${new URLSearchParams({ query })}`)).toEqual({ data });

    const socket = createClient({ url: `${url}/graphql`, webSocketImpl: WebSocket });
    expect((await socket.iterate({ query }).next()).value).toEqual({ data });
    const streamed = [];
    for await (const { data } of socket.iterate({
      query: `subscription { tokenTransfers(${where}, after: "0") { row { amount } } }`,
    })) {
      if (data.tokenTransfers.row && streamed.push(data.tokenTransfers.row) === transfers.length) break;
    }
    expect(sum(streamed)).toBe(sum(transfers));
    await socket.dispose();

    for (const transport of [
      new StreamableHTTPClientTransport(new URL(`${url}/mcp`)),
      new StdioClientTransport({
        command: process.execPath,
        args: [starwakeBin, 'mcp', ...flags],
        cwd: testFolder(),
      }),
    ]) {
      const client = new Client({ name: 'test', version: '1' });
      await client.connect(transport);
      onTestFinished(() => client.close());
      const { content } = await client.callTool({
        name: 'aggregate',
        arguments: {
          table: 'token_transfers',
          where: { contract_id: USDC, kind: 'transfer' },
          group_by: ['ledger_closed_at:minute'],
          measures: ['sum:amount'],
        },
      });
      expect(JSON.parse(content[0].text)).toEqual({ data: volumes });
    }

    const cwd = exampleFolder();
    await commandOutput(['codegen', '--client', url], { cwd });
    await commandOutput(['codegen', '--client', ...flags, '--plugin', 'mcp', '--out', 'offline.ts'], { cwd });
    expect(readFileSync(join(cwd, 'api.gen.ts'), 'utf8')).toBe(readFileSync(join(cwd, 'offline.ts'), 'utf8'));
    expect((await run(cwd, 'jiti', 'app.ts', url)).split('\n')[0]).toBe(
      `${transfers[0].amount} of USDC, whose last day's volume is ${sum(transfers)}`,
    );
    expect(await service.stop()).toMatchObject({ code: 0 });
  });
});

it('writes client types that accept the example, and refuse mistakes', async () => {
  const cwd = exampleFolder();
  cpSync(new URL('fixtures/client-types.ts', import.meta.url), join(cwd, 'client-types.ts'));
  await commandOutput(
    ['codegen', '--client', '--contract', USDC, '--plugin', 'sep41,checkmate,iln,webhooks,graphql'],
    { cwd },
  );
  expect(existsSync(join(cwd, 'starwake.db'))).toBe(false);
  const strict = [
    '--strict',
    '--noEmit',
    '--skipLibCheck',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--types',
    'node',
  ];
  expect(await run(cwd, process.execPath, tsc, ...strict, 'app.ts', 'client-types.ts')).toBe('');
});

it('says what is wrong when there is no API, no database, or a file of your own', async () => {
  const cwd = exampleFolder();
  const server = createServer(({ url }, response) => {
    if (url.startsWith('/page')) response.end('<html>');
    else response.writeHead(200, { 'Content-Length': 100 }).write('{', () => response.socket.end());
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${server.address().port}`;
  const failures = [
    [['codegen', '--client', `${address}/page`], /could not be read: it is no OpenAPI document/],
    [['codegen', '--client', `${address}/broken`], /could not be read: other side closed/],
    [['codegen', '--client', '--out', 'app.ts'], /not written by codegen/],
    [['codegen', '--client', 'not a url'], /could not be read.*address of a running Starwake/],
    [['mcp', '--database', 'mistyped.db'], /mistyped\.db/],
  ] as const;
  for (const [args, message] of failures)
    expect(await runCommand(args, { cwd })).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  expect(existsSync(join(cwd, 'mistyped.db'))).toBe(false);
});
