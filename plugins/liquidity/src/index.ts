export { liquidity as default } from './plugin.js';
