export { transactions as default } from './plugin.js';
export {
  type CallRow,
  calls,
  type OperationRow,
  operations,
  type TransactionRow,
  transactions,
} from './tables.js';
