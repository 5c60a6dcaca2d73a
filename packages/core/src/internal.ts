// For Starwake's own api, cli and testing packages, which are released in step with this one.
// Nothing here is public API: it may change in any release.

export { firstEventId } from './stellar/event-id.js';
export { networkOf, passphrases } from './stellar/networks.js';
export { describeRange } from './stellar/ranges.js';
export type { ChainTransport, RawCallResult, RawEntryRead } from './stellar/transport.js';

export type { ResolvedConfig, ResolvedPlugin } from './config/config.js';
export { type BuiltInPlugins, Modules } from './config/modules.js';
export { loadConfig, type LoadOptions, resolveConfig } from './config/resolve.js';
export { type ConfigFlags, readVariable } from './config/settings.js';

export { isHttpError, isStarwakeError, messageOf } from './base/errors.js';
export { collectRoutes, type Declarations, inspectPlugin } from './host/hosted-plugin.js';
export { placeOf } from './host/place.js';
export { formatTime } from './base/json.js';

export type { ErrorFormat, InvalidField, Method, RouteOptions } from './plugin/routes.js';

export { contractActivity } from './plugin/log-tables.js';

export type { Indexer, IndexerOptions } from './indexer/indexer.js';
export type { PluginRoutes } from './plugin/routes.js';
export type { Progress } from './host/host.js';
export { openIndexer, readStatus } from './indexer/open.js';

export { chainOver } from './stellar/transport.js';
export { createSource } from './sources/create-source.js';
export { createChainTransport } from './sources/rpc/transport.js';
export { decodeEvent } from './stellar/events.js';

export { createAjv } from './base/validation/check.js';
export { formats } from './base/validation/formats.js';
export { hideSecrets } from './base/redact.js';
export { plan } from './indexer/plan.js';
export { memoised } from './base/collections.js';
export { planAggregate } from './tables/aggregates.js';
export { readOperand, readOperator } from './tables/query-input.js';
export { planSelection } from './tables/selection.js';
export { transactionsIn } from './sources/ledgers/in-process.js';
export { describeSelection } from './stellar/selectors.js';
