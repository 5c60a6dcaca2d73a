import { Counter, Registry } from 'prom-client';
import { type ErrorContext, isStarwakeError, StarwakeError, storableMessage } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import { formats } from '../base/validation/formats.js';
import { type Watch, withWatchdog } from '../base/waiting.js';
import type { ResolvedPlugin } from '../config/config.js';
import type { InputKind } from '../db/core-tables.js';
import type { Database } from '../plugin/database.js';
import {
  type Plugin,
  type PluginDefinition,
  type PluginServices,
  type SetupContext,
  tablesOf,
  type Task,
} from '../plugin/definition.js';
import type { Extension, ExtensionPoint } from '../plugin/extensions.js';
import type {
  CallHandler,
  CallSubscription,
  ContractFilter,
  EntrySubscription,
  EventHandler,
  Poll,
  RowHandler,
  RowOptions,
  Subscription,
  TransactionHandler,
} from '../plugin/handlers.js';
import { createHooks, type Sink } from '../plugin/hooks.js';
import type {
  AddRoute,
  ErrorFormat,
  Method,
  Middleware,
  PluginRoutes,
  Route,
  Routes,
} from '../plugin/routes.js';
import type { PluginView } from '../plugin/views.js';
import { chainOver, noTransport } from '../stellar/transport.js';
import type { Table } from '../tables/table.js';
import { databaseFor, metricsFor } from './instance-services.js';
import { tableRoutes } from './table-routes.js';

export type EntryHandler = Parameters<SetupContext['subscribeToEntries']>[1];

/** Any subscription, as the host keeps it. */
export interface Filter extends ContractFilter {
  /** What the log must hold for it. */
  readonly kinds: readonly InputKind[];
  /** Its contracts come from the plugin's `contractsOption`. */
  readonly isOfOption?: boolean;
}

export interface RowSubscription extends RowOptions {
  /** The name of the instance that writes the table. */
  readonly owner: string;
  /** As that instance declares it. */
  readonly table: Table;
  readonly handler: RowHandler;
}

export interface Hosting {
  readonly services: Omit<PluginServices, 'name' | 'options' | 'tableName' | 'redisPrefix'>;
  readonly databaseId: string;
  readonly metrics: Registry;
  readonly seconds: Counter<'plugin' | 'step'>;
  readonly timeoutSeconds: number;
  readonly views: readonly PluginView[];
}

/** A plugin after its `setup`: all that it declared, and the means to call it safely. */
export class HostedPlugin {
  readonly name: string;
  readonly definition: PluginDefinition;
  /** The names of the instances that it requires. */
  readonly requires: readonly string[];
  readonly services: PluginServices;
  readonly log: Logger;
  readonly hooks = createHooks();
  readonly subscriptions: (Subscription & Filter & { handler: EventHandler })[] = [];
  readonly entrySubscriptions: (EntrySubscription & Filter & { handler: EntryHandler })[] = [];
  readonly transactionSubscriptions: (Filter & { handler: TransactionHandler })[] = [];
  readonly callSubscriptions: (CallSubscription & Filter & { handler: CallHandler })[] = [];
  readonly rowSubscriptions: RowSubscription[] = [];
  readonly polls: Poll<unknown>[] = [];
  readonly sinks: Sink[] = [];
  readonly tasks: Task[] = [];
  readonly routes: PluginRoutes;

  constructor(
    readonly resolved: ResolvedPlugin,
    private readonly hosting: Hosting,
  ) {
    const { definition, options, mount } = resolved;
    this.requires = resolved.requires;
    this.name = definition.name;
    this.definition = definition;
    this.log = hosting.services.log.child({ plugin: this.name });
    const redisPrefix = `starwake:${hosting.databaseId}:${this.name}:`;
    const database = databaseFor(resolved, hosting.services.database);
    this.services = {
      ...hosting.services,
      name: this.name,
      database,
      tableName: (table) => this.tableOf(table).name,
      options,
      log: this.log,
      redisPrefix,
    };
    try {
      const collected = collectRoutes(
        this.name,
        mount ?? definition.mount ?? this.name,
        (routes) => this.setUp(routes),
        database,
        (table) => this.tableOf(table),
      );
      this.routes = { ...collected, overrides: mount !== undefined };
    } catch (error) {
      throw this.blame(error, 'setup');
    }
  }

  get filters(): Filter[] {
    return [
      ...this.subscriptions,
      ...this.entrySubscriptions,
      ...this.transactionSubscriptions,
      ...this.callSubscriptions,
    ];
  }

  /** The table that this instance means by a declaration, which differs from it under a `tablePrefix`. */
  tableOf<T extends Table>(declared: T): T {
    return this.resolved.tableNames.of(declared);
  }

  /** Runs some of the plugin's code, timed and under its time-out. `where` tells how far it had come. */
  async call<Result>(
    step: string,
    stop: AbortSignal | undefined,
    work: (watch: Watch) => Result | Promise<Result>,
    where?: () => ErrorContext,
  ): Promise<Result> {
    const started = performance.now();
    try {
      return await withWatchdog(this.hosting.timeoutSeconds, stop, work);
    } catch (error) {
      stop?.throwIfAborted();
      throw this.blame(error, step, where?.());
    } finally {
      this.hosting.seconds.inc({ plugin: this.name, step }, (performance.now() - started) / 1000);
    }
  }

  /** Names the plugin in an error of its making. */
  blame(cause: unknown, step: string, { ledger, eventId }: ErrorContext = {}): StarwakeError {
    if (isStarwakeError(cause) && cause.plugin === this.name) return cause;
    const place = eventId ? ` at event ${eventId} of ledger ${ledger}` : ledger ? ` at ledger ${ledger}` : '';
    const code = isStarwakeError(cause) && cause.code === 'plugin_timeout' ? cause.code : 'plugin_failed';
    const message = `The plugin ${this.name} failed in ${step}${place}: ${storableMessage(cause)}`;
    return new StarwakeError(code, message, { plugin: this.name, ledger, eventId, cause });
  }

  /** A subscription that selects no contracts itself takes those of the plugin's `contractsOption`. */
  private scoped<Given extends ContractFilter>(filter: Given, ...kinds: InputKind[]): Given & Filter {
    checkSelectors(filter);
    const selects = ['contracts', 'addresses', 'wasm'].some((key) => key in filter);
    if (selects || !this.definition.options?.properties?.contracts?.isScope) return { ...filter, kinds };
    return {
      ...filter,
      kinds,
      contracts: this.services.options.contracts as readonly string[] | undefined,
      isOfOption: true,
    };
  }

  private requiredTable(declared: Table | undefined): Pick<RowSubscription, 'owner' | 'table'> {
    if (!declared?.columns) throw new Error('subscribeToRows needs a table, such as sep41.tables.transfers.');
    const { name } = this.tableOf(declared);
    for (const { definition } of this.resolved.ancestors) {
      const table = tablesOf(definition).find((candidate) => candidate.name === name);
      if (table?.durable) throw new Error(`${name} is durable, so a rebuild could not give its rows again.`);
      if (table) return { owner: definition.name, table };
    }
    throw new Error(`it can subscribe to ${name} only if it requires the plugin that declares it.`);
  }

  private setUp(routes: SetupContext['routes']): void {
    const result: unknown = this.definition.setup({
      ...this.services,
      subscribe: (filter, handler) => {
        const kinds = filter.transaction ? (['events', 'transactions'] as const) : (['events'] as const);
        this.subscriptions.push({ ...this.scoped(filter, ...kinds), handler });
      },
      subscribeToEntries: (filter, handler) =>
        void this.entrySubscriptions.push({ ...this.scoped(filter, 'events', ...filter.types), handler }),
      subscribeToTransactions: (filter, handler) =>
        void this.transactionSubscriptions.push({
          ...this.scoped(filter, ...transactionKinds(filter)),
          handler,
        }),
      subscribeToCalls: (filter, handler) =>
        void this.callSubscriptions.push({ ...this.scoped(filter, ...transactionKinds(filter)), handler }),
      subscribeToRows: (table, handler, options) =>
        void this.rowSubscriptions.push({
          ...options,
          ...this.requiredTable(table),
          handler,
        } as RowSubscription),
      poll: (poll) => addNamed(this.polls, poll as Poll<unknown>),
      sink: (sink) => addNamed(this.sinks, sink),
      task: (task) => addNamed(this.tasks, task),
      views: this.hosting.views,
      hooks: this.hooks,
      routes,
      metrics: metricsFor(this.resolved, this.hosting.metrics),
      extensions: <Value>({ name }: ExtensionPoint<Value>) => {
        const added = this.resolved.extensions.get(name);
        if (added) return added as readonly Extension<Value>[];
        throw new Error(
          `it can read ${name} only if it has that extension point, or requires the plugin that does.`,
        );
      },
      optionsOf: <Other>({ definition: { name } }: Plugin<Other>) => {
        const required = this.resolved.ancestors.find(({ declared }) => declared.name === name);
        if (required) return required.options as Other;
        throw new Error(`it can read the options of ${name} only if it requires that plugin.`);
      },
    });
    if (!(result instanceof Promise)) return;
    result.catch(() => undefined);
    throw new Error('setup must not be async. Do what needs waiting in the start hook.');
  }
}

function transactionKinds({ nested, storage }: CallSubscription): InputKind[] {
  return [
    'transactions',
    ...(nested ? (['traces'] as const) : []),
    ...(storage ? (['contractData'] as const) : []),
  ];
}

function checkSelectors({ contracts, addresses, wasm }: ContractFilter): void {
  const lists = [
    ['contracts', contracts === 'all' ? [] : contracts, 'contract'],
    ['addresses', addresses, 'address'],
    ['wasm', wasm, 'hash'],
  ] as const;
  for (const [name, list = [], format] of lists) {
    if (!Array.isArray(list))
      throw new Error(`a subscription's ${name} must be a list${name === 'contracts' ? ", or 'all'" : ''}.`);
    for (const item of list) assertFormat(item, format);
  }
}

export function assertFormat(text: unknown, format: 'contract' | 'address' | 'hash'): void {
  if (typeof text === 'string' && formats[format]?.test(text)) return;
  throw new Error(`${JSON.stringify(String(text))} is not ${formats[format]?.expected}.`);
}

function addNamed<Item extends { name: string }>(items: Item[], item: Item): void {
  if (items.some(({ name }) => name === item.name)) throw new Error(`the name "${item.name}" is used twice.`);
  items.push(item);
}

/** Gathers the routes that `declare` adds, under a mount point. */
export function collectRoutes(
  plugin: string,
  mount: string,
  declare: (routes: Routes) => void,
  database: Database,
  tableOf = (table: Table): Table => table,
): PluginRoutes {
  const routes: Route[] = [];
  const middleware: Middleware[] = [];
  const ownMiddleware: Middleware[] = [];
  let formatError: ErrorFormat | undefined;
  const add =
    (method: Method): AddRoute =>
    (path, options, handler) => {
      const mounted = `/${`${mount}/${path}`.split('/').filter(Boolean).join('/')}`;
      // The host checks a request against the options, so the handler gets the types that they promise.
      routes.push({ method, path: mounted, plugin, options, handler } as unknown as Route);
    };
  declare({
    ...tableRoutes(add('GET'), database, tableOf),
    get: add('GET'),
    post: add('POST'),
    put: add('PUT'),
    patch: add('PATCH'),
    delete: add('DELETE'),
    use: (added) => void middleware.push(added),
    before: (added) => void ownMiddleware.push(added),
    formatErrors: (format) => void (formatError = format),
  });
  return { plugin, overrides: false, routes, middleware, ownMiddleware, formatError };
}

export type Declarations = Pick<
  HostedPlugin,
  'routes' | 'filters' | 'subscriptions' | 'entrySubscriptions' | 'rowSubscriptions' | 'polls'
>;

const ignore = (): void => undefined;
const silence: Logger = { debug: ignore, info: ignore, warn: ignore, error: ignore, child: () => silence };

function unavailable(): never {
  throw new Error('setup must not use the database or the network. Use them from the start hook on.');
}

/** What a plugin's `setup` declares. It opens no database and calls no hook. */
export function inspectPlugin(plugin: ResolvedPlugin): Declarations {
  return new HostedPlugin(plugin, {
    services: {
      log: silence,
      database: new Proxy({} as Database, { get: () => unavailable }),
      chain: chainOver(noTransport),
      network: unavailable,
      redisUrl: undefined,
    },
    databaseId: '',
    metrics: new Registry(),
    seconds: new Counter({ name: 'unused', help: 'Nothing is called.', registers: [] }),
    timeoutSeconds: 0,
    views: [],
  });
}
