export { apiKeys as default } from './plugin.js';
