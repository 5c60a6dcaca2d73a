export { sep41 as default } from './plugin.js';
export { decodeMovement } from './decode.js';
