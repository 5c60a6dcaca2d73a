import {
  type Call,
  type ContractEvent,
  type EntryChange,
  type LedgerTransaction,
  type Subscription,
  toValue,
} from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import type { ScriptedTransaction } from '../chain/script.js';
import { historyOf, SimulatedChain } from '../chain/simulated-chain.js';
import { account } from '../values/addresses.js';
import { entry } from '../values/entry.js';
import { sc } from '../values/sc.js';

const MAX_DEPTH = 2;
const MAX_FIELDS = 12;
/** The network refuses a longer key of storage. */
const MAX_KEY_BYTES = 250;
const TRANSACTIONS_PER_LEDGER = 200;

/** Of every type that a handler may expect, at the ends that a column cannot take. */
function oddValues(): xdr.ScVal[] {
  return [
    sc.void(),
    sc.u32(2 ** 32 - 1),
    sc.u64(2n ** 64n - 1n),
    sc.i128(0),
    sc.i128(-(2n ** 127n)),
    sc.u256(2n ** 256n - 1n),
    sc.symbol('constructor'),
    sc.string('x'.repeat(3000)),
    sc.string(Uint8Array.of(0, 0xff)),
    sc.bytes('00'),
    sc.address(account('forger')),
    sc.vec([]),
    sc.map({}),
  ];
}

/** The list without its last item, and with each of its items spoiled in turn. */
function spoilList<Item>(items: readonly Item[], spoil: (item: Item) => Item[]): Item[][] {
  const spoiled = items
    .slice(0, MAX_FIELDS)
    .flatMap((item, at) => spoil(item).map((other) => items.with(at, other)));
  return [items.slice(0, -1), ...spoiled];
}

function spoilValue(value: xdr.ScVal, odd: readonly xdr.ScVal[], depth = 0): xdr.ScVal[] {
  const spoil = (inner: xdr.ScVal): xdr.ScVal[] => spoilValue(inner, odd, depth + 1);
  if (depth < MAX_DEPTH && value.type === 'scvVec')
    return [...odd, ...spoilList(value.vec ?? [], spoil).map(sc.vec)];
  if (depth < MAX_DEPTH && value.type === 'scvMap') {
    const maps = spoilList(value.map ?? [], ({ key, val }) =>
      spoil(val).map((other) => new xdr.ScMapEntry({ key, val: other })),
    );
    return [...odd, ...maps.map((entries) => xdr.ScVal.scvMap(entries))];
  }
  return [...odd];
}

/** An input that reached a handler. */
export interface Sample {
  readonly id: string;
  /** Equal for inputs that are alike enough for one to stand for all. */
  readonly shape: string;
  /** The input again, and every variant of it in which one part is missing or odd. */
  forge(): ScriptedTransaction[];
}

export function sampleOfEvent(event: ContractEvent, { topics: matched = [] }: Subscription): Sample {
  const { id, contractId, scTopics, scValue } = event;
  const names = scTopics.slice(0, 2).map(({ type }, at) => type === 'scvSymbol' && event.topics[at]);
  function forge(): ScriptedTransaction[] {
    // Only the network itself emits system events.
    if (event.type === 'system') return [];
    const odd = oddValues();
    const same = { contract: contractId, topics: scTopics, data: scValue };
    const topicLists = [
      scTopics.slice(0, 1),
      [...scTopics, sc.u32(1)],
      ...spoilList(scTopics, (topic) => spoilValue(topic, odd)),
    ];
    return [
      same,
      ...topicLists.map((topics) => ({ ...same, topics })),
      ...spoilValue(scValue, odd).map((data) => ({ ...same, data })),
    ].map((forged) => ({ events: [forged] }));
  }
  return { id, shape: [matched, event.name, names, scTopics.length, scValue.type].join(), forge };
}

export function sampleOfCall(call: Call): Sample {
  const { id, contractId, scArgs, scResult, sourceAccount: source } = call;
  function forge(): ScriptedTransaction[] {
    const odd = oddValues();
    const same = {
      contract: contractId,
      function: call.function,
      args: scArgs,
      result: scResult ?? undefined,
    };
    const argLists = [[], [...scArgs, sc.u32(1)], ...spoilList(scArgs, (arg) => spoilValue(arg, odd))];
    return [
      { source, call: same, failed: true },
      ...argLists.map((args) => ({ source, call: { ...same, args } })),
      ...spoilValue(scResult ?? sc.void(), odd).map((result) => ({ source, call: { ...same, result } })),
    ];
  }
  return { id, shape: [call.function, scArgs.length].join(), forge };
}

export function sampleOfTransaction({ id, calls: [call], sourceAccount: source }: LedgerTransaction): Sample {
  const memos = ['', 2n ** 64n - 1n, xdr.Memo.memoText(Uint8Array.of(0, 0xff))];
  const forge = (): ScriptedTransaction[] => [
    ...memos.map((memo) => ({ source, memo })),
    { source, failed: true, feeBump: account('forger') },
    ...(call ? sampleOfCall(call).forge() : []),
  ];
  return { id, shape: String(call !== undefined), forge };
}

/** Only a contract's storage can hold any value. The network decides what is in the other entries. */
export function sampleOfChange({ ledger, raw, contractId, entry: data }: EntryChange): Sample {
  const id = `${ledger} ${raw.key}`;
  if (data?.type !== 'contractData') return { id, shape: '', forge: () => [] };
  const { key, val } = data.contractData;
  const name = key.type === 'scvVec' ? key.vec?.[0] : key;
  function forge(): ScriptedTransaction[] {
    if (key.type === 'scvLedgerKeyContractInstance') return [];
    const odd = oddValues();
    const entries = [
      ...spoilValue(key, odd)
        .filter((other) => other.toXdr().length <= MAX_KEY_BYTES)
        .map((other) => entry.contractData(contractId, other, val)),
      ...spoilValue(val, odd).map((other) => entry.contractData(contractId, key, other)),
    ];
    return entries.map((forged) => ({ set: [forged] }));
  }
  return { id, shape: [name?.type === 'scvSymbol' && toValue(name), key.type, val.type].join(), forge };
}

/** A copy of the chain that goes on with these transactions. */
export function chainWith(
  chain: SimulatedChain,
  transactions: readonly ScriptedTransaction[],
): SimulatedChain {
  const copy = new SimulatedChain({ passphrase: chain.passphrase, retention: 2 ** 31 - 1 });
  const history = historyOf(chain);
  const [events, ledgers, state] = [[...history.events], [...history.ledgers], history.state.copy()];
  Object.assign(historyOf(copy), history, { events, ledgers, state });
  const plain = transactions.filter(({ set }) => !set);
  for (let at = 0; at < plain.length; at += TRANSACTIONS_PER_LEDGER)
    copy.closeLedger(plain.slice(at, at + TRANSACTIONS_PER_LEDGER));
  // A handler sees only an entry's last write in each ledger.
  for (const writing of transactions.filter(({ set }) => set)) copy.closeLedger([writing]);
  return copy;
}
