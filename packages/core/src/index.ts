export type { Signature, TypedCallResult } from './bindings/calls.js';
export { codec } from './bindings/codec.js';
export { type Contract, defineContract } from './bindings/contract.js';
export type { EventLayout } from './bindings/layout.js';
export type { Codec } from './bindings/scalars.js';

export type { CallResult, Chain, ContractCall, EntryRead, LedgerEntry, ReadOptions } from './chain/chain.js';
export { instanceStorage, ledgerKey } from './chain/entries.js';
export { type EventPosition, formatEventId, parseEventId } from './chain/event-id.js';
export type { Network, NetworkName } from './chain/networks.js';

export { type Config, defineConfig, type PluginEntry } from './config/config.js';

export type { ContractEvent } from './decode/event.js';
export { addressOf, toAddress, toJson, toValue } from './decode/scval.js';
export { sortedMap } from './decode/sorted-map.js';
export { isList, isRecord, type Value, type ValueRecord } from './decode/value.js';

export { HttpError, StarwakeError } from './errors.js';
export { type Json, toJsonText } from './json.js';
export type { Logger } from './logger.js';

export type { Database, Dialect, PublicTable } from './plugin/database.js';
export {
  type Command,
  type ConfiguredPlugin,
  definePlugin,
  type Plugin,
  type PluginDefinition,
  type SetupContext,
} from './plugin/definition.js';
export type {
  EntryChange,
  EventHandler,
  HandlerContext,
  Poll,
  PollContext,
  PreloadContext,
  Subscription,
  TableReader,
  TableWriter,
} from './plugin/handlers.js';
export type { Commit, Hooks, LedgerRange, Role } from './plugin/hooks.js';
export { type Middleware, paging, type RequestContext, type Route, type Routes } from './plugin/routes.js';
export { type FromSchema, type FromSchemas, type Schema, typed, type TypedSchema } from './plugin/schema.js';
export { readMissing, type Seeding } from './plugin/seeding.js';
export type { Notification, Sink, SinkBatch } from './plugin/sinks.js';

export type {
  EntryType,
  RawEntryChange,
  RawEvent,
  Scope,
  Source,
  SourceBatch,
  SourceExtent,
  SourceRequest,
} from './sources/source.js';

export type { PluginStatus, Status } from './status.js';
export { events, type StoredEvent } from './store/events-table.js';
export { type Change, type FollowQuery, isFollowable } from './store/follow.js';

export { type Column, column, type ColumnSpec } from './tables/column.js';
export type { ListQuery, Page, TableQueries, Where } from './tables/queries.js';
export { type NewRow, type Row, type RowKey, type Table, table, type Tables } from './tables/table.js';
