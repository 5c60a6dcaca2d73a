import type { Knex } from 'knex';
import type { Registry } from 'prom-client';
import type { Logger } from '../base/logger.js';
import type { FromSchema, Schema } from '../base/validation/schema.js';
import type { Chain } from '../stellar/chain.js';
import type { Network } from '../stellar/networks.js';
import type { Table, Tables } from '../tables/table.js';
import type { Database } from './database.js';
import type { ExtendContext, Extension, ExtensionPoint } from './extensions.js';
import type {
  CallHandler,
  CallSubscription,
  EntryChange,
  EntrySubscription,
  EventHandler,
  HandlerContext,
  Poll,
  RowHandler,
  RowOptions,
  Subscription,
  TransactionHandler,
  TransactionSubscription,
} from './handlers.js';
import type { Hooks, Role, Sink } from './hooks.js';
import { type Routes, schemas } from './routes.js';
import type { PluginView, View } from './views.js';

/** What a plugin can reach outside of its handlers. */
export interface PluginServices<Options = Readonly<Record<string, unknown>>> {
  /** The name that it runs under, which the config's `as` can change. */
  readonly name: string;
  readonly options: Options;
  readonly log: Logger;
  /** Usable from the `start` hook on, not during `setup` itself. */
  readonly database: Database;
  /** The name that a table has under the config's `tablePrefix`, for raw SQL and qualified columns. */
  tableName(table: Table): string;
  /** Reads that are not recorded, for routes and commands. Handlers have their own. */
  readonly chain: Chain;
  /** Known by the time a handler runs. Throws before a new database has met its source. */
  network(): Network;
  /** The configured Redis URL, if any. */
  readonly redisUrl: string | undefined;
  /** Goes in front of the plugin's Redis keys, since other deployments may use the same Redis. */
  readonly redisPrefix: string;
}

/** Background work that the host restarts, with back-off, whenever it fails. */
export interface Task {
  readonly name: string;
  /** It runs in every long-running process that has this role. */
  readonly role: Role;
  /** Returns soon after the signal aborts. */
  run(signal: AbortSignal): Promise<void>;
}

export interface SetupContext<
  Options = Readonly<Record<string, unknown>>,
  T extends Tables = Tables,
> extends PluginServices<Options> {
  /** Handlers run in chain order; those that match one event run in the order of subscription. */
  subscribe(subscription: Subscription<T>, handler: EventHandler<T>): void;
  /** Failed ones too, since they pay a fee. Like calls and entry changes, they need a source with whole ledgers. */
  subscribeToTransactions(subscription: TransactionSubscription, handler: TransactionHandler<T>): void;
  /** A call comes after its transaction, and before the events of that transaction. */
  subscribeToCalls(subscription: CallSubscription, handler: CallHandler<T>): void;
  /** Entry changes come after the rest of their ledger. */
  subscribeToEntries(
    subscription: EntrySubscription,
    handler: (change: EntryChange, context: HandlerContext<T>) => unknown,
  ): void;
  /** Each row that a required plugin writes to this table, right after the input that caused it. */
  subscribeToRows<Other extends Table>(
    table: Other,
    handler: RowHandler<Other, T>,
    options?: RowOptions<Other, T>,
  ): void;
  poll<Finding>(poll: Poll<Finding, T>): void;
  sink(sink: Sink): void;
  task(task: Task): void;
  /** What has been added to a point of this plugin, or of one that it requires. The owner's own come first. */
  extensions<Value>(point: ExtensionPoint<Value>): readonly Extension<Value>[];
  /** The options of a plugin that this one requires. */
  optionsOf<Other>(plugin: Plugin<Other>): Other;
  /** The views of every enabled plugin, for the one that draws them. */
  readonly views: readonly PluginView[];
  readonly hooks: Hooks<T>;
  readonly routes: Routes;
  /** The registry behind `/metrics`. */
  readonly metrics: Registry;
}

export interface CommandContext<Options> extends PluginServices<Options> {
  /** Positional arguments, by the names in `usage`. */
  readonly args: Readonly<Record<string, string | undefined>>;
  /** Flags, by their camelCase names. */
  readonly flags: Readonly<Record<string, string | boolean | undefined>>;
  /** Writes a line of the result to stdout. */
  print(line: string): void;
  /** For a command that answers clients: runs reads as a GET route does, under `api.queryTimeoutSeconds`. */
  asRequest<Result>(work: () => Promise<Result>): Promise<Result>;
}

export interface Command<Options = Readonly<Record<string, unknown>>> {
  /** Words, then arguments: `keys create <name>`. */
  readonly usage: string;
  readonly description: string;
  /** Descriptions by flag: `{ '--limit <n>': 'requests a minute' }`. */
  readonly flags?: Readonly<Record<string, string>>;
  /** False for a command that only reads the chain, and `existing` for one that only reads tables. Neither creates one. */
  readonly needsDatabase?: boolean | 'existing';
  run(context: CommandContext<Options>): Promise<void>;
}

/** Brings an existing database's durable tables to what is now declared. A new database skips it. */
export interface Migration {
  readonly name: string;
  up(transaction: Knex.Transaction): Promise<unknown>;
}

export interface PluginDefinition<Options = Readonly<Record<string, unknown>>, T extends Tables = Tables> {
  /** Lower-case letters, digits and hyphens. */
  readonly name: string;
  /** Raising it rebuilds the derived tables from the log. */
  readonly version: number;
  readonly description?: string;
  /** The versions of `@starwake/core` that it works with, as a semver range. */
  readonly core?: string;
  /** These are enabled with it, with any options given here, and handle each ledger before it does. */
  readonly requires?: readonly (string | Plugin | ConfiguredPlugin)[];
  /** The lists that plugins which require this one can add to. */
  readonly extensionPoints?: readonly ExtensionPoint[];
  /** Adds to extension points, before any `setup`. Raise `version` when what it adds would give other rows. */
  extend?(context: ExtendContext<Options>): void;
  /** An object schema. A changed option rebuilds the tables, unless it says `affectsRows: false`. */
  readonly options?: Schema;
  /** Environment variables that set options: `{ TIPS_CONTRACT: 'contracts' }`. */
  readonly env?: Readonly<Record<string, string>>;
  /** Environment variables that set the host's config: `{ TIPS_PORT: 'api.port' }`. */
  readonly configEnv?: Readonly<Record<string, string>>;
  /** It protects the API, so it stays enabled when `--plugin` or `PLUGINS` replaces a list that has it. */
  readonly guardsApi?: boolean;
  /** Where its routes sit, `/<name>` by default. Users can move them with the option `mount`. */
  readonly mount?: string;
  readonly tables?: T;
  /** The pages, tabs and kinds of search result that it adds to the explorer. */
  readonly views?: readonly View[];
  readonly migrations?: readonly Migration[];
  readonly commands?: readonly Command<Options>[];
  /** Declares what the plugin does. It runs in every process, so real work belongs in hooks and tasks. */
  setup(context: SetupContext<Options, T>): void;
}

/** A plugin with its options, as it goes into a config's `plugins`. */
export interface ConfiguredPlugin {
  readonly definition: PluginDefinition;
  readonly options: object;
}

/** The options that the host handles for every plugin. */
export interface EntryOptions {
  /** Where its routes sit. */
  mount?: string;
  /** Another name to run under, so that a plugin can be listed twice. */
  as?: string;
  /** Goes in front of the names of its tables. With `as`, the default is `<as>_`. */
  tablePrefix?: string;
  /** Which instance it builds on, where a plugin that it requires is listed twice: `{ pools: 'other' }`. */
  requires?: Readonly<Record<string, string>>;
}

/** Call it with options, or list it in a config as it is. */
export interface Plugin<Options = never, T extends Tables = Tables> {
  (options?: Options & EntryOptions): ConfiguredPlugin;
  readonly definition: PluginDefinition;
  readonly tables: T;
}

type NoOptions = { readonly type: 'object'; readonly properties: Record<never, never> };

export function definePlugin<
  const S extends Schema = NoOptions,
  const T extends Tables = Record<never, never>,
>(
  typedDefinition: Omit<PluginDefinition<FromSchema<S>, T>, 'setup'> &
    Partial<Pick<PluginDefinition<FromSchema<S>, T>, 'setup'>> & { readonly options?: S },
): Plugin<FromSchema<S, 'given'>, T> {
  // The host checks options against the schema, and builds `db` from the tables, so these types hold.
  const definition = { setup: () => undefined, ...typedDefinition } as unknown as PluginDefinition;
  const configure = (options: object = {}): ConfiguredPlugin => ({ definition, options });
  return Object.assign(configure, { definition, tables: typedDefinition.tables ?? ({} as T) });
}

/** The schema of an option `contracts`, which then applies to each subscription that selects none itself. */
export function contractsOption(
  what: string,
): typeof schemas.contracts & { readonly description: string; readonly isScope: true } {
  return { ...schemas.contracts, description: `${what} Default: every contract in scope.`, isScope: true };
}

/** Without the options that can change with no rebuild. */
export function rowOptionsOf(
  { options: schema }: PluginDefinition,
  options: Readonly<Record<string, unknown>>,
): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(options).filter(([name]) => schema?.properties?.[name]?.affectsRows !== false),
  );
}

export function tablesOf(definition: PluginDefinition): Table[] {
  return Object.values(definition.tables ?? {});
}

export function derivedTablesOf(definition: PluginDefinition): Table[] {
  return tablesOf(definition).filter(({ durable }) => !durable);
}
