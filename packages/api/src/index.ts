export { attachCacheInvalidation } from './cache/response-cache.js';
export { type Api, startApi, startProbes } from './server.js';
