// The usual first indexer: the SDK decodes, knex inserts each row, and a page is one transaction.
// Like Starwake, it builds its indexes at the end.
import { scValToNative, xdr } from '@stellar/stellar-sdk';
import knex, { type Knex } from 'knex';
import type { Site } from './indexer.js';
import { FIRST_LEDGER, type RpcEvent } from './looped-events.js';
import { callRpc } from './page-server.js';
import { timed } from './timing.js';

const PAGE_SIZE = 10_000;
const MOVEMENTS = ['transfer', 'mint', 'burn', 'clawback'];

const decode = (base64: string): unknown => scValToNative(xdr.ScVal.fromXdr(base64, 'base64'));

function toJson(value: unknown): string {
  const text = JSON.stringify(value ?? null, (_, part: unknown) => {
    if (part instanceof Uint8Array) return Buffer.from(part).toString('hex');
    return typeof part === 'bigint' ? part.toString() : part;
  });
  return text.replaceAll('\\u0000', '');
}

async function store(transaction: Knex.Transaction, event: RpcEvent, seq: number): Promise<void> {
  const [topics, value] = [event.topic.map(decode), decode(event.value)];
  const name = typeof topics[0] === 'string' ? topics[0] : null;
  const common = {
    event_id: event.id,
    contract_id: event.contractId,
    ledger: event.ledger,
    ledger_closed_at: event.ledgerClosedAt,
    tx_hash: event.txHash,
    created_at: new Date(),
    seq,
  };
  await transaction('events').insert({
    ...common,
    event_type: event.type,
    topics: JSON.stringify(event.topic),
    decoded_topics: toJson(topics),
    event_name: name,
    value: event.value,
    decoded_value: toJson(value),
    in_successful_call: event.inSuccessfulContractCall,
    paging_token: event.id,
  });

  const fields = (typeof value === 'bigint' ? { amount: value } : value) as Record<string, unknown> | null;
  if (!name || !MOVEMENTS.includes(name) || typeof fields?.amount !== 'bigint') return;
  await transaction('token_transfers').insert({
    ...common,
    from_addr: name === 'mint' ? null : topics[1],
    to_addr: name === 'transfer' ? topics[2] : name === 'mint' ? topics[1] : null,
    amount: fields.amount.toString(),
    amount_numeric: fields.amount.toString(),
    kind: name,
    to_muxed_id: fields.to_muxed_id === undefined ? null : toJson(fields.to_muxed_id),
  });
}

/** Gives events a second. */
export async function ingestRowByRow({
  rpc,
  database,
  indexes,
}: Site & { indexes: string[] }): Promise<number> {
  const db = knex({ client: 'pg', connection: database });
  let count = 0;
  const { seconds } = await timed(async () => {
    let params: object | null = { startLedger: FIRST_LEDGER, pagination: { limit: PAGE_SIZE } };
    while (params) {
      const page: { events: RpcEvent[]; cursor: string } = await callRpc(rpc, 'getEvents', params);
      await db.transaction(async (transaction) => {
        for (const event of page.events) await store(transaction, event, ++count);
      });
      params =
        page.events.length < PAGE_SIZE ? null : { pagination: { cursor: page.cursor, limit: PAGE_SIZE } };
    }
    for (const sql of indexes) await db.raw(sql);
  }).finally(() => db.destroy());
  return count / seconds;
}
