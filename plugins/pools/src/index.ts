export type { Action, Adapter, ContractReader, Creation, LiquidityChange, Trade } from './adapter.js';
export { type LateTokens, lateTokensPoll } from './late-tokens.js';
export { plugin as default } from './plugin.js';
export { adaptersOption, Protocols, type Report } from './protocols.js';
export { whereVerified } from './verified.js';
