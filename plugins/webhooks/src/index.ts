export { webhooks as default } from './plugin.js';
