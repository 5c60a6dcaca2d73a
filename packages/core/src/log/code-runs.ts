import { codeRuns } from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { CodeRun } from '../stellar/source.js';

export async function readRuns(
  store: Store,
  { from, to }: LedgerRange,
  transaction?: Transaction,
): Promise<CodeRun[]> {
  const rows = await store.rows(codeRuns, { ledger: { gte: from, lte: to } }, transaction);
  return rows.map(({ ledger, tx_hash, contract_id, wasm }) => ({
    ledger,
    txHash: tx_hash,
    contractId: contract_id,
    wasm,
  }));
}

/** Runs of unknown code are left out, and are a gap instead. */
export function writeRuns(store: Store, transaction: Transaction, runs: readonly CodeRun[]): Promise<void> {
  const rows = runs.flatMap(({ ledger, txHash, contractId, wasm }) =>
    wasm ? { ledger, tx_hash: txHash, contract_id: contractId, wasm } : [],
  );
  return store.upsert(transaction, codeRuns, rows);
}
