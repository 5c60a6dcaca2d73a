// All of it, since the built-in adapters may use nothing that another package cannot.
export * from './adapter.js';
export { dependantOptions, extendPools, type PoolsView, viewOfPools } from './dependants.js';
export { adapters, adaptersOption, namedContracts } from './extension-points.js';
export { plugin as default } from './plugin.js';
export { Protocols, type Report, Trust, verifiedFilter, whereTrusted } from './protocols.js';
export { type Factory, factories, type Pool, pools } from './tables.js';
export { type LateTokens, lateTokensPoll, tokensOf } from './tokens.js';
