export type {
  Action,
  Adapter,
  ContractReader,
  Creation,
  LiquidityChange,
  PoolList,
  Trade,
} from './adapter.js';
export { type LateTokens, lateTokensPoll } from './tokens.js';
export { plugin as default } from './plugin.js';
export { tokensOf } from './tokens.js';
export { adaptersOption, Protocols, type Report } from './protocols.js';
export { Trust, verifiedFilter, verifiedOnlyOption } from './protocols.js';
