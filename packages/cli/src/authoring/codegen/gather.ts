import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Chain, isList, ledgerKey, type Logger, StarwakeError, toValue } from '@starwake/core';
import {
  chainOver,
  createChainTransport,
  createSource,
  decodeEvent,
  isStarwakeError,
  messageOf,
  networkOf,
  type ResolvedConfig,
} from '@starwake/core/internal';
import { fetchSpec, matchEvent, specFromWasm, specFromXdr } from '@starwake/plugin-specs';
import { Registry } from 'prom-client';
import { createLogger } from '../../process/logger.js';
import { inferEvents, type ObservedEvent } from './infer.js';
import { type ContractHistory, emptySpec } from './model.js';
import { distinct } from './source-text.js';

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

type Version = ContractHistory['versions'][number];

export interface Inputs {
  readonly wasm?: readonly string[];
  readonly xdr?: readonly string[];
  readonly ledgers?: number;
}

const emptyHistory: ContractHistory = { versions: [], inferred: [] };

export function contractsOf({ contracts }: ResolvedConfig): readonly string[] {
  return contracts === 'all' ? [] : (contracts ?? []);
}

function versionOf(wasm: Uint8Array): Version {
  return { wasmHash: createHash('sha256').update(wasm).digest('hex'), spec: specFromWasm(wasm) };
}

function versionInFile(file: string): Version {
  try {
    return versionOf(readFileSync(file));
  } catch (error) {
    const message = `Cannot read an interface from ${file}. Give the .wasm file that "stellar contract build" or "stellar contract fetch" writes. ${messageOf(error)}`;
    throw new StarwakeError('spec_unreadable', message);
  }
}

/** Its Wasm is unknown, so the hash of the entries tells it from other versions. */
function versionInXdr(file: string): Version {
  try {
    const bytes = readFileSync(file);
    // Every entry begins with a zero byte, which base64 never has.
    const entries = bytes[0] === 0 ? bytes : Buffer.from(new TextDecoder().decode(bytes), 'base64');
    if (entries.length === 0) throw new Error('It is empty.');
    return { wasmHash: createHash('sha256').update(entries).digest('hex'), spec: specFromXdr(entries) };
  } catch (error) {
    const message = `Cannot read an interface from ${file}. Give its ScSpecEntry stream, as bytes or as the UTF-8 text that "stellar contract info interface --output xdr-base64" prints. ${messageOf(error)}`;
    throw new StarwakeError('spec_unreadable', message);
  }
}

/** The versions that observed upgrades replaced, where the chain still has their Wasm. */
async function replacedVersions(chain: Chain, events: readonly ObservedEvent[]): Promise<Version[]> {
  const hashes = events.flatMap(({ type, topics }) => {
    const [name, from] = type === 'system' ? topics.map(toValue) : [];
    const hash = name === 'executable_update' && isList(from) ? from[1] : undefined;
    return typeof hash === 'string' && /^0x[\da-f]{64}$/.test(hash) ? hash.slice(2) : [];
  });
  const reads = await chain.entries([...new Set(hashes)].map((hash) => ledgerKey.code(hash)));
  return reads.flatMap((read) => {
    try {
      return read?.entry?.data.type === 'contractCode' ? versionOf(read.entry.data.contractCode.code) : [];
    } catch {
      // Its events are inferred instead.
      return [];
    }
  });
}

async function presentVersion(chain: Chain, contract: string): Promise<Version[]> {
  try {
    return [await fetchSpec(chain, contract)];
  } catch (error) {
    if (isStarwakeError(error) && error.code === 'spec_unreadable') return [];
    throw error;
  }
}

/** Adds to what was known: the files, or else the interfaces on chain, and then the recent events. */
export async function collectHistory(
  config: ResolvedConfig,
  { wasm = [], xdr = [], ledgers }: Inputs,
  earlier = emptyHistory,
): Promise<ContractHistory> {
  const log = createLogger('warn');
  const contracts = contractsOf(config);
  const found = [...xdr.map(versionInXdr), ...wasm.map(versionInFile)];
  if (contracts.length > 0 && found.length === 0 && !hasSource(config)) {
    throw new StarwakeError(
      'no_source',
      'There is nowhere to read the contract from. Add --rpc URL or --network testnet, or give its code with --wasm FILE.',
    );
  }
  const chain = found.length === 0 ? chainOf(config, log) : undefined;
  if (chain) for (const contract of contracts) found.push(...(await presentVersion(chain, contract)));
  const events = contracts.length > 0 ? await recentEvents(config, { contracts, ledgers, log }) : [];
  if (chain) found.unshift(...(await replacedVersions(chain, events)));

  const versions = distinct([...earlier.versions, ...found].reverse(), ({ wasmHash }) => wasmHash).reverse();
  const specs = [...versions.map(({ spec }) => spec), { ...emptySpec, events: earlier.inferred }];
  const unexplained = events.filter(
    ({ type, topics, data }) => type === 'contract' && !specs.some((spec) => matchEvent(spec, topics, data)),
  );
  return { versions, inferred: [...earlier.inferred, ...inferEvents(unexplained)] };
}
