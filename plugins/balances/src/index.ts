export { balanceEntry } from './entries.js';
export { balances as default } from './plugin.js';
export { allowances, balances, tokens } from './tables.js';
