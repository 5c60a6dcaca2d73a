import { Mutex } from 'async-mutex';
import { untilChanged } from '../base/collections.js';
import { StarwakeError } from '../base/errors.js';
import { shadowName } from '../catalog/plugin-tables.js';
import { type BuildState, type LogState, OPERATOR, PARKED_AFTER, pluginCursors } from '../db/core-tables.js';
import { createIndexSql } from '../db/sql/ddl.js';
import type { Store } from '../db/store.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import { type Interest, type Need, needsOf, NOTHING_WATCHED, type Watched } from '../log/needs.js';
import type { Writer } from '../log/writer.js';
import { derivedTablesOf, tablesOf } from '../plugin/definition.js';
import type { Poll } from '../plugin/handlers.js';
import { Selection } from '../stellar/selectors.js';
import { parseDirection } from '../tables/codec.js';
import type { Index, Table } from '../tables/table.js';
import { lateRowsPolls } from './late-rows-poll.js';
import { RowCaches } from './row-cache.js';
import type { Routing, Watching } from './routing.js';

/** Postgres's code for a value that does not fit an index. */
const ENTRY_TOO_LARGE = '54000';

/** The addresses that the operator has added, which all projections share. */
export interface Added {
  addresses: Watched;
}

/** A plugin's tables as a view of the log: the live build, and during a rebuild also a shadow one. */
export class Projection {
  live!: Build;
  shadow?: Build;
  /** In a successor, the plugins that require this one build on its shadow. */
  isBuiltAhead = false;
  /** Another configured plugin requires this one, and so may read its tables. */
  isRequired = false;
  /** While its live tables get an index, nothing else may wait for them. It catches up afterwards. */
  isIndexing = false;
  /** Held by whoever advances the live build, starts a shadow or swaps one in. */
  readonly lock = new Mutex();
  /** Held by whoever advances or replaces the shadow. Taken after `lock`, when both are needed. */
  readonly shadowLock = new Mutex();
  /** The plugin's own, after any that the core runs for it. */
  readonly polls: readonly Poll<unknown>[];

  constructor(
    readonly store: Store,
    readonly plugin: HostedPlugin,
    readonly routing: Routing,
    readonly added: Added,
    readonly required: readonly Projection[],
    private readonly pruning: boolean,
  ) {
    for (const other of required) other.isRequired = true;
    this.polls = [...lateRowsPolls(this), ...plugin.polls];
  }

  /** The build that the plugins which require this one read. */
  get provided(): Build {
    return (this.isBuiltAhead ? this.shadow : undefined) ?? this.live;
  }

  get basis(): string {
    return this.routing.basis(this.required.map(({ provided }) => provided.state.generation));
  }

  /** Whether its handlers can write to tables that all of its builds share. */
  get hasDurableTables(): boolean {
    return tablesOf(this.plugin.definition).some(({ durable }) => durable);
  }

  get builds(): Build[] {
    return this.shadow ? [this.live, this.shadow] : [this.live];
  }

  /** Required plugins, and theirs in turn. */
  get ancestors(): Projection[] {
    return this.required.flatMap((required) => [required, ...required.ancestors]);
  }

  indexesOf({ indexes, retention }: Table): readonly Index[] {
    if (!this.pruning || !retention) return indexes;
    const isCovered = indexes.some(
      ({ columns }) => parseDirection(columns[0] ?? '').name === retention.ledger,
    );
    return isCovered ? indexes : [...indexes, { columns: [retention.ledger] }];
  }
}

/** One set of a plugin's derived tables, and how far it has come. */
export class Build {
  /** When a failed step may be tried again. A new process tries at once. */
  retryAt = 0;
  /** The most ledgers that a step may take. Halved on failure, to find the failing ledger by bisection. */
  span = Infinity;
  /** `rebuild --partial` began it, so it passes the ledgers whose file the archive has lost. */
  skipsDamagedFiles = false;
  /** The last ledger that a successor lets it reach. */
  ceiling = Infinity;
  /** A required plugin's build, whose replacement will have the history of rows that this one lacks. */
  waitsFor?: Build;
  readonly rows = new RowCaches();
  private readonly indexing = new Map<string, Promise<void>>();

  constructor(
    readonly projection: Projection,
    public state: BuildState,
    public ownWatched = NOTHING_WATCHED,
  ) {}

  get plugin(): HostedPlugin {
    return this.projection.plugin;
  }

  get key(): Pick<BuildState, 'plugin' | 'build'> {
    return { plugin: this.state.plugin, build: this.state.build };
  }

  /** Made by other code than the plugin's present one, so it is served but never written. */
  get isOutdated(): boolean {
    return this.state.fingerprint !== this.projection.routing.fingerprint;
  }

  get isIndexed(): boolean {
    return derivedTablesOf(this.plugin.definition).every(({ name }) => this.indexing.has(name));
  }

  get watching(): Watching {
    const { ancestors, added } = this.projection;
    return {
      watched: [this.ownWatched, ...ancestors.map(({ provided }) => provided.ownWatched)],
      added: added.addresses,
    };
  }

  /** What the log must hold for its tables to be whole. The same array, until something is watched or added. */
  get needs(): readonly Need[] {
    const { added, watched } = this.watching;
    return this.needsWith(added, ...watched);
  }

  /** What its own subscriptions take. */
  get selection(): Selection {
    const { added, watched } = this.watching;
    return this.selectionWith(added, ...watched);
  }

  private readonly needsWith = untilChanged((added: Watched, ...watched: Watched[]) =>
    this.needsFor(this.projection.routing.allInterests, added, watched),
  );

  private readonly selectionWith = untilChanged((added: Watched, ...watched: Watched[]) =>
    Selection.union(
      this.needsFor(this.projection.routing.interests, added, watched).map(({ selection }) => selection),
    ),
  );

  private needsFor(interests: readonly Interest[], added: Watched, watched: Watched[]): Need[] {
    return needsOf(interests, (name) => {
      if (name === OPERATOR) return [added];
      return name === this.plugin.name ? watched : [];
    });
  }

  /** The last ledger that it may reach now: the log's cursor, or that of a plugin that it requires. */
  limit({ cursor, floor }: Writer): number {
    return Math.min(
      cursor,
      this.ceiling,
      ...this.projection.required.map(({ provided }) => provided.position(floor)),
    );
  }

  /** Whether pruning has taken ledgers that it has yet to see. */
  skipsPruned(log: LogState): boolean {
    const hasScope = this.projection.routing.allInterests.some(({ selection }) => !selection.isEmpty);
    return hasScope && log.pruned_below > Math.max(this.state.cursor + 1, log.start_ledger);
  }

  /** Whether it must wait for a required plugin: for the history of its rows, or for rows in their new shape. */
  get isWaiting(): boolean {
    return (
      (this.waitsFor !== undefined && this.waitsFor === this.waitsFor.projection.live) ||
      this.plugin.rowSubscriptions.some(({ table }) => this.ownerOf(table).isOutdated)
    );
  }

  /** False while it waits to retry a failure. `skipBackoff` retries at once, until the plugin is parked. */
  isDue(skipBackoff: boolean): boolean {
    const { failure } = this.state;
    if (!failure) return true;
    return skipBackoff ? this.retryAt === 0 || failure.count < PARKED_AFTER : Date.now() >= this.retryAt;
  }

  /** Commits a change to its state. */
  async update(writer: Writer, changes: Partial<BuildState>): Promise<void> {
    await writer.update(pluginCursors, this.key, changes);
    this.state = { ...this.state, ...changes };
  }

  /** The last ledger behind it, given the log's floor. */
  position(floor: number): number {
    return Math.max(this.state.cursor, floor - 1);
  }

  storedName(table: Table): string {
    return this.state.build === 'shadow' && this.owns(table) && !table.durable
      ? shadowName(table.name)
      : table.name;
  }

  owns({ name }: Pick<Table, 'name'>): boolean {
    return Object.values(this.plugin.definition.tables ?? {}).some((table) => table.name === name);
  }

  /** The build of the required plugin that has this table. */
  ownerOf(table: Table): Build {
    const owner = this.projection.ancestors.find(({ live }) => live.owns(table));
    if (owner) return owner.provided;
    throw new StarwakeError(
      'bad_query',
      `it can read ${table.name} only if it requires the plugin that declares it.`,
    );
  }

  /** Builds the secondary indexes of one table, or of all. Each is put off until something needs it. */
  async ensureIndexes(tables: readonly Table[] = derivedTablesOf(this.plugin.definition)): Promise<void> {
    for (const table of tables) {
      const indexing = this.indexing.get(table.name) ?? this.createIndexes(table);
      this.indexing.set(table.name, indexing);
      await indexing.catch((error: unknown) => {
        this.indexing.delete(table.name);
        throw error;
      });
    }
  }

  private async createIndexes(table: Table): Promise<void> {
    const { store } = this.projection;
    const site = { name: this.storedName(table), generation: table.durable ? 1 : this.state.generation };
    for (const index of this.projection.indexesOf(table)) {
      await store.driver
        .runLong(createIndexSql(store.dialect, table, index, site))
        .catch((error: unknown) => {
          if ((error as { code?: string }).code !== ENTRY_TOO_LARGE) throw error;
          this.plugin.log.error(
            `${table.name} goes without its index on ${index.columns.join(', ')}: rows from before that was declared are too long for it.`,
          );
        });
    }
  }
}
