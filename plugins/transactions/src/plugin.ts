import {
  contractsOption,
  definePlugin,
  type HandlerContext,
  type LedgerTransaction,
  toJson,
} from '@starwake/core';
import { operationColumns, snakeCase } from './operations.js';
import { addRoutes } from './routes.js';
import { tables } from './tables.js';
import { views } from './explorer.js';

function record(transaction: LedgerTransaction, { db }: HandlerContext<typeof tables>): void {
  const { hash: tx_hash, ledger, closedAt: ledger_closed_at, successful } = transaction;
  const place = { tx_hash, ledger, ledger_closed_at };
  db.transactions.insert({
    ...place,
    inner_hash: transaction.innerHash,
    tx_index: transaction.index,
    successful,
    result_code: snakeCase(transaction.resultCode),
    source_account: transaction.sourceAccount,
    source_muxed: transaction.sourceMuxed,
    fee_account: transaction.feeAccount,
    fee_muxed: transaction.feeMuxed,
    fee_charged: transaction.feeCharged,
    memo_type: transaction.memoType,
    memo: transaction.memo,
    operation_count: transaction.operations.length,
    event_count: transaction.raw.eventCount,
    has_all_calls: transaction.hasAllCalls,
  });
  for (const operation of transaction.operations)
    db.operations.insert({ tx_hash, ledger, successful, ...operationColumns(operation) });
  for (const address of transaction.addresses)
    db.participants.insert({ ...place, address, tx_id: transaction.id, successful });
  for (const call of transaction.calls) {
    db.calls.insert({
      ...place,
      call_id: call.id,
      source_account: call.sourceAccount,
      depth: call.depth,
      caller: call.caller,
      contract_id: call.contractId,
      function: call.function,
      args: call.args.map(toJson),
      result: toJson(call.result),
      successful: call.successful,
    });
  }
}

export const transactions = definePlugin({
  name: 'transactions',
  version: 1,
  description: 'Transactions with their operations, and contract calls.',
  mount: '/',
  options: {
    type: 'object',
    properties: { contracts: contractsOption('The contracts whose transactions are indexed.') },
  },
  tables,
  views,
  setup({ subscribeToTransactions, routes, database, name }) {
    subscribeToTransactions({ nested: true }, record);
    addRoutes(routes, database, name);
  },
});
