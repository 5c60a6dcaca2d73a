import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Chain, isList, ledgerKey, StarwakeError, toValue } from '@starwake/core';
import { isStarwakeError, messageOf, type ResolvedConfig } from '@starwake/core/internal';
import { fetchSpec, matchEvent, specFromWasm } from '@starwake/plugin-specs';
import { createLogger } from '../../process/logger.js';
import { inferEvents } from './infer.js';
import { type ContractHistory, emptySpec } from './model.js';
import { chainOf, hasSource, type ObservedEvent, recentEvents } from './observe.js';
import { distinct } from './rendered.js';

type Version = ContractHistory['versions'][number];

export interface Inputs {
  readonly wasm?: readonly string[];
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

/** Adds to what was known: the Wasm files, or else the interfaces on chain, and then the recent events. */
export async function collectHistory(
  config: ResolvedConfig,
  { wasm = [], ledgers }: Inputs,
  earlier = emptyHistory,
): Promise<ContractHistory> {
  const log = createLogger('warn');
  const contracts = contractsOf(config);
  const found = wasm.map(versionInFile);
  if (contracts.length > 0 && wasm.length === 0 && !hasSource(config)) {
    throw new StarwakeError(
      'no_source',
      'There is nowhere to read the contract from. Add --rpc URL or --network testnet, or give its code with --wasm FILE.',
    );
  }
  const chain = wasm.length === 0 ? chainOf(config, log) : undefined;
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
