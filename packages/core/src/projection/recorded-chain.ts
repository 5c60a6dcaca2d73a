import { xdr } from '@stellar/stellar-sdk';
import { groupBy } from '../base/collections.js';
import { storableText } from '../base/errors.js';
import { shortHash } from '../base/hash.js';
import { chainReads } from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import type { Coverage } from '../log/coverage.js';
import type { Wanted } from '../log/needs.js';
import type { LogReader } from '../log/reader.js';
import type { ContractCall, ReadOptions } from '../stellar/chain.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { RawEntryChange } from '../stellar/source.js';
import { Subjects } from '../stellar/subjects.js';
import {
  type ChainTransport,
  type RawCallResult,
  type RawEntryRead,
  toBase64,
} from '../stellar/transport.js';
import type { Row } from '../tables/table.js';

/** An RPC's answer, and whether it also held at the ledger that was being handled. */
type Recorded<Answer> = Answer & { readonly onlyLatest?: true };

/** Answers by request, then by the ledger that was being handled. */
type Records = Map<string, Map<number, unknown>>;

function requestOf(...parts: string[]): string {
  return shortHash(parts.join(' '));
}

/** A missing entry may have been removed since, and an archived one may come without its last write. */
function heldAt(ledger: number, { ledger: readAt, entry }: RawEntryRead): boolean {
  const written = entry?.lastModifiedLedger || readAt;
  return written <= ledger && ledger <= readAt;
}

/** The run of handlers that reads. */
interface ChainReader {
  /** Resolves once the log has all the ledgers before its own. */
  ready(): Promise<void>;
  currentLedger(): number;
}

/** The chain as one batch of one plugin sees it: what was read before is replayed, and the rest recorded. */
export class RecordedChain implements ChainTransport {
  private records?: Promise<Records>;
  /** Failures stay too, so that a dead RPC costs a batch one wait for each request. */
  private readonly fetched = new Map<string, Promise<unknown>>();
  private readonly added: Row<typeof chainReads>[] = [];

  constructor(
    private readonly store: Store,
    private readonly transport: ChainTransport,
    private readonly held: HeldEntries,
    private readonly plugin: string,
    private range: LedgerRange,
    private readonly run: ChainReader,
  ) {}

  /** For a batch that has grown by these ledgers. Its handlers are done with the earlier ones. */
  moveTo(range: LedgerRange): void {
    this.range = range;
    this.records = undefined;
  }

  async entries(keys: readonly string[], { at }: ReadOptions = {}): Promise<(RawEntryRead | null)[]> {
    const ledger = this.run.currentLedger();
    const records = await this.load();
    const known = await Promise.all(
      keys.map(async (key) => {
        const recorded = records.get(requestOf(key))?.get(ledger) as Recorded<RawEntryRead> | undefined;
        if (recorded && (at === 'latest' || !recorded.onlyLatest)) return recorded;
        const held = at === 'latest' ? null : await this.held.read(key, ledger);
        return held ?? (recorded && null);
      }),
    );
    this.fetchEntries(keys.filter((_, position) => known[position] === undefined));
    return Promise.all(
      keys.map(async (key, position) => {
        if (known[position] !== undefined) return known[position];
        const read = await this.fetchedEntry(key);
        return read && this.record(records, requestOf(key), ledger, read, heldAt(ledger, read), at);
      }),
    );
  }

  async call(call: ContractCall, { at }: ReadOptions = {}): Promise<RawCallResult | null> {
    const ledger = this.run.currentLedger();
    const records = await this.load();
    const request = requestOf(
      call.contract,
      call.function,
      call.source ?? '',
      ...(call.args ?? []).map(toBase64),
    );
    const recorded = records.get(request)?.get(ledger) as Recorded<RawCallResult> | undefined;
    if (recorded) return at === 'latest' || !recorded.onlyLatest ? recorded : null;

    if (!this.fetched.has(request)) this.fetched.set(request, this.transport.call(call));
    const result = (await this.fetched.get(request)) as RawCallResult | null;
    if (!result) return null;
    const holds =
      result.ledger === ledger || (at !== 'latest' && (await this.isFootprintUnchanged(result, ledger)));
    // A contract's error can quote any bytes.
    const answer = result.ok
      ? { ...result, footprint: undefined }
      : { ...result, error: storableText(result.error) };
    return holds === null ? null : this.record(records, request, ledger, answer, holds, at);
  }

  async prefetch(keys: readonly string[]): Promise<void> {
    const records = await this.load();
    const unknown = keys.filter((key) => !records.has(requestOf(key)));
    this.fetchEntries(unknown);
    await Promise.all(unknown.map((key) => this.fetchedEntry(key)));
  }

  flush(transaction: Transaction): Promise<void> {
    return this.store.upsert(transaction, chainReads, this.added);
  }

  /** Null if that could not be checked. A failed call has no footprint. */
  private async isFootprintUnchanged(result: RawCallResult, ledger: number): Promise<boolean | null> {
    if (!result.ok || !result.footprint || result.ledger < ledger) return false;
    const { footprint } = result;
    // An entry that was read before the call may have changed in between.
    const reads =
      footprint.length > 0 ? await this.once(`${result.ledger} ${footprint.join()}`, footprint) : [];
    if (reads.some((read) => !read || read.ledger < result.ledger)) return null;
    return reads.every((read) => heldAt(ledger, read as RawEntryRead));
  }

  private once(request: string, keys: readonly string[]): Promise<(RawEntryRead | null)[]> {
    if (!this.fetched.has(request)) this.fetched.set(request, this.transport.entries(keys));
    return this.fetched.get(request) as Promise<(RawEntryRead | null)[]>;
  }

  private fetchEntries(keys: readonly string[]): void {
    const wanted = [...new Set(keys)].filter((key) => !this.fetched.has(key));
    if (wanted.length === 0) return;
    const reads = this.transport.entries(wanted);
    wanted.forEach((key, position) =>
      this.fetched.set(
        key,
        reads.then((all) => all[position] ?? null),
      ),
    );
  }

  private fetchedEntry(key: string): Promise<RawEntryRead | null> {
    return this.fetched.get(key) as Promise<RawEntryRead | null>;
  }

  private record<Answer extends { ledger: number }>(
    records: Records,
    request: string,
    ledger: number,
    answer: Answer,
    holds: boolean,
    at: ReadOptions['at'],
  ): Answer | null {
    if (!records.get(request)?.has(ledger)) {
      const result: Recorded<Answer> = holds ? answer : { ...answer, onlyLatest: true };
      remember(records, { request, ledger, result });
      this.added.push({ plugin: this.plugin, ledger, request, result });
    }
    return holds || at === 'latest' ? answer : null;
  }

  private load(): Promise<Records> {
    const where = { plugin: this.plugin, ledger: { gte: this.range.from, lte: this.range.to } };
    return (this.records ??= this.run.ready().then(async () => {
      const records: Records = new Map();
      for (const row of await this.store.rows(chainReads, where)) remember(records, row);
      return records;
    }));
  }
}

function remember(
  records: Records,
  { request, ledger, result }: Omit<Row<typeof chainReads>, 'plugin'>,
): void {
  records.set(request, (records.get(request) ?? new Map<number, unknown>()).set(ledger, result));
}

export interface UncommittedEntries {
  readonly changes: readonly RawEntryChange[];
  readonly held: Wanted;
}

/** Tells an entry's state at a ledger of one batch, from the entry changes that the log holds. */
export class HeldEntries {
  private coverage?: Promise<Coverage>;
  private inBatch?: Map<string, RawEntryChange[]>;

  constructor(
    private readonly reader: LogReader,
    private readonly range: LedgerRange,
    private readonly uncommitted?: UncommittedEntries,
  ) {}

  /** Null unless the log has the entry's last change up to this ledger, and every ledger since. */
  async read(key: string, ledger: number): Promise<RawEntryRead | null> {
    const change = await this.lastChange(key, ledger);
    if (!change || !(await this.isUnchanged(change, ledger))) return null;
    if (change.entry === null) return { ledger, entry: null };
    // A temporary entry expires with no change to show for it.
    if (change.ledger < ledger && isTemporary(key)) return null;
    return { ledger, entry: { xdr: change.entry, lastModifiedLedger: change.ledger, liveUntilLedger: null } };
  }

  private async lastChange(key: string, ledger: number): Promise<RawEntryChange | undefined> {
    this.inBatch ??= groupBy(this.uncommitted?.changes ?? [], (change) => change.key);
    const change = this.inBatch.get(key)?.findLast((candidate) => candidate.ledger <= ledger);
    return change ?? ((await this.load()).hasEntries ? this.reader.lastChange(key, ledger) : undefined);
  }

  private async isUnchanged(change: RawEntryChange, to: number): Promise<boolean> {
    const { type, ledger: from } = change;
    const [coverage, subject] = [await this.load(), new Subjects().change(change)];
    if (!this.uncommitted) return coverage.holds(type, subject, { from, to });
    return (
      coverage.holds(type, subject, { from, to: this.range.from - 1 }) &&
      this.uncommitted.held.get(type)?.takes(subject) === true
    );
  }

  private load(): Promise<Coverage> {
    return (this.coverage ??= this.reader.coverage());
  }
}

function isTemporary(key: string): boolean {
  const decoded = xdr.LedgerKey.fromXdr(key, 'base64');
  return decoded.type === 'contractData' && decoded.contractData.durability.name === 'temporary';
}
