export { sep41 as default } from './plugin.js';
