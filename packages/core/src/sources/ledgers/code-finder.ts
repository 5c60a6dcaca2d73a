import { xdr } from '@stellar/stellar-sdk';
import { StarwakeError } from '../../base/errors.js';
import { ledgerKey } from '../../stellar/chain.js';
import type { CodeRun, RawEvent, RawTransaction, SourceRequest } from '../../stellar/source.js';
import { assetOf } from '../../stellar/tokens.js';
import { decodeTransaction } from '../../stellar/transactions.js';
import { type ChainTransport, type RawEntryRead, toBase64 } from '../../stellar/transport.js';
import type { CodeEvidence, Ledger } from './job.js';

/** A hash for each contract, or null for an asset's. */
class Known extends Map<string, string | null> {
  /** Those whose code is the present one, from an instance that was written after the ledger in question. */
  readonly presumed = new Set<string>();

  override set(contract: string, code: string | null): this {
    this.presumed.delete(contract);
    return super.set(contract, code);
  }
}

const MOST_KNOWN = 200_000;

/** A contract that answers any other function is not an asset's. */
const ASSET_FUNCTIONS = new Set(
  'admin allowance approve authorized balance burn burn_from clawback decimals mint name set_admin set_authorized symbol transfer transfer_from trust'.split(
    ' ',
  ),
);

function codeIn({ entry }: RawEntryRead): string | null | undefined {
  const data = entry && xdr.LedgerEntryData.fromXdr(entry.xdr, 'base64');
  if (data?.type !== 'contractData' || data.contractData.val.type !== 'scvContractInstance') return undefined;
  const { executable } = data.contractData.val.instance;
  if (executable.type === 'contractExecutableWasm') return executable.wasmHash.toString();
  return executable.type === 'contractExecutableStellarAsset' ? null : undefined;
}

/**
 * Tells which contracts ran the code that is asked for. A footprint lists a transaction's code, but not whose it
 * is. That comes from the instances that ledgers write, from the RPC, or from there being only one possibility.
 */
export class CodeFinder {
  /** What the latest read had learned when it stopped. An upgrade to or from that code cannot have passed unseen. */
  private last?: { readonly next: number; readonly wasm: string; readonly known: Known };

  /** Without an RPC, there is no transport. */
  constructor(private readonly transport: ChainTransport | null) {}

  /** Adds `runs` to each ledger. */
  async *find(
    ledgers: AsyncIterable<Ledger>,
    request: SourceRequest,
    passphrase: () => string,
  ): AsyncGenerator<Ledger> {
    const { wasm = [] } = request;
    if (wasm.length === 0) return yield* ledgers;
    const goesOn = this.last?.next === request.from && this.last.wasm === wasm.join();
    let known = goesOn && this.last ? this.last.known : new Known();
    this.last = undefined;
    for await (const ledger of ledgers) {
      if (known.size > MOST_KNOWN) known = new Known();
      const runs = await this.runsIn(ledger, wasm, known, passphrase());
      this.last = { next: ledger.sequence + 1, wasm: wasm.join(), known };
      yield { ...ledger, runs };
    }
  }

  private async runsIn(
    ledger: Ledger,
    wasm: readonly string[],
    known: Known,
    passphrase: string,
  ): Promise<CodeRun[]> {
    // Up to its first write in the ledger, a contract has the code that this write found.
    for (const { contractId, before } of ledger.evidence.flatMap(({ instances }) => instances).reverse())
      known.set(contractId, before);
    const emitters = new Set<string>();
    for (const event of ledger.events) {
      if (known.has(event.contractId) || !isOfAsset(event, passphrase)) emitters.add(event.contractId);
      else known.set(event.contractId, null);
    }
    await this.ask(
      ledger.evidence.flatMap((evidence) => unknownIn(evidence, known)),
      known,
      ledger.sequence,
    );

    return ledger.evidence.flatMap((evidence) => {
      const { txHash, active, instances } = evidence;
      for (const { contractId, before } of instances) known.set(contractId, before);
      const transaction = ledger.transactions.find(({ hash }) => hash === txHash) as RawTransaction;
      const guesses = deduce(evidence, transaction, wasm, known, emitters);
      const runs = active.flatMap((contractId) => {
        const code = guesses.has(contractId) ? guesses.get(contractId) : known.get(contractId);
        const isRun =
          code === undefined || (code !== null && wasm.includes(code) && evidence.footprint.includes(code));
        return isRun ? { ledger: ledger.sequence, txHash, contractId, wasm: code ?? null } : [];
      });
      for (const { contractId, after } of instances) known.set(contractId, after);
      return runs;
    });
  }

  private async ask(unknown: readonly string[], known: Known, ledger: number): Promise<void> {
    const contracts = [...new Set(unknown)];
    if (!this.transport || contracts.length === 0) return;
    const reads = await this.transport.entries(
      contracts.map((contract) => toBase64(ledgerKey.instance(contract))),
    );
    contracts.forEach((contract, position) => {
      const read = reads[position];
      if (!read)
        throw new StarwakeError('rpc_unavailable', `The RPC did not say which code ${contract} runs.`, {
          retryable: true,
        });
      const code = codeIn(read);
      // A contract that the RPC does not have was never deployed, since instances are archived and not removed.
      if (code !== undefined || !read.entry) known.set(contract, code ?? null);
      if (code && (read.entry?.lastModifiedLedger || read.ledger) > ledger) known.presumed.add(contract);
    });
  }
}

function isOfAsset({ contractId, topics }: RawEvent, passphrase: string): boolean {
  const scTopics = topics.slice(-1).map((topic) => xdr.ScVal.fromXdr(topic, 'base64'));
  return assetOf({ contractId, scTopics }, passphrase) !== null;
}

/** Code that is not in the footprint did not run, so what is known of such a contract is of another time. */
function unknownIn({ active, footprint }: CodeEvidence, known: Known): string[] {
  return active.filter((contract) => {
    const code = known.get(contract);
    return code === undefined || (code !== null && !footprint.includes(code));
  });
}

function isClaimedBy(code: string, contracts: readonly string[], known: Known): boolean {
  return contracts.some((contract) => known.get(contract) === code);
}

/** The code of the contracts that nothing has shown: a hash, null for none that is asked for, or undefined. */
function deduce(
  evidence: CodeEvidence,
  raw: RawTransaction,
  wasm: readonly string[],
  known: Known,
  emitters: ReadonlySet<string>,
): Map<string, string | null | undefined> {
  const { footprint, active } = evidence;
  const unclaimed = footprint.filter((code) => !isClaimedBy(code, active, known));
  const presumed = active.filter((contract) => known.presumed.has(contract));
  const unshown = unknownIn(evidence, known);
  if (presumed.length + unshown.length === 0) return new Map();
  const { successful, calls } = decodeTransaction(raw);
  const isSoleClaimant = (contract: string): boolean =>
    active.every((other) => other === contract || known.get(other) !== known.get(contract));
  // A failed transaction stops short of its footprint, so the code there speaks neither for a contract nor against it.
  const testable = successful ? presumed : [];
  const doubted = testable.filter((contract) => {
    const own = known.get(contract) as string;
    // Before an upgrade, it may have run code that nobody claims, or any if another contract explains its own.
    const rivals = isSoleClaimant(contract) ? unclaimed : footprint;
    return rivals.some((code) => code !== own && (wasm.includes(code) || wasm.includes(own)));
  });
  const unknown = [...new Set([...unshown, ...doubted])];
  // With the whole footprint explained, code that only one contract can have run is no longer a presumption.
  if (unknown.length + unclaimed.length === 0)
    for (const contract of testable.filter(isSoleClaimant)) known.presumed.delete(contract);
  const isAccountedFor =
    unclaimed.length >= unknown.length &&
    !footprint.some(
      (code) =>
        wasm.includes(code) &&
        !isClaimedBy(
          code,
          active.filter((contract) => !unknown.includes(contract)),
          known,
        ),
    );
  return new Map(
    unknown.map((contract) => {
      // A call that fails may have failed for lack of its code.
      if (!successful && known.has(contract) && !known.presumed.has(contract)) return [contract, null];
      const isWasm =
        emitters.has(contract) ||
        calls.some((call) => call.contractId === contract && !ASSET_FUNCTIONS.has(call.function));
      if (footprint.length > 1 || (successful && !isWasm))
        return [contract, isAccountedFor ? null : undefined];
      if (successful) known.set(contract, footprint[0] as string);
      return [contract, footprint[0]];
    }),
  );
}
