// For Starwake's own api, cli and testing packages, which are released in step with this one.
// Nothing here is public API: it may change in any release.

export { firstEventId } from './chain/event-id.js';
export { networkOf, passphrases } from './chain/networks.js';
export { describeRange } from './chain/ranges.js';
export type { ChainTransport, RawCallResult, RawEntryRead } from './chain/transport.js';

export type { ResolvedConfig, ResolvedPlugin } from './config/config.js';
export { type BuiltInPlugins, Modules } from './config/modules.js';
export { loadConfig, type LoadOptions, resolveConfig } from './config/resolve.js';
export { type ConfigFlags, type Environment, readVariable } from './config/settings.js';

export { isHttpError, isStarwakeError, messageOf } from './errors.js';
export { collectRoutes } from './host/collect-routes.js';
export { type Declarations, inspectPlugin } from './host/inspect.js';
export { placeOf } from './host/place.js';
export { formatTime } from './json.js';

export type { ErrorFormat, InvalidField, Method, RouteOptions } from './plugin/routes.js';

export { contractActivity } from './store/events-table.js';

export type { Indexer, IndexerOptions, PluginRoutes, Progress, SyncResult } from './runtime/indexer.js';
export { openIndexer, readStatus } from './runtime/open-indexer.js';

export { chainOver } from './chain/reader.js';
export { createSource } from './sources/create-source.js';
export { createChainTransport } from './sources/rpc/transport.js';
export { decodeEvent } from './decode/decoder.js';

export { createAjv } from './validation/ajv.js';
export { formats } from './validation/formats.js';
export { hideSecrets } from './validation/redact.js';
