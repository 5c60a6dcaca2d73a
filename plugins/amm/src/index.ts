export { amm as default } from './plugin.js';
