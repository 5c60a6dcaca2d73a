export { checkmate as default } from './plugin.js';
export { escrowEvents, matches, matchEvents, matchTransactions } from './tables.js';
