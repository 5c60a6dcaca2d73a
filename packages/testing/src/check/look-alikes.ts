import type { ContractEvent } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import type { ScriptedEvent } from '../chain/script.js';
import { historyOf, SimulatedChain } from '../chain/simulated-chain.js';
import { account } from '../values/addresses.js';
import { sc } from '../values/sc.js';

const MAX_DEPTH = 2;
const MAX_FIELDS = 12;
const EVENTS_PER_LEDGER = 200;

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

/** The event again, and every variant of it in which one topic or field is missing or odd. */
export function lookAlikesOf({ contractId, scTopics, scValue, type }: ContractEvent): ScriptedEvent[] {
  const odd = oddValues();
  const same = { contract: contractId, topics: scTopics, data: scValue };
  // Only the network itself emits system events.
  if (type === 'system') return [];
  const topicLists = [
    scTopics.slice(0, 1),
    [...scTopics, sc.u32(1)],
    ...spoilList(scTopics, (topic) => spoilValue(topic, odd)),
  ];
  return [
    same,
    ...topicLists.map((topics) => ({ ...same, topics })),
    ...spoilValue(scValue, odd).map((data) => ({ ...same, data })),
  ];
}

/** A copy of the chain that goes on with these events, each in a transaction of its own. */
export function chainWith(chain: SimulatedChain, events: readonly ScriptedEvent[]): SimulatedChain {
  const copy = new SimulatedChain({ passphrase: chain.passphrase, retention: 2 ** 31 - 1 });
  const history = historyOf(chain);
  Object.assign(historyOf(copy), history, { events: [...history.events], ledgers: [...history.ledgers] });
  for (let at = 0; at < events.length; at += EVENTS_PER_LEDGER)
    copy.closeLedger(events.slice(at, at + EVENTS_PER_LEDGER).map((event) => ({ events: [event] })));
  return copy;
}
