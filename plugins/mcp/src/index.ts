export { mcp as default } from './plugin.js';
