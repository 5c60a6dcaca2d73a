import { type Chain, type ContractEvent, type Logger, StarwakeError } from '@starwake/core';
import {
  chainOver,
  createChainTransport,
  createSource,
  decodeEvent,
  networkOf,
  type ResolvedConfig,
} from '@starwake/core/internal';
import { Registry } from 'prom-client';

export interface ObservedEvent {
  readonly contractId: string;
  readonly type: ContractEvent['type'];
  readonly topics: ContractEvent['scTopics'];
  readonly data: ContractEvent['scValue'];
}

/** About a day. */
const RPC_LEDGERS = 17_280;
/** A lake has no index, so each of its ledgers is read whole. */
const LAKE_LEDGERS = 500;
const ENOUGH_EVENTS = 10_000;

export function hasSource({ source }: ResolvedConfig): boolean {
  return source.rpc.length > 0 || source.lake !== undefined;
}

/** Undefined with no RPC. */
export function chainOf({ source, network }: ResolvedConfig, log: Logger): Chain | undefined {
  const transport = createChainTransport(source, {
    log,
    metrics: new Registry(),
    passphrase: () => network?.passphrase,
  });
  return transport ? chainOver(transport) : undefined;
}

/** Events of these contracts in the source's last ledgers. Nothing is stored. */
export async function recentEvents(
  config: ResolvedConfig,
  { contracts, ledgers, log }: { contracts: readonly string[]; ledgers?: number; log: Logger },
): Promise<ObservedEvent[]> {
  const passphrase = config.network?.passphrase;
  const source = createSource(config.source, {
    log,
    metrics: new Registry(),
    passphrase,
    onStall: () => undefined,
  });
  if (!source) return [];
  const stop = new AbortController();
  try {
    const extent = await source.extent(stop.signal);
    if (passphrase && extent.passphrase && passphrase !== extent.passphrase) {
      const message = `The source is on ${networkOf(extent.passphrase).name === 'custom' ? 'another network' : `the network "${networkOf(extent.passphrase).name}"`}. Correct --network, or the source.`;
      throw new StarwakeError('network_mismatch', message);
    }
    const range = extent.ranges.at(-1);
    if (!range) return [];
    const count = ledgers ?? (config.source.rpc.length > 0 ? RPC_LEDGERS : LAKE_LEDGERS);
    const request = {
      from: Math.max(range.from, range.to - count + 1),
      to: range.to,
      contracts,
      entryTypes: [],
    };
    const observed: ObservedEvent[] = [];
    for await (const batch of source.read({ ...request, signal: stop.signal })) {
      for (const {
        raw: { contractId, type },
        topics,
        body,
        undecodable,
      } of batch.events.map(decodeEvent)) {
        if (body && !undecodable)
          observed.push({
            contractId,
            type,
            topics: topics.flatMap((topic) => topic?.scVal ?? []),
            data: body.scVal,
          });
      }
      if (observed.length >= ENOUGH_EVENTS) break;
    }
    return observed;
  } finally {
    stop.abort();
    await source.close?.();
  }
}
