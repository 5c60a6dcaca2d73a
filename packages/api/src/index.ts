export { attachCacheInvalidation } from './cache/invalidation.js';
export { type Api, startApi } from './server.js';
