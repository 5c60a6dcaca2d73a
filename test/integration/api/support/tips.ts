import { column, definePlugin, HttpError, table } from '@starwake/core';
import { account, contract, event, sc } from '@starwake/testing';

export const [jar, otherJar] = [contract('jar'), contract('other jar')];
export const [alice, bob, carol] = [account('alice'), account('bob'), account('carol')];

export const tip = (from: string, amount: bigint, to = jar) => event(to, ['tip', from], sc.i128(amount));

const tippers = table('tippers', {
  description: 'Who has tipped.',
  columns: {
    address: column.address(),
    total: column.amount(),
    tips: column.integer(),
    rank: column.oneOf('gold', 'silver').nullable(),
    regular: column.boolean(),
    last_tip_at: column.timestamp(),
    last_topics: column.json(),
  },
  primaryKey: ['address'],
});

const secrets = table('tip_secrets', {
  columns: { secret: column.text() },
  primaryKey: ['secret'],
  durable: true,
});

/** A third party's plugin. `afterRead` runs in its cached route, between the read and the answer. */
export function tipsPlugin(afterRead: () => unknown = () => undefined) {
  return definePlugin({
    name: 'tips',
    version: 1,
    tables: { tippers, secrets },
    setup({ subscribe, routes, database }) {
      subscribe({ topics: ['tip'] }, async ({ topics: [, address], value, closedAt }, { db, invalidate }) => {
        if (typeof address !== 'string' || typeof value !== 'bigint') return;
        const row = await db.tippers.get({ address });
        const total = (row?.total ?? 0n) + value;
        db.tippers.upsert({
          address,
          total,
          tips: (row?.tips ?? 0) + 1,
          rank: total >= 100n ? 'gold' : total >= 10n ? 'silver' : null,
          regular: row !== undefined,
          last_tip_at: closedAt,
          last_topics: ['tip', address],
        });
        invalidate(address);
      });
      routes.get(
        '/:address',
        {
          summary: 'One tipper',
          // Tests add a parameter to get a cache entry of their own.
          allowUnknownQuery: (name) => name === 'try',
          params: { address: { type: 'string', format: 'address' } },
          cache: { ttlSeconds: 600, tags: ({ params }) => [params.address] },
        },
        async ({ params }) => {
          const row = await database.table(tippers).get(params);
          await afterRead();
          if (!row) throw new HttpError(404, 'not_found', 'no such tipper');
          return row;
        },
      );
    },
  });
}
