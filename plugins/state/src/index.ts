export { state as default } from './plugin.js';
export { data as contractData, state as contractState } from './tables.js';
