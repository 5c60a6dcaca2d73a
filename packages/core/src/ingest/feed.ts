import { mapWanted, type Wanted, wantedBeyond } from '../log/needs.js';
import type { Writer } from '../log/writer.js';
import type { Projections } from '../projection/projections.js';
import { Selection } from '../stellar/selectors.js';
import type { Source } from '../stellar/source.js';
import { type Batch, type Fetched, joinFetched, prepare } from './batch.js';
import { type BatchRequest, readBatches, type Taker } from './batches.js';

/** Discoveries that are this close in ledgers are likely to go on. */
const BURST_LEDGERS = 20;

/**
 * Reads the ledgers after the cursor for plugins that come to want more as they handle them. A batch then gets
 * what it lacks, and is not fetched again. During a burst of discoveries everything is fetched, so it lacks nothing.
 */
export class Feed {
  private discoveries: number[] = [];

  constructor(
    private readonly source: Source,
    private readonly projections: Projections,
    private readonly writer: Writer,
  ) {}

  /** Says whether it ended early, to start again with another request. */
  async read(request: Pick<BatchRequest, 'from' | 'to' | 'signal'>, take: Taker): Promise<boolean> {
    const { wanted } = this.projections;
    const isWide = !this.source.isSelective && this.isInBurst(request.from);
    const fetched = isWide ? everything(wanted) : wanted;
    let hasEndedEarly = false;
    await readBatches(
      this.source,
      { ...request, wanted, fetched, liveFrom: this.writer.log.live_from },
      async (batch, onWrite) => {
        const isTaken = await take(batch, onWrite);
        hasEndedEarly ||= !isTaken;
        return isTaken;
      },
      ({ to }) => {
        hasEndedEarly = isWide ? !this.isInBurst(to + 1) : this.projections.wanted !== wanted;
        return !hasEndedEarly;
      },
    );
    return hasEndedEarly;
  }

  /** The batch with all that the plugins want now. Undefined if the source no longer has its ledgers. */
  async complete(batch: Batch, signal: AbortSignal): Promise<Batch | undefined> {
    const { wanted } = this.projections;
    if (wanted === batch.wanted) return batch;
    const { from, to } = batch;
    const lacking = wantedBeyond(wanted, batch.fetched);
    const later: Fetched[] = [];
    if (lacking.size > 0) {
      const request = { from, to, signal, wanted: new Map(), fetched: lacking, liveFrom: 0 };
      await readBatches(this.source, request, async (more) => later.push(more) > 0);
      if (later.at(-1)?.found.to !== to) return undefined;
    }
    return prepare(later.length > 0 ? joinFetched(batch, later) : batch, wanted, this.writer.log.live_from);
  }

  noteDiscovery(ledger: number): void {
    if (this.discoveries.at(-1) !== ledger) this.discoveries = [...this.discoveries.slice(-1), ledger];
  }

  private isInBurst(ledger: number): boolean {
    const [before = 0, last = Infinity] = this.discoveries;
    return last - before <= BURST_LEDGERS && ledger - last <= BURST_LEDGERS;
  }
}

function everything(wanted: Wanted): Wanted {
  return mapWanted(wanted, (selection, kind) => (kind === 'code' ? selection : Selection.all));
}
