import {
  column,
  definePlugin,
  type HandlerContext,
  ledgerKey,
  schemas,
  shape,
  storedValue,
  table,
} from '@starwake/core';

export const prices = table('reflector_prices', {
  description: "Each round of the oracle's prices.",
  columns: {
    token: column.address(),
    round: column.timestamp().describe('When the round began.'),
    price: column.amount().describe('Of one whole token, in 10^-14 of the base asset.'),
    input_id: column.text().describe('The event or the call that published it. Both sort in chain order.'),
    ledger: column.integer(),
  },
  primaryKey: ['token', 'round'],
  retention: { ledger: 'ledger' },
});

const { amount, anything, contract, event, id, instance, list, struct, symbol, tuple } = shape;

interface Round {
  readonly milliseconds: number;
  /** An asset that is no contract, such as a currency, is undefined. */
  readonly prices: readonly (readonly [token: string | undefined, price: bigint])[];
}

const update = event(
  [symbol, id],
  struct({ update_data: list(tuple(anything, amount)) }),
  ([, milliseconds], data): Round => ({
    milliseconds,
    prices: data.update_data.map(([asset, price]) => [contract(asset), price]),
  }),
);
const assetList = instance({ assets: list(tuple(symbol, anything)) });

async function save(
  { milliseconds, prices: published }: Round,
  { id: input_id, ledger, closedAt }: { id: string; ledger: number; closedAt: Date },
  { db }: HandlerContext<{ prices: typeof prices }>,
): Promise<void> {
  if (milliseconds > closedAt.getTime()) return;
  const round = new Date(milliseconds);
  const rows = published.flatMap(([token, price]) =>
    token && price > 0n ? { token, round, price, input_id, ledger } : [],
  );
  const known = await db.prices.getMany(rows);
  // A round that is published again keeps its first price, which swaps may already have used.
  for (const row of rows.filter((_, at) => !known[at])) db.prices.upsert(row);
}

export const reflector = definePlugin({
  name: 'reflector',
  version: 1,
  description: 'Token prices of a Reflector oracle.',
  options: {
    type: 'object',
    properties: {
      oracle: {
        ...schemas.contract,
        default: 'CALI2BYU2JE6WVRUFYTS6MSBNEHGJ35P4AVCZYF3B6QOE3QKOB2PLE6M',
        description: "Default: mainnet's feed of Stellar tokens, whose base is USDC.",
      },
    },
  },
  tables: { prices },
  setup({ options: { oracle }, subscribe, subscribeToCalls }) {
    subscribe({ contracts: [oracle], topics: ['REFLECTOR', 'update'] }, async (event, context) => {
      const round = update(event);
      if (round) await save(round, event, context);
    });

    // Up to version 4 the oracle emitted nothing, and took a price for each asset in its stored list.
    subscribeToCalls(
      { contracts: [oracle], functions: ['set_price'], storage: true },
      async (call, context) => {
        const [amounts, milliseconds] = [list(amount)(call.scArgs[0]), id(call.scArgs[1])];
        if (!amounts || milliseconds === undefined) return;
        const [stored] = await context.chain.entries([ledgerKey.instance(oracle)]);
        const assets = assetList(storedValue(stored))?.assets ?? [];
        const prices = amounts.map((price, at) => [contract(assets[at]?.[1]), price] as const);
        await save({ milliseconds, prices }, call, context);
      },
    );
  },
});
