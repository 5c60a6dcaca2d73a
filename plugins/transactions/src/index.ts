export { transactions as default } from './plugin.js';
export type { CallRow, OperationRow, TransactionRow } from './tables.js';
