import { defineConfig } from '@starwake/core';

export default defineConfig({
  network: 'testnet',
  // List your deposit addresses here or in ADDRESSES. "starwake addresses add G…" adds more while it runs.
  addresses: [],
  plugins: [
    'deposits',
    'balances',
    'transactions',
    [
      'webhooks',
      {
        subscriptions: [
          {
            name: 'deposits',
            kind: 'notification',
            event_name: 'deposits.received',
            url: process.env.DEPOSIT_URL,
            secret: process.env.DEPOSIT_SECRET,
          },
        ],
      },
    ],
  ],
});
