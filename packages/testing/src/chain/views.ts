import type { EntryType, RawEntryChange, Source, SourceBatch, SourceRequest } from '@starwake/core';
import { type ChainTransport, transactionsIn } from '@starwake/core/internal';
import { Address, Asset, xdr } from '@stellar/stellar-sdk';
import { ledgerMeta } from '../meta/ledger-meta.js';
import { closedAtOf, inLedgers } from './history.js';
import { toBase64 } from './script.js';
import { historyOf, type SimulatedChain } from './simulated-chain.js';

export interface ChainSourceOptions {
  /** Default: all that there is, in one batch. */
  ledgersPerBatch?: number;
  /** False makes it blind to entry changes and transactions, as `getEvents` is. Default: true. */
  changes?: boolean;
}

/** The chain as a source, with no HTTP between. */
export function chainSource(chain: SimulatedChain, options: ChainSourceOptions = {}): Source {
  const { ledgersPerBatch = Infinity, changes = true } = options;
  const marks = (): SourceBatch['marks'] =>
    [chain.oldestLedger, chain.latestLedger].map((ledger) => ({
      ledger,
      closeTime: chain.closeTime(ledger),
    }));

  return {
    name: 'simulated chain',
    extent: async () => ({
      passphrase: chain.passphrase,
      ranges: [{ from: chain.oldestLedger, to: chain.latestLedger }],
      defaultStart: chain.oldestLedger,
      marks: marks(),
    }),
    async *read(request) {
      const last = Math.min(request.to ?? Infinity, chain.latestLedger);
      const wanted = new Set(request.contracts === 'all' ? [] : request.contracts);
      const inScope = ({ contractId }: { contractId: string }): boolean =>
        request.contracts === 'all' || wanted.has(contractId);

      for (let from = request.from; from <= last && from >= chain.oldestLedger; from += ledgersPerBatch) {
        request.signal.throwIfAborted();
        const to = Math.min(last, from + ledgersPerBatch - 1);
        yield {
          from,
          to,
          events: chain.events(from, to).filter(inScope),
          changes: changes ? entryChanges(chain, { ...request, from, to }).filter(inScope) : undefined,
          ...(changes && (await transactionsOf(chain, { ...request, from, to }))),
          tip: chain.latestLedger,
          marks: marks(),
        };
      }
    },
  };
}

/** Nothing, if some of these ledgers are known only by their recorded events. */
async function transactionsOf(
  chain: SimulatedChain,
  request: SourceRequest & { to: number },
): Promise<Pick<SourceBatch, 'transactions' | 'runs'>> {
  const { from, to, transactions, wasm = [] } = request;
  if (!transactions && wasm.length === 0) return {};
  const { ledgers, recordedMetas, recorded } = historyOf(chain);
  const whole = new Set([
    ...inLedgers(ledgers, from, to).map(({ ledger }) => ledger),
    ...[...recordedMetas.keys()].filter((ledger) => from <= ledger && ledger <= to),
  ]);
  const known = recorded?.transactions ? recorded.to : 0;
  if (chain.events(Math.max(from, known + 1), to).some(({ ledger }) => !whole.has(ledger))) return {};
  const metas = [...whole].sort((a, b) => a - b).map((ledger) => ledgerMeta(chain, ledger));
  const read = await transactionsIn(metas, request, chain.passphrase, chainTransport(chain));
  return {
    transactions: [...inLedgers(recorded?.transactions ?? [], from, to), ...(read.transactions ?? [])],
    runs: [...inLedgers(recorded?.runs ?? [], from, to), ...(read.runs ?? [])],
  };
}

function entryChanges(
  chain: SimulatedChain,
  { from, to, entryTypes }: SourceRequest & { to: number },
): RawEntryChange[] {
  if (entryTypes.length === 0) return [];
  const { ledgers, recorded } = historyOf(chain);
  const scripted = inLedgers(ledgers, from, to).flatMap(({ ledger, transactions }) => {
    const closedAt = closedAtOf(chain.closeTime(ledger));
    const all = transactions.flatMap(({ writes }) => writes);
    const lastWrites = new Map(all.map(({ key, after }) => [key, after]));
    const openings = new Map(all.reverse().map(({ key, before }) => [key, before]));
    return [...lastWrites.keys()].sort().flatMap((key) => {
      const owner = ownerOf(xdr.LedgerKey.fromXdr(key, 'base64'), chain);
      if (!owner || !entryTypes.includes(owner.type)) return [];
      const entry = lastWrites.get(key)?.xdr ?? null;
      return [
        { ledger, closedAt, ...owner, key, entry, ...(!openings.get(key) && { created: true as const }) },
      ];
    });
  });
  return [...inLedgers(recorded?.changes ?? [], from, to), ...scripted];
}

function ownerOf(key: xdr.LedgerKey, chain: SimulatedChain): { type: EntryType; contractId: string } | null {
  switch (key.type) {
    case 'contractData':
      return { type: key.type, contractId: Address.fromScAddress(key.contractData.contract).toString() };
    case 'account':
      return { type: key.type, contractId: chain.nativeContract };
    case 'trustline': {
      const asset = Asset.fromOperation(xdr.Asset.fromXdr(key.trustLine.asset.toXdr()));
      return { type: key.type, contractId: asset.contractId(chain.passphrase) };
    }
    default:
      return null;
  }
}

/** The chain's entries and stubbed calls, with no HTTP between. */
export function chainTransport(chain: SimulatedChain): ChainTransport {
  return {
    entries: async (keys) =>
      keys.map((key) => {
        const found = historyOf(chain).state.entries.get(key);
        const entry = found && {
          xdr: found.xdr,
          lastModifiedLedger: found.lastModifiedLedgerSeq,
          liveUntilLedger: found.liveUntilLedgerSeq ?? null,
        };
        return { ledger: chain.latestLedger, entry: entry ?? null };
      }),
    async call(call) {
      const outcome = historyOf(chain).state.call(call);
      const ledger = chain.latestLedger;
      if ('error' in outcome) return { ok: false, ledger, error: outcome.error };
      const footprint = outcome.footprint.map(toBase64);
      return { ok: true, ledger, value: outcome.value, events: [], minResourceFee: '0', footprint };
    },
  };
}
