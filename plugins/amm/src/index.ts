export { amm as default } from './plugin.js';
export type { Candle } from './candles.js';
export { candles, type Price, type Swap, swaps, tokens, type TradedToken } from './tables.js';
