import { defineConfig } from '@starwake/core';

// The ILN indexer's own variables. RPC_URL, START_LEDGER and REDIS_URL need no mapping.
const { CONTRACT_ID, NETWORK_PASSPHRASE, DB_PATH, PORT, POLL_INTERVAL_MS } = process.env;

export default defineConfig({
  network: NETWORK_PASSPHRASE || undefined,
  source: { pollSeconds: Number(POLL_INTERVAL_MS || 5000) / 1000 },
  startLedger: 'oldest',
  contracts: CONTRACT_ID ? [CONTRACT_ID] : undefined,
  database: DB_PATH || './iln.db',
  api: { port: Number(PORT || 3001) },
  plugins: [['iln', { mount: '/' }]],
});
