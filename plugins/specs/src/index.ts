export { specs as default } from './plugin.js';
