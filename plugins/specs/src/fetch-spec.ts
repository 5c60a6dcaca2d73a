import { type Chain, type EntryRead, ledgerKey, StarwakeError } from '@starwake/core';
import { ASSET, readExecutables } from './executables.js';
import { assetSpec } from './spec/asset-spec.js';
import { specFromWasm } from './spec/from-wasm.js';
import type { ContractSpec } from './spec/model.js';

/** What a Wasm hash stands for: a spec, or the reason why there is none. */
export interface Module {
  readonly spec: ContractSpec | null;
  readonly problem: string | null;
}

export function moduleOf({ entry }: EntryRead): Module {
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
