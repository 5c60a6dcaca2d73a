// Simulated transfers of one token, the same for Starwake and for Ponder.

import { createHash } from 'node:crypto';
import { closeTimeOf, eventId, FIRST_LEDGER, type RpcEvent } from './looped-events.js';

export interface Workload {
  readonly transfers: number;
  readonly holders: number;
}

export interface Transfer {
  readonly from: number;
  readonly to: number;
  readonly amount: bigint;
  readonly txHash: string;
}

/** About what a mainnet ledger has. */
export const TRANSFERS_PER_BLOCK = 400;
export const TOKEN = 'CCW67TSZV3SSS2HXMBQ5JFGCKJNXKZM7UQUWUZPUTHXSTZLEO7SJMI75';
/** A prime, so that every holder sends in turn. */
const STRIDE = 7919;

const sha256 = (text: string): Buffer => createHash('sha256').update(text).digest();

export function blocksOf({ transfers }: Workload): number {
  return Math.ceil(transfers / TRANSFERS_PER_BLOCK);
}

export function keyOf(holder: number): Buffer {
  return sha256(`holder ${holder}`);
}

/** Blocks count from 0. The recipient is any holder, with equal chance. */
export function transfersIn({ transfers, holders }: Workload, block: number): Transfer[] {
  const first = block * TRANSFERS_PER_BLOCK;
  return Array.from(
    { length: Math.max(0, Math.min(TRANSFERS_PER_BLOCK, transfers - first)) },
    (_, offset) => {
      const hash = sha256(`transfer ${first + offset}`);
      return {
        from: ((first + offset) * STRIDE) % holders,
        to: hash.readUInt32BE(0) % holders,
        amount: BigInt(hash.readUInt32BE(4)),
        txHash: hash.toString('hex'),
      };
    },
  );
}

/** What both indexers must end with: the holders, the transfers, and the sum of the squares of the balances. */
export function expectedOf(workload: Workload): string {
  const balances = new Map<number, bigint>();
  for (let block = 0; block < blocksOf(workload); block++) {
    for (const { from, to, amount } of transfersIn(workload, block)) {
      balances.set(from, (balances.get(from) ?? 0n) - amount);
      balances.set(to, (balances.get(to) ?? 0n) + amount);
    }
  }
  const squares = [...balances.values()].reduce((sum, balance) => sum + balance * balance, 0n);
  return [balances.size, workload.transfers, squares].join();
}

export function eventsIn(workload: Workload, ledger: number): RpcEvent[] {
  const ledgerClosedAt = new Date(closeTimeOf(ledger) * 1000).toISOString().replace('.000', '');
  const addressOf = (holder: number): string => `AAAAEgAAAAAAAAAA${keyOf(holder).toString('base64')}`;
  return transfersIn(workload, ledger - FIRST_LEDGER).map(({ from, to, amount, txHash }, position) => ({
    id: eventId(ledger, BigInt(position + 1) << 12n, '0000000000'),
    type: 'contract',
    ledger,
    ledgerClosedAt,
    contractId: TOKEN,
    txHash,
    inSuccessfulContractCall: true,
    topic: ['AAAADwAAAAh0cmFuc2Zlcg==', addressOf(from), addressOf(to)],
    value: Buffer.from(`0000000a${amount.toString(16).padStart(32, '0')}`, 'hex').toString('base64'),
  }));
}
