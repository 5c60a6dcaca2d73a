export { deposits as default } from './plugin.js';
export type { Deposit } from './tables.js';
