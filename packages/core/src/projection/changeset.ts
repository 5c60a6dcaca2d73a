import { createHash } from 'node:crypto';
import { StarwakeError } from '../base/errors.js';
import { FROM_START, notifications } from '../db/core-tables.js';
import type { Host } from '../host/host.js';
import { assertFormat } from '../host/hosted-plugin.js';
import type { HandlerContext, PreloadContext, TableReader, WatchOptions } from '../plugin/handlers.js';
import { baseAddressOf } from '../stellar/addresses.js';
import type { ReadOptions } from '../stellar/chain.js';
import { parseEventId } from '../stellar/event-id.js';
import type { DecodedEvent } from '../stellar/events.js';
import type { LedgerRange } from '../stellar/ranges.js';
import { ADDRESS_MARK } from '../stellar/selectors.js';
import type { CodeRun, RawEntryChange, RawTransaction } from '../stellar/source.js';
import { chainOver, toBase64 } from '../stellar/transport.js';
import { codecOf } from '../tables/codec.js';
import type { NewRow, Table } from '../tables/table.js';
import type { Finding } from './findings.js';
import {
  AppliedInputs,
  type Delivery,
  findingId,
  FIRST_PLACE,
  parsePosition,
  type Place,
  positionOf,
  type Stage,
} from './position.js';
import type { Build } from './projection.js';
import { HeldEntries, RecordedChain, type UncommittedEntries } from './recorded-chain.js';
import type { Outlook } from './key-guesser.js';
import { RowCache } from './row-cache.js';
import { PastTable } from './row-history.js';
import { type BufferHost, TableBuffer } from './table-buffer.js';

/** What happened in some ledgers, in chain order. It may hold more than the plugin subscribes to. */
export interface Input {
  readonly events: readonly DecodedEvent[];
  readonly changes: readonly RawEntryChange[];
  readonly transactions: readonly RawTransaction[];
  readonly runs: readonly CodeRun[];
  readonly findings: readonly Finding[];
  /** True for a poll's fresh findings, which are no batch of ledgers. */
  readonly isPoll?: boolean;
  /** For a poll: how many findings the plugin has recorded in this ledger before. */
  readonly earlierFindings?: number;
  /** The log lacks some of the plugin's input in these ledgers. */
  readonly isPartial?: boolean;
  /** The entry changes of a batch that is not in the log yet. */
  readonly uncommitted?: UncommittedEntries;
  /** For a batch that may grow: the step after this ledger, if any. It is decoded once `handled` has resolved. */
  readonly stepAfter?: (ledger: number, handled: Promise<void>) => Promise<Step | undefined>;
}

/** One read of the log. */
export interface Step {
  readonly range: LedgerRange;
  /** Without the events that no handler can come upon. */
  readonly input: Input;
}

/** The changeset before a new one, on its way into the database. */
export interface PendingCommit {
  readonly changeset: Changeset;
  /** Whether it was committed. */
  readonly outcome: Promise<boolean>;
}

/** All that one plugin's handlers did in one batch. None of it counts until it is flushed and committed. */
export class Changeset {
  readonly buffers: readonly TableBuffer[];
  readonly reads: RecordedChain;
  readonly applied: AppliedInputs;
  /** Other plugins' tables that were read as of a ledger that their history does not cover. */
  readonly lackingHistory = new Map<string, { readonly owner: Build; readonly isPeer: boolean }>();
  readonly notifications: NewRow<typeof notifications>[] = [];
  readonly tags = new Set<string>();
  /** The keys of contracts and addresses that were not watched from this early before. If there are any, the batch must run again. */
  readonly newlyWatched = new Map<string, number>();
  readonly context: HandlerContext;
  readonly preloadContext: PreloadContext;
  readonly cacheBytes: number;
  /** Of all its steps. */
  eventCount: number;
  /** What is being handled. */
  ledger: number;
  private stage: Stage = 'preload';
  /** The place of the event, transaction or call, the entry's key, or the finding's number. */
  private inputId: string | undefined;
  /** The batch's deliveries, and which of them is under way. */
  deliveries: readonly Delivery[] = [];
  delivered = -1;
  private visibleFindings: Place['counts'];
  private readonly closeTimes = new Map<number, Date>();
  /** Set for the time of the run, so that a long series of reads does not count as a hang. */
  onActivity = (): void => undefined;
  /** A handler has asked for a query of its own. */
  usesSql = false;
  /** Its head start was cut short, so it must not be committed. */
  isAbandoned = false;
  private isOpen = true;
  private isSettled = false;
  /** How many notifications each cause has had. */
  private readonly notified = new Map<string, number>();
  private readonly latestTables = new Map<string, TableBuffer>();
  private readonly pastTables = new Map<string, PastTable>();

  constructor(
    readonly build: Build,
    public range: LedgerRange,
    /** Of its first step. */
    readonly input: Input,
    { transport, reader, config }: Pick<Host, 'transport' | 'reader' | 'config'>,
    /** The changesets of other plugins that will commit together with this one. */
    readonly peers: readonly Changeset[] = [],
    /** For a head start, until that commit has ended. */
    private earlier?: PendingCommit,
  ) {
    void earlier?.outcome.then((isCommitted) => {
      this.earlier = undefined;
      if (!isCommitted) this.abandon();
    });
    this.cacheBytes = config.rowCacheMegabytes * 2 ** 20;
    const { plugin, store } = build.projection;
    const tables = Object.entries(plugin.definition.tables ?? {});
    const db = Object.fromEntries(tables.map(([name, table]) => [name, this.bufferOf(build, table)]));
    this.ledger = range.from;
    this.eventCount = input.events.length;
    this.buffers = Object.values(db);
    this.applied = new AppliedInputs(store, plugin.name);
    const past = new HeldEntries(reader, range, input.uncommitted);
    this.reads = new RecordedChain(store, transport, past, plugin.name, range, {
      ready: () => this.afterEarlier(),
      currentLedger: () => {
        this.assertOpen();
        this.onActivity();
        return this.ledger;
      },
    });
    const read = <Other extends Table>(table: Other, options?: ReadOptions): TableReader<Other> =>
      this.readerOf(plugin.tableOf(table), options) as TableReader<Other>;
    this.preloadContext = { db, read, prefetch: (keys) => this.reads.prefetch(keys.map(toBase64)) };
    this.context = {
      db,
      read,
      chain: chainOver(this.reads),
      log: plugin.log,
      watch: (address, options) => this.watch(address, options),
      follows: (address) =>
        build.projection.routing.sees(
          { ledger: this.ledger, contracts: [], addresses: [baseAddressOf(address)], wasm: [] },
          build.watching,
        ),
      notify: (name, payload, contractId) => this.notify(name, payload, contractId),
      invalidate: (...tags) => tags.forEach((tag) => this.tags.add(tag)),
    };
  }

  get eventId(): string | undefined {
    return this.stage === 'event' && parseEventId(this.inputId ?? '') ? this.inputId : undefined;
  }

  /** Takes in the ledgers that follow its own. */
  extend({ range, input }: Step): void {
    this.range = { from: this.range.from, to: range.to };
    this.eventCount += input.events.length;
    this.reads.moveTo(range);
    for (const buffer of this.buffers) buffer.guessAfresh();
  }

  moveTo({ ledger, stage, id, closedAt, counts }: Place): void {
    this.ledger = ledger;
    this.stage = stage;
    this.inputId = id;
    this.visibleFindings = counts;
    if (closedAt) this.closeTimes.set(ledger, closedAt);
  }

  /** For a position within a ledger. Undefined for one that comes before the ledger's inputs, or after its end. */
  closedAt(position: string): Date | undefined {
    const { ledger, stage, id } = parsePosition(position);
    const isWithin = ['event', 'entry', 'ledgerEnd'].includes(stage) && id !== FIRST_PLACE;
    return isWithin ? this.closeTimes.get(ledger) : undefined;
  }

  /** From now on, code that still holds the context can do nothing with it. */
  revoke(): void {
    this.isOpen = false;
    // They would keep a step's events in memory for as long as the commit takes.
    this.deliveries = [];
  }

  assertOpen(): void {
    if (this.isOpen) return;
    const message =
      'This batch is over, so its context can no longer be used. Await every promise in a handler.';
    throw new StarwakeError('batch_over', message, { plugin: this.build.plugin.name });
  }

  /** Brings the row caches in line with its writes. */
  settle(): void {
    if (this.isSettled) return;
    this.isSettled = true;
    for (const buffer of this.buffers) buffer.settle();
    this.build.rows.trim(this.cacheBytes);
  }

  private abandon(): void {
    this.isAbandoned = true;
    this.revoke();
  }

  private async afterEarlier(): Promise<void> {
    if (!this.earlier) return;
    await this.earlier.outcome;
    this.assertOpen();
  }

  /** Whether the database has yet to get any of these rows, or without ids, any row of the table. */
  private isUnsaved(table: Table, ids?: readonly string[]): boolean {
    const buffer = this.earlier?.changeset.buffers.find((other) => other.table === table);
    return buffer !== undefined && (ids?.some((id) => buffer.has(id)) ?? buffer.size > 0);
  }

  private get position(): string {
    return positionOf(this.ledger, this.stage, this.inputId);
  }

  bufferOf(owner: Build, table: Table, base?: TableBuffer): TableBuffer {
    const host: BufferHost = {
      assertOpen: () => this.assertOpen(),
      outlook: () => this.outlook(),
      beforeRead: (ids) => (this.isUnsaved(table, ids) ? this.afterEarlier() : undefined),
      beforeSql: () => {
        this.usesSql = true;
        // A query can join any table, and cannot be made to wait.
        if (this.earlier) this.abandon();
      },
      beforeSearch: () => owner.ensureIndexes([table]),
      acceptsWrite: table.durable ? () => this.isFirstHandling() : undefined,
      position: !table.durable && owner.projection.isRequired ? () => this.position : undefined,
    };
    // A cache can outlast a batch only if nothing but this build's handlers writes to the table.
    const isLasting = owner === this.build && !table.durable && !owner.plugin.hooks.beforeCommit.isUsed();
    const cache = base?.cache ?? (isLasting ? owner.rows.of(table.name) : new RowCache(false));
    return new TableBuffer(owner.projection.store, table, owner.storedName(table), host, cache, base);
  }

  private outlook(): Outlook | undefined {
    const { deliveries, delivered } = this;
    const { handler, input } = deliveries[delivered] ?? {};
    function* upcoming(): Generator<object> {
      for (const later of deliveries.slice(delivered + 1))
        if (later.handler === handler) yield later.input as object;
    }
    return input && { handler, input, upcoming };
  }

  /** A durable table outlives a rebuild, so only the first handling of an input may write to it. */
  private isFirstHandling(): boolean {
    if (this.stage === 'finding') return this.input.isPoll === true;
    if (this.inputId === undefined && this.stage !== 'ledgerEnd')
      return this.range.to > this.build.projection.live.state.cursor;
    return this.applied.claim(this.position);
  }

  private readerOf(table: Table, { at }: ReadOptions = {}): TableReader<Table> {
    const isSame = (buffer: TableBuffer): boolean => buffer.table.name === table.name;
    const own = this.buffers.find(isSame);
    if (own) return own;

    const owner = this.build.ownerOf(table);
    const peer = this.peers.find(({ build }) => build === owner)?.buffers.find(isSame);
    const latest = this.latestTables.get(table.name) ?? this.bufferOf(owner, table, peer);
    this.latestTables.set(table.name, latest);
    if (at === 'latest') return latest;
    if (table.durable) {
      const message = `${table.name} is durable, so it cannot be read as of an event. Say read(table, { at: 'latest' }).`;
      throw new StarwakeError('bad_query', message);
    }

    const position = (): string => {
      if (this.stage !== 'preload' && (owner.state.history[table.name] ?? Infinity) > this.ledger)
        this.lackingHistory.set(table.name, { owner, isPeer: peer !== undefined });
      if (this.stage !== 'finding') return this.position;
      // Polls run in no fixed order, so a finding sees only those of its ledger that it has counted.
      const count = this.visibleFindings?.[owner.plugin.name];
      return count
        ? positionOf(this.ledger, 'finding', findingId(count - 1))
        : positionOf(this.ledger, 'beforeWrite');
    };
    const past =
      this.pastTables.get(table.name) ?? new PastTable({ owner, latest, peer, range: this.range, position });
    this.pastTables.set(table.name, past);
    return past;
  }

  private watch(address: string, options: WatchOptions = {}): void {
    this.assertOpen();
    const from =
      options.from === 'start' ? FROM_START : this.stage === 'finding' ? this.ledger + 1 : this.ledger;
    const isContract = options.as !== 'address' && !/^[GM]/.test(String(address));
    const keyOf = (base: string): string => (isContract ? base : ADDRESS_MARK + base);
    const isKnown = (key: string): boolean =>
      (this.newlyWatched.get(key) ?? this.build.ownWatched.get(key) ?? Infinity) <= from;
    if (isKnown(keyOf(address))) return;
    assertFormat(address, isContract ? 'contract' : 'address');
    const key = keyOf(baseAddressOf(address));
    if (!isKnown(key)) this.newlyWatched.set(key, from);
  }

  private notify(name: string, payload: object, contractId?: string): void {
    this.assertOpen();
    const row = {
      key: '',
      plugin: this.build.plugin.name,
      name,
      contract_id: contractId,
      ledger: this.ledger,
      payload,
    };
    // Checked and copied now, so that an error names this event and later changes to the payload do not show.
    const codec = codecOf(notifications);
    const stored = codec.named(codec.encode(row, new Date()));
    const text = stored.payload as string;
    // What a poll finds, or a batch holds, differs from run to run, so there the position is not enough.
    const isOfInput = this.stage !== 'finding' && (this.inputId !== undefined || this.stage === 'ledgerEnd');
    const position = isOfInput ? this.position : positionOf(this.ledger, this.stage);
    const cause = JSON.stringify([row.plugin, name, contractId, position, isOfInput || text]);
    const count = (this.notified.get(cause) ?? 0) + 1;
    this.notified.set(cause, count);
    const key = createHash('sha256').update(`${cause}${count}`).digest('hex').slice(0, 32);
    this.notifications.push({ ...row, key, payload: JSON.parse(text) });
  }
}
