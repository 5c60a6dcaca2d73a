export { liquidity as default } from './plugin.js';
export { type LiquidityEvent, liquidityEvents } from './tables.js';
