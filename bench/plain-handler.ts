import { column, definePlugin, table } from '@starwake/core';

const accounts = table('accounts', {
  columns: { address: column.address(), balance: column.amount() },
  primaryKey: ['address'],
});

const transfers = table('transfers', {
  columns: {
    id: column.text(),
    sender: column.address(),
    recipient: column.address(),
    amount: column.amount(),
    ledger: column.integer(),
  },
  primaryKey: ['id'],
});

/** Reads and writes two balances and adds a row, as a newcomer would write it. */
export const plain = definePlugin({
  name: 'plain',
  version: 1,
  tables: { accounts, transfers },
  setup({ subscribe }) {
    subscribe({ topics: ['transfer'] }, async ({ id, ledger, topics, value: amount }, { db }) => {
      const [, sender, recipient] = topics;
      if (typeof sender !== 'string' || typeof recipient !== 'string' || typeof amount !== 'bigint') return;
      const from = await db.accounts.get({ address: sender });
      db.accounts.upsert({ address: sender, balance: (from?.balance ?? 0n) - amount });
      const to = await db.accounts.get({ address: recipient });
      db.accounts.upsert({ address: recipient, balance: (to?.balance ?? 0n) + amount });
      db.transfers.insert({ id, sender, recipient, amount, ledger });
    });
  },
});
