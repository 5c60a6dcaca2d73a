export { nft as default } from './plugin.js';
