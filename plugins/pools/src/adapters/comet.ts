import { type ContractEvent, shape, toVariant } from '@starwake/core';
import { type Action, type Adapter, before, sc, shareMovement } from '../adapter.js';

const { address, amount, contract, struct, symbol, topicsOf } = shape;

const swap = struct({
  caller: address,
  token_in: contract,
  token_out: contract,
  token_amount_in: amount,
  token_amount_out: amount,
});
const paidIn = struct({ caller: address, token_in: contract, token_amount_in: amount });
const paidOut = struct({ caller: address, token_out: contract, token_amount_out: amount });
const sharesIn = struct({ pool_amount_in: amount });
const newPool = struct({ caller: address, pool: contract });

/** One token's part in a deposit or a withdrawal. */
interface Leg {
  readonly event: ContractEvent;
  readonly action: string;
  readonly caller: string;
  readonly token: string;
  readonly amount: bigint;
}

function legOf(event: ContractEvent): Leg | undefined {
  const action = topicsOf(event, symbol, symbol)?.[1];
  const paid = (action === 'join_pool' || action === 'deposit') && paidIn(event.scValue);
  if (paid) return { event, action, caller: paid.caller, token: paid.token_in, amount: paid.token_amount_in };
  const taken = (action === 'exit_pool' || action === 'withdraw') && paidOut(event.scValue);
  if (!taken) return undefined;
  return { event, action, caller: taken.caller, token: taken.token_out, amount: taken.token_amount_out };
}

/** A join or an exit emits an event for each token. The next one begins where a token repeats. */
function legsFrom(first: Leg): Leg[] {
  if (!first.action.endsWith('_pool')) return [first];
  let group: Leg[] = [];
  for (const event of first.event.operation) {
    if (event.contractId !== first.event.contractId || event.name !== 'POOL') continue;
    const leg = legOf(event);
    const goesOn =
      leg &&
      group.every(
        ({ action, caller, token }) => action === leg.action && caller === leg.caller && token !== leg.token,
      );
    if (goesOn) group.push(leg);
    else if (event.id > first.event.id) break;
    else group = leg ? [leg] : [];
  }
  return group[0]?.event === first.event ? group : [];
}

/** The pool is its own share token. It burns before an exit's events, and mints without any event. */
function burntBefore(event: ContractEvent): bigint | null {
  const previous = before(event).find(
    ({ contractId, name }) => contractId === event.contractId && (name === 'burn' || name === 'POOL'),
  );
  return (previous && shareMovement(previous, 'burn')?.shares) ?? null;
}

function liquidity(event: ContractEvent): Action[] {
  const first = legOf(event);
  const legs = first ? legsFrom(first) : [];
  if (!first || legs.length === 0) return [];
  const isDeposit = first.action === 'join_pool' || first.action === 'deposit';
  return [
    {
      kind: isDeposit ? 'deposit' : 'withdraw',
      pool: event.contractId,
      user: first.caller,
      tokens: legs.map(({ token }) => token),
      amounts: legs.map(({ amount }) => amount),
      shares: isDeposit ? null : (sharesIn(event.scValue)?.pool_amount_in ?? burntBefore(event)),
    },
  ];
}

export const comet: Adapter = {
  protocol: 'comet',
  topics: ['POOL', 'LOG'],
  decode(event) {
    const [emitter, action] = topicsOf(event, symbol, symbol) ?? [];
    if (emitter === 'LOG') {
      const created = action === 'NEW_POOL' && newPool(event.scValue);
      return created ? [{ kind: 'creation', pool: created.pool, tokens: null }] : [];
    }
    const sold = action === 'swap' && swap(event.scValue);
    if (!sold) return liquidity(event);
    return [
      {
        kind: 'trade',
        pool: event.contractId,
        user: sold.caller,
        sellToken: sold.token_in,
        buyToken: sold.token_out,
        sellAmount: sold.token_amount_in,
        buyAmount: sold.token_amount_out,
      },
    ];
  },
  readTokens: async (pool, read) =>
    (await read.persistent(pool, toVariant('AllTokenVec'))) ?? read.call(pool, 'get_tokens'),
  isPoolOf: async (factory, { id }, read) => (await read.call(factory, 'is_c_pool', sc.address(id))) === true,
};
