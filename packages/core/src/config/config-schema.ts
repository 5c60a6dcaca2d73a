import type { Schema } from '../base/validation/schema.js';

const LAST_LEDGER = 2 ** 31 - 1;
const DAY_SECONDS = 86_400;

function closed(properties: Record<string, Schema>, required: string[] = []): Schema {
  return { type: 'object', properties, required, additionalProperties: false };
}

function seconds(fallback: number): Schema {
  return { type: 'number', minimum: 0.001, maximum: DAY_SECONDS, default: fallback };
}

const text: Schema = { type: 'string' };
const url: Schema = { type: 'string', format: 'url' };
const headers: Schema = { type: 'object', additionalProperties: text, secret: true };
const endpoint = closed({ url, headers }, ['url']);
const size: Schema = { type: 'integer', minimum: 1 };

const archiveLocation = { location: text, endpoint: url, region: text };

const source = closed({
  rpc: { anyOf: [{ type: 'array', items: { anyOf: [url, endpoint] } }, endpoint], default: [] },
  lake: {
    anyOf: [text, closed({ location: text, ledgersPerBatch: size, batchesPerPartition: size }, ['location'])],
  },
  archive: closed(archiveLocation),
  pageSize: { type: 'integer', minimum: 1, maximum: 10_000, default: 10_000 },
  pollSeconds: seconds(1),
  timeoutSeconds: seconds(30),
  skipGaps: { type: 'boolean', default: false },
});

const api = closed({
  host: { type: 'string', minLength: 1, default: '127.0.0.1' },
  port: { type: 'integer', minimum: 0, maximum: 65_535, default: 8080 },
  probePort: { type: 'integer', minimum: 0, maximum: 65_535, default: 9464 },
  cors: { type: 'array', items: text, default: [] },
  trustedProxies: { type: 'array', items: text, default: [] },
  maxBodyBytes: { type: 'integer', minimum: 1, default: 262_144 },
  maxStreams: { type: 'integer', minimum: 0, default: 1000 },
  queryTimeoutSeconds: seconds(10),
  cacheEntries: { type: 'integer', minimum: 0, maximum: 10_000_000, default: 10_000 },
  readyLagLedgers: { type: 'integer', minimum: 0, default: 100 },
  readyAgeSeconds: seconds(120),
});

export const configSchema = closed({
  network: text,
  source: { ...source, default: {} },
  startLedger: {
    anyOf: [{ type: 'integer', minimum: 0, maximum: LAST_LEDGER }, { enum: ['oldest', 'latest'] }],
  },
  contracts: { anyOf: [{ enum: ['all'] }, { type: 'array', items: { type: 'string', format: 'contract' } }] },
  addresses: { type: 'array', items: { type: 'string', format: 'address' } },
  wasm: { type: 'array', items: { type: 'string', format: 'hash' } },
  database: { type: 'string', secret: true },
  schema: text,
  retentionLedgers: { type: 'integer', minimum: 0, maximum: LAST_LEDGER, default: 0 },
  archive: closed({
    ...archiveLocation,
    afterDays: { type: 'number', minimum: 0, maximum: 36_500, default: 30 },
    afterLedgers: { type: 'integer', minimum: 0, maximum: LAST_LEDGER },
  }),
  redis: { type: 'string', secret: true },
  api: { ...api, default: {} },
  pluginTimeoutSeconds: seconds(30),
  rowCacheMegabytes: { type: 'number', minimum: 0, maximum: 2048, default: 32 },
  // Entries hold code, so they are checked as they are loaded.
  plugins: {},
});
