import { setMaxListeners } from 'node:events';
import { intersectRanges, type LedgerRange } from '../../stellar/ranges.js';
import type { Source, SourceBatch, SourceExtent, SourceRequest } from '../../stellar/source.js';
import { batchLedgers, unreadableLedger } from '../ledgers/batch-ledgers.js';
import type { CodeFinder } from '../ledgers/code-finder.js';
import type { DecoderPool } from '../ledgers/decoder-pool.js';
import { wantedBy } from '../ledgers/job-translation.js';
import type { Ledger, Outcome, Wanted } from '../ledgers/job.js';
import { FIRST_LEDGER, type LakeFile, type LakeStore } from './layout.js';

export interface LakeOptions {
  readonly pageSize: number;
  /** For a lake that does not name its network. */
  passphrase(): string | undefined;
  readonly startsAt: 'first' | 'tip';
}

const NOTHING = wantedBy({ contracts: [], entryTypes: [] }, '');
/** Bounds the read-ahead of a lake whose files hold many ledgers each. */
const LEDGERS_AHEAD = 64;

/** A SEP-54 data lake. */
export class LakeSource implements Source {
  readonly name: string;
  private known?: SourceExtent;
  private firstFile?: { key: string; from: number };
  private fullLastFile?: string;

  constructor(
    private readonly store: LakeStore,
    private readonly pool: DecoderPool,
    private readonly code: CodeFinder,
    private readonly options: LakeOptions,
  ) {
    this.name = `lake ${store.name}`;
  }

  async extent(signal: AbortSignal): Promise<SourceExtent> {
    const { passphrase, ranges: named } = await this.store.survey(signal);
    const ranges = intersectRanges(await this.trueBounds(named, signal), named);
    const start = this.options.startsAt === 'first' ? ranges[0]?.from : ranges.at(-1)?.to;
    return (this.known = {
      passphrase: passphrase || null,
      ranges,
      defaultStart: start ?? FIRST_LEDGER,
      marks: [],
    });
  }

  read(request: SourceRequest): AsyncIterable<SourceBatch> {
    const passphrase = (): string => this.known?.passphrase ?? this.options.passphrase() ?? '';
    return batchLedgers(this.code.find(this.ledgers(request), request, passphrase), request, {
      origin: `the ${this.name}`,
      pageSize: this.options.pageSize,
      tip: () => this.known?.ranges.at(-1)?.to ?? 0,
    });
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  /** The first and the last file may hold fewer ledgers than their names promise. */
  private async trueBounds(named: readonly LedgerRange[], signal: AbortSignal): Promise<LedgerRange> {
    const [first, last] = [named[0]?.from, named.at(-1)?.to].map((ledger) => this.store.locate(ledger ?? -1));
    if (!first || !last) return { from: 1, to: 0 };
    // A file that cannot be read is taken at its name, and reported when its turn comes.
    const inside = async (file: LakeFile): Promise<LedgerRange> => {
      const outcome = file.to > file.from ? await this.fetch(file, NOTHING, signal) : null;
      const { ledgers = [] } = outcome?.failure ? {} : (outcome ?? {});
      return { from: ledgers[0]?.sequence ?? file.from, to: ledgers.at(-1)?.sequence ?? file.to };
    };
    if (this.firstFile?.key !== first.key)
      this.firstFile = { key: first.key, from: (await inside(first)).from };
    const { to } = this.fullLastFile === last.key ? last : await inside(last);
    if (to === last.to) this.fullLastFile = last.key;
    return { from: this.firstFile.from, to };
  }

  private async fetch(file: LakeFile, wanted: Wanted, signal: AbortSignal): Promise<Outcome | null> {
    const input = await this.store.read(file, signal);
    signal.throwIfAborted();
    return input && this.pool.decode({ input, wanted });
  }

  private async *ledgers(request: SourceRequest): AsyncGenerator<Ledger> {
    const { store } = this;
    const known = this.known && store.locate(request.from) ? this.known : await this.extent(request.signal);
    if (request.from < (known.ranges[0]?.from ?? Infinity)) return;
    const wanted = wantedBy(request, known.passphrase ?? this.options.passphrase());
    const own = new AbortController();
    const stop = (): void => own.abort(request.signal.reason);
    setMaxListeners(0, own.signal);
    request.signal.throwIfAborted();
    request.signal.addEventListener('abort', stop);

    const ahead: { file: LakeFile; outcome: Promise<Outcome | null> }[] = [];
    let [due, unasked] = [request.from, request.from];
    const hasRoom = (): boolean =>
      ahead.length < 2 || (ahead.length < store.parallelFiles && unasked - due < LEDGERS_AHEAD);
    try {
      for (;;) {
        while (hasRoom() && unasked <= (request.to ?? Infinity)) {
          const file = store.locate(unasked);
          if (!file) break;
          const outcome = this.fetch(file, wanted, own.signal);
          // Its failure is met in order, or not at all.
          outcome.catch(() => undefined);
          ahead.push({ file, outcome });
          unasked = file.to + 1;
        }
        const next = ahead.shift();
        const outcome = await next?.outcome;
        if (!next || !outcome) return;

        const origin = `${next.file.key} in the ${this.name}`;
        const isMisnamed = ({ sequence }: Ledger): boolean =>
          sequence < next.file.from || sequence > next.file.to;
        const stray = outcome.ledgers.find(isMisnamed);
        if (stray)
          throw unreadableLedger(
            { reason: `the file holds ledger ${stray.sequence}`, needsUpgrade: false },
            due,
            origin,
          );
        for (const ledger of outcome.ledgers.filter(({ sequence }) => sequence >= due)) {
          yield ledger;
          due++;
        }
        if (outcome.failure) throw unreadableLedger(outcome.failure, due, origin);
        if (due > next.file.to) continue;
        if (!store.locate(next.file.to + 1)) return;
        throw unreadableLedger({ reason: 'the file ends before it', needsUpgrade: false }, due, origin);
      }
    } finally {
      request.signal.removeEventListener('abort', stop);
      own.abort();
    }
  }
}
