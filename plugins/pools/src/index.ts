export type {
  Action,
  Adapter,
  ContractReader,
  Creation,
  LiquidityChange,
  PoolList,
  Trade,
} from './adapter.js';
export { type LateTokens, lateTokensPoll } from './late-tokens.js';
export { period, wherePeriod } from './period.js';
export { plugin as default } from './plugin.js';
export { tokensOf } from './pool-tokens.js';
export { adaptersOption, Protocols, type Report } from './protocols.js';
export { inRounds } from './rounds.js';
export { Trust, verifiedFilter, verifiedOnlyOption } from './trust.js';
