import { type Chain, type Database, type EntryRead, ledgerKey, StarwakeError } from '@starwake/core';
import { LRUCache } from 'lru-cache';
import { ASSET, readExecutables } from './executables.js';
import { assetSpec } from './spec/asset-spec.js';
import { specFromWasm } from './spec/from-wasm.js';
import type { ContractSpec } from './spec/model.js';
import { wasmSpecs } from './tables.js';

/** What a Wasm hash stands for: a spec, or the reason why there is none. */
export interface Module {
  readonly spec: ContractSpec | null;
  readonly problem: string | null;
}

function moduleOf({ entry }: EntryRead): Module {
  if (entry?.data.type !== 'contractCode') return { spec: null, problem: 'The Wasm is not on the chain.' };
  try {
    return { spec: specFromWasm(entry.data.contractCode.code), problem: null };
  } catch (error) {
    return { spec: null, problem: (error as Error).message };
  }
}

/**
 * The spec of the code that a contract runs now. `wasmHash` is `asset` for a classic asset's contract.
 * It throws an error that says why there is none.
 */
export async function fetchSpec(
  chain: Chain,
  contract: string,
): Promise<{ wasmHash: string; spec: ContractSpec }> {
  const unanswered = new StarwakeError(
    'rpc_unavailable',
    `The interface of ${contract} could not be read, since no RPC answered. Check --rpc or RPC_URL.`,
    { retryable: true },
  );
  const [executable] = await readExecutables(chain, [contract]);
  if (!executable) throw unanswered;
  const wasmHash = executable.hash;
  if (wasmHash === null)
    throw new StarwakeError(
      'unknown_contract',
      `${contract} is not deployed on this network. Check the id, and --network or --rpc.`,
    );
  if (wasmHash === ASSET) return { wasmHash, spec: assetSpec };

  const [read] = await chain.entries([ledgerKey.code(wasmHash)]);
  if (!read) throw unanswered;
  const { spec, problem } = moduleOf(read);
  if (!spec) throw new StarwakeError('spec_unreadable', `${contract} has no interface. ${problem}`);
  return { wasmHash, spec };
}

/** Modules run to 128 KiB, and this keeps one answer to a few megabytes. */
const MODULES_PER_READ = 20;
const HASHES_PER_QUERY = 500;
/** Of specs as JSON. One may be a megabyte, so a count alone would not bound the memory. */
const CACHED_CHARACTERS = 32 * 2 ** 20;

export const assetModule: Module = { spec: assetSpec, problem: null };

/** Specs by Wasm hash: from memory, then the database, then the chain, which is asked once for each. */
export class SpecStore {
  private readonly memory = new LRUCache<string, Module>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (module) => JSON.stringify(module).length,
  });
  private fetching: Promise<unknown> = Promise.resolve();

  constructor(private readonly database: Database) {}

  /** Those of these modules that have been fetched before. */
  async stored(hashes: Iterable<string>): Promise<Map<string, Module>> {
    const found = new Map<string, Module>();
    const unknown: string[] = [];
    for (const hash of new Set(hashes)) {
      const module = hash === ASSET ? assetModule : this.memory.get(hash);
      if (module) found.set(hash, module);
      else unknown.push(hash);
    }
    while (unknown.length > 0) {
      const where = { wasm_hash: { in: unknown.splice(0, HASHES_PER_QUERY) } };
      for await (const row of this.database.table(wasmSpecs).scan({ where })) {
        this.memory.set(row.wasm_hash, row);
        found.set(row.wasm_hash, row);
      }
    }
    return found;
  }

  /**
   * Stores the modules that are new. Each hash comes with a ledger by which it had been uploaded, since
   * an RPC that is further behind would wrongly say that there is no such Wasm.
   */
  fetch(chain: Chain, uploadedBy: ReadonlyMap<string, number>): Promise<void> {
    const done = this.fetching.then(() => this.fetchNew(chain, uploadedBy));
    this.fetching = done.catch(() => undefined);
    return done;
  }

  private async fetchNew(chain: Chain, uploadedBy: ReadonlyMap<string, number>): Promise<void> {
    const known = await this.stored(uploadedBy.keys());
    const wanted = [...uploadedBy].filter(([hash]) => !known.has(hash));
    while (wanted.length > 0) {
      const part = wanted.splice(0, MODULES_PER_READ);
      const reads = await chain.entries(part.map(([hash]) => ledgerKey.code(hash)));
      if (!reads.some(Boolean)) return;
      const rows = part.flatMap(([wasm_hash, ledger], position) => {
        const read = reads[position];
        if (!read || (!read.entry && read.ledger < ledger)) return [];
        return this.database.encode(wasmSpecs, { wasm_hash, ...moduleOf(read) });
      });
      if (rows.length === 0) continue;
      await this.database.transaction((transaction) =>
        transaction(wasmSpecs.name).insert(rows).onConflict('wasm_hash').ignore(),
      );
    }
  }
}
