export { attachCacheInvalidation } from './cache/response-cache.js';
export { describeApi } from './routes/core-routes.js';
export { type Api, startApi, startProbes } from './server.js';
