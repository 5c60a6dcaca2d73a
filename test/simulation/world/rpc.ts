import { type Fault, type SimulatedChain, startSimulatedRpc } from '@starwake/testing';

export interface ArmedFault {
  readonly fault: Fault;
  /** Requests of other methods pass it by. */
  readonly methods: RegExp;
  onFire(): void;
}

export const CHAIN_READS = /getLedgerEntries|simulateTransaction/;

/**
 * An RPC that shows a finished chain's ledgers up to `tip`. Entries and calls always show the chain's end, so
 * that what a plugin reads does not depend on when it asks.
 */
export async function startGrowingRpc(chain: SimulatedChain, tip: number) {
  const server = await startSimulatedRpc(chain);
  const rpc = { url: server.url, tip, armed: [] as ArmedFault[], close: server.close };
  server.injectWhen(({ method }) => {
    const position = rpc.armed.findIndex(({ methods }) => methods.test(method));
    const [armed] = position < 0 ? [] : rpc.armed.splice(position, 1);
    armed?.onFire();
    return armed?.fault ?? (CHAIN_READS.test(method) ? undefined : { type: 'lag', tip: rpc.tip });
  });
  return rpc;
}
