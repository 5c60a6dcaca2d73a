// Copy this to indexer.config.ts, then run `npm start`. docs/reference/configuration.md has every setting.

import { defineConfig } from '@starwake/core';

export default defineConfig({
  // 'mainnet', 'testnet', 'futurenet', or a passphrase.
  network: 'testnet',

  source: {
    // A list gives failover. A provider's key can go in `{ url, headers }`, or in RPC_URL.
    rpc: 'https://soroban-testnet.stellar.org',
    // An RPC keeps about a week. A ledger lake, in a folder or at a URL, has what is older.
    // lake: './ledgers',
  },

  // A ledger number, 'oldest' or 'latest'.
  startLedger: 'latest',

  // The contracts to index, or 'all'. This one is XLM on testnet.
  contracts: ['CDLZFC3SYJYDZT7K67VZ75HPJVIEUVNIXF47ZG2FB2RMQQVU2HHGCYSC'],

  // A SQLite file, or a postgres:// URL.
  database: './starwake.db',

  api: { host: '127.0.0.1', port: 8080 },

  plugins: [
    'sep41',
    // A built-in name, a package or a file, with its options:
    // ['./examples/tips/tips.ts', { contracts: ['C…'] }],
  ],
});
