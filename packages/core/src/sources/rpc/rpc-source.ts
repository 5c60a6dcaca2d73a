import type { ResolvedConfig } from '../../config/config.js';
import type { SourceEnvironment } from '../environment.js';
import type { Source, SourceBatch, SourceExtent, SourceRequest } from '../source.js';
import { RpcClient } from './client.js';
import type { ScanSizes } from './event-scan.js';
import { readNodeExtent } from './node-extent.js';
import { readEvents } from './read-events.js';
import { RequestSize } from './request-size.js';

const SCAN_WINDOW = 10_000;

export class RpcSource implements Source {
  readonly name: string;
  private readonly client: RpcClient;
  private readonly sizes: ScanSizes;
  private knownTip = Infinity;

  constructor(
    private readonly config: ResolvedConfig['source'],
    environment: SourceEnvironment,
  ) {
    this.client = new RpcClient(config, environment);
    this.name = `RPC ${this.client.name}`;
    this.sizes = { limit: new RequestSize(config.pageSize), window: new RequestSize(SCAN_WINDOW) };
  }

  async extent(signal: AbortSignal): Promise<SourceExtent> {
    const { oldest, latest, marks } = await this.client.call(
      () => ({ method: 'getHealth', read: readNodeExtent }),
      signal,
    );
    this.knownTip = latest;
    const ranges = [{ from: oldest, to: latest }];
    return { passphrase: this.client.passphrase, ranges, defaultStart: latest, marks };
  }

  read(request: SourceRequest): AsyncIterable<SourceBatch> {
    const { config, knownTip } = this;
    return readEvents(this.client, this.sizes, request, { pageSize: config.pageSize, knownTip });
  }
}
