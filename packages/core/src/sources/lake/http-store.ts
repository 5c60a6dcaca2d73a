import pLimit from 'p-limit';
import { StarwakeError } from '../../base/errors.js';
import { hideUrlSecrets } from '../../base/redact.js';
import { pause } from '../../base/waiting.js';
import { type LedgerRange, subtractRanges } from '../../stellar/ranges.js';
import type { SourceEnvironment } from '../environment.js';
import { ATTEMPTS, Fault, requestBytes, retryDelay } from '../http.js';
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

/** A bucket that may not be listed answers 403 for a file that it lacks. */
const MISSING = [403, 404, 410];

/** The files under one URL, with retries. */
export class HttpFiles {
  /** For logs; holds no secret. */
  readonly name: string;

  constructor(
    private readonly root: string,
    private readonly timeoutMs: number,
    private readonly environment: Pick<SourceEnvironment, 'log' | 'onStall'>,
  ) {
    this.name = hideUrlSecrets(root.replace(/\/$/, ''));
  }

  /** Null for a missing file. The root's query, which may be a signature, goes with every request. */
  async fetch(key: string, signal: AbortSignal, method: 'GET' | 'HEAD' = 'GET'): Promise<Buffer | null> {
    const url = new URL(this.root);
    url.pathname = `${url.pathname.replace(/\/+$/, '')}/${key}`;
    for (let failures = 1; ; failures++) {
      try {
        return await requestBytes(url.href, { method, timeoutMs: this.timeoutMs, signal });
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        if (MISSING.includes(error.code ?? 0)) return null;
        const message = `The lake ${this.name} ${error.message} for ${key || 'its index'}.`;
        if (error.kind === 'refusal')
          throw new StarwakeError('lake_refused', `${message} Check its URL and key.`);
        this.environment.onStall(message);
        if (failures >= ATTEMPTS) {
          const advice = `It failed ${failures} times in a row. Check that it is up.`;
          throw new StarwakeError('lake_unavailable', `${message} ${advice}`, { retryable: true });
        }
        this.environment.log.warn(`${message} Trying again.`);
        await pause(Math.max(retryDelay(failures), error.retryAfterMs), signal);
      }
    }
  }
}

// A web server need not list its files, so the ends of a lake are found by asking for some.

export type Test = (batch: number) => Promise<boolean>;

/** From a batch that passes, the furthest that does in this direction, with few tests. It may pass over others. */
async function furthest(start: number, direction: 1 | -1, passes: Test): Promise<number> {
  let [reached, step] = [start, 1];
  for (; await passes(reached + direction * step); step *= 2) reached += direction * step;
  for (step /= 2; step >= 1; step /= 2)
    if (await passes(reached + direction * step)) reached += direction * step;
  return reached;
}

const GAP_PROBES = [2, 3, 4, 8, 16, 64, 256, 1024];

/** The end of a lake, which a gap must not be taken for. */
async function lastBeyondGaps(start: number, direction: 1 | -1, exists: Test): Promise<number> {
  const end = await furthest(start, direction, exists);
  const beyond = GAP_PROBES.map((distance) => end + direction * distance);
  const found = beyond[(await Promise.all(beyond.map(exists))).lastIndexOf(true)];
  return found === undefined ? end : lastBeyondGaps(found, direction, exists);
}

const EXACT_GAP = 64;

/** The last batch of the gap that begins at `start`. `limit` is known to exist. */
async function endOfGap(start: number, limit: number, exists: Test): Promise<number> {
  const isMissing: Test = async (batch) => batch < limit && !(await exists(batch));
  for (let end = start; end < start + EXACT_GAP; end++) if (!(await isMissing(end + 1))) return end;
  return furthest(start + EXACT_GAP, 1, isMissing);
}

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

/** How often both ends are searched for again, and gaps get another chance. */
const RESURVEY_MS = 60_000;
const LAST_LEDGER = 2 ** 31 - 1;

function fileOf(ledger: number, { ledgersPerBatch, batchesPerPartition, extension }: Layout): LakeFile {
  const { from, to, name } = runOf(ledger, ledgersPerBatch);
  const folder =
    batchesPerPartition === 1 ? '' : `${runOf(ledger, ledgersPerBatch * batchesPerPartition).name}/`;
  return { from, to, key: folder + name + extension };
}

/** A lake behind a URL. Gaps are found when reading meets them, and then left out of its ranges. */
export class HttpStore implements LakeStore {
  readonly name: string;
  readonly parallelFiles = 32;
  private shape?: Shape;
  private gaps: LedgerRange[] = [];
  private surveyedAt = 0;
  private readonly gapSearch = pLimit(1);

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
        lastBeyondGaps(shape.first, -1, exists),
        lastBeyondGaps(shape.last, 1, exists),
      ]);
      [this.gaps, this.surveyedAt] = [[], Date.now()];
    } else {
      shape.last = await furthest(shape.last, 1, exists);
    }
    const size = shape.layout.ledgersPerBatch;
    const whole = { from: shape.first * size, to: (shape.last + 1) * size - 1 };
    return { passphrase: shape.passphrase, ranges: subtractRanges(whole, this.gaps) };
  }

  locate(ledger: number): LakeFile | undefined {
    if (!this.shape || this.isInHole(ledger)) return undefined;
    const { layout, first, last } = this.shape;
    const batch = Math.floor(ledger / layout.ledgersPerBatch);
    return batch >= first && batch <= last ? fileOf(ledger, layout) : undefined;
  }

  async read(file: LakeFile, signal: AbortSignal): Promise<Uint8Array | null> {
    const bytes = await this.files.fetch(file.key, signal);
    if (!bytes) await this.gapSearch(() => this.noteHole(file, signal));
    return bytes;
  }

  private isInHole(ledger: number): boolean {
    return this.gaps.some(({ from, to }) => from <= ledger && ledger <= to);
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
    this.gaps.push({ from, to: ((await endOfGap(from / size, last, exists)) + 1) * size - 1 });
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
