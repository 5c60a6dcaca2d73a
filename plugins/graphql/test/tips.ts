import { column, definePlugin, table } from '@starwake/core';
import { account, contract, event, sc } from '@starwake/testing';

export const [jar, otherJar] = ['jar', 'other jar'].map((name) => contract(name));
export const [alice, bob, carol] = ['alice', 'bob', 'carol'].map((name) => account(name));
export const tip = (from: string, amount: bigint, to = jar) => event(to, ['tip', from], sc.i128(amount));

/** A third party's plugin, with a column of most kinds and a private table. */
export const tips = definePlugin({
  name: 'tips',
  version: 1,
  tables: {
    tippers: table('tippers', {
      columns: {
        address: column.address(),
        total: column.amount(),
        tips: column.integer(),
        rank: column.oneOf('gold').nullable(),
        last_tip_at: column.timestamp(),
        last_topics: column.json(),
      },
      primaryKey: ['address'],
    }),
    secrets: table('tip_secrets', {
      columns: { secret: column.text() },
      primaryKey: ['secret'],
      durable: true,
    }),
  },
  setup({ subscribe }) {
    subscribe({ topics: ['tip'] }, async ({ topics, value, closedAt }, { db }) => {
      const address = topics[1] as string;
      const before = (await db.tippers.get({ address })) ?? { total: 0n, tips: 0 };
      const total = before.total + (value as bigint);
      const rank = total >= 100n ? 'gold' : null;
      db.tippers.upsert({
        address,
        total,
        tips: before.tips + 1,
        rank,
        last_tip_at: closedAt,
        last_topics: ['tip', address],
      });
    });
  },
});
