export { state as default } from './plugin.js';
