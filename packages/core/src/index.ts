export type { Signature, TypedCallResult } from './plugin/bindings/codec.js';
export { codec } from './plugin/bindings/codec.js';
export { type Arguments, type Contract, defineContract, type TypedCall } from './plugin/bindings/contract.js';
export type { EventLayout } from './plugin/bindings/codec.js';
export type { Codec } from './plugin/bindings/codec.js';

export type {
  CallResult,
  Chain,
  ContractCall,
  EntryRead,
  LedgerEntry,
  ReadOptions,
} from './stellar/chain.js';
export { instanceStorage, ledgerKey } from './stellar/chain.js';
export { type EventPosition, formatEventId, parseEventId } from './stellar/event-id.js';
export type { Network, NetworkName } from './stellar/networks.js';

export { type Config, defineConfig, type PluginEntry } from './config/config.js';

export type { ContractEvent } from './stellar/events.js';
export { addressOf, toAddress, toJson, toValue } from './stellar/scval.js';
export { sortedMap } from './stellar/scval.js';
export { isList, isRecord, type Value, type ValueRecord } from './stellar/scval.js';
export { type ScFields, type Shape, shape } from './stellar/shapes.js';
export { instanceValue, storedValue, toSymbol, toVariant } from './stellar/chain.js';
export { assetOf, type TokenMetadata, tokenMetadata } from './stellar/tokens.js';

export { HttpError, StarwakeError } from './base/errors.js';
export { type Json, toJsonText } from './base/json.js';
export type { Logger } from './base/logger.js';
export { RedisConnection, type RedisOptions } from './base/redis.js';
export { WakeUp } from './base/waiting.js';

export type { Database, EventQuery, FoundEvents, PublicTable, Snapshot } from './plugin/database.js';
export type { Dialect } from './tables/queries.js';
export {
  type Command,
  type ConfiguredPlugin,
  contractsOption,
  definePlugin,
  type EntryOptions,
  type Plugin,
  type PluginDefinition,
  type SetupContext,
} from './plugin/definition.js';
export {
  type CallColumns,
  callColumns,
  type CallFields,
  callFields,
  type EventColumns,
  eventColumns,
  type EventFields,
  eventFields,
} from './plugin/event-columns.js';
export {
  type ExtendContext,
  type Extension,
  type ExtensionPoint,
  extensionPoint,
} from './plugin/extensions.js';
export type {
  CallHandler,
  CallSubscription,
  ContractFilter,
  EntryChange,
  EventHandler,
  HandlerContext,
  Poll,
  PollContext,
  PreloadContext,
  RowContext,
  RowHandler,
  RowOptions,
  Subscription,
  TableReader,
  TableWriter,
  TransactionHandler,
  TransactionSubscription,
} from './plugin/handlers.js';
export type { Commit, Hooks, Role } from './plugin/hooks.js';
export type { PluginView, View, ViewPlace } from './plugin/views.js';
export type { LedgerRange } from './stellar/ranges.js';
export { type Middleware, paging, type RequestContext, type Route, type Routes } from './plugin/routes.js';
export type { Socket, StreamFormat } from './plugin/routes.js';
export {
  type FromSchema,
  type FromSchemas,
  type Schema,
  typed,
  type TypedSchema,
} from './base/validation/schema.js';
export type {
  ColumnParameters,
  ListRouteOptions,
  RowRouteOptions,
  TableRouteOptions,
} from './plugin/routes.js';
export { period, schemas, wherePeriod } from './plugin/routes.js';
export { eachWithBackoff, inRounds, readMissing, type Seeding } from './plugin/polls.js';
export type { Notification, Sink, SinkBatch } from './plugin/hooks.js';

export type {
  CodeRun,
  EntryType,
  RawEntryChange,
  RawEvent,
  RawTransaction,
  Source,
  SourceBatch,
  SourceExtent,
  SourceRequest,
} from './stellar/source.js';
export type { Scope, Selection as InputSelection, Selectors } from './stellar/selectors.js';
export {
  argumentsOf,
  type Call,
  type LedgerTransaction,
  type MemoType,
  type Operation,
} from './stellar/transactions.js';
export { baseAddressOf } from './stellar/addresses.js';

export type { PluginStatus, Status } from './plugin/status.js';
export { events, type StoredEvent } from './plugin/log-tables.js';
export { type Change, type FollowQuery, isFollowable } from './plugin/database.js';

export { type Column, column, type ColumnDisplay, type ColumnSpec } from './tables/column.js';
export { toDecimal } from './tables/decimal.js';
export { measureSpec } from './tables/aggregates.js';
export type {
  AggregateQuery,
  Groups,
  ListQuery,
  Measure,
  Page,
  Selection,
  TableQueries,
  Where,
} from './tables/queries.js';
export { MEASURES, TIME_BUCKETS } from './tables/queries.js';
export { operatorsOf, queryLimits, readOrder, readWhere } from './tables/query-input.js';
export { columnsOf, type Link, type Relation } from './tables/table.js';
export { type NewRow, type Row, type RowKey, type Table, table, type Tables } from './tables/table.js';
