import { addressOf, column, definePlugin, table } from '@starwake/core';

const tippers = table('tippers', {
  description: 'What each address has tipped so far.',
  columns: {
    address: column.address(),
    total: column.amount(),
    tips: column.integer().describe('How many tips make up the total.'),
  },
  primaryKey: ['address'],
});

/** Adds up events whose topics are `["tip", tipper]` and whose value is an amount. */
export default definePlugin({
  name: 'tips',
  version: 1,
  description: 'Totals the tips of each address.',
  options: {
    type: 'object',
    required: ['contracts'],
    properties: {
      contracts: {
        description: 'The tip jars.',
        type: 'array',
        items: { type: 'string', format: 'contract' },
      },
    },
  },
  tables: { tippers },
  setup({ options: { contracts }, subscribe }) {
    subscribe({ contracts, topics: ['tip'] }, async ({ scTopics, value: amount }, { db }) => {
      const address = addressOf(scTopics[1]);
      // A contract can emit anything under this topic, so the shape is checked.
      if (!address || typeof amount !== 'bigint') return;
      const { total, tips } = (await db.tippers.get({ address })) ?? { total: 0n, tips: 0 };
      db.tippers.upsert({ address, total: total + amount, tips: tips + 1 });
    });
  },
});
