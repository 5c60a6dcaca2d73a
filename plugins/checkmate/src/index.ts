export { checkmate as default } from './plugin.js';
export { escrowEvents, matches, matchEvents, matchTransactions } from './tables.js';
export { decode as decodeMatchEvent, type Details as MatchEventDetails } from './decode.js';
export type { Match, MatchEvent, Transaction as MatchTransaction } from './tables.js';
