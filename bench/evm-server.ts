import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { blocksOf, keyOf, transfersIn, type Workload } from './transfers.js';

export const EVM_TOKEN = `0x${'11'.repeat(20)}`;
/** Keccak-256 of `Transfer(address,address,uint256)`. */
const TRANSFER = '0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef';
/** Ponder backfills only the blocks that are this far behind the tip. */
const FINAL_AFTER = 200;
const LOGS_PER_ANSWER = 10_000;

const hex = (value: number | bigint): string => `0x${value.toString(16)}`;
const word = (digits: string): string => `0x${digits.padStart(64, '0')}`;
const addressOf = (holder: number): string => keyOf(holder).toString('hex', 0, 20);

/** The JSON of a block, from 1, and of its logs. */
function makeReady(workload: Workload, number: number): { block: Buffer; logs: Buffer; count: number } {
  const place = { blockHash: word(number.toString(16)), blockNumber: hex(number) };
  const transfers = number > 0 ? transfersIn(workload, number - 1) : [];
  const logs = transfers.map(({ from, to, amount, txHash }, index) => ({
    address: EVM_TOKEN,
    topics: [TRANSFER, word(addressOf(from)), word(addressOf(to))],
    data: word(amount.toString(16)),
    logIndex: hex(index),
    transactionHash: `0x${txHash}`,
    transactionIndex: hex(index),
    removed: false,
    ...place,
  }));
  const transactions = transfers.map(({ from, txHash }, index) => ({
    hash: `0x${txHash}`,
    transactionIndex: hex(index),
    from: `0x${addressOf(from)}`,
    to: EVM_TOKEN,
    type: '0x0',
    input: '0x',
    value: '0x0',
    nonce: '0x0',
    gas: '0x0',
    ...place,
  }));
  const block = {
    number: place.blockNumber,
    hash: place.blockHash,
    parentHash: word(Math.max(0, number - 1).toString(16)),
    timestamp: hex(1_790_000_000 + number * 5),
    logsBloom: `0x${(transfers.length > 0 ? 'f' : '0').repeat(512)}`,
    transactions,
    ...Object.fromEntries(['receiptsRoot', 'stateRoot', 'transactionsRoot'].map((name) => [name, word('0')])),
    ...Object.fromEntries(['size', 'gasUsed', 'gasLimit', 'difficulty'].map((name) => [name, '0x0'])),
    miner: EVM_TOKEN,
    extraData: '0x',
  };
  const [blockText, logsText] = [JSON.stringify(block), JSON.stringify(logs).slice(1, -1)];
  return { block: Buffer.from(blockText), logs: Buffer.from(logsText), count: logs.length };
}

interface Request {
  readonly id: number;
  readonly method: string;
  readonly params: [string & { fromBlock: string; toBlock: string }];
}

/** An EVM RPC that only copies ready-made bytes. Like Starwake's, it gives at most 10,000 logs at once. */
export async function serveEvm(workload: Workload): Promise<string> {
  const blocks = Array.from({ length: blocksOf(workload) + FINAL_AFTER }, (_, number) =>
    makeReady(workload, number),
  );

  function answer({ method, params }: Request): (Buffer | string)[] {
    if (method === 'eth_chainId') return ['"result":"0x1"'];
    if (method === 'eth_getBlockByNumber')
      return ['"result":', blocks.at(params[0] === 'latest' ? -1 : Number(params[0]))?.block ?? 'null'];
    if (method !== 'eth_getLogs') return ['"error":{"code":-32601,"message":"method not found"}'];
    const from = Number(params[0].fromBlock);
    const found = blocks.slice(from, Number(params[0].toBlock) + 1).filter(({ count }) => count > 0);
    const fitting = Math.floor(LOGS_PER_ANSWER / (found[0]?.count ?? 1));
    if (found.length <= fitting)
      return ['"result":[', ...found.flatMap(({ logs }, at) => (at > 0 ? [',', logs] : [logs])), ']'];
    const message = `query returned more than 10000 results. Try with this block range [${hex(from)}, ${hex(from + fitting - 1)}].`;
    return [`"error":${JSON.stringify({ code: -32005, message })}`];
  }

  const server = createServer(async (request, response) => {
    const call = (await json(request).catch(() => null)) as Request | null;
    if (!call) return void response.destroy();
    response.writeHead(200, { 'content-type': 'application/json' }).cork();
    for (const part of [`{"jsonrpc":"2.0","id":${call.id},`, ...answer(call), '}']) response.write(part);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
