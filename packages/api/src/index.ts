export { attachCacheInvalidation } from './cache/response-cache.js';
export { type Api, startApi } from './server.js';
