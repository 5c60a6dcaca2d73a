import { addressOf, column, definePlugin, isList, table } from '@starwake/core';

const movements = table('blend_movements', {
  description: 'Every supply to a Blend pool, and every withdrawal from one.',
  columns: {
    event_id: column.text(),
    pool: column.address(),
    kind: column.oneOf('supply', 'withdraw'),
    asset: column.address(),
    account: column.address(),
    amount: column.amount().describe("In the asset's smallest unit."),
    b_tokens: column.amount().describe('The shares of the reserve that were minted or burnt.'),
    ledger: column.integer(),
    closed_at: column.timestamp(),
  },
  primaryKey: ['event_id'],
  indexes: [['account', 'ledger']],
});

const flows = table('blend_flows', {
  description: 'What each account has supplied less what it has withdrawn, since indexing began.',
  columns: {
    account: column.address(),
    pool: column.address(),
    asset: column.address(),
    net_amount: column.amount(),
    net_b_tokens: column.amount(),
  },
  primaryKey: ['account', 'pool', 'asset'],
});

/** Both events have the topics `[kind, asset, account]` and the value `[amount, b_tokens]`. */
export default definePlugin({
  name: 'blend',
  version: 1,
  description: 'Supplies and withdrawals of Blend lending pools.',
  core: '^0.1.0',
  options: {
    type: 'object',
    required: ['contracts'],
    properties: {
      contracts: { description: 'The pools.', type: 'array', items: { type: 'string', format: 'contract' } },
    },
  },
  tables: { movements, flows },
  setup({ options: { contracts }, subscribe, routes, database }) {
    for (const kind of ['supply', 'withdraw'] as const) {
      subscribe({ contracts, topics: [kind] }, async (event, { db }) => {
        const [asset, account] = event.scTopics.slice(1).map(addressOf);
        const [amount, b_tokens] = isList(event.value) ? event.value : [];
        if (!asset || !account || typeof amount !== 'bigint' || typeof b_tokens !== 'bigint') return;

        const key = { account, pool: event.contractId, asset };
        const { id: event_id, ledger, closedAt: closed_at } = event;
        db.movements.insert({ ...key, event_id, kind, amount, b_tokens, ledger, closed_at });

        const sign = kind === 'supply' ? 1n : -1n;
        const flow = await db.flows.get(key);
        db.flows.upsert({
          ...key,
          net_amount: (flow?.net_amount ?? 0n) + sign * amount,
          net_b_tokens: (flow?.net_b_tokens ?? 0n) + sign * b_tokens,
        });
      });
    }

    routes.get(
      '/accounts/:account',
      {
        summary: "An account's net supply, by pool and asset",
        params: { account: { type: 'string', format: 'address' } },
        query: { after: { type: 'string' } },
      },
      ({ params, query }) => database.table(flows).list({ where: params, after: query.after }),
    );
  },
});
