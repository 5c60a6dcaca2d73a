import { chainOver, toBase64 } from '../chain/reader.js';
import type { ChainTransport } from '../chain/transport.js';
import { StarwakeError } from '../errors.js';
import { assertContract } from '../host/hosted-plugin.js';
import type { HandlerContext, PreloadContext, TableReader } from '../plugin/handlers.js';
import type { LedgerRange } from '../plugin/hooks.js';
import { notifications } from '../store/core-tables.js';
import { type BufferHost, TableBuffer } from '../store/table-buffer.js';
import { codecOf } from '../tables/codec.js';
import type { NewRow, Table } from '../tables/table.js';
import type { Build } from './build.js';
import { RecordedChain } from './recorded-chain.js';

/** All that one plugin's handlers did in one batch. None of it counts until it is flushed and committed. */
export class Draft {
  readonly buffers: readonly TableBuffer[];
  readonly reads: RecordedChain;
  readonly notifications: NewRow<typeof notifications>[] = [];
  readonly tags = new Set<string>();
  /** Contracts that were not watched from this early before. If there are any, the batch must run again. */
  readonly newlyWatched = new Map<string, number>();
  readonly context: HandlerContext;
  readonly preloadContext: PreloadContext;
  /** What is being handled. */
  ledger: number;
  eventId: string | undefined;
  /** True while a finding is applied, which comes after its ledger's events. */
  isAfterLedger = false;
  /** Set for the time of the run, so that a long series of reads does not count as a hang. */
  onActivity = (): void => undefined;
  private isOpen = true;
  private readonly borrowed = new Map<string, TableBuffer>();

  constructor(
    readonly build: Build,
    readonly range: LedgerRange,
    transport: ChainTransport,
    /** The drafts of other plugins that will commit together with this one. */
    private readonly peers: readonly Draft[] = [],
  ) {
    const { plugin, store } = build.projection;
    const tables = Object.entries(plugin.definition.tables ?? {});
    const db = Object.fromEntries(tables.map(([name, table]) => [name, this.bufferOf(build, table)]));
    this.ledger = range.from;
    this.buffers = Object.values(db);
    this.reads = new RecordedChain(store, transport, plugin.name, range, () => {
      this.assertOpen();
      this.onActivity();
      return this.ledger;
    });
    const read = <Other extends Table>(table: Other): TableReader<Other> =>
      this.readerOf(table) as TableReader<Other>;
    this.preloadContext = { db, read, prefetch: (keys) => this.reads.prefetch(keys.map(toBase64)) };
    this.context = {
      db,
      read,
      chain: chainOver(this.reads),
      log: plugin.log,
      watch: (contract) => this.watch(contract),
      notify: (name, payload, contractId) => this.notify(name, payload, contractId),
      invalidate: (...tags) => tags.forEach((tag) => this.tags.add(tag)),
    };
  }

  /** From now on, code that still holds the context can do nothing with it. */
  revoke(): void {
    this.isOpen = false;
  }

  assertOpen(): void {
    if (this.isOpen) return;
    const message =
      'This batch is over, so its context can no longer be used. Await every promise in a handler.';
    throw new StarwakeError('batch_over', message, { plugin: this.build.plugin.name });
  }

  private bufferOf(owner: Build, table: Table, base?: TableBuffer): TableBuffer {
    const host: BufferHost = {
      assertOpen: () => this.assertOpen(),
      beforeSearch: () => owner.ensureIndexes([table]),
    };
    return new TableBuffer(owner.projection.store, table, owner.storedName(table), host, base);
  }

  private readerOf(table: Table): TableReader<Table> {
    const isSame = (buffer: TableBuffer): boolean => buffer.table.name === table.name;
    let buffer = this.buffers.find(isSame) ?? this.borrowed.get(table.name);
    if (!buffer) {
      const owner = this.build.ownerOf(table);
      buffer = this.bufferOf(
        owner,
        table,
        this.peers.find(({ build }) => build === owner)?.buffers.find(isSame),
      );
      this.borrowed.set(table.name, buffer);
    }
    return buffer;
  }

  private watch(contract: string): void {
    this.assertOpen();
    const from = this.isAfterLedger ? this.ledger + 1 : this.ledger;
    const known = this.newlyWatched.get(contract) ?? this.build.ownWatched.get(contract) ?? Infinity;
    if (known <= from) return;
    assertContract(contract);
    this.newlyWatched.set(contract, from);
  }

  private notify(name: string, payload: object, contractId?: string): void {
    this.assertOpen();
    const row = {
      plugin: this.build.plugin.name,
      name,
      contract_id: contractId,
      ledger: this.ledger,
      payload,
    };
    // Checked and copied now, so that an error names this event and later changes to the payload do not show.
    const codec = codecOf(notifications);
    const stored = codec.named(codec.encode(row, new Date()));
    this.notifications.push({ ...row, payload: JSON.parse(stored.payload as string) });
  }
}
