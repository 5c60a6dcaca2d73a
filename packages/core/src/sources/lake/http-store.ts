import { subtractRanges } from '../../chain/ranges.js';
import { StarwakeError } from '../../errors.js';
import type { LedgerRange } from '../../plugin/hooks.js';
import { Slots } from '../slots.js';
import type { HttpFiles } from './http-files.js';
import {
  CONFIG_FILE,
  EXTENSIONS,
  FIRST_EXPORTED_LEDGER,
  type LakeConfig,
  type LakeFile,
  type LakeStore,
  parseLakeConfig,
  parseName,
  runOf,
} from './layout.js';
import { endOfHole, furthest, lastBeyondHoles, type Test } from './probing.js';

interface Layout extends Required<Omit<LakeConfig, 'networkPassphrase'>> {
  readonly extension: string;
}

/** `first` and `last` count batches, not ledgers. */
interface Shape {
  readonly layout: Layout;
  readonly passphrase?: string;
  first: number;
  last: number;
}

/** How often both ends are searched for again, and holes get another chance. */
const RESURVEY_MS = 60_000;
const LAST_LEDGER = 2 ** 31 - 1;

function fileOf(ledger: number, { ledgersPerBatch, batchesPerPartition, extension }: Layout): LakeFile {
  const { from, to, name } = runOf(ledger, ledgersPerBatch);
  const folder =
    batchesPerPartition === 1 ? '' : `${runOf(ledger, ledgersPerBatch * batchesPerPartition).name}/`;
  return { from, to, key: folder + name + extension };
}

/** A lake behind a URL. Holes are found when reading meets them, and then left out of its ranges. */
export class HttpStore implements LakeStore {
  readonly name: string;
  readonly parallelFiles = 32;
  private shape?: Shape;
  private holes: LedgerRange[] = [];
  private surveyedAt = 0;
  private readonly holeSearch = new Slots(1);

  constructor(
    private readonly files: HttpFiles,
    /** For whatever the lake's own config leaves out. */
    private readonly defaults: LakeConfig,
    /** Ledgers that the lake is likely to hold. */
    private readonly hints: () => readonly number[],
  ) {
    this.name = files.name;
  }

  async survey(signal: AbortSignal): Promise<{ passphrase?: string; ranges: LedgerRange[] }> {
    const shape = (this.shape ??= await this.discover(signal));
    const exists = this.existence(shape.layout, signal);
    if (Date.now() - this.surveyedAt > RESURVEY_MS) {
      [shape.first, shape.last] = await Promise.all([
        lastBeyondHoles(shape.first, -1, exists),
        lastBeyondHoles(shape.last, 1, exists),
      ]);
      [this.holes, this.surveyedAt] = [[], Date.now()];
    } else {
      shape.last = await furthest(shape.last, 1, exists);
    }
    const size = shape.layout.ledgersPerBatch;
    const whole = { from: shape.first * size, to: (shape.last + 1) * size - 1 };
    return { passphrase: shape.passphrase, ranges: subtractRanges(whole, this.holes) };
  }

  locate(ledger: number): LakeFile | undefined {
    if (!this.shape || this.isInHole(ledger)) return undefined;
    const { layout, first, last } = this.shape;
    const batch = Math.floor(ledger / layout.ledgersPerBatch);
    return batch >= first && batch <= last ? fileOf(ledger, layout) : undefined;
  }

  async read(file: LakeFile, signal: AbortSignal): Promise<Uint8Array | null> {
    const bytes = await this.files.fetch(file.key, signal);
    if (!bytes) await this.holeSearch.run(() => this.noteHole(file, signal));
    return bytes;
  }

  private isInHole(ledger: number): boolean {
    return this.holes.some(({ from, to }) => from <= ledger && ledger <= to);
  }

  private async noteHole({ from }: LakeFile, signal: AbortSignal): Promise<void> {
    if (!this.shape || this.isInHole(from)) return;
    const { layout, last } = this.shape;
    const exists = this.existence(layout, signal);
    // An expired key makes every file look missing, and must not be recorded as a gap.
    if (!(await exists(last))) {
      const message = `The lake ${this.name} no longer serves files that it had. Check that it is up, and that its key has not expired.`;
      throw new StarwakeError('lake_unavailable', message, { retryable: true });
    }
    const size = layout.ledgersPerBatch;
    this.holes.push({ from, to: ((await endOfHole(from / size, last, exists)) + 1) * size - 1 });
  }

  private existence(layout: Layout, signal: AbortSignal): Test {
    return async (batch) => {
      const ledger = batch * layout.ledgersPerBatch;
      const isPossible = ledger >= 0 && ledger <= LAST_LEDGER;
      return isPossible && (await this.files.fetch(fileOf(ledger, layout).key, signal, 'HEAD')) !== null;
    };
  }

  private async discover(signal: AbortSignal): Promise<Shape> {
    const own = parseLakeConfig(await this.files.fetch(CONFIG_FILE, signal), this.name);
    const { ledgersPerBatch, batchesPerPartition, networkPassphrase } = { ...this.defaults, ...own };
    if (!ledgersPerBatch || !batchesPerPartition) {
      const message = `The lake ${this.name} has no ${CONFIG_FILE} that can be read. Check its URL and key. For an older lake, set source.lake.ledgersPerBatch and source.lake.batchesPerPartition.`;
      throw new StarwakeError('bad_lake', message);
    }
    for await (const ledger of this.likelyLedgers(signal)) {
      for (const extension of EXTENSIONS) {
        const layout = { ledgersPerBatch, batchesPerPartition, extension };
        const batch = Math.floor(ledger / ledgersPerBatch);
        if (await this.existence(layout, signal)(batch))
          return { layout, passphrase: networkPassphrase, first: batch, last: batch };
      }
    }
    const message = `No ledger was found in the lake ${this.name}: it does not hold ledger ${FIRST_EXPORTED_LEDGER}, and has no index page. Set startLedger (START_LEDGER) to a ledger that it holds, and check its sizes.`;
    throw new StarwakeError('bad_lake', message);
  }

  private async *likelyLedgers(signal: AbortSignal): AsyncGenerator<number> {
    yield* this.hints();
    yield FIRST_EXPORTED_LEDGER;
    for (let folder = '', depth = 0; depth < 2; depth++) {
      const page = await this.files.fetch(folder, signal).catch(() => null);
      const name = /[0-9A-F]{8}--[\d-]+(\.xdr\.zstd?)?/.exec(page?.toString() ?? '')?.[0] ?? '';
      const run = parseName(name);
      if (run?.extension) yield run.from;
      if (!run || run.extension) return;
      folder = `${name}/`;
    }
  }
}
